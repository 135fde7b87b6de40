import { requirePrograms } from './apt';
import { build } from './build';
import { ROOT } from './paths';
import { runProgram } from './programs';
import { runScript } from './run-script';

/** The tests really compile and run a solution in each language. */
const COMPILERS = {
  'g++': ['g++'],
  python3: ['python3', 'python'],
  'default-jdk-headless': ['javac'],
  'mono-mcs': ['dotnet', 'mcs'],
  rustc: ['rustc'],
};

runScript(async () => {
  await requirePrograms(COMPILERS);
  await build();
  const mocha = require.resolve('mocha/bin/mocha.js');
  await runProgram([process.execPath, mocha, 'test/unit/**/*.test.ts', ...process.argv.slice(2)], {
    cwd: ROOT,
    stdio: 'inherit',
  });
});
