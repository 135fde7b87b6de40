/** The messages between the extension and the game's page. They travel as JSON. */
import type { GameModes, Mode } from '../core/game/game';
import type { GameMove, SavedGame } from '../core/game/saved-game';
import type { CollectionPlace, NavigationStep, SavedPuzzle } from './navigation';

export interface GameToPlay {
  readonly key: string;
  readonly modes: GameModes;
  readonly saved: SavedGame;
  /** False if a newer version of the extension has saved this game. */
  readonly canSave: boolean;
  /** How many words of a very long list are left out. */
  readonly moreWords: number;
}

/** Which puzzle the page is about. */
export interface GameHeading {
  readonly origin: SavedPuzzle;
  readonly title: string;
  readonly place: CollectionPlace;
  readonly whyMissing?: string;
}

export type ToGame =
  | ({ readonly type: 'preparing' } & GameHeading)
  | ({ readonly type: 'unplayable'; readonly reason: string } & GameHeading)
  /** `mode` is set if the player has asked to start in that mode. */
  | ({ readonly type: 'game'; readonly game: GameToPlay; readonly mode?: Mode } & GameHeading)
  /** What is stored after the page's first `count` moves, and any from other windows. */
  | { readonly type: 'saved'; readonly key: string; readonly count: number; readonly saved: SavedGame };

export interface Played {
  readonly type: 'played';
  readonly key: string;
  readonly move: GameMove;
  /** How many moves this page has sent, including this one. */
  readonly count: number;
}

export type FromGame =
  { readonly type: 'ready' } | { readonly type: 'move'; readonly move: NavigationStep } | Played;
