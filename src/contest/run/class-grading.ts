/** Grades many solutions at once: finds them in a folder, runs them all, and makes the table. The editor and the command share this. */
import { UserError } from '../../core/user-error';
import { counted, formatNumber, listed } from '../../core/wording';
import { decodeText } from '../../format/text/decode';
import type { FileSystem } from '../data-folder';
import type { FailurePattern } from '../judge/pattern';
import {
  CompileError,
  gistOfErrors,
  withoutControlCodes,
  type Execution,
  type RunDiagnosis,
  type TestResult,
} from './test-result';

/** `not-run` is no fault of the student's: a compiler is missing, or it is unclear which file is the program. */
type SubmissionVerdict = TestResult['verdict'] | 'compile-error' | 'not-run';

export interface Submission<Path> {
  /** A source file, or a student's own folder. */
  readonly path: Path;
  /** The file to run. There are several if it can't be told which is the program. */
  readonly sources: readonly Path[];
  /** The folder's sources that have no main function, such as `Grid.cs` beside `Program.cs`. */
  readonly helpers?: readonly Path[];
  /** The verdict that it should get, if it is in a Kattis package's folder such as `wrong_answer`. */
  readonly expected?: SubmissionVerdict;
}

const VERDICT_FOLDERS = new Map<string, SubmissionVerdict>([
  ['accepted', 'accepted'],
  ['wrong_answer', 'wrong'],
  ['time_limit_exceeded', 'timeout'],
  ['run_time_error', 'crash'],
]);

/** Matches the files and folders that build tools and editors leave in a student's folder. */
const GENERATED = /^(?:\.|__|node_modules$|(?:bin|obj|build|target|out|venv|cmake-build-.*)$)/;
const DEEPEST_SOURCE = 6;

/** Each source file in a folder is a solution, and so is each subfolder with a program. `skipped` has the rest. */
export async function findSubmissions<Path>(
  files: FileSystem<Path>,
  folder: Path,
  isSource: (name: string) => boolean,
): Promise<{ submissions: Submission<Path>[]; skipped: Path[] }> {
  const found = { submissions: [] as Submission<Path>[], skipped: [] as Path[] };
  const expected = VERDICT_FOLDERS.get(files.nameOf(folder));
  for (const { name, isFolder } of await files.list(folder)) {
    const path = files.join(folder, name);
    if (/^(?:\.|__)/.test(name)) continue;
    if (isFolder && VERDICT_FOLDERS.has(name)) {
      const inner = await findSubmissions(files, path, isSource);
      found.submissions.push(...inner.submissions);
      found.skipped.push(...inner.skipped);
      continue;
    }
    const sources = isFolder ? await sourcesBelow(files, path, isSource) : isSource(name) ? [path] : [];
    if (sources.length === 0) found.skipped.push(path);
    else found.submissions.push({ path, ...(await mainFilesOf(files, sources)), expected });
  }
  return found;
}

/** The submission for a source file that the user named directly. */
export function submissionOf<Path>(files: FileSystem<Path>, path: Path): Submission<Path> {
  return { path, sources: [path], expected: VERDICT_FOLDERS.get(files.nameOf(files.join(path, '..'))) };
}

async function sourcesBelow<Path>(
  files: FileSystem<Path>,
  folder: Path,
  isSource: (name: string) => boolean,
  depth = 0,
): Promise<Path[]> {
  const sources: Path[] = [];
  for (const { name, isFolder } of await files.list(folder)) {
    const path = files.join(folder, name);
    if (GENERATED.test(name)) continue;
    if (!isFolder && isSource(name)) sources.push(path);
    if (isFolder && depth < DEEPEST_SOURCE)
      sources.push(...(await sourcesBelow(files, path, isSource, depth + 1)));
  }
  return sources;
}

