/** `wsp test` runs one program and explains its mistakes, or runs a whole class of them and prints a table. */
import { existsSync } from 'node:fs';
import { Option, type Command } from 'commander';
import { storedAnswersOf, withPlainLineEnds } from '../../contest/answer-file';
import {
  findSubmissions,
  gradeOf,
  inNameOrder,
  inParallel,
  isAsExpected,
  runClass,
  submissionOf,
  writeGradeCsv,
  writeGradeTable,
  type Grade,
  type Submission,
} from '../../contest/run/class-grading';
import {
  diagnoseRun,
  gradeExecution,
  invalidInputResult,
  type TestResult,
} from '../../contest/run/test-result';
import { testCaseOf, testCaseWithAnswers, wordCountOf, type TestCase } from '../../contest/test-input';
import { UserError } from '../../core/user-error';
import { counted, formatNumber, listedUpTo } from '../../core/wording';
import { CommandError, EXIT } from '../exit';
import { displayName, readTestInputs, readText, rulesAbove } from '../input';
import { addRuleOptions, wholeNumber, wordsOption, type RuleFlags } from '../options';
import { asJson } from '../output';
import { DISK, expandWildcard, forEachFile, isAnswerFile, isFolder, PATHS_HELP } from '../paths';
import { asLines, mistakeLines, mistakesJson, printProblems } from '../problems';
import {
  addSolutionOptions,
  errorLines,
  withRemedy,
  withSession,
  type ProgramSession,
  type RunProgram,
  type SolutionFlags,
} from '../solution';
import { printMessage, printResult, withColouredVerdicts } from '../streams';

interface TestFlags extends SolutionFlags, RuleFlags {
  readonly json?: boolean;
  readonly csv?: boolean;
  readonly jobs?: number;
  readonly expected?: boolean;
  readonly words?: string;
}

/** An input, with its test or the reason why it has none. */
interface InputTest {
  readonly file: string;
  readonly testCase: TestCase | string;
}

interface TestRun extends TestResult {
  readonly file: string;
  readonly seconds: number;
  readonly errors: string;
}

const FAILURES_EXPLAINED = 3;
const MISTAKES_SHOWN = 5;
const SKIPPED_SHOWN = 10;

export function addCommand(program: Command): void {
  const command = program
    .command('test')
    .description('run a program, or a whole class of them, on each input, and judge what it prints')
    .argument('<paths...>', `${PATHS_HELP}; a source file among them is a solution`);
  addSolutionOptions(command)
    .option('--expected', 'judge by the .ans, .out or .a file beside each input, whatever the problem')
    .addOption(wordsOption().conflicts('expected'))
    .option(
      '--jobs <n>',
      'how many to run at once; by default, one for each core, up to 4',
      wholeNumber(1, 8),
    )
    .option('--json', 'write the result as JSON')
    .addOption(
      new Option('--csv', 'write one row for each solution, for a spreadsheet').conflicts(['json', 'run']),
    )
    .addHelpText('after', 'To grade a class, repeat --solution, or give it a folder.');
  addRuleOptions(command).action((paths: readonly string[], flags: TestFlags) =>
    withSession(flags, (session) => test(paths, flags, session)),
  );
}

async function test(paths: readonly string[], flags: TestFlags, session: ProgramSession): Promise<void> {
  // The shell turns `--solution *.py` into one flag and many paths.
  const sources = paths.filter((path) => session.isSource(path) && !isFolder(path));
  if (sources.length > 0 && flags.run !== undefined)
    throw new CommandError(`${sources[0]} is a program, and so is --run. Give one or the other.`);
  const named = await Promise.all([...(flags.solution ?? []), ...sources].map(solutionsNamedBy));
  const solutions = [...new Set(named.flat())];
  const inputs = paths.filter((path) => !sources.includes(path));
  if (inputs.length === 0) throw new CommandError('Expected the inputs too, as in: wsp test data sol.cpp');

  if (solutions.length > 1 || solutions.some(isFolder) || flags.csv) {
    const submissions = await submissionsIn(solutions, session);
    const tests = await readTests(inputs, flags);
    if (tests.length > 0) await testClass(submissions, tests, flags, session);
  } else {
    const run = await session.build(solutions.at(0));
    const tests = await readTests(inputs, flags);
    if (tests.length > 0) await testOneProgram(run, tests, flags, session);
  }
}

async function solutionsNamedBy(path: string): Promise<string[]> {
  const matches = existsSync(path) ? [path] : await expandWildcard(path);
  if (matches.length > 0) return matches;
  throw new CommandError(`Can't read ${path}: no such file or folder.`);
}

async function submissionsIn(
  paths: readonly string[],
  { isSource }: ProgramSession,
): Promise<Submission<string>[]> {
  const all: Submission<string>[] = paths
    .filter((path) => !isFolder(path))
    .map((path) => submissionOf(DISK, path));
  for (const folder of paths.filter(isFolder)) {
    const { submissions, skipped } = await findSubmissions(DISK, folder, isSource);
    all.push(...submissions);
    if (skipped.length > 0)
      printMessage(
        `wsp: note: Found no program of a known language in ${listedUpTo(SKIPPED_SHOWN, skipped, String)}.\n`,
      );
  }
  if (all.length > 0) return all;
  throw new CommandError('Expected a solution: --solution FILE, or a folder that holds some.');
}

