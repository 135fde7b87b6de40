import type { GameWord } from '../../core/game/game';
import { canBeHinted, hintStep } from '../../core/game/hints';
import { tally } from '../../core/game/progress';
import { HINT_STEPS } from '../../core/game/saved-game';
import { letterAt } from '../../core/grid';
import { counted, formatNumber, listedUpTo, shortened } from '../../core/wording';
import { element, icon, iconButton, spoken } from '../dom';
import { colourOf } from './overlay';
import type { Session } from './session';

const ABSENT_NAMED = 8;
const BLANKS_SHOWN = 20;
/** A longer word takes a whole line of the list. */
const LETTERS_IN_A_COLUMN = 11;

/** A hunted word shows its length, and after a hint its first letter. */
function blanks({ game, progress }: Session, word: GameWord): HTMLElement {
  const { length } = word.pattern;
  const first = hintStep(progress, word) > 0 ? letterAt(game.grid, word.placement) : '';
  const dots = '•'.repeat(Math.min(length, BLANKS_SHOWN) - Number(first !== ''));
  return element(
    'span',
    { class: 'spelling' },
    element('span', { class: 'blanks', 'aria-hidden': 'true' }, first + dots),
    element(
      'span',
      { class: 'length' },
      String(length),
      spoken(` letters${first && `, starting with ${first}`}`),
    ),
  );
}

function row(session: Session, word: GameWord): HTMLElement {
  const { game, progress } = session;
  const isFound = progress.found.has(word.pattern);
  const isKnown =
    isFound || game.mode === 'list' || progress.gaveUp || hintStep(progress, word) === HINT_STEPS;
  const created = element(
    'li',
    { class: isFound ? 'found' : 'left' },
    icon(isFound ? 'pass-filled' : 'circle-large'),
    isKnown
      ? element('span', { class: 'spelling', dir: 'auto', title: word.word }, word.word)
      : blanks(session, word),
  );
  created.classList.toggle('long', word.word.length > LETTERS_IN_A_COLUMN);
  created.style.setProperty('--hue', colourOf(game, word));
  if (isFound)
    created.append(spoken(', found, '), element('span', { class: 'points' }, formatNumber(word.score)));
  else if (session.isUnderWay && canBeHinted(progress, word)) {
    const name = isKnown ? word.word : `a word of ${word.pattern.length} letters`;
    created.append(iconButton('lightbulb', `Give a clue to ${name}`, () => session.hint(word)));
  }
  return created;
}

function section(title: string, session: Session, words: readonly GameWord[]): HTMLElement[] {
  return [
    element('h2', {}, title),
    element('ul', { class: 'word-list' }, ...words.map((word) => row(session, word))),
  ];
}

function bonusSection(session: Session): HTMLElement[] {
  const { game, progress } = session;
  if (game.bonus.length === 0) return [];
  const { found, score } = tally(game.bonus, progress);
  if (found === 0) return [remark('Other dictionary words in the grid earn a bonus.')];
  const words = Array.from(progress.found.values(), ({ word }) => word).filter(
    (word) => !game.goal.includes(word),
  );
  return section(`Bonus: ${counted(found, 'word')}, ${counted(score, 'point')}`, session, words);
}

function remark(text: string): HTMLElement {
  return element('p', { class: 'remark' }, text);
}

function leftOut({ game: { absent, mode }, puzzle: { moreWords } }: Session): HTMLElement[] {
  const names =
    mode === 'list' ? listedUpTo(ABSENT_NAMED, absent, shortened) : counted(absent.length, 'listed word');
  return [
    ...(absent.length > 0 ? [remark(`Not in the grid, so not counted: ${names}.`)] : []),
    ...(moreWords > 0
      ? [remark(`The game leaves out the last ${counted(moreWords, 'word')} of this list.`)]
      : []),
  ];
}

/** The words to find, the bonus words found, and what doesn't count. */
export function wordLists(session: Session): HTMLElement[] {
  const { mode, goal } = session.game;
  const title = mode === 'list' ? 'Words to find' : 'Hidden words';
  return [
    ...(goal.length > 0 ? section(title, session, goal) : []),
    ...bonusSection(session),
    ...leftOut(session),
  ];
}
