/** The messages between the extension and the game's page. They travel as JSON. */
import type { GameModes, Mode } from '../core/game/game';
import type { SavedGame } from '../core/game/saved-game';
import type { CollectionPlace, Move, Origin } from './navigation';

export interface GameToPlay {
  readonly key: string;
  readonly modes: GameModes;
  readonly saved: SavedGame;
  /** False if a newer version of the extension has saved this game. */
  readonly canSave: boolean;
  /** Words of a very long list that are left out. */
  readonly moreWords: number;
}

export interface ToGame {
  readonly origin: Origin;
  readonly title: string;
  readonly place: CollectionPlace;
  /** With neither of these two, the game is still being prepared. */
  readonly game?: GameToPlay;
  readonly refusal?: string;
}

/** Nothing but the clock has changed. */
export interface Tick {
  readonly type: 'tick';
  readonly key: string;
  readonly mode: Mode;
  readonly seconds: number;
}

export type FromGame =
  | { readonly type: 'ready' }
  | { readonly type: 'move'; readonly move: Move }
  | { readonly type: 'save'; readonly key: string; readonly saved: SavedGame }
  | Tick;
