import type { VNode } from 'preact';
import { describeResult } from '../../core/game/commentary';
import { isFinished, tally } from '../../core/game/progress';
import { hasMoves, UNPLAYED } from '../../core/game/saved-game';
import { Button } from '../controls';
import { undoable, type Play } from './state';

/** The end of a longer selection is what the player is watching. */
const LETTERS_SHOWN = 20;

/** What is selected on the board. */
export interface Selected {
  readonly letters: readonly string[];
  /** What to do next. It stands in place of the last outcome. */
  readonly tip?: string;
  readonly onClear?: () => void;
}

interface ReadoutProps {
  readonly play: Play;
  readonly selected: Selected;
  readonly onUndo: () => void;
}

/** The line above the board: the letters selected so far, and what has just happened. */
export function Readout({ play, selected: { letters, tip, onClear }, onUndo }: ReadoutProps): VNode {
  const isFind = tip === undefined && play.outcome.finds !== undefined;
  // Once the player has moved on, the undoing of a reset moves to the side.
  const canUndo =
    play.progress.gaveUp ||
    (undoable(play) !== undefined && !hasMoves(play.saved[play.game.mode] ?? UNPLAYED));
  return (
    <div class="readout">
      <span class="selected" aria-live="polite" dir="auto">
        {letters.length > LETTERS_SHOWN && '…'}
        {letters.length > 0 && letters.slice(-LETTERS_SHOWN).join('')}
      </span>
      <p class={isFind ? 'message success' : 'message'} role="status">
        {(tip ?? play.outcome.message) || null}
        {isFind && <span class="spoken">{standing(play)}</span>}
      </p>
      <span class="tools">
        {onClear ? (
          <Button onClick={onClear}>Clear</Button>
        ) : (
          canUndo && <Button onClick={onUndo}>Undo</Button>
        )}
      </span>
    </div>
  );
}

/** For a screen reader, which can't glance at the scoreboard. */
function standing({ game, progress }: Play): string {
  if (isFinished(game, progress)) return ` Puzzle complete! ${describeResult(game, progress)}`;
  const { score, maximum, found, total } = tally(game.goal, progress);
  return ` That makes ${score} of ${maximum}, with ${total - found} to find.`;
}
