import { MODES, type Mode } from '../../core/game/game';
import { nextToHint } from '../../core/game/hints';
import { bar, button, element } from '../dom';
import { endingCard } from './ending';
import type { Session } from './session';
import { wordLists } from './word-list';

const MODE_NAMES: Readonly<Record<Mode, string>> = { list: 'Word list', hunt: 'Word hunt' };

const KEYS = [
  ['Enter', 'starts a selection, and checks it'],
  ['Arrows', 'move, or extend the selection, round the edges too if words wrap'],
  ['Home, PgUp, End, PgDn', 'extend it ↖ ↗ ↙ ↘'],
  ['Space', 'turns a letter on or off in a hunt'],
  ['Escape', 'clears the selection'],
  ['?', 'gives a hint'],
];

function keyHelp(): HTMLElement {
  const lines = KEYS.map(([keys, effect]) => element('p', {}, element('b', {}, keys), ` ${effect}`));
  return element('details', { class: 'remark' }, element('summary', {}, 'Keyboard'), ...lines);
}

/** Beside the board: the mode, the buttons, the ending and the words. */
export class Side {
  private session?: Session;
  private readonly modes = MODES.map((mode) =>
    button(MODE_NAMES[mode], () => this.session?.switchTo(mode), ''),
  );
  private readonly hint = button('Hint', () => this.session?.hint());
  private readonly giveUp = button('Give up', () => this.session?.giveUp());
  private readonly ending = element('div');
  private readonly lists = element('div', { class: 'lists' });
  readonly element = element(
    'div',
    { class: 'side' },
    element(
      'div',
      { class: 'bar controls' },
      element('div', { class: 'modes', role: 'group', 'aria-label': 'Mode' }, ...this.modes),
      bar(
        this.hint,
        this.giveUp,
        button('Reset', () => this.session?.reset()),
      ),
    ),
    this.ending,
    this.lists,
    keyHelp(),
  );

  show(session: Session, onNext: (() => void) | undefined): void {
    const { game, progress, puzzle, isUnderWay } = (this.session = session);
    for (const [index, mode] of MODES.entries()) {
      this.modes[index].disabled = !puzzle.modes[mode];
      this.modes[index].setAttribute('aria-pressed', String(mode === game.mode));
    }
    this.hint.disabled = !isUnderWay || !nextToHint(game, progress);
    this.giveUp.disabled = !isUnderWay;
    this.ending.replaceChildren(...endingCard(session, onNext));
    this.lists.replaceChildren(...wordLists(session));
  }
}
