/** What the preview and the game share for moving between puzzles. */
export type { SavedPuzzle } from '../language/features/find-puzzle';

export type NavigationStep = 'previous' | 'next' | 'random';

/** Where a page's puzzle stands among those that Previous, Next and Random move through. */
export interface CollectionPlace {
  /** For example `Puzzle 2 of 5`. */
  readonly label: string;
  readonly hasOthers: boolean;
}
