import { counted, shortened } from '../../core/wording';
import type { Solution } from '../../format/reports/report';
import { withPlainLineEnds } from '../answer-file';
import { judge, type JudgeOptions } from '../judge/judge';
import type { Judgement, Mistake } from '../judge/mistake';
import { describeVerdict } from '../judge/verdict';

export const DEFAULT_TIME_LIMIT_SECONDS = 10;
/** A timer overflows at 25 days. */
export const LONGEST_TIME_LIMIT_SECONDS = 86_400;

/** What came of one run of a program. */
export interface Execution {
  /** `flood`: it was stopped for printing too much. */
  readonly end: 'finished' | 'crash' | 'timeout' | 'flood';
  /** For a crash, such as `exit code 3` or `SIGSEGV`. */
  readonly status: string;
  readonly output: string;
  /** What the output's bytes were read as, such as `utf-8` or `utf-16le`. */
  readonly encoding: string;
  /** The end of its standard error. */
  readonly errors: string;
  readonly seconds: number;
}

export interface TestResult {
  readonly verdict: Judgement['verdict'] | 'timeout' | 'crash';
  /** One sentence. */
  readonly summary: string;
  /** None for a program that did not finish: its output may have been cut anywhere. */
  readonly mistakes: readonly Mistake[];
}

const BAD_ACCESS = 'a bad memory access: look for an index out of range';
/** A shell reports a signal as 128 more than its number, and Windows has codes of its own. */
const CRASHES: Readonly<Partial<Record<string, string>>> = {
  SIGSEGV: BAD_ACCESS,
  'exit code 139': BAD_ACCESS,
  'exit code 3221225477': BAD_ACCESS,
  SIGFPE: 'an arithmetic error: look for a division by zero',
  SIGABRT: 'an abort: a failed assertion, or an exception that nothing caught',
};

export function gradeExecution(
  solutions: readonly Solution[],
  execution: Execution,
  options: JudgeOptions,
): TestResult {
  const { end, status, seconds } = execution;
  if (end === 'finished') {
    const judgement = judgeAsPrinted(solutions, execution, options);
    return { ...judgement, summary: describeVerdict(judgement) };
  }
  const summary = {
    crash: `Crashed with ${CRASHES[status] ? `${status}, ${CRASHES[status]}` : status}.`,
    timeout: `Timed out after ${counted(Number(seconds.toFixed(1)), 'second')}.`,
    flood: 'Wrong answer: stopped for printing far more than the answers need.',
  }[end];
  return { verdict: end === 'flood' ? 'wrong' : end, summary, mistakes: [] };
}

/**
 * A judge compares bytes, so it rejects a byte order mark and UTF-16. In a saved output `judge` forgives them, since they
 * come from how it was saved, as by PowerShell's `>`. Here they come from the program itself.
 */
function judgeAsPrinted(
  solutions: readonly Solution[],
  { output, encoding }: Execution,
  options: JudgeOptions,
): Judgement {
  if (!output.startsWith('\ufeff')) return judge(solutions, output, options);
  const { verdict, mistakes } = judge(solutions, output.slice(1), options);
  const message =
    encoding === 'utf-8'
      ? 'The program prints a byte order mark (BOM) first, which a judge rejects. Print UTF-8 without one.'
      : 'The program prints UTF-16, which a judge rejects. Print UTF-8 without a byte order mark (BOM).';
  const span = { start: 0, end: 1 };
  return {
    verdict: options.tokens || verdict === 'wrong' ? 'wrong' : 'format',
    mistakes: [{ puzzle: null, word: null, line: 1, kind: 'format', message, span }, ...mistakes],
  };
}

/** A program's text may hold control codes, which must not drive the terminal that shows it. */
export function withoutControlCodes(text: string): string {
  return withPlainLineEnds(text).replace(/[^\P{Cc}\n\t]/gu, '\ufffd');
}

/** The line of a source file, from 0, that a compiler's error or a stack trace blames. */
export function blamedLine(errors: string, fileName: string): number | undefined {
  const mentions = errors.split(fileName).slice(1);
  // Python lists the innermost call last, and the others list it first.
  const traceback = mentions.findLast((after) => after.startsWith('", line '));
  const mention = traceback ?? mentions.find((after) => /^:\d/.test(after));
  return mention === undefined ? undefined : Number(/\d+/.exec(mention)?.[0]) - 1;
}

/** The line of a compiler's or a runtime's output that says what went wrong, without the path before it. */
export function gistOfErrors(errors: string): string {
  const gist = /\b(?:error|\w{0,60}(?:Error|Exception)|what\(\))(?::.*|$)/m.exec(withoutControlCodes(errors));
  return shortened(gist?.[0] ?? '', 200);
}
