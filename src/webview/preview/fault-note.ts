import type { PuzzleView } from '../../protocol/preview';
import { button, element, icon } from '../dom';
import { host } from './state';

/** What to say above the board when there is no fresh picture. */
export function faultNote({ picture, fault }: PuzzleView, hasOldPicture: boolean): HTMLElement[] {
  if (picture) return [];
  const cause = fault ? `Line ${fault.line + 1}: ${fault.message}` : 'There is no puzzle in this file yet.';
  const effect = hasOldPicture
    ? ['This is the last good picture.']
    : fault
      ? []
      : ['Type or paste a grid of letters.'];
  return [
    element(
      'div',
      { class: 'note' },
      icon(fault ? 'warning' : 'info'),
      element('p', {}, [cause, ...effect].join(' ')),
      ...(fault
        ? [button('Go to the mistake', () => host.postMessage({ type: 'revealFault' }), 'link')]
        : []),
    ),
  ];
}
