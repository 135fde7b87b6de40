import { ROOT } from './paths';
import { runProgram } from './programs';
import { runScript } from './run-script';
import { asEnvironment, readTestOptions } from './test-options';
import { findBrowser } from './vscode/browser';
import { findVsCode } from './vscode/find-vscode';

runScript(async () => {
  const options = readTestOptions();
  // Install first: a download may take longer than a test is given.
  const vscode = await findVsCode(options);
  if (vscode.kind === 'code-server') await findBrowser();

  const mocha = require.resolve('mocha/bin/mocha.js');
  const flags = ['--reporter=spec', '--timeout=120000', '--slow=20000', '--fail-zero', '--exit'];
  const grep = options.pattern ? ['--grep', options.pattern] : [];
  await runProgram([process.execPath, mocha, 'test/ui/*.test.ts', ...flags, ...grep], {
    cwd: ROOT,
    env: { ...process.env, ...asEnvironment({ ...options, desktop: vscode.kind === 'desktop' }) },
    stdio: 'inherit',
  });
});
