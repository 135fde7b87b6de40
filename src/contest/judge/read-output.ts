/** Reads a program's output as lines of a report, each with the puzzle and the word that it is about. */
import { DIRECTIONS, STEPS } from '../../core/direction';
import { wordKey } from '../../core/letters';
import type { ReportStyle } from '../../format/layouts/names';
import { reportFormOf, type ReportForm, type Solution } from '../../format/reports/report';
import type { Line } from '../../format/text/lines';
import { firstWrongToken, lineReaderFor, LONGEST_LINE, type OutputLine } from './report-lines';

/** When lines don't name their word, up to this many lost or extra lines in a row are recognised as such. */
const LONGEST_GAP = 1000;

/** These patterns read the lines of a `positions` report, such as `Found CAT at (0,0)-(0,2)`. */
const CELL = String.raw`\(\s*(-?\d+)\s*,\s*(-?\d+)\s*\)`;
const FOUND = new RegExp(String.raw`^found\s(.+)\sat\s*${CELL}\s*-\s*${CELL}(?:\s*going\s+([a-z]+))?`, 'i');
const NOT_FOUND = /^(.+)\sdoes\s+not\s+exist\.?$/i;
const ROW = /^[\p{L}\p{M}.]+$/u;

/** Guesses which style of report an output is an attempt at, from the first line that only one style could have. */
export function styleOf(output: string): ReportStyle | undefined {
  const mark =
    /(word\s*search\s*puzzle\s*#|^[rdlu]{1,2} \d+ \d+ )|\sat\s*\(\s*\d+\s*,\s*\d+\s*\)\s*-\s*\(|does not exist\./im.exec(
      output,
    );
  return mark ? (mark[1] ? 'contest' : 'positions') : undefined;
}

/** Reads the lines that are not blank. After `limit` of them, the rest of the text becomes one last line. */
export function readOutput(
  text: string,
  limit: number,
  form: ReportForm,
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
  const { wording } = form;
  if (!wording) return [...readPositionsLines(text, lines, solutions), ...rest];
  let headings = 0;
  const read = lines.map(lineReaderFor(wording)).map((line) => {
    if (line.heading !== undefined) headings++;
    return line.heading === 0 && !wording.heading?.includes('{puzzle}')
      ? { ...line, heading: headings }
      : line;
  });
  const saysWhich =
    wording.heading !== null && [wording.found, wording.absent].every((line) => line.includes('{word}'));
  return [...(saysWhich ? read : withWordsByPlace(read, form, solutions)), ...rest];
}

/**
 * Some wordings don't say which word or puzzle a line is about, as in `(1,2) (1,5)`. The answers are then paired with the right
 * ones in order. Where the output has too few or too many, the gap is taken to be at a line that matches further on.
 */
function withWordsByPlace(
  lines: readonly OutputLine[],
  form: ReportForm,
  solutions: readonly Solution[],
): OutputLine[] {
  const right = solutions.flatMap(({ number, grid, words, matches }) =>
    words.map((word, index) => ({
      puzzle: number,
      key: wordKey(word),
      text: form.answer(grid, word, matches[index].placements.at(0)),
    })),
  );
  const answers = lines.filter(({ isAnswer }) => isAnswer);
  const isSame = (ours: number, theirs: number): boolean => {
    const { key, text } = answers[theirs];
    return key === undefined ? !firstWrongToken(text, right[ours].text) : key === right[ours].key;
  };
  const paired = new Map<OutputLine, OutputLine>();
  for (let [ours, theirs] = [0, 0]; ours < right.length && theirs < answers.length; ours++, theirs++) {
    const lost = right.length - ours - (answers.length - theirs);
    for (let gap = 0; gap <= Math.min(Math.abs(lost), LONGEST_GAP); gap++) {
      const [nextOurs, nextTheirs] = lost > 0 ? [ours + gap, theirs] : [ours, theirs + gap];
      if (!isSame(nextOurs, nextTheirs)) continue;
      [ours, theirs] = [nextOurs, nextTheirs];
      break;
    }
    const { puzzle, key } = right[ours];
    paired.set(answers[theirs], {
      ...answers[theirs],
      key: answers[theirs].key ?? key,
      puzzle: form.heading ? undefined : puzzle,
    });
  }
  return lines.map((line) => paired.get(line) ?? line);
}

/** Whether two texts differ only in white space. A space between two digits is more than that. */
export function differOnlyInSpacing(a: string, b: string): boolean {
  // Compare one number or character at a time, since an output may be too long to copy.
  const [marksOfA, marksOfB] = [a, b].map((text) => text.matchAll(/\d+|\S/g));
  for (const [mark] of marksOfA) if (mark !== marksOfB.next().value?.[0]) return false;
  return marksOfB.next().done === true;
}

/** Reads an output as a `positions` report, in which a puzzle's heading is its grid. */
function readPositionsLines(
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

/** Joins the consecutive rows of a grid into one line, so that the grid can serve as a heading. */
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
