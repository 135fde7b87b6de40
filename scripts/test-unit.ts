import { availableParallelism } from 'node:os';
import { build } from './build';
import { ROOT } from './paths';
import { runProgram } from './programs';
import { runScript } from './run-script';
import { requireCompilers } from './test-tools';

runScript(async () => {
  await requireCompilers();
  await build();
  const mocha = require.resolve('mocha/bin/mocha.js');
  // Mocha's own default leaves a core idle.
  const flags = ['--parallel', `--jobs=${availableParallelism()}`, ...process.argv.slice(2)];
  await runProgram([process.execPath, mocha, 'test/unit/**/*.test.ts', ...flags], {
    cwd: ROOT,
    // No test uses TLS, and reading extra certificates can double the time of each of the hundreds of Node starts.
    env: { ...process.env, NODE_EXTRA_CA_CERTS: undefined },
    stdio: 'inherit',
  });
});
