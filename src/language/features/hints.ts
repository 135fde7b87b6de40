/** The inlay hints that show each word's answer beside it. */
import { STEPS } from '../../core/direction';
import { counted, describeWraps } from '../../core/wording';
import type { Layout } from '../../format/layouts/layout';
import { reportFormOf } from '../../format/reports/report';
import { lastIndexFrom, type Span } from '../../format/text/span';
import { puzzleIndexAt, type Analysis, type SolvedPuzzle } from '../analysis';
import { placesOf, revealedPuzzle } from './locate';

export interface Hint {
  /** The offset just past the word. */
  readonly offset: number;
  readonly label: string;
}

/** This is far more than a screen can show. */
const MOST_HINTS = 2000;

/** A word's answer in a few characters. In a contest file it is the output's line without the word, such as `U 4 3`. */
export function shortAnswer(layout: Layout, puzzle: SolvedPuzzle, word: number): string {
  const { shown, count } = placesOf(puzzle, word);
  if (count === 0) return puzzle.hasWrongRowCount ? 'not checked' : 'not found';
  if (count > 1 && !puzzle.rules.contest?.severalPlacements) return counted(count, 'place');
  const [{ direction, row, column }] = shown;
  const start =
    layout.report === 'contest'
      ? reportFormOf('contest', puzzle.rules).answer(puzzle.grid, '', shown[0]).trim()
      : `${STEPS[direction].arrow} r${row + 1} c${column + 1}`;
  const others = count > 1 ? `first of ${counted(count, 'place')}` : undefined;
  return [start, describeWraps(puzzle.grid, shown[0]), others].filter(Boolean).join(' · ');
}

export function hintsIn(analysis: Analysis, { start, end }: Span, hidden?: number): Hint[] {
  const hints: Hint[] = [];
  const last = puzzleIndexAt(analysis, end);
  for (let index = puzzleIndexAt(analysis, start); index <= last; index++) {
    const puzzle = revealedPuzzle(analysis, index, hidden);
    if (!puzzle) continue;
    const { words } = puzzle.source;
    const first = lastIndexFrom(words, start - 1, (span) => span.end) + 1;
    for (let word = first; word < words.length && words[word].end <= end; word++) {
      if (hints.length === MOST_HINTS) return hints;
      const { end: offset, invalid } = words[word];
      if (!invalid) hints.push({ offset, label: shortAnswer(analysis.layout, puzzle, word) });
    }
  }
  return hints;
}
