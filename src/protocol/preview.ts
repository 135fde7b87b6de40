/** The messages between the extension and the preview page. They travel as JSON. */
import type { Cell } from '../core/grid';
import type { Placement } from '../core/placement';
import type { PuzzleView, WordView } from '../language/views/puzzle-view';
import type { CollectionPlace, NavigationStep, SavedPuzzle } from './navigation';

export type { Picture, WordView } from '../language/views/puzzle-view';

/** What the text cursor is on. */
interface CursorTarget {
  readonly word?: number;
  readonly cell?: Cell;
}

export interface WordLengths {
  readonly min: number;
  readonly max?: number;
}

/** What a judged output got wrong about one word. */
export interface WordMistake {
  /** `puzzle` is an index in the file, and `word` an index in that puzzle's list. */
  readonly puzzle: number;
  readonly word: number;
  readonly message: string;
  readonly claimed?: Placement;
}

export interface FoundView extends Pick<WordView, 'word' | 'placements' | 'count'> {
  readonly score: number;
}

export interface SearchOutcome {
  /** The JSON of an array of `FoundView`, in alphabetical order. It is missing if the search did not finish. */
  readonly json?: string;
  /** Which dictionary was searched, as a phrase. */
  readonly dictionary?: string;
  /** What is wrong with the dictionary, or why the search did not finish. */
  readonly warning?: string;
}

export interface PreviewContent {
  readonly origin: SavedPuzzle;
  readonly fileName: string;
  readonly place: CollectionPlace;
  readonly view: PuzzleView;
  readonly mistakes: readonly WordMistake[];
  readonly isBeingPlayed: boolean;
  /** Why the view is empty, if the file's check has stopped. */
  readonly whyUnchecked?: string;
  /** Why there is no file to show, such as that it was deleted. */
  readonly whyMissing?: string;
}

export type ToPreview =
  | { readonly type: 'content'; readonly content: PreviewContent }
  | { readonly type: 'cursor'; readonly target: CursorTarget }
  /** Solve was asked for: draw every word again. */
  | { readonly type: 'solve' }
  /** Find words was asked for: the page knows the bounds, so it starts the search. */
  | { readonly type: 'find' }
  | { readonly type: 'dictionaryChanged' }
  /** A check that had stopped has started again. */
  | { readonly type: 'checking' }
  | { readonly type: 'found'; readonly id: number; readonly outcome: SearchOutcome };

export type ReportAction = 'copy' | 'open' | 'save';

export type FromPreview =
  | { readonly type: 'ready' }
  | { readonly type: 'move'; readonly move: NavigationStep }
  | { readonly type: 'reveal'; readonly target: CursorTarget }
  | { readonly type: 'revealGridError' }
  | { readonly type: 'checkAgain' }
  | { readonly type: 'export' }
  | { readonly type: 'findWords'; readonly id: number; readonly bounds: WordLengths }
  | { readonly type: 'saveFound'; readonly bounds: WordLengths; readonly words: readonly string[] }
  | { readonly type: 'addWords'; readonly words: readonly string[] }
  /** The page has no history of its own, so Undo and Redo in it are meant for the puzzle's text. */
  | { readonly type: 'history'; readonly command: 'undo' | 'redo' }
  | { readonly type: 'report'; readonly action: ReportAction };
