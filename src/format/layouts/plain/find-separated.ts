/** Finds a grid whose letters are separated, which no word list looks like. */
import { gridTest } from '../../grid/grid-test';
import { commonWidth } from '../../grid/read-rows';
import { withoutGaps } from '../../grid/row-shape';
import { readSizeLine } from '../../grid/size-line';
import { caseOf } from '../../text/line-shapes';
import { heightOf, isPronounceable, shapesIn, type FoundGrid, type Item, type Stretch } from './finding';

interface Run extends Stretch {
  readonly width: number;
  /** The heights of its parts between blank lines or borders. */
  readonly parts: number[];
}

export function findSeparated(items: readonly Item[]): FoundGrid | undefined {
  const runs = joinRuns(items, unbrokenRuns(items));
  if (runs.length === 0) return undefined;
  const cellsOf = (run: Run): number => heightOf(run) * run.width;
  const largest = runs.reduce((best, run) => (cellsOf(run) > cellsOf(best) ? run : best));
  const isGrid = (run: Run): boolean => heightOf(run) > 1 && !isSpelledList(items, run, largest);
  const grid = runs.find(isGrid) ?? largest;
  const second = runs.find((run) => run.from > grid.from && isGrid(run) && !isSpelledList(items, run, grid));
  if (second) return { ...grid, ambiguity: { kind: 'second-grid', at: second.from } };

  const [height, otherHeight] = grid.parts;
  if (grid.parts.length === 2 && height === otherHeight && height > 2 && height * 3 >= grid.width * 2) {
    return { ...grid, ambiguity: { kind: 'second-grid', at: grid.from + height } };
  }
  return withPackedEdges(items, grid);
}

/** Words spelled out with spaces. */
function isSpelledList(items: readonly Item[], run: Run, grid: Run): boolean {
  if (run === grid) return false;
  const shapes = shapesIn(items, run);
  return (
    gridTest(shapesIn(items, grid))(shapes.map(({ packed }) => ({ text: packed }))) &&
    run.width !== grid.width
  );
}

/** Separated rows with no blank line between them. One line between two rows is a row too, however it looks. */
function unbrokenRuns(items: readonly Item[]): Stretch[] {
  const isRow = (index: number): boolean => items.at(index)?.shape?.isSeparated === true;
  const continues = (index: number): boolean => items.at(index)?.isApart === false;
  const runs: Stretch[] = [];
  for (let from = 0; from < items.length; from++) {
    if (!isRow(from)) continue;
    let to = from + 1;
    while (continues(to) && (isRow(to) || (continues(to + 1) && isRow(to + 1)))) to++;
    runs.push({ from, to });
    from = to - 1;
  }
  return runs;
}

/** Blank lines and borders don't end a grid while the rows keep their width, or all stand apart. */
function joinRuns(items: readonly Item[], stretches: readonly Stretch[]): Run[] {
  const runs: Run[] = [];
  for (const [index, stretch] of stretches.entries()) {
    const width = commonWidth(shapesIn(items, stretch));
    const last = runs.at(-1);
    const height = heightOf(stretch);
    const next = stretches.at(index + 1);
    const allStandApart = height === 1 && last?.parts.at(-1) === 1;
    // With a border under every row, one unreadable line is a row as well.
    const skipsOne =
      allStandApart && last.to + 1 === stretch.from && last.width === width && next?.from !== stretch.from;
    const isNear =
      last !== undefined && Math.abs(last.width - width) <= (height === 1 && last.parts[0] > 1 ? 1 : 0);
    if (last && ((last.to === stretch.from && (isNear || allStandApart)) || skipsOne)) {
      last.parts.push(height);
      runs[runs.length - 1] = { ...last, to: stretch.to };
    } else {
      runs.push({ ...stretch, width, parts: [height] });
    }
  }
  return runs;
}

/** A first or last row whose separators were forgotten, or one that is too damaged to look like a row. */
function withPackedEdges(items: readonly Item[], grid: Run): FoundGrid {
  const shapes = shapesIn(items, grid);
  const isInGrid = gridTest(shapes);
  const isRow = ({ line, shape }: Item, isLast: boolean): boolean => {
    if (readSizeLine(line)) return false;
    const cells = line.text.split(/[\s,;|]+/);
    const isDamaged = cells.length === grid.width && cells.every((cell) => cell.length === 1);
    const startsAsRow =
      /^\p{L}[\s,;]\p{L}[\s,;]/u.test(line.text) && withoutGaps(line.text).length === grid.width;
    if (
      startsAsRow ||
      (line.text.length === 1 && shape !== undefined && isLast) ||
      (isDamaged && /[^\d\s,;|]/.test(line.text))
    )
      return true;
    if (!shape || caseOf(shape.packed) !== caseOf(shapes[0].packed) || shape.beside) return false;

    return (
      shape.width === grid.width &&
      grid.width > 4 &&
      /^[A-Za-z]+$/.test(shape.packed) &&
      !isPronounceable(shape.packed) &&
      !isInGrid([line])
    );
  };
  const from =
    grid.from > 0 && !items[grid.from].isApart && isRow(items[grid.from - 1], false)
      ? grid.from - 1
      : grid.from;
  const below = items.at(grid.to);
  return {
    from,
    to:
      below && !below.isApart && isRow(below, items.at(grid.to + 1)?.isApart === true)
        ? grid.to + 1
        : grid.to,
  };
}
