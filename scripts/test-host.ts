import { cp } from 'node:fs/promises';
import { join } from 'node:path';
import { bundleForHost } from './bundle-for-host';
import { DIST, ROOT } from './paths';
import { runScript } from './run-script';
import { stageExtension } from './stage';
import { asEnvironment, readTestOptions } from './test-options';
import { findVsCode } from './vscode/find-vscode';
import { runInHost } from './vscode/run-in-host';

runScript(async () => {
  const options = readTestOptions();
  Object.assign(process.env, asEnvironment(options));
  const vscode = await findVsCode(options);
  const extension = await stageExtension();
  const tests = await bundleForHost(extension, ['test/host/index.ts', 'test/host/*.test.ts']);
  await cp(join(ROOT, 'test', 'fixtures'), join(extension, 'test', 'fixtures'), { recursive: true });
  // The command doesn't ship in the extension, but tests compare the two.
  await cp(DIST, join(extension, 'test', 'command'), { recursive: true });
  await runInHost(vscode, extension, join(tests, 'index.js'));
});
