import { describeResult } from '../../core/game/commentary';
import { isFinished } from '../../core/game/progress';
import { bar, button, element, icon, wordColour } from '../dom';
import type { Session } from './session';

const CONFETTI = 48;

/** The card that ends a game, won or given up. */
export function endingCard(session: Session, onNext: (() => void) | undefined): HTMLElement[] {
  const { game, progress } = session;
  const isWon = isFinished(game, progress);
  if (!isWon && !progress.gaveUp) return [];
  return [
    element(
      'section',
      { class: isWon ? 'ending won' : 'ending' },
      element('h2', {}, icon(isWon ? 'star-full' : 'eye'), isWon ? 'Puzzle complete!' : 'You gave up'),
      element('p', {}, describeResult(game, progress)),
      bar(
        ...(onNext ? [button('Another puzzle', onNext, 'primary')] : []),
        button('Play again', () => session.reset(), onNext ? 'secondary' : 'primary'),
      ),
    ),
  ];
}

export function throwConfetti(): void {
  if (matchMedia('(prefers-reduced-motion: reduce)').matches) return;
  for (let index = 0; index < CONFETTI; index++) {
    const piece = element('div', { class: 'confetti', 'aria-hidden': 'true' });
    piece.style.setProperty('--hue', wordColour(index));
    for (const name of ['--across', '--turn', '--drift'])
      piece.style.setProperty(name, String(Math.random()));
    piece.addEventListener('animationend', () => piece.remove());
    document.body.append(piece);
  }
}
