import { launchBrowser } from '../../../scripts/vscode/browser';
import {
  fileAddress,
  startServer,
  windowAddress,
  type CodeServer,
} from '../../../scripts/vscode/code-server';
import type { VsCodeWindow, WindowOptions } from './window';

export async function openServerWindow(
  codeServer: CodeServer,
  options: WindowOptions,
): Promise<VsCodeWindow> {
  const { profile, restricted, viewport, deviceScaleFactor } = options;
  const launching = launchBrowser();
  let server = await startServer(codeServer, profile, { restricted });
  const browser = await launching;
  const address = options.file ? fileAddress(server, options.file) : windowAddress(server, profile.workspace);

  const permissions = ['clipboard-read', 'clipboard-write'];
  const page = await browser.newPage({ viewport, deviceScaleFactor, permissions });
  options.onPage(page);
  await page.goto(address, { waitUntil: 'commit' });

  return {
    page,
    async restart(unload) {
      // A page that is merely closed may lose its last writes, whereas a reload waits for them.
      await unload();
      await page.goto('about:blank');
      await server.stop();
      // The same port, because the browser keeps the workbench's state by origin.
      server = await startServer(codeServer, profile, { restricted, port: Number(server.url.port) });
      await page.goto(address, { waitUntil: 'commit' });
    },
    async close() {
      await browser.close();
      await server.stop();
    },
  };
}
