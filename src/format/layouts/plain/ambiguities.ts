/**
 * The last step of reading a plain puzzle: warns when other lines could have been meant as the grid, with a fix
 * that settles it each way.
 */
import { characters } from '../../../core/letters';
import { counted, shortened } from '../../../core/wording';
import type { LineRange } from '../../grid/grid-test';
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
import type { Line } from '../../text/lines';
import { isRowLike, isPronounceable, mayBeWord, type ClassifiedLine } from './classify';
import { mayNameColumns } from './margins';
import type { PlainOutline } from './outline';
import { isUncrossed, wordsHeld } from './propose';
import type { GridCandidate } from './score';

export function explainAmbiguity(text: string, outline: PlainOutline): Problem | undefined {
  const { best } = outline;
  const runnerUp = outline.runnerUp ?? otherEdge(outline);
  const { items, hasWordsMark } = best.page;
  const second = outline.secondGrid ?? secondHalf(best)?.line;
  if (second) {
    const effect = outline.secondGrid ? 'Nothing was read from here on' : 'It was read as more rows';
    const message = `This looks like the start of a second grid. ${effect}. Put a line --- between two puzzles.`;
    return warning('ambiguous-layout', second, message, () => [
      { title: 'Start a new puzzle here', edits: [insertLineAbove(text, second.start, '---')] },
    ]);
  }
  const repeat = hasWordsMark ? undefined : repeatedEdge(best);
  if (repeat) {
    const message =
      'This line repeats the row next to it. If it was pasted twice, remove it. If not, put @words between the grid and the words.';
    return warning('ambiguous-layout', repeat, message, () => [
      { title: 'Remove this line', edits: [deleteLine(text, repeat.start)] },
    ]);
  }
  if (runnerUp?.to === best.to && Math.abs(runnerUp.from - best.from) === 1) {
    const top = Math.min(best.from, runnerUp.from);
    if (!isRowLike(items[top - 1])) return explainFirstLine(text, outline, top);
  }
  return runnerUp && !hasWordsMark ? explainExtent(text, outline, runnerUp) : undefined;
}

/**
 * Finds the first row of a second grid that was read as more rows. A single blank line separates two grids if no
 * listed word crosses it or, with no list, if the halves are equally tall.
 */
function secondHalf(best: GridCandidate): ClassifiedLine | undefined {
  const { from, to, page } = best;
  const { items, words } = page;
  const gap = items.findIndex(({ isApart }, at) => at > from && isApart);
  if (items[to - 1].paragraph - items[from].paragraph !== 1 || Math.min(gap - from, to - gap) < 3)
    return undefined;
  const inHalves = new Set([...wordsHeld(words, { from, to: gap }), ...wordsHeld(words, { from: gap, to })]);
  const held = wordsHeld(words, best);
  const areTwo = held.length > 0 ? held.every((word) => inHalves.has(word)) : gap - from === to - gap;
  return areTwo ? items[gap] : undefined;
}

/** Finds a first or last row that is there twice, whether or not the copy was taken as a row. */
function repeatedEdge({ page: { items }, from, to }: GridCandidate): Line | undefined {
  const isCopy = (at: number): boolean =>
    at > 0 && items[at]?.line.text === items[at - 1].line.text && new Set(items[at].packed).size > 3;
  // A word of the list may be the whole of the last row.
  const at = [from, from + 1, to - 1, ...(items.at(to + 1)?.isApart === false ? [] : [to])].find(isCopy);
  return at === undefined ? undefined : items[at <= from + 1 ? at - 1 : at].line;
}

/**
 * Returns the grid without its first or last row, if that row could be a word or column letters. The score can't
 * tell a row that no word crosses from a word of the same length, so the edges need this second check.
 */
