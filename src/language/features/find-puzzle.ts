/** Finds a puzzle again after its file has been edited or reloaded, so that a preview or a game stays on it. */
import { puzzleKey } from '../../core/game/puzzle-key';
import { puzzleIndexAt, type AnalysedPuzzle, type Analysis, type SolvedPuzzle } from '../analysis';

/** A puzzle as plain data, with all that is needed to find it again after a reload. `PuzzleRef` is the live form. */
export interface SavedPuzzle {
  readonly uri: string;
  readonly index: number;
  /** What the puzzle is recognised by when the text around it changes. */
  readonly fingerprint?: {
    /** Its `puzzleKey`. */
    readonly key: string;
    /** The first cells. They outlast a change to the words, and are quick to compare. */
    readonly cells: string;
    /** How many puzzles the file had, and how many of them started with these cells. */
    readonly total: number;
    readonly copies: number;
  };
  /** Whether Previous, Next and Random move through its part of the library, and not only through its file. */
  readonly isInLibrary?: boolean;
}

type Fingerprint = NonNullable<SavedPuzzle['fingerprint']>;

interface LastKnownPosition extends Pick<SavedPuzzle, 'index' | 'fingerprint'> {
  /** Where its start has moved to, if the edits since are known. */
  readonly offset?: number;
  /** The puzzle has left the file, and `index` is that of the one in its place. */
  readonly isRemoved?: boolean;
}

const CELLS_COMPARED = 256;

/**
 * Finds a puzzle again by its content, else by its grid, and only then by its place. Of several copies, the
 * nearest is meant. The result is the position to start from next time.
 */
export function findPuzzle(analysis: Analysis, last: LastKnownPosition): LastKnownPosition {
  const { puzzles } = analysis;
  const { fingerprint, offset } = last;
  if (puzzles.length === 0) return { index: 0, fingerprint, isRemoved: true };
  const place =
    offset === undefined ? Math.min(last.index, puzzles.length - 1) : puzzleIndexAt(analysis, offset);
  const index = fingerprint ? indexOf(puzzles, fingerprint, place) : place;
  const puzzle = puzzles[index ?? place];
  // A puzzle that was cut may yet be pasted, so its fingerprint is kept while its neighbour is shown.
  const isItself = index !== undefined && puzzle.grid !== undefined;
  return {
    index: index ?? place,
    offset: puzzle.source.span.start,
    fingerprint: isItself ? fingerprintOf(puzzles, puzzle) : fingerprint,
    isRemoved: index === undefined,
  };
}

function fingerprintOf(puzzles: readonly AnalysedPuzzle[], puzzle: SolvedPuzzle): Fingerprint {
  const cells = puzzle.grid.cells.slice(0, CELLS_COMPARED);
  return {
    key: puzzleKey(puzzle),
    cells,
    total: puzzles.length,
    copies: startingWith(puzzles, cells).length,
  };
}

function startingWith(puzzles: readonly AnalysedPuzzle[], cells: string): number[] {
  return [...puzzles.keys()].filter((index) => puzzles[index].grid?.cells.startsWith(cells));
}

/** Gives `undefined` if the puzzle has left the file. */
function indexOf(
  puzzles: readonly AnalysedPuzzle[],
  { key, cells, total, copies }: Fingerprint,
  place: number,
): number | undefined {
  const sameGrid = startingWith(puzzles, cells).sort((a, b) => Math.abs(a - place) - Math.abs(b - place));
  const isSame = (puzzle: AnalysedPuzzle): boolean => puzzle.grid !== undefined && puzzleKey(puzzle) === key;
  // When one of several copies is edited, the others must not claim its place.
  const isEditedCopy =
    puzzles.length === total && copies > 1 && (sameGrid.length < copies || sameGrid[0] === place);
  if (isEditedCopy) return place;
  return (
    sameGrid.find((index) => isSame(puzzles[index])) ??
    sameGrid.at(0) ??
    (puzzles.length < total ? undefined : place)
  );
}
