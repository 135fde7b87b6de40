import { wordKey } from '../../core/letters';
import type { ReportStyle, Solution } from '../../format/reports/report';
import type { Line } from '../../format/text/lines';
import { LONGEST_LINE, type OutputLine } from './output-line';
import { readPositionsLines } from './positions-lines';

const ANSWER = /^([a-z]{1,2})\s*([+-]?\d+)\s+([+-]?\d+)\s*(\D.*)$/is;
const NOT_FOUND = /^not\s*found\s+(.+)$/is;
const HEADING = /^(?:word\s*search\s*(?:puzzle\s*)?|puzzle\s*)(?:#\s*)?(\d+)\s*:?$/i;

/** The report that an output is an attempt at, by its first line that only one of them has. */
export function styleOf(output: string): ReportStyle | undefined {
  const mark =
    /(word\s*search\s*puzzle\s*#|^[rdlu]{1,2} \d+ \d+ )|\sat\s*\(\s*\d+\s*,\s*\d+\s*\)\s*-\s*\(|does not exist\./im.exec(
      output,
    );
  return mark ? (mark[1] ? 'contest' : 'positions') : undefined;
}

/** The lines that are not blank. Past `limit` of them, the rest of the text is one last line. */
export function readOutput(
  text: string,
  limit: number,
  style: ReportStyle,
  solutions: readonly Solution[],
): OutputLine[] {
  const lines: Line[] = [];
  const rest: Line[] = [];
  for (const { index: start, 0: untrimmed } of text.matchAll(/\S[^\r\n]*/g)) {
    const line = { start, end: start + untrimmed.trimEnd().length, text: untrimmed.trimEnd() };
    if (lines.length === limit) {
      rest.push({ ...line, end: text.trimEnd().length });
      break;
    }
    lines.push(line);
  }
  return [
    ...(style === 'contest' ? lines.map(readLine) : readPositionsLines(text, lines, solutions)),
    ...rest,
  ];
}

function readLine({ start, end, text }: Line): OutputLine {
  if (text.length > LONGEST_LINE) return { start, end, text };
  const answer = ANSWER.exec(text);
  if (answer) {
    const [, direction, row, column, word] = answer;
    const claim = { direction: direction.toUpperCase(), row: Number(row) - 1, column: Number(column) - 1 };
    return { start, end, text, key: wordKey(word), claim };
  }
  const heading = HEADING.exec(text);
  if (heading) return { start, end, text, heading: Number(heading[1]) };
  const notFound = NOT_FOUND.exec(text);
  return { start, end, text, key: notFound ? wordKey(notFound[1]) : undefined };
}

/** Whether two texts differ only in white space. A space between two digits is more than that. */
export function differOnlyInSpacing(a: string, b: string): boolean {
  // Mark by mark, since an output may be too long to make a copy of.
  const [marksOfA, marksOfB] = [a, b].map((text) => text.matchAll(/\d+|\S/g));
  for (const [mark] of marksOfA) if (mark !== marksOfB.next().value?.[0]) return false;
  return marksOfB.next().done === true;
}