function otherEdge({ best, title, rows }: PlainOutline): LineRange | undefined {
  const { from, to, page } = best;
  const { items, words } = page;
  if (page.hasWordsMark || to - from < 3 || rows.length !== to - from || rows[0].width < 4) return undefined;
  const [first, last, next] = [items[from], items[to - 1], items.at(to)];
  const lower = { from: from + 1, to };
  const upper = { from, to: to - 1 };
  const isTopSpare = isUncrossed(words, best, from);
  // A first row of `ABCDE` may only name the columns, unless a listed word needs it.
  if (mayNameColumns(rows[0], rows[1]) && (isTopSpare || words.length === 0)) return lower;

  // Where a title or a word would be expected, a loose likeness to a word is enough. Elsewhere the spelling must
  // be typical.
  const isWord = ({ packed, randomness }: ClassifiedLine, isExposed: boolean): boolean =>
    to - from > 3 &&
    !rows.every((row) => mayBeWord(row.packed)) &&
    (isExposed ? mayBeWord(packed) : isPronounceable(packed) && randomness === 0);
  if (isTopSpare && isWord(first, !title || !first.isApart)) return lower;
  // No list is written in separated letters, so such a last row is in doubt only if it stands apart.
  const touchesList = next?.isApart === false && next.letterCase === last.letterCase;
  const isText = last.isApart ? isWord(last, true) : !last.isSeparated && isWord(last, touchesList);
  // The letters that name the columns may also stand below the rows.
  return (isText || mayNameColumns(last, first)) && isUncrossed(words, best, to - 1) ? upper : undefined;
}

function explainFirstLine(text: string, outline: PlainOutline, at: number): Problem {
  const { best } = outline;
  const { items } = best.page;
  const [{ line, packed }, below] = [items[at], items[at + 1]];
  const isRow = best.from === at;
  const message = isRow
    ? `"${shortened(line.text)}" was taken as the first row, but it could be a heading. If it is, put @title before it.`
    : `"${shortened(line.text)}" was not taken as a row, but it could be the first. Write it as the rows are written, or put @title before it.`;
  return warning('ambiguous-layout', line, message, () => {
    const cased = below.letterCase === 'lower' ? packed.toLowerCase() : packed.toUpperCase();
    const row = characters(cased).join(below.isSeparated ? ' ' : '');
    const mark = best.page.hasWordsMark
      ? []
      : [insertLineBelow(text, items[best.to - 1].line.start, '@words')];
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

function explainExtent(text: string, outline: PlainOutline, other: LineRange): Problem {
  const { best } = outline;
  const { items } = best.page;
  const quoted = (at: number, length?: number): string => `"${shortened(items[at].line.text, length)}"`;
  const rowsOf = ({ from, to }: LineRange): string => counted(to - from, 'row');
  const alternative =
    other.from !== best.from
      ? `it could also be the lines from ${quoted(other.from)}`
      : other.to > best.to
        ? `${quoted(best.to)} could be a row rather than a word`
        : `${quoted(other.to)} could be a word rather than a row`;
  const message = `The grid was taken to end here, after ${rowsOf(best)}, but ${alternative}. Put @words between the grid and the words.`;
  return warning('ambiguous-layout', items[best.to - 1].line, message, () =>
    [best, other].map((grid): Fix => ({
      title: `Add @words: the grid is the ${rowsOf(grid)} from ${quoted(grid.from, 12)}`,
      edits: pinGrid(text, outline, grid),
    })),
  );
}

/** Adds `@words` below a grid. The lines above that could be rows move down to the list. */
function pinGrid(text: string, { best, title }: PlainOutline, grid: LineRange): Edit[] {
  const { items } = best.page;
  const moved = items
    .slice(0, grid.from)
    .filter((item) => isRowLike(item) && item.line.start !== title?.start);
  const lines = ['@words', ...moved.map(({ line }) => line.text)];
  return [
    ...moved.map(({ line }) => deleteLine(text, line.start)),
    insertLineBelow(text, items[grid.to - 1].line.start, lines.join(lineEndOf(text))),
  ];
}
