import type { Game, GameWord } from '../../core/game/game';
import type { Find, Progress } from '../../core/game/progress';
import type { Placement } from '../../core/placement';

/** What has just happened. */
export interface MoveOutcome {
  readonly message: string;
  readonly finds?: readonly Find[];
  /** A run that earned nothing. */
  readonly miss?: Placement;
  readonly hinted?: GameWord;
}

/** A game in play, as the board's pointer and keyboard see it. */
export interface GameSession {
  readonly game: Game;
  readonly progress: Progress;
  select(run: Placement): void;
  credit(finds: readonly Find[]): void;
}
