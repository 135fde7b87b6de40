import axe from 'axe-core';
import type { FrameLocator } from 'playwright-core';

/** One line for each element that breaks a rule, so that a failed comparison with `[]` says what to fix. */
export async function findViolations(webview: FrameLocator): Promise<string[]> {
  const body = await webview.locator('body').elementHandle();
  const frame = await body?.ownerFrame();
  if (!frame) throw new Error('The webview has gone.');
  // The page's content security policy refuses a script element, but does not apply to the debugger.
  await frame.evaluate(axe.source);
  const { violations } = await frame.evaluate<axe.AxeResults>(`axe.run({ resultTypes: ['violations'] })`);
  return violations.flatMap(({ id, help, nodes }) =>
    nodes.map((node) => `${id} at ${node.target.join(' ')}: ${node.failureSummary ?? help}`),
  );
}
