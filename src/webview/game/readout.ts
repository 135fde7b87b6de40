import { describeResult } from '../../core/game/commentary';
import { isFinished, tally } from '../../core/game/progress';
import { button, element, spoken } from '../dom';
import type { Outcome, Session } from './session';

/** The end of a longer selection is what the player is watching. */
const LETTERS_SHOWN = 20;

/** For a screen reader, which can't glance at the scoreboard. */
function standing({ game, progress }: Session): string {
  if (isFinished(game, progress)) return ` Puzzle complete! ${describeResult(game, progress)}`;
  const { score, maximum, found, total } = tally(game.goal, progress);
  return ` That makes ${score} of ${maximum}, with ${total - found} to find.`;
}

/** The line above the board: the letters selected so far, and what has just happened. */
export class Readout {
  private readonly letters = element('span', { class: 'selected', 'aria-live': 'polite', dir: 'auto' });
  private readonly message = element('p', { class: 'message', role: 'status' });
  private readonly actions = element('span', { class: 'tools' });
  private readonly clear: HTMLButtonElement;
  readonly element = element('div', { class: 'readout' }, this.letters, this.message, this.actions);

  /** `afterAction` takes the focus from a button that is about to go. */
  constructor(
    onClear: () => void,
    private readonly afterAction: () => void,
  ) {
    this.clear = this.action('Clear', onClear);
  }

  showLetters(letters: readonly string[], canClear: boolean): void {
    const cut = letters.length > LETTERS_SHOWN ? '…' : '';
    this.letters.textContent = cut + letters.slice(-LETTERS_SHOWN).join('');
    if (canClear) this.actions.replaceChildren(this.clear);
    else this.clear.remove();
  }

  showTip(tip: string): void {
    this.message.className = 'message';
    this.message.textContent = tip;
    this.actions.replaceChildren();
  }

  showOutcome(session: Session, { message, finds, undo }: Outcome): void {
    this.showTip(message);
    if (undo) this.actions.append(this.action('Undo', undo));
    if (!finds) return;
    this.message.classList.add('success');
    this.message.append(spoken(standing(session)));
  }

  private action(label: string, act: () => void): HTMLButtonElement {
    return button(label, () => {
      act();
      this.afterAction();
    });
  }
}
