// Importing this file registers mocha's root hooks, once for all test files.
import { join } from 'node:path';
import { CACHE } from '../../../scripts/paths';
import { Workbench } from './workbench';

/** The window that tests share, because starting one takes many seconds. It is there once tests run. */
export let workbench: Workbench;

before('launch VS Code', async () => {
  workbench = await Workbench.launch();
});

afterEach('take a screenshot of a failure', async function () {
  if (this.currentTest?.state !== 'failed') return;
  const name = this.currentTest.fullTitle().replace(/\W+/g, '-').slice(0, 120);
  for (const [index, { page }] of [...Workbench.running].entries()) {
    const path = join(CACHE, 'failures', `${name}-${index + 1}.png`);
    await page.screenshot({ path });
    console.log(`      Screenshot: ${path}`);
  }
});

after('close VS Code', async () => {
  await Promise.all([...Workbench.running].map((running) => running.close()));
});
