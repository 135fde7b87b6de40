/** Strict mode reports everything that the readers forgive and a judge's input validator would refuse. */
import { counted } from '../../core/wording';
import { plainNumber, readableNumbers } from '../../format/layouts/contest/numbers';
import { error, type Fix, type Problem } from '../../format/problems/problem';
import { lineEndOf, replace, type Edit } from '../../format/text/edit';
import { splitLines, type Line } from '../../format/text/lines';
import { describeCharacter } from '../../format/text/look-alikes';
import type { Span } from '../../format/text/span';
import type { Check, CheckContext, ProblemSink } from './check';

const MARK_MESSAGE = 'Expected the puzzle count as the first byte; found a byte order mark (BOM).';

export const strict: Check = { file: checkStrict };

function checkStrict({ text, file, options, problems }: CheckContext): void {
  const { layout, puzzles, puzzleCount } = file;
  if (!options.strict || (puzzles.length === 0 && !puzzleCount)) return;
  if (!layout.isJudgeInput) {
    // Converting rewrites every line, so their spacing is not worth listing.
    const { rows, span } = puzzles[0].source;
    const message = `Expected the contest layout; found the ${layout.name} layout.`;
    problems.add(error('not-strict', rows.at(0) ?? span, message));
    return;
  }

  if (text.startsWith('\ufeff')) {
    problems.add(untidy({ start: 0, end: 1 }, MARK_MESSAGE, 'Remove the byte order mark', ''));
  } else if (options.hasByteOrderMark) {
    problems.add(error('not-strict', { start: 0, end: 0 }, MARK_MESSAGE));
  }
  checkLineEnds(text, options.hiddenCarriageReturns ?? 0, problems);
  checkLineSpacing(text, problems);
  checkPastedMarks(text, problems);
  checkAnnotations(text, problems);
  for (const line of readableNumbers(text, file)) checkNumbers(line, problems);
}

/** The line ends are one setting of the program that saved the file, so they are one problem. */
function checkLineEnds(text: string, hidden: number, problems: ProblemSink): void {
  const first = text.indexOf('\r');
  let count = first < 0 ? hidden : 0;
  for (let at = first; at >= 0; at = text.indexOf('\r', at + 1)) count++;
  if (count === 0) return;
  const message = `Expected LF line ends; found a carriage return (CR) on ${counted(count, 'line')}.`;
  if (first < 0) {
    const start = Math.max(0, text.indexOf('\n'));
    const advice = 'The editor hides them, and saving the file removes them.';
    problems.add(error('not-strict', { start, end: start + 1 }, `${message} ${advice}`));
    return;
  }
  const toLf = ({ index, 0: lineEnd }: RegExpExecArray): Edit =>
    replace({ start: index, end: index + 1 }, lineEnd === '\r' ? '\n' : '');
  const fixes = (): Fix[] => [
    { title: 'Change the line ends to LF', edits: Array.from(text.matchAll(/\r\n?/g), toLf), safe: true },
  ];
  problems.add(error('not-strict', { start: first, end: first + 1 }, message, fixes));
}

/** Between two lines and after the last there should be one line end, and before the first nothing. */
function checkLineSpacing(text: string, problems: ProblemSink): void {
  const top = text.startsWith('\ufeff') ? 1 : 0;
  const gaps = /\s+/g;
  gaps.lastIndex = top;
  for (let match; (match = gaps.exec(text));) {
    const span = { start: match.index, end: gaps.lastIndex };
    if (match[0] !== '\n' || span.start === top) checkGap(text, span, span.start === top, problems);
  }
  if (!/[\r\n]/.test(text.slice(text.trimEnd().length))) {
    const message = 'Expected a final newline; found the end of the file.';
    const end = { start: text.length, end: text.length };
    problems.add(untidy(end, message, 'Add the final newline', lineEndOf(text)));
  }
}

/** Checks one stretch of white space: the end of a line, any blank lines, and the indentation of the next. */
function checkGap(text: string, { start, end }: Span, isFirst: boolean, problems: ProblemSink): void {
  const gap = text.slice(start, end);
  const isLast = end === text.length;
  const firstBreak = /\r\n?|\n/.exec(gap);
  if (!firstBreak && !isFirst && !isLast) return;

  const trailingEnd = isFirst ? start : start + (firstBreak?.index ?? gap.length);
  const blankStart = isFirst ? start : trailingEnd + (firstBreak?.[0].length ?? 0);
  const blankEnd = isLast ? end : start + Math.max(gap.lastIndexOf('\n'), gap.lastIndexOf('\r')) + 1;
  const report = (span: Span, what: string, title: string, describe = describeWhiteSpace): void => {
    if (span.start >= span.end) return;
    const message = `Expected no ${what}; found ${describe(text.slice(span.start, span.end))}.`;
    problems.add(untidy(span, message, title, ''));
  };
  report({ start, end: trailingEnd }, 'trailing space', 'Remove the trailing space');
  report({ start: blankStart, end: blankEnd }, 'blank line', 'Remove the blank lines', describeBlankLines);
  report({ start: blankEnd, end }, 'leading space', 'Remove the leading space');
}

/** Reports a word processor's line end, a line of zero-width spaces, and a final Ctrl-Z. */
function checkPastedMarks(text: string, problems: ProblemSink): void {
  const marks = /[\v\f\u2028\u2029]|^\u200b+$|\cZ(?=\r?\n?(?![^]))/gm;
  for (const { index, 0: mark } of text.matchAll(marks)) {
    const message = `Expected contest data only; found ${describeCharacter(mark[0])}.`;
    problems.add(error('not-strict', { start: index, end: index + mark.length }, message));
  }
}

function checkAnnotations(text: string, problems: ProblemSink): void {
  const lines = /[#@]/.test(text) ? splitLines(text) : undefined;
  for (const comment of lines?.comments ?? []) {
    problems.add(error('not-strict', comment, 'Expected contest data only; found a comment.'));
  }
  for (const directive of lines?.directives ?? []) {
    problems.add(error('not-strict', directive, 'Expected contest data only; found a directive.'));
  }
}

function checkNumbers(line: Line, problems: ProblemSink): void {
  for (const { index, 0: part } of line.text.matchAll(/\S+|\s+/g)) {
    const span = { start: line.start + index, end: line.start + index + part.length };
    const digits = plainNumber(part);
    if (digits !== part) {
      const found = part.startsWith('+') ? 'a plus sign' : 'a leading zero';
      problems.add(
        untidy(span, `Expected a plain number; found ${found}.`, 'Write the number plainly', digits),
      );
    } else if (part !== ' ' && part.trim() === '') {
      const message = `Expected one space between the numbers; found ${describeWhiteSpace(part)}.`;
      problems.add(untidy(span, message, 'Replace with one space', ' '));
    }
  }
}

function describeBlankLines(run: string): string {
  const lineEnds = /\r\n?|\n/g;
  let count = Number(!/[\r\n]$/.test(run));
  while (lineEnds.test(run)) count++;
  return counted(count, 'blank line');
}

/** A `not-strict` problem that is only spacing or spelling, so its fix is safe. */
function untidy(span: Span, message: string, title: string, replacement: string): Problem {
  return error('not-strict', span, message, () => [
    { title, edits: [replace(span, replacement)], safe: true },
  ]);
}

/** For example `2 spaces` or `a tab`. */
function describeWhiteSpace(run: string): string {
  const unusual = /[^ ]/.exec(run);
  if (unusual) return describeCharacter(unusual[0]);
  return run.length === 1 ? 'a space' : counted(run.length, 'space');
}
