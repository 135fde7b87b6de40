import type { Command } from 'commander';
import { diagnoseFailures } from '../../contest/judge/pattern';
import { inParallel } from '../../contest/run/in-parallel';
import { gradeExecution, type TestResult } from '../../contest/run/test-result';
import { testCaseOf } from '../../contest/test-input';
import { counted, formatNumber } from '../../core/wording';
import type { Solution } from '../../format/reports/report';
import { CommandError, EXIT } from '../exit';
import { readTestInput, type PuzzleFile } from '../input';
import { asLines, mistakeLines, mistakesJson } from '../mistakes';
import { addRuleOptions, wholeNumber, type RuleFlags } from '../options';
import { asJson } from '../output';
import { forEachFile, isAnswerFile, PATHS_HELP } from '../paths';
import { printProblems } from '../problems';
import { addSolutionOptions, errorLines, withProgram, type Program, type SolutionFlags } from '../solution';
import { printResult } from '../streams';

interface TestFlags extends SolutionFlags, RuleFlags {
  readonly json?: boolean;
  readonly jobs?: number;
}

interface Test extends Omit<TestResult, 'verdict'> {
  readonly file: string;
  readonly verdict: TestResult['verdict'] | 'invalid-input';
  readonly seconds: number;
  readonly errors: string;
  /** Those whose answers were compared. */
  readonly solutions: readonly Solution[];
}

const FAILURES_EXPLAINED = 3;
const MISTAKES_SHOWN = 5;

export function addCommand(program: Command): void {
  const command = program
    .command('test')
    .description('run a program on each input, and judge what it prints')
    .argument('<paths...>', PATHS_HELP);
  addSolutionOptions(command)
    .option(
      '--jobs <n>',
      'how many to run at once; by default, one for each core, up to 4',
      wholeNumber(1, 8),
    )
    .option('--json', 'write the result as JSON');
  addRuleOptions(command).action((paths: readonly string[], flags: TestFlags) =>
    withProgram(flags, (solution) => testAll(paths, flags, solution)),
  );
}

async function testAll(paths: readonly string[], flags: TestFlags, program: Program): Promise<void> {
  const files: PuzzleFile[] = [];
  await forEachFile(paths, async (path) => {
    if (!isAnswerFile(path)) files.push(await readTestInput(path, flags));
  });
  if (files.length === 0 && process.exitCode) return;
  if (files.length === 0) throw new CommandError('Expected an input; found only answer files.');

  const tests: Test[] = [];
  let shown = 0;
  await inParallel(files, flags.jobs ?? program.jobs, async (file, index) => {
    tests[index] = await testOne(file, flags, program);
    for (; !flags.json && shown in tests; shown++) printResult(statusLine(tests[shown]));
  });

  const { pattern, headline } = diagnoseFailures(tests);
  const failed = tests.filter(({ verdict }) => verdict !== 'accepted');
  if (failed.length > 0) process.exitCode ??= EXIT.failed;
  if (flags.json) {
    printResult(asJson({ tests: tests.map(testJson), pattern }));
    return;
  }
  const parts = [
    [headline],
    ...failed
      .slice(0, FAILURES_EXPLAINED)
      .map(({ file, summary, mistakes, errors }) => [
        `${file}: ${summary}`,
        ...mistakeLines('  output', mistakes, MISTAKES_SHOWN),
        ...errorLines(errors),
      ]),
    [`${formatNumber(tests.length - failed.length)} of ${counted(tests.length, 'test')} passed.`],
  ];
  printResult(
    parts
      .map(asLines)
      .filter(Boolean)
      .map((part) => `\n${part}`)
      .join(''),
  );
}

async function testOne(file: PuzzleFile, flags: TestFlags, program: Program): Promise<Test> {
  const { name, analysis } = file;
  const testCase = testCaseOf(analysis);
  if ('error' in testCase) {
    printProblems(file);
    const summary = 'The input has errors, so it has no right output.';
    return {
      file: name,
      verdict: 'invalid-input',
      summary,
      seconds: 0,
      mistakes: [],
      errors: '',
      solutions: [],
    };
  }
  const { input, solutions, report } = testCase;
  const execution = await program.run(input);
  const result = gradeExecution(solutions, execution, { tokens: !flags.exact, report });
  const { end, seconds, errors } = execution;
  return { ...result, file: name, seconds, errors, solutions: end === 'finished' ? solutions : [] };
}

function statusLine({ file, verdict, seconds }: Test): string {
  return `${verdict.padEnd('invalid-input'.length)} ${seconds.toFixed(2).padStart(6)} s  ${file}\n`;
}

function testJson({ file, verdict, seconds, mistakes, summary, errors }: Test): object {
  const rounded = Number(seconds.toFixed(3));
  return {
    file,
    verdict,
    seconds: rounded,
    mistakes: mistakesJson(mistakes),
    message: summary,
    stderr: errors,
  };
}
