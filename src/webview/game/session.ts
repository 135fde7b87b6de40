import { describeFinds, describeMiss, describeTask } from '../../core/game/commentary';
import type { Game, GameWord, Mode } from '../../core/game/game';
import { describeHint, hintStep, nextToHint, withHint } from '../../core/game/hints';
import {
  credit,
  isUnderWay,
  newFinds,
  NO_PROGRESS,
  restoreProgress,
  saveProgress,
  type Find,
  type Progress,
} from '../../core/game/progress';
import type { SavedGame } from '../../core/game/saved-game';
import { wordsSelected } from '../../core/game/selection';
import type { Placement } from '../../core/placement';
import type { GameToPlay } from '../../protocol/game';

/** What has just happened. */
export interface Outcome {
  readonly message: string;
  readonly finds?: readonly Find[];
  /** A run that earned nothing. */
  readonly miss?: Placement;
  readonly hinted?: GameWord;
  /** Takes back giving up, or a reset. */
  readonly undo?: () => void;
}

/** One puzzle in play. It holds the progress, and leaves the rules to `core/game`. */
export class Session {
  game: Game;
  progress: Progress;

  constructor(
    readonly puzzle: GameToPlay,
    private readonly onChange: (outcome: Outcome) => void,
    private stored = puzzle.saved,
  ) {
    this.game = puzzle.modes[stored.mode] ?? puzzle.modes.hunt;
    this.progress = restoreProgress(this.game, stored[this.game.mode]);
  }

  get saved(): SavedGame {
    const { game, progress } = this;
    return { ...this.stored, mode: game.mode, [game.mode]: saveProgress(game, progress) };
  }

  get isUnderWay(): boolean {
    return isUnderWay(this.game, this.progress);
  }

  switchTo(mode: Mode): void {
    this.stored = this.saved;
    this.game = this.puzzle.modes[mode] ?? this.game;
    this.change(restoreProgress(this.game, this.stored[this.game.mode]), {
      message: describeTask(this.game),
    });
  }

  select(run: Placement): void {
    const finds = newFinds(this.progress, wordsSelected(this.game, run));
    if (finds.length > 0) this.credit(finds);
    else this.onChange({ message: describeMiss(this.game, run), miss: run });
  }

  credit(finds: readonly Find[]): void {
    this.change(credit(this.progress, finds), { message: describeFinds(this.game, finds), finds });
  }

  hint(word = nextToHint(this.game, this.progress)): void {
    if (!word || !this.isUnderWay) return;
    const progress = withHint(this.progress, word);
    this.change(progress, { message: describeHint(this.game, word, hintStep(progress, word)), hinted: word });
  }

  giveUp(): void {
    this.changeUndoably({ ...this.progress, gaveUp: true }, 'Here are the other words.');
  }

  reset(): void {
    this.changeUndoably(NO_PROGRESS, 'The game starts again.');
  }

  tick(): void {
    this.progress = { ...this.progress, seconds: this.progress.seconds + 1 };
  }

  private changeUndoably(progress: Progress, message: string): void {
    const before = this.progress;
    this.change(progress, {
      message,
      undo: () => this.change(before, { message: 'The game is as it was.' }),
    });
  }

  private change(progress: Progress, outcome: Outcome): void {
    this.progress = progress;
    this.onChange(outcome);
  }
}
