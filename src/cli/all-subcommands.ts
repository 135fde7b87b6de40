/** The entry point of `cli-all.js`. `main.ts` says why there are two. */
import * as answers from './commands/answers';
import * as check from './commands/check';
import * as coverage from './commands/coverage';
import * as exportFiles from './commands/export';
import * as find from './commands/find';
import * as generate from './commands/generate';
import * as judge from './commands/judge';
import * as makePackage from './commands/package';
import * as solve from './commands/solve';
import * as stress from './commands/stress';
import * as test from './commands/test';
import { runCommandLine } from './program';

runCommandLine([
  solve,
  check,
  find,
  test,
  stress,
  judge,
  answers,
  coverage,
  makePackage,
  generate,
  exportFiles,
]);