async function readTests(paths: readonly string[], flags: TestFlags): Promise<InputTest[]> {
  const tests: InputTest[] = [];
  await forEachFile(paths, async (path) => {
    const isOutput = isAnswerFile(path) || (flags.expected === true && /\.(?:out|a)$/.test(path));
    if (!isOutput) tests.push({ file: displayName(path), testCase: await readTestCase(path, flags) });
  });
  if (tests.length === 0 && !process.exitCode)
    throw new CommandError('Expected an input; found only answer files.');
  return tests;
}

async function readTestCase(path: string, flags: TestFlags): Promise<TestCase | string> {
  const stored = path === '-' ? undefined : await storedAnswersOf(DISK, path);
  if (flags.expected) {
    if (!stored) return 'There is no .ans, .out or .a file beside it, so it has no right output.';
    return testCaseWithAnswers(withPlainLineEnds(await readText(path)), stored.text, {
      ...flags,
      ...(await rulesAbove(path)),
    });
  }
  const { analysis, files } = await readTestInputs(path, flags);
  const testCase = testCaseOf(analysis);
  if (!('error' in testCase)) return { ...testCase, stored };
  files.forEach(printProblems);
  const remedy = stored ? ` If it is another problem's, add --expected to judge by ${stored.name}.` : '';
  return `The input has errors, so it has no right output.${remedy}`;
}

async function runTest({ file, testCase }: InputTest, run: RunProgram, flags: TestFlags): Promise<TestRun> {
  if (typeof testCase === 'string') return { ...invalidInputResult(testCase), file, seconds: 0, errors: '' };
  const execution = await run(testCase.input, testCase.expected?.length);
  const { seconds, errors } = execution;
  return { ...gradeExecution(testCase, execution, !flags.exact), file, seconds, errors };
}

async function testOneProgram(
  run: RunProgram,
  tests: readonly InputTest[],
  flags: TestFlags,
  session: ProgramSession,
): Promise<void> {
  const results: TestRun[] = [];
  let shown = 0;
  await inParallel(tests, flags.jobs ?? session.jobs, async (one, index) => {
    results[index] = await runTest(one, run, flags);
    // Tests finish in any order, but their lines are printed in the order of the inputs.
    for (; !flags.json && shown in results; shown++)
      printResult(withColouredVerdicts(statusLine(results[shown])));
  });

  const diagnosis = diagnoseRun(results);
  const failed = results.filter(({ verdict }) => verdict !== 'accepted');
  if (failed.length > 0) process.exitCode ??= EXIT.failed;
  if (flags.json) {
    if (diagnosis.remedy) printMessage(asLines([withRemedy(diagnosis)]));
    printResult(asJson({ tests: results.map(testJson), pattern: diagnosis.pattern }));
    return;
  }
  const paragraphs = [
    [withRemedy(diagnosis)],
    ...failed
      .slice(0, FAILURES_EXPLAINED)
      .map(({ file, summary, mistakes, errors }) => [
        `${file}: ${summary}`,
        ...mistakeLines('  output', mistakes, MISTAKES_SHOWN),
        ...errorLines(errors),
      ]),
    [`${formatNumber(results.length - failed.length)} of ${counted(results.length, 'test')} passed.`],
  ];
  for (const paragraph of paragraphs.map(asLines).filter(Boolean)) printResult(`\n${paragraph}`);
}

async function testClass(
  submissions: readonly Submission<string>[],
  tests: readonly InputTest[],
  flags: TestFlags,
  { build, jobs, signal }: ProgramSession,
): Promise<void> {
  const words = tests.reduce(
    (sum, { testCase }) => sum + (typeof testCase === 'string' ? 0 : wordCountOf(testCase)),
    0,
  );
  const grades: (Grade & { readonly tests?: object[] })[] = [];
  const onGraded = (
    { path: solution, expected }: Submission<string>,
    outcome: TestRun[] | UserError,
  ): void => {
    const about = { solution, expected, total: tests.length, words };
    const results = outcome instanceof UserError ? [] : outcome;
    const diagnosis = diagnoseRun(results);
    const explained = { tests: results, diagnosis: { ...diagnosis, headline: withRemedy(diagnosis) } };
    const grade = gradeOf(about, outcome instanceof UserError ? outcome : explained);
    grades.push({ ...grade, tests: flags.json ? results.map(testJson) : undefined });
    printMessage(`[${grades.length}/${submissions.length}] ${solution}: ${grade.verdict}\n`);
  };
  printMessage(
    `Running ${counted(submissions.length, 'program')} on ${counted(tests.length, 'test')}, with your own rights.\n`,
  );
  await runClass({
    files: DISK,
    submissions,
    testCount: tests.length,
    jobs: flags.jobs ?? jobs,
    build,
    test: (index, run) => runTest(tests[index], run, flags),
    onGraded,
    signal,
  });

  const rows = inNameOrder(grades);
  if (rows.some(({ verdict }) => verdict === 'not-run')) process.exitCode = EXIT.unusable;
  else if (!rows.every(isAsExpected)) process.exitCode ??= EXIT.failed;
  printResult(
    flags.json
      ? asJson({ solutions: rows })
      : flags.csv
        ? writeGradeCsv(rows)
        : withColouredVerdicts(writeGradeTable(rows)),
  );
}

function statusLine({ file, verdict, seconds }: TestRun): string {
  return `${verdict.padEnd('invalid-input'.length)} ${seconds.toFixed(2).padStart(6)} s  ${file}\n`;
}

function testJson({ file, verdict, seconds, mistakes, summary, errors }: TestRun): object {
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
