/** The messages between the extension and the preview page. They travel as JSON. */
import type { Cell } from '../core/grid';
import type { Placement } from '../core/placement';
import type { PuzzleView } from '../language/puzzle-view';
import type { CollectionPlace, Move } from './navigation';

export type { PuzzleView };
export type { Picture, WordView } from '../language/puzzle-view';

/** What the text cursor is on. */
export interface CursorTarget {
  readonly word?: number;
  readonly cell?: Cell;
}

export interface Bounds {
  readonly min: number;
  readonly max?: number;
}

/** What a judged output got wrong about one word. */
export interface WordMistake {
  /** Indices, of the puzzle in its file and of the word in its list. */
  readonly puzzle: number;
  readonly word: number;
  readonly message: string;
  readonly claimed?: Placement;
}

export interface PreviewContent {
  readonly uri: string;
  readonly fileName: string;
  readonly place: CollectionPlace;
  readonly view: PuzzleView;
  readonly mistakes: readonly WordMistake[];
}

export type ToPreview =
  | { readonly type: 'content'; readonly content: PreviewContent }
  | { readonly type: 'cursor'; readonly target: CursorTarget }
  /** Solve was asked for: draw every word again. */
  | { readonly type: 'solve' };

export type ReportAction = 'copy' | 'open' | 'save';

export type FromPreview =
  | { readonly type: 'ready' }
  | { readonly type: 'move'; readonly move: Move }
  | { readonly type: 'reveal'; readonly target: CursorTarget }
  | { readonly type: 'revealFault' }
  | { readonly type: 'report'; readonly action: ReportAction };

/** The part of the page's saved state that the extension needs to bring a panel back after a reload. */
export interface SavedPuzzle {
  readonly uri: string;
  readonly index: number;
}
