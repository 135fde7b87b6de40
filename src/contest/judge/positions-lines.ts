/** Reads an output in the form of the `positions` report, where a puzzle's heading is its grid. */
import { DIRECTIONS, STEPS } from '../../core/direction';
import { wordKey } from '../../core/letters';
import { reportFormOf, type Solution } from '../../format/reports/report';
import type { Line } from '../../format/text/lines';
import { LONGEST_LINE, type OutputLine } from './report-lines';

const CELL = String.raw`\(\s*(-?\d+)\s*,\s*(-?\d+)\s*\)`;
const FOUND = new RegExp(String.raw`^found\s(.+)\sat\s*${CELL}\s*-\s*${CELL}(?:\s*going\s+([a-z]+))?`, 'i');
const NOT_FOUND = /^(.+)\sdoes\s+not\s+exist\.?$/i;
const ROW = /^[\p{L}\p{M}.]+$/u;

export function readPositionsLines(
  output: string,
  lines: readonly Line[],
  solutions: readonly Solution[],
): OutputLine[] {
  const grids = new Map<string, number[]>();
  for (const solution of solutions.toReversed()) {
    const text = reportFormOf('positions').heading?.(solution) ?? '';
    grids
      .set(text, grids.get(text) ?? [])
      .get(text)
      ?.push(solution.number);
  }
  let number = 0;
  return joinRows(output, lines).map((line) => {
    const named = grids.get(line.text.toLowerCase())?.pop();
    if (named === undefined && !line.text.includes('\n')) return readAnswer(line);
    number = named ?? number + 1;
    return { ...line, heading: number };
  });
}

/** Rows with no blank line between them become one line. */
function joinRows(output: string, lines: readonly Line[]): Line[] {
  const joined: Line[] = [];
  for (const [at, line] of lines.entries()) {
    const last = joined.at(-1);
    const follows = last && /^[^\n]*\n[^\n]*$/.test(output.slice(last.end, line.start));
    if (!follows || !ROW.test(line.text) || !ROW.test(lines[at - 1].text)) joined.push(line);
    else joined[joined.length - 1] = { start: last.start, end: line.end, text: `${last.text}\n${line.text}` };
  }
  return joined;
}

function readAnswer(line: Line): OutputLine {
  if (line.text.length > LONGEST_LINE) return line;
  const found = FOUND.exec(line.text);
  if (!found) {
    const word = NOT_FOUND.exec(line.text)?.[1];
    return { ...line, key: word && wordKey(word) };
  }
  const [row, column, endRow, endColumn] = found.slice(2, 6).map(Number);
  const direction =
    found.at(6)?.toUpperCase() ??
    DIRECTIONS.find(
      (code) =>
        STEPS[code].down === Math.sign(endRow - row) && STEPS[code].right === Math.sign(endColumn - column),
    );
  return { ...line, key: wordKey(found[1]), claim: direction ? { row, column, direction } : undefined };
}
