/** Tells the user of a second reading, and offers to write either one down. */
import { characters } from '../../../core/letters';
import { counted, shortened } from '../../../core/wording';
import { warning, type Fix, type Problem } from '../../problems/problem';
import {
  deleteLine,
  insert,
  insertLineAbove,
  insertLineBelow,
  lineEndOf,
  replace,
  type Edit,
} from '../../text/edit';
import { isRowLike, type Item, type Range } from './classify';
import type { PlainOutline } from './outline';
import type { Reading } from './score';

export function explainAmbiguity(text: string, outline: PlainOutline): Problem | undefined {
  const { reading, runnerUp } = outline;
  const { items, isMarked } = reading.page;
  const second = outline.secondGrid ?? secondHalf(reading)?.line;
  if (second) {
    const effect = outline.secondGrid ? 'Nothing was read from here on' : 'It was read as more rows';
    const message = `This looks like the start of a second grid. ${effect}. Put a line --- between two puzzles.`;
    return warning('ambiguous-layout', second, message, () => [
      { title: 'Start a new puzzle here', edits: [insertLineAbove(text, second.start, '---')] },
    ]);
  }
  if (runnerUp?.to === reading.to && Math.abs(runnerUp.from - reading.from) === 1) {
    const top = Math.min(reading.from, runnerUp.from);
    if (top === 0 || !isRowLike(items[top - 1])) return explainFirstLine(text, outline, top);
  }
  if (isMarked) return undefined;
  if (runnerUp) return explainExtent(text, outline, runnerUp);
  if (!outline.mayHaveHeader) return undefined;
  const first = items[reading.from].line;
  const message = 'This line was taken as the first row, but it could be the letters of the columns.';
  return warning('ambiguous-layout', first, message, () => [
    { title: 'Add @words: it is a row', edits: pinGrid(text, outline, reading) },
    { title: 'Make it a comment', edits: [insert(first.start, '# ')] },
  ]);
}

/** Two equal blocks of separated letters, each about square, may be two grids. */
function secondHalf({ page, from, to, model }: Reading): Item | undefined {
  const half = (to - from) / 2;
  const isHalved = page.grids.some((grid) => grid.from === from + half && grid.to === to);
  return model.isSeparated && isHalved && half > 2 && half * 3 >= model.width * 2
    ? page.items[from + half]
    : undefined;
}

function explainFirstLine(text: string, outline: PlainOutline, at: number): Problem {
  const { reading } = outline;
  const { items } = reading.page;
  const [{ line, packed }, below] = [items[at], items[at + 1]];
  const isRow = reading.from === at;
  const message = isRow
    ? `"${shortened(line.text)}" was taken as the first row, but it could be the title. If it is, put @title before it.`
    : `"${shortened(line.text)}" was not taken as a row, but it could be the first. Write it as the rows are written, or put @title before it.`;
  return warning('ambiguous-layout', line, message, () => {
    const cased =
      below.letterCase === 'upper'
        ? packed.toUpperCase()
        : below.letterCase === 'lower'
          ? packed.toLowerCase()
          : packed;
    const row = characters(cased).join(below.isSeparated ? ' ' : '');
    const mark = reading.page.isMarked
      ? []
      : [insertLineBelow(text, items[reading.to - 1].line.start, '@words')];
    const moved = below.isApart
      ? [deleteLine(text, line.start), insertLineAbove(text, below.line.start, row)]
      : [replace(line, row)];
    const fixes = [
      { title: 'Make it the title', edits: [insert(line.start, '@title '), ...mark] },
      { title: 'Make it the first row', edits: [...moved, ...mark] },
    ];
    return isRow ? fixes.reverse() : fixes;
  });
}

function explainExtent(text: string, outline: PlainOutline, other: Range): Problem {
  const { reading } = outline;
  const { items } = reading.page;
  const quoted = (at: number, length?: number): string => `"${shortened(items[at].line.text, length)}"`;
  const rowsOf = ({ from, to }: Range): string => counted(to - from, 'row');
  const alternative =
    other.from !== reading.from
      ? `it could also be the lines from ${quoted(other.from)}`
      : other.to > reading.to
        ? `${quoted(reading.to)} could be a row rather than a word`
        : `${quoted(other.to)} could be a word rather than a row`;
  const message = `The grid was taken to end here, after ${rowsOf(reading)}, but ${alternative}. Put @words between the grid and the words.`;
  return warning('ambiguous-layout', items[reading.to - 1].line, message, () =>
    [reading, other].map((grid): Fix => ({
      title: `Add @words: the grid is the ${rowsOf(grid)} from ${quoted(grid.from, 12)}`,
      edits: pinGrid(text, outline, grid),
    })),
  );
}

/** Adds `@words` below a grid. The lines above that could be rows move down to the list. */
function pinGrid(text: string, { reading, title }: PlainOutline, grid: Range): Edit[] {
  const { items } = reading.page;
  const moved = items
    .slice(0, grid.from)
    .filter((item) => isRowLike(item) && item.line.start !== title?.start);
  const lines = ['@words', ...moved.map(({ line }) => line.text)];
  return [
    ...moved.map(({ line }) => deleteLine(text, line.start)),
    insertLineBelow(text, items[grid.to - 1].line.start, lines.join(lineEndOf(text))),
  ];
}
