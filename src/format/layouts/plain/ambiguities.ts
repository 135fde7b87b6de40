/** Tells the user of a second reading, and offers to settle it either way. */
import { characters } from '../../../core/letters';
import { counted, shortened } from '../../../core/wording';
import { withoutGaps } from '../../grid/row-shape';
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
import { heightOf, type Item, type Stretch } from './finding';
import type { PlainOutline } from './plain-outline';

export function explainAmbiguity(text: string, { items, found, title }: PlainOutline): Problem | undefined {
  const { ambiguity } = found;
  const first = items[found.from].line;
  const last = items[found.to - 1].line;
  const pin = (grid: Stretch): Fix => ({
    title: `Add @words: the grid is the ${counted(heightOf(grid), 'row')} from "${shortened(items[grid.from].line.text, 12)}"`,
    edits: pinGrid(text, items, grid, title?.start),
  });
  const taken = `The grid was taken to end here, after ${counted(heightOf(found), 'row')}`;
  switch (ambiguity?.kind) {
    case undefined:
      return undefined;
    case 'extent': {
      const { other } = ambiguity;
      const reading =
        other.from !== found.from
          ? `it could also be the lines from "${shortened(items[other.from].line.text)}"`
          : other.to > found.to
            ? `"${shortened(items[found.to].line.text)}" could be a row rather than a word`
            : `"${shortened(items[other.to].line.text)}" could be a word rather than a row`;
      const message = `${taken}, but ${reading}. Put @words between the grid and the words.`;
      return warning('ambiguous-layout', last, message, () => [pin(found), pin(other)]);
    }
    case 'title': {
      const above = items[found.from - 1].line;
      const message = `${taken}, but "${shortened(above.text)}" above it could be a row too. Put @words between the grid and the words.`;
      return warning('ambiguous-layout', last, message, () => [
        {
          ...pin(found),
          edits: [
            ...(title?.start === above.start ? [insert(above.start, '@title ')] : []),
            ...pin(found).edits,
          ],
        },
        pin({ from: found.from - 1, to: found.to }),
      ]);
    }
    case 'first-row':
      return explainFirstRow(text, items[found.from - 1].line, items[found.from]);
    case 'broken-row': {
      const [start, rest] = items.slice(found.from - 2, found.from).map(({ line }) => line);
      const message = 'This line and the next were not taken as rows, but together they are as long as one.';
      return warning('ambiguous-layout', start, message, () => [
        { title: 'Join them into a row', edits: [{ start: start.end, end: rest.start, text: '' }] },
        { title: 'Set them apart from the grid', edits: [insertLineBelow(text, rest.start, '')] },
      ]);
    }
    case 'header': {
      const message = 'This line was taken as the first row, but it could be the letters of the columns.';
      return warning('ambiguous-layout', first, message, () => [
        { title: 'Add @words: it is a row', edits: [insertLineBelow(text, last.start, '@words')] },
        { title: 'Make it a comment', edits: [insert(first.start, '# ')] },
      ]);
    }
    case 'second-grid': {
      const { line } = items[ambiguity.at];
      const reading = ambiguity.at < found.to ? 'It was read as more rows' : 'Nothing was read from here on';
      const message = `This looks like the start of a second grid. ${reading}. Put a line --- between two puzzles.`;
      return warning('ambiguous-layout', line, message, () => [
        { title: 'Start a new puzzle here', edits: [insertLineAbove(text, line.start, '---')] },
      ]);
    }
  }
}

function explainFirstRow(text: string, line: Line, top: Item): Problem {
  const message = `"${shortened(line.text)}" is as long as a row, but was not taken as one. Write it as the rows are written, or put @title before it.`;
  const separator = top.shape?.isSeparated ? ' ' : '';
  const row = characters(withoutGaps(line.text)).join(separator);
  const joined = [deleteLine(text, line.start), insertLineAbove(text, top.line.start, row)];
  return warning('ambiguous-layout', line, message, () => [
    { title: 'Make it the title', edits: [insert(line.start, '@title ')] },
    { title: 'Make it the first row', edits: joined },
  ]);
}

/** Adds `@words` below a grid. The lines above that could be rows move down to the list. */
function pinGrid(
  text: string,
  items: readonly Item[],
  grid: Stretch,
  titleStart: number | undefined,
): Edit[] {
  const moved = items.slice(0, grid.from).filter(({ line, shape }) => shape && line.start !== titleStart);
  // A stray space is what kept a line from being a row.
  const spaced = items.slice(grid.from, grid.to).filter(({ shape }) => !shape);
  const lines = ['@words', ...moved.map(({ line }) => line.text)];
  return [
    ...moved.map(({ line }) => deleteLine(text, line.start)),
    ...spaced.map(({ line }) => replace(line, withoutGaps(line.text))),
    insertLineBelow(text, items[grid.to - 1].line.start, lines.join(lineEndOf(text))),
  ];
}
