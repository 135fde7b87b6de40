/** `test-in-node.ts unit|integration [MOCHA FLAG...]` runs one of the two suites that need no VS Code, on all cores. */
import { availableParallelism } from 'node:os';
import { ROOT } from './paths';
import { runProgram } from './programs';
import { runScript } from './run-script';
import { requireCompilers } from './test-tools';

runScript(async () => {
  const [suite, ...extraFlags] = process.argv.slice(2);
  if (suite === 'integration') await requireCompilers();
  const mocha = require.resolve('mocha/bin/mocha.js');
  // Mocha's own default leaves a core idle.
  const flags = ['--parallel', `--jobs=${availableParallelism()}`, ...extraFlags];
  await runProgram([process.execPath, mocha, `test/${suite}/**/*.test.ts`, ...flags], {
    cwd: ROOT,
    // No test uses TLS, and reading extra certificates can double the time of each of the hundreds of Node starts.
    env: { ...process.env, NODE_EXTRA_CA_CERTS: undefined },
    stdio: 'inherit',
  });
});
