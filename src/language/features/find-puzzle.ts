import { puzzleKey } from '../../core/game/puzzle-key';
import { puzzleIndexAt, type AnalysedPuzzle, type Analysis } from '../analysis';

/** What a puzzle is known by when the text around it changes. */
export interface Fingerprint {
  /** Its `puzzleKey`. */
  readonly key: string;
  /** The first cells. They outlast a change to the words, and are quick to compare. */
  readonly cells: string;
}

/** What was last known of a puzzle. */
export interface Sighting {
  readonly index: number;
  /** Where its start has moved to, if the edits since are known. */
  readonly offset?: number;
  readonly fingerprint?: Fingerprint;
}

const CELLS_COMPARED = 256;

/**
 * Finds a puzzle again by its content, else by its grid, and only then by its place. Of several copies, the
 * nearest is meant. The result is the sighting to start from next time.
 */
export function findPuzzle(analysis: Analysis, last: Sighting): Sighting {
  const { puzzles } = analysis;
  const { fingerprint, offset } = last;
  if (puzzles.length === 0) return { index: 0, fingerprint };
  const place =
    offset === undefined ? Math.min(last.index, puzzles.length - 1) : puzzleIndexAt(analysis, offset);
  const index = (fingerprint && nearestCopy(puzzles, fingerprint, place)) ?? place;
  const puzzle = puzzles[index];
  return {
    index,
    offset: puzzle.source.span.start,
    fingerprint: puzzle.grid
      ? { key: puzzleKey(puzzle), cells: puzzle.grid.cells.slice(0, CELLS_COMPARED) }
      : fingerprint,
  };
}

function nearestCopy(
  puzzles: readonly AnalysedPuzzle[],
  { key, cells }: Fingerprint,
  place: number,
): number | undefined {
  const sameGrid = [...puzzles.keys()]
    .filter((index) => puzzles[index].grid?.cells.startsWith(cells))
    .sort((a, b) => Math.abs(a - place) - Math.abs(b - place));
  const isSame = (puzzle: AnalysedPuzzle): boolean => puzzle.grid !== undefined && puzzleKey(puzzle) === key;
  return sameGrid.find((index) => isSame(puzzles[index])) ?? sameGrid.at(0);
}
