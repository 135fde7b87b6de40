/** Reads what a compiler or a crashed program printed: the line that it blames, and the reason. */
import { UserError } from '../../core/user-error';
import { shortened } from '../../core/wording';
import { withPlainLineEnds } from '../answer-file';

export class CompileError extends UserError {
  /** `output` is all that the compiler printed. */
  constructor(
    sourceName: string,
    readonly output: string,
  ) {
    super(`${sourceName} does not compile.`);
  }
}

/** Each shell adds how to teach it another language. */
export class UnknownLanguage extends UserError {}

/** A program's text may hold control codes, which must not drive the terminal that shows it. */
export function withoutControlCodes(text: string): string {
  return withPlainLineEnds(text).replace(/[^\P{Cc}\n\t]/gu, '\ufffd');
}

/** Python compiles as it starts. It then fails with no traceback, or with one that ends in a module that it imports. */
export function isPythonSyntaxError(errors: string): boolean {
  return /^ {2}File "[^<\n].*", line \d+\n(?:.*\n){0,3}(?:Syntax|Indentation|Tab)Error: /m.test(
    withPlainLineEnds(errors),
  );
}

/** As gcc and javac, rustc, and the C# compilers start an error: `error:`, `error[E0425]:`, `error CS0103:`. */
const COMPILER_ERROR = /\berror(?:\[\w+\]| CS\d+)?:/;
/** After a file's name: `:12`, `(12,5)` from C#, `:line 12` from .NET, or `", line 12` from Python. */
const LINE_NUMBER = /^(?::(?:line )?|\(|", line )(\d+)/;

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

/** Such as `SIGSEGV, a bad memory access: ...`. */
export function describeCrash(status: string): string {
  return CRASH_CAUSES[status] ? `${status}, ${CRASH_CAUSES[status]}` : status;
}
