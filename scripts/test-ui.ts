import { ROOT } from './paths';
import { runProgram } from './programs';
import { runScript } from './run-script';
import { asEnvironment, readTestOptions } from './test-options';
import { requireVsCode } from './test-tools';

runScript(async () => {
  const options = readTestOptions();
  // Install first: a download may take longer than a test is given.
  const { desktop } = await requireVsCode(options);

  const mocha = require.resolve('mocha/bin/mocha.js');
  const flags = ['--reporter=spec', '--timeout=300000', '--slow=20000', '--fail-zero', '--exit'];
  const grep = options.pattern ? ['--grep', options.pattern] : [];
  await runProgram([process.execPath, mocha, 'test/ui/*.test.ts', ...flags, ...grep], {
    cwd: ROOT,
    env: { ...process.env, ...asEnvironment({ ...options, desktop }) },
    stdio: 'inherit',
  });
});
