import { element, wordColour } from '../dom';

const PIECES = 48;

export function throwConfetti(): void {
  if (matchMedia('(prefers-reduced-motion: reduce)').matches) return;
  for (let index = 0; index < PIECES; index++) {
    const piece = element('div', { class: 'confetti', 'aria-hidden': 'true' });
    piece.style.setProperty('--hue', wordColour(index));
    for (const name of ['--across', '--turn', '--drift'])
      piece.style.setProperty(name, String(Math.random()));
    piece.addEventListener('animationend', () => piece.remove());
    document.body.append(piece);
  }
}
