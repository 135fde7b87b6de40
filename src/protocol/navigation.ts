import type { Fingerprint } from '../language/features/find-puzzle';

export type Move = 'previous' | 'next' | 'random';

/** Where a page's puzzle stands among those that Previous, Next and Random move through. */
export interface CollectionPlace {
  /** For example `Puzzle 2 of 5`. */
  readonly label: string;
  readonly hasOthers: boolean;
}

/** All that is needed to find a puzzle again after a reload. */
export interface PuzzleOrigin {
  readonly uri: string;
  readonly index: number;
  readonly fingerprint?: Fingerprint;
}

/** Where a page's puzzle came from. The page keeps it, so that its panel can be brought back after a reload. */
export interface Origin extends PuzzleOrigin {
  /** Previous, Next and Random move through its part of the library, and not only through its file. */
  readonly isInLibrary: boolean;
}
