/**
 * Turns the runs of a program into verdicts, and says what the failures have in common. It also reads what a compiler or a
 * crashed program printed, to find the reason and the line that it blames.
 */
import { UserError } from '../../core/user-error';
import { counted, shortened } from '../../core/wording';
import type { Solution } from '../../format/reports/report';
import { withPlainLineEnds } from '../answer-file';
import { judge, judgeAgainstText } from '../judge/judge';
import { describeVerdict, type Judgement, type Mistake } from '../judge/mistake';
import { countWrongWords, diagnoseFailures, type Diagnosis } from '../judge/pattern';
import { firstWrongToken } from '../judge/report-lines';
import { wordCountOf, type TestCase } from '../test-input';

export const DEFAULT_TIME_LIMIT_SECONDS = 10;
/** One day. There has to be a limit, because `setTimeout` overflows at 25 days. */
export const LONGEST_TIME_LIMIT_SECONDS = 86_400;

/** Matches how gcc and javac, rustc, and the C# compilers start an error: `error:`, `error[E0425]:`, `error CS0103:`. */
const COMPILER_ERROR = /\berror(?:\[\w+\]| CS\d+)?:/;
/** Matches the line number after a file's name: `:12`, `(12,5)` from C#, `:line 12` from .NET, or `", line 12` from Python. */
const LINE_NUMBER = /^(?::(?:line )?|\(|", line )(\d+)/;
const BAD_ACCESS = 'a bad memory access: look for an index out of range';
const ARITHMETIC = 'an arithmetic error: look for a division by zero';
const ABORT = 'an abort: a failed assertion, or an exception that nothing caught';
/** A shell reports a signal as 128 more than its number, and Windows reports a crash as an exit code. */
const CRASH_CAUSES: Readonly<Partial<Record<string, string>>> = {
  SIGSEGV: BAD_ACCESS,
  SIGFPE: ARITHMETIC,
  SIGABRT: ABORT,
  'exit code 139': BAD_ACCESS,
  'exit code 0xC0000005': BAD_ACCESS,
  'exit code 0xC0000094': ARITHMETIC,
  'exit code 0xC00000FD': 'a stack overflow: look for a recursion that never ends',
  'exit code 0xC0000135': 'a missing DLL: link the program statically',
  'exit code 0xC0000374': 'a corrupted heap: look for a write past the end of an array',
  'exit code 0xC0000409': ABORT,
  'exit code 0xE0434352': 'a .NET exception that nothing caught',
};

/** What came of one run of a program. */
export interface Execution {
  /** `flood`: it was stopped for printing too much. */
  readonly end: 'finished' | 'crash' | 'timeout' | 'flood';
  /** How a crashed program ended, such as `exit code 3` or `SIGSEGV`. */
  readonly status: string;
  readonly output: string;
  /** What the output's bytes were read as, such as `utf-8` or `utf-16le`. */
  readonly encoding: string;
  /** The end of its standard error. */
  readonly errors: string;
  readonly seconds: number;
  /** As far as can be told, it never read its standard input, and it was given no named file instead. */
  readonly ignoredInput?: boolean;
  /** The name of the file that its output was to be in, if it wrote none. */
  readonly missingOutputFile?: string;
}

export interface TestResult {
  readonly verdict: Judgement['verdict'] | 'timeout' | 'crash' | 'invalid-input';
  /** A sentence or two. */
  readonly summary: string;
  /** This is empty for a program that did not finish, since its output may have been cut anywhere. */
  readonly mistakes: readonly Mistake[];
  /** The puzzles whose answers can tell something about a bug. */
  readonly solutions: readonly Solution[];
  readonly words: number;
  /** How many words it answered rightly, even if it then crashed. */
  readonly wordsRight: number;
  readonly ignoredInput: boolean;
  /** The name of a stored answer file that agrees with this wrong output. */
  readonly matchesStored?: string;
}

/** When there is a `remedy`, the editor adds the name of its setting to the headline, and the command adds that of its flag. */
export interface RunDiagnosis extends Diagnosis {
  readonly remedy?: 'input-file' | 'expected';
}

export class CompileError extends UserError {
  /** `output` is all that the compiler printed. */
  constructor(
    sourceName: string,
    readonly output: string,
  ) {
    super(`${sourceName} does not compile.`);
  }
}

/** No toolchain is known for a source file. The editor and the command each add how to configure one. */
export class UnknownLanguage extends UserError {}

export function gradeExecution(test: TestCase, execution: Execution, tokens: boolean): TestResult {
  const { end, output } = execution;
  const judgement = judgeAsPrinted(test, execution, tokens);
  const words = wordCountOf(test);
  const hasEveryAnswer = judgement.verdict !== 'wrong' || judgement.hasOnlyExtraText === true;
  const wordsRight = hasEveryAnswer
    ? words
    : words - countWrongWords({ ...judgement, solutions: test.solutions });
  const isFinished = end === 'finished';
  const verdict = isFinished ? judgement.verdict : end === 'flood' ? 'wrong' : end;
  const { stored } = test;
  const agrees =
    isFinished && verdict === 'wrong' && stored && output.trim() && !firstWrongToken(output, stored.text);
  return {
    verdict,
    summary: summarise(execution, judgement, hasEveryAnswer),
    mistakes: isFinished ? judgement.mistakes : [],
    solutions: isFinished && !judgement.hasOnlyExtraText ? test.solutions : [],
    words,
    wordsRight,
    // A program that gets most words right has read its input, in some way that can't be seen.
    ignoredInput: execution.ignoredInput === true && !hasEveryAnswer && wordsRight <= words / 2,
    matchesStored: agrees && !output.startsWith('\ufeff') ? stored.name : undefined,
  };
}

/** The result for an input that has errors, so that the program was not run. */
export function invalidInputResult(summary: string): TestResult {
  const nothing = { mistakes: [], solutions: [], words: 0, wordsRight: 0, ignoredInput: false };
  return { verdict: 'invalid-input', summary, ...nothing };
}

function summarise(execution: Execution, judgement: Judgement, hasEveryAnswer: boolean): string {
  const { end, status, seconds, missingOutputFile } = execution;
  const afterAnswers = hasEveryAnswer
    ? ' Every answer was printed first, and is right, so look at the end of the program. A judge never presses Enter.'
    : '';
  switch (end) {
    case 'finished':
      return missingOutputFile === undefined
        ? describeVerdict(judgement)
        : `Wrong answer: the program did not write ${missingOutputFile}.`;
    case 'crash':
      return `Crashed with ${describeCrash(status)}.${afterAnswers}`;
    case 'timeout':
      return `Timed out after ${counted(Number(seconds.toFixed(1)), 'second')}.${afterAnswers}`;
    case 'flood':
      return 'Wrong answer: stopped for printing far more than the answers need.';
  }
}

/** Adds the likely cause to a status, as in `SIGSEGV, a bad memory access: ...`. */
function describeCrash(status: string): string {
  return CRASH_CAUSES[status] ? `${status}, ${CRASH_CAUSES[status]}` : status;
}

/**
 * A judge compares bytes, so it rejects a byte order mark and UTF-16. In a saved output `judge` forgives them, since they
 * come from how it was saved, as by PowerShell's `>`. Here they come from the program itself.
 */
function judgeAsPrinted(test: TestCase, { output, encoding }: Execution, tokens: boolean): Judgement {
  const text = output.replace(/^\ufeff/, '');
  const judgement =
    test.expected === undefined
      ? judge(test.solutions, text, { tokens, report: test.report })
      : judgeAgainstText(test.expected, text, tokens);
  if (text === output) return judgement;
  const message =
    encoding === 'utf-8'
      ? 'The program prints a byte order mark (BOM) first, which a judge rejects. Print UTF-8 without one.'
      : 'The program prints UTF-16, which a judge rejects. Print UTF-8 without a byte order mark (BOM).';
  const mark: Mistake = {
    puzzle: null,
    word: null,
    line: 1,
    kind: 'format',
    message,
    span: { start: 0, end: 1 },
  };
  const verdict = tokens || judgement.verdict === 'wrong' ? 'wrong' : 'format';
  return { verdict, mistakes: [mark, ...judgement.mistakes] };
}

/** What to say first about a program's failures. A pattern means nothing if it never read the words, or has other rules. */
export function diagnoseRun(results: readonly TestResult[]): RunDiagnosis {
  const failed = results.filter(({ verdict }) => verdict !== 'accepted' && verdict !== 'invalid-input');
  if (failed.length > 0 && failed.every(({ ignoredInput }) => ignoredInput)) {
    const headline = failed.every(({ verdict }) => verdict === 'crash')
      ? 'The program crashed before it read its standard input.'
      : 'The program seems not to read its standard input.';
    return { pattern: null, headline, remedy: 'input-file' };
  }
  const stored = failed.find(({ matchesStored }) => matchesStored !== undefined)?.matchesStored;
  if (stored === undefined) return diagnoseFailures(results);
  const headline = `The output differs from our answers, but matches ${stored}. That file is stale, or is for other rules or another wording.`;
  return { pattern: null, headline, remedy: 'expected' };
}

/** A program's text may hold control codes, which must not drive the terminal that shows it. */
export function withoutControlCodes(text: string): string {
  return withPlainLineEnds(text).replace(/[^\P{Cc}\n\t]/gu, '\ufffd');
}

/**
 * Whether Python failed to compile the program. It then prints no traceback, or one that ends in a module that the program
 * imports.
 */
export function isPythonSyntaxError(errors: string): boolean {
  return /^ {2}File "[^<\n].*", line \d+\n(?:.*\n){0,3}(?:Syntax|Indentation|Tab)Error: /m.test(
    withPlainLineEnds(errors),
  );
}

/** The line of a source file, from 0, that a compiler's first error or a stack trace blames. */
export function blamedLine(errors: string, fileName: string): number | undefined {
  const lines = errors.split('\n').filter((line) => !/\bwarning\b[^:]*:/.test(line));
  const firstError = lines.findIndex((line) => COMPILER_ERROR.test(line));
  const mentionsIn = (part: readonly string[]): string[] =>
    part.flatMap((line) => line.split(fileName).slice(1)).filter((after) => LINE_NUMBER.test(after));
  const mentions = mentionsIn(lines);
  // Python lists the innermost call last, and the others list it first. An error inside a C++ template is blamed above it.
  const mention =
    mentions.findLast((after) => after.startsWith('"')) ??
    (firstError < 0 ? undefined : mentionsIn(lines.slice(firstError, firstError + 2)).at(0)) ??
    (firstError < 0 ? undefined : mentionsIn(lines.slice(0, firstError)).at(-1)) ??
    mentions.at(0);
  return mention === undefined ? undefined : Number(LINE_NUMBER.exec(mention)?.[1]) - 1;
}

/** The line of a compiler's or a runtime's output that says what went wrong, without the path before it. */
export function gistOfErrors(errors: string): string {
  const reason = /\b(?:error(?:\[\w+\]| CS\d+)?|\w{0,60}(?:Error|Exception)|what\(\))(?::.*|$)/m;
  return shortened(reason.exec(withoutControlCodes(errors))?.[0] ?? '', 200);
}
