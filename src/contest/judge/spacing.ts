import { counted } from '../../core/wording';
import type { ReportForm } from '../../format/reports/report';
import type { Span } from '../../format/text/span';
import type { Slot } from './align';
import { subjectOf } from './line-mistakes';
import type { UnnumberedMistake } from './mistake';

function formatMistake(slot: Slot | undefined, span: Span, message: string): UnnumberedMistake {
  return { puzzle: null, word: null, ...(slot && subjectOf(slot)), kind: 'format', message, span };
}

/** A byte order mark and CRLF come from how the output was saved, so each is one mistake. */
export function encodingMistakes(output: string): UnnumberedMistake[] {
  const errors = [
    { at: output.startsWith('\ufeff') ? 0 : -1, message: 'The output starts with a byte order mark (BOM).' },
    { at: output.indexOf('\r'), message: 'Expected LF line ends; found a carriage return (CR).' },
  ];
  return errors
    .filter(({ at }) => at >= 0)
    .map(({ at, message }) => formatMistake(undefined, { start: at, end: at + 1 }, message));
}

/** Checks the white space between two lines. The top of the output has no slot above, and its end none below. */
export function gapMistake(
  output: string,
  span: Span,
  above: Slot | undefined,
  below: Slot | undefined,
  { blankLine }: ReportForm,
): UnnumberedMistake | undefined {
  const afterPuzzle = blankLine === 'after' || (blankLine === 'between' && below) ? 2 : 1;
  const wanted = !above ? 0 : below?.solution === above.solution ? 1 : afterPuzzle;
  const gap = output.slice(span.start, span.end).replace(/\r\n?/g, '\n');
  if (gap === '\n'.repeat(wanted)) return undefined;

  const [first, last] = [gap.indexOf('\n'), gap.lastIndexOf('\n')];
  if (above && first !== 0 && gap !== '') {
    const end = first < 0 ? span.end : span.start + first;
    return formatMistake(above, { ...span, end }, 'Expected the line to end here; found trailing space.');
  }
  if (below && last < gap.length - 1) {
    const start = span.end - (gap.length - 1 - last);
    return formatMistake(below, { ...span, start }, 'Expected the line to start here; found leading space.');
  }
  const blankLines = gap.length - gap.replaceAll('\n', '').length - Number(above !== undefined);
  const start = above ? nextLineStart(output, span.start) : span.start;
  const nearby = above ?? below;
  const message = describeBlankLines(wanted === 2, blankLines, blankLine);
  return formatMistake(nearby && { solution: nearby.solution }, { ...span, start }, message);
}

function describeBlankLines(endsPuzzle: boolean, found: number, blankLine: ReportForm['blankLine']): string {
  if (found < 0 && !endsPuzzle) return 'Expected a line end after the last line; found none.';
  if (!endsPuzzle) return `Expected no blank line here; found ${counted(found, 'blank line')}.`;
  const instead = found < 1 ? 'none' : found === 1 ? 'white space on it' : counted(found, 'blank line');
  const where = blankLine === 'after' ? 'after every puzzle, the last too' : 'between puzzles';
  return `Expected one blank line ${where}; found ${instead}.`;
}

/** Just past the next `count` line ends, as far as only white space lies between. */
export function nextLineStart(output: string, offset: number, count = 1): number {
  const lineEnd = /[^\S\r\n]*(?:\r\n?|\n)/y;
  let start = (lineEnd.lastIndex = offset);
  for (let passed = 0; passed < count && lineEnd.test(output); passed++) start = lineEnd.lastIndex;
  return start;
}
