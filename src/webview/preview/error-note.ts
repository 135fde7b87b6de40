import type { PreviewContent } from '../../protocol/preview';
import { button, note } from '../dom';
import { host } from './state';

/** What to say above the board when there is no fresh picture. */
export function errorNote(
  { view, isBeingPlayed, whyUnchecked }: PreviewContent,
  hasOldPicture: boolean,
): HTMLElement[] {
  if (isBeingPlayed)
    return [note('eye-closed', 'This puzzle is being played. Close the game to see its answers.')];
  if (view.picture) return [];
  const kept = hasOldPicture ? ' This is the last good picture.' : '';
  if (whyUnchecked) {
    const again = button('Check again', () => host.postMessage({ type: 'checkAgain' }), 'link');
    return [note('warning', `${whyUnchecked}${kept}`, again)];
  }
  if (!view.gridError)
    return [note('info', `There is no puzzle in this file.${kept || ' Type or paste a grid of letters.'}`)];
  const goThere = button('Go to the mistake', () => host.postMessage({ type: 'revealGridError' }), 'link');
  return [note('warning', `Line ${view.gridError.line + 1}: ${view.gridError.message}${kept}`, goThere)];
}