/** Picks the program among a student's files: those with a main function, and among them any with a name such as `main`. */
async function mainFilesOf<Path>(
  files: FileSystem<Path>,
  sources: readonly Path[],
): Promise<Pick<Submission<Path>, 'sources' | 'helpers'>> {
  if (sources.length === 1) return { sources };
  const narrowed = (all: readonly Path[], some: Path[]): readonly Path[] => (some.length > 0 ? some : all);
  const isNamedMain = (path: Path): boolean => /^(?:main|program|solution|sol)\./i.test(files.nameOf(path));
  const texts = await Promise.all(sources.map(async (path) => decodeText(await files.read(path))));
  // A script has no need of a main function, so its name counts for as much.
  const startable = sources.filter(
    (path, index) => isNamedMain(path) || /\bmain\s*\(|__main__/i.test(texts[index]),
  );
  const candidates = narrowed(sources, startable);
  return {
    sources: narrowed(candidates, candidates.filter(isNamedMain)),
    helpers: sources.filter((path) => !candidates.includes(path)),
  };
}

interface ClassRun<Path, Result> {
  readonly files: Pick<FileSystem<Path>, 'nameOf'>;
  readonly submissions: readonly Submission<Path>[];
  readonly testCount: number;
  readonly jobs: number;
  readonly build: (source: Path, helpers?: readonly Path[]) => Promise<(input: string) => Promise<Execution>>;
  /** Runs a built program on the test at an index, and grades it. */
  readonly test: (index: number, run: (input: string) => Promise<Execution>) => Promise<Result>;
  /** Called for each submission that is done, in the order in which they finish. */
  readonly onGraded: (submission: Submission<Path>, outcome: Result[] | UserError) => void | Promise<void>;
  /** A cancelled run rejects, and must not be taken for one student's failure. */
  readonly signal: AbortSignal;
}

/** Builds everything first, so that no core idles behind one compiler. Whatever goes wrong with one program ends only its own tests. */
export async function runClass<Path, Result>(request: ClassRun<Path, Result>): Promise<void> {
  const { files, submissions, testCount, jobs, signal } = request;
  const failed = new Set<Submission<Path>>();
  const guarded = async (submission: Submission<Path>, work: () => Promise<void>): Promise<void> => {
    try {
      if (!failed.has(submission)) await work();
    } catch (error) {
      signal.throwIfAborted();
      if (!(error instanceof UserError)) throw error;
      if (failed.has(submission)) return;
      failed.add(submission);
      await request.onGraded(submission, error);
    }
  };

  const runs: [Submission<Path>, () => Promise<void>][][] = submissions.map(() => []);
  await inParallel(submissions, jobs, (submission, place) =>
    guarded(submission, async () => {
      const { sources, helpers } = submission;
      if (sources.length > 1) {
        const names = listed(
          sources.map((path) => files.nameOf(path)),
          'or',
        );
        throw new UserError(`Can't tell which file is the program: ${names}. Name that one main.`);
      }
      const run = await request.build(sources[0], helpers);
      const results: Result[] = [];
      let left = testCount;
      const runTest = async (index: number): Promise<void> => {
        results[index] = await request.test(index, run);
        if (--left === 0) await request.onGraded(submission, results.splice(0));
      };
      runs[place] = Array.from({ length: testCount }, (_, index) => [submission, () => runTest(index)]);
    }),
  );
  await inParallel(runs.flat(), jobs, ([submission, work]) => guarded(submission, work));
}

/** One row of the grade book. The fields up to `pattern` are public. */
export interface Grade {
  readonly solution: string;
  readonly verdict: SubmissionVerdict;
  readonly passed: number;
  readonly total: number;
  readonly wordsRight: number;
  readonly words: number;
  readonly pattern: FailurePattern | null;
  /** The failure pattern, or else the first thing that went wrong. */
  readonly message: string;
  readonly expected?: SubmissionVerdict;
}

export type GradedTest = Pick<TestResult, 'verdict' | 'summary' | 'wordsRight'> & Pick<Execution, 'errors'>;

/** `outcome` is the solution's tests with what they have in common, or why it was not run. */
export function gradeOf(
  about: Pick<Grade, 'solution' | 'expected' | 'total' | 'words'>,
  outcome: { readonly tests: readonly GradedTest[]; readonly diagnosis: RunDiagnosis } | UserError,
): Grade {
  const { solution, expected, total, words } = about;
  const row = {
    solution,
    verdict: 'not-run',
    passed: 0,
    total,
    wordsRight: 0,
    words,
    pattern: null,
  } as const;
  if (outcome instanceof CompileError)
    return { ...row, verdict: 'compile-error', message: gistOfErrors(outcome.output), expected };
  if (outcome instanceof UserError) return { ...row, message: outcome.message, expected };

  const { tests, diagnosis } = outcome;
  const failed = tests.filter(({ verdict }) => verdict !== 'accepted');
  const first = failed.at(0);
  // A pattern among the wrong words says nothing about a crash or a timeout, but a program that read no input is told so.
  const hasHeadline =
    first?.verdict === 'wrong' || first?.verdict === 'format' || diagnosis.remedy === 'input-file';
  const finding = (hasHeadline ? diagnosis.headline : undefined) ?? first?.summary ?? '';
  return {
    ...row,
    verdict: first?.verdict ?? 'accepted',
    passed: tests.length - failed.length,
    wordsRight: tests.reduce((sum, test) => sum + test.wordsRight, 0),
    pattern: diagnosis.pattern,
    message: first?.verdict === 'crash' ? `${finding} ${gistOfErrors(first.errors)}`.trim() : finding,
    expected,
  };
}

/** To a judge, a wrong format is a wrong answer. */
export function isAsExpected({ verdict, expected = 'accepted' }: Grade): boolean {
  return verdict === expected || (verdict === 'format' && expected === 'wrong');
}

export function inNameOrder<Row extends Grade>(grades: readonly Row[]): Row[] {
  return grades.toSorted((a, b) => (a.solution < b.solution ? -1 : 1));
}

/** A table for people to read, with a line of totals below it. */
export function writeGradeTable(grades: readonly Grade[]): string {
  const fraction = (part: number, whole: number): string => `${formatNumber(part)}/${formatNumber(whole)}`;
  const rows = [
    ['solution', 'verdict', 'tests', 'words', 'why'],
    ...grades.map((grade) => [
      grade.solution,
      grade.expected && !isAsExpected(grade) ? `${grade.verdict}, not ${grade.expected}` : grade.verdict,
      fraction(grade.passed, grade.total),
      grade.words > 0 ? fraction(grade.wordsRight, grade.words) : '',
      grade.message,
    ]),
  ].map((row) => row.map((cell) => withoutControlCodes(cell).replace(/\s/g, ' ')));
  const widths = rows[0].map((_, column) => Math.max(...rows.map((row) => row[column].length)));
  const lines = rows.map((row) =>
    row
      .map((cell, column) =>
        column === 2 || column === 3 ? cell.padStart(widths[column]) : cell.padEnd(widths[column]),
      )
      .join('  ')
      .trimEnd(),
  );
  const how = grades.some(({ expected }) => expected !== undefined)
    ? 'got the expected verdict'
    : 'passed every test';
  const total = `${formatNumber(grades.filter(isAsExpected).length)} of ${counted(grades.length, 'solution')} ${how}.`;
  return `${lines.join('\n')}\n\n${total}\n`;
}

export function writeGradeCsv(grades: readonly Grade[]): string {
  const columns = ['solution', 'verdict', 'passed', 'total', 'wordsRight', 'words', 'message'] as const;
  const rows = [columns, ...grades.map((grade) => columns.map((column) => csvCell(String(grade[column]))))];
  return rows.map((row) => `${row.join(',')}\n`).join('');
}

/** A student chooses the file's name and its error text. An apostrophe keeps a spreadsheet from running either as a formula. */
function csvCell(text: string): string {
  // In many countries, a spreadsheet also starts a new cell at a semicolon.
  const inert = withoutControlCodes(text).replace(/(?<=^|[;\t\n])(?=[ "]*[=+\-@])/g, "'");
  return /[",;\t\n]/.test(inert) ? `"${inert.replaceAll('"', '""')}"` : inert;
}

/** Starts the items in order, with at most `jobs` under way. It ends when all have, and after a failure starts no more. */
export async function inParallel<T>(
  items: readonly T[],
  jobs: number,
  work: (item: T, index: number) => Promise<void>,
): Promise<void> {
  const waiting = [...items.entries()].reverse();
  const workers = Array.from({ length: Math.min(jobs, items.length) }, async () => {
    try {
      for (let next; (next = waiting.pop());) await work(next[1], next[0]);
    } finally {
      waiting.length = 0;
    }
  });
  await Promise.allSettled(workers);
  await Promise.all(workers);
}
