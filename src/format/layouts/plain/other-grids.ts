/** Lines that look like a grid may not be the puzzle's: they can be its answer key, or a second puzzle. */
import { commonWidth, type Row } from '../../grid/read-rows';
import { isKeyHeading } from '../../list/prose';
import { haveOneCase, isRowLike, isSameRow, meanRandomness, runsOf, type Item, type Range } from './classify';
import { surpriseOf, type FoundWord } from './found-words';

const MOST_COMPARED = { blocks: 12, lines: 100, columns: 200 };
const NO_LETTER = /[^\p{L}\p{M}]/gu;

/** Marks the lines of each answer key, and gives the other blocks that are surely grids and no lists. */
export function sortGrids(items: readonly Item[], words: readonly FoundWord[]): Range[] {
  const runs = runsOf(items, (a, b) => isSameRow(a, b) || (a.isSeparated && b.isSeparated));
  // The lines of a key don't look alike if it has gaps for its empty cells, or shows its answers in capitals.
  const paragraphs = runsOf(
    items,
    (a, b) => (haveOneCase(a, b) || a.width === b.width) && a.kind !== 'label',
  );
  const blocks = [runs, paragraphs].flatMap((ranges) =>
    ranges
      .filter(({ from, to }) => to - from > 1)
      .slice(0, MOST_COMPARED.blocks)
      .map((range) => blockOf(items, range, words)),
  );
  const grids: Range[] = [];
  for (const { range, lines, isGrid, isShaped, areWords } of blocks) {
    if (!isGrid && !isShaped) continue;
    const isKeyOf = (other: Block): boolean =>
      (other.isGrid || !isGrid) &&
      (other.range.to <= range.from || (other.range.from >= range.to && isShaped && !other.isShaped)) &&
      (!areWords ||
        (other.lines.length === lines.length && commonWidth(other.lines) === commonWidth(lines))) &&
      isKeyFor(other.lines, lines);
    const heading = [range.from - 1, range.from - 2].find((at) => at > 0 && isKeyHeading(items[at].line));
    const keyed = blocks.find(isKeyOf);
    if (keyed ?? (heading && !areWords && grids.some(({ to }) => to <= heading))) {
      // A blank line in a key is a row that has no answers.
      const end = keyed && keyed.range.to <= range.from ? range.from + keyed.lines.length : 0;
      let { to } = range;
      while (to < end && items.at(to)?.isSeparated) to++;
      markKey(items, { from: heading ?? range.from, to });
    } else if (isGrid && !isShaped && !areWords && runs.includes(range)) grids.push(range);
  }
  return grids.filter(({ from }) => isRowLike(items[from]));
}

/** A page of answers may also print the list again. */
function markKey(items: readonly Item[], { from, to }: Range): void {
  const above = new Set(items.slice(0, Math.min(from, MOST_COMPARED.lines)).map(({ line }) => line.text));
  for (const [at, item] of items.slice(from, to + MOST_COMPARED.lines).entries())
    if (from + at < to || (!item.isSeparated && above.has(item.line.text))) item.kind = 'key';
}

interface Block {
  readonly range: Range;
  readonly lines: readonly Item[];
  readonly isGrid: boolean;
  readonly isShaped: boolean;
  readonly areWords: boolean;
}

function blockOf(items: readonly Item[], range: Range, words: readonly FoundWord[]): Block {
  const lines = items.slice(range.from, Math.min(range.to, range.from + MOST_COMPARED.lines));
  const share = (has: (item: Item) => boolean): number => lines.filter(has).length / lines.length;
  const isEven =
    lines.length > 2 && lines[0].width > 3 && share(({ width }) => width === lines[0].width) === 1;
  const hasMarks = share((item) => isRowLike(item) && item.packed.search(NO_LETTER) >= 0) > 0.7;
  const areSeparated = share(({ isSeparated }) => isSeparated) > 0.2;
  return {
    range,
    lines,
    isGrid: areSeparated || (isEven && (meanRandomness(lines) > 0.55 || surpriseOf(words, range) > 1)),
    isShaped: hasMarks || (areSeparated && share(({ width }) => width === commonWidth(lines)) <= 0.5),
    areWords: share(({ heldBy }) => heldBy !== undefined) > 0.5,
  };
}

/** A key shows some of the letters of each row, in order, and may leave out a row that has none. */
export function isKeyFor(rows: readonly Row[], key: readonly Row[]): boolean {
  if (rows[0].width > MOST_COMPARED.columns) return false;
  const shown = new Set<string>();
  let next = 0;
  const isShown = ({ cells }: Row): boolean => {
    const letters = Array.from(cells.text.toUpperCase().replace(NO_LETTER, ''));
    for (const letter of letters) shown.add(letter);
    while (next < rows.length) {
      const row = rows[next++].packed.toUpperCase();
      let at = 0;
      if (letters.every((letter) => (at = row.indexOf(letter, at) + 1) > 0)) return true;
    }
    return false;
  };
  // Rows of few letters agree by chance.
  return key.slice(0, MOST_COMPARED.lines).every(isShown) && shown.size > 5;
}
