import { counted } from '../../core/wording';
import { lineEndOf, replace } from '../../format/text/edit';
import { describeCharacter } from '../../format/text/look-alikes';
import { error, type Problem } from '../../format/problems/problem';
import type { Span } from '../../format/text/span';
import type { ProblemSink } from './check';

/** A `not-strict` problem that is only spacing or spelling, so its fix is safe. */
export function untidy(span: Span, message: string, title: string, replacement: string): Problem {
  return error('not-strict', span, message, () => [
    { title, edits: [replace(span, replacement)], safe: true },
  ]);
}

/** For example `2 spaces` or `a tab`. */
export function describeWhiteSpace(run: string): string {
  const unusual = /[^ ]/.exec(run);
  if (unusual) return describeCharacter(unusual[0]);
  return run.length === 1 ? 'a space' : counted(run.length, 'space');
}

/** Between two lines and after the last there should be one line end, and before the first nothing. */
export function checkLineSpacing(text: string, problems: ProblemSink): void {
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

/** A gap is the end of one line, any blank lines, and the indentation of the next. */
function checkGap(text: string, { start, end }: Span, isFirst: boolean, problems: ProblemSink): void {
  const gap = text.slice(start, end);
  const isLast = end === text.length;
  const firstBreak = /\r\n?|\n/.exec(gap);
  if (!firstBreak && !isFirst && !isLast) return;

  const trailingEnd = isFirst ? start : start + (firstBreak?.index ?? gap.length);
  const blankStart = isFirst ? start : trailingEnd + (firstBreak?.[0].length ?? 0);
  const blankEnd = isLast ? end : start + Math.max(gap.lastIndexOf('\n'), gap.lastIndexOf('\r')) + 1;
  const report = (span: Span, title: string, describe: (run: string) => string): void => {
    if (span.start < span.end)
      problems.add(untidy(span, describe(text.slice(span.start, span.end)), title, ''));
  };
  report({ start, end: trailingEnd }, 'Remove the trailing space', describeTrailing);
  report({ start: blankStart, end: blankEnd }, 'Remove the blank lines', describeBlank);
  report({ start: blankEnd, end }, 'Remove the leading space', describeLeading);
}

function describeTrailing(run: string): string {
  return `Expected no trailing space; found ${describeWhiteSpace(run)}.`;
}

function describeLeading(run: string): string {
  return `Expected no leading space; found ${describeWhiteSpace(run)}.`;
}

function describeBlank(run: string): string {
  const lineEnds = /\r\n?|\n/g;
  let count = Number(!/[\r\n]$/.test(run));
  while (lineEnds.test(run)) count++;
  return `Expected no blank line; found ${counted(count, 'blank line')}.`;
}
