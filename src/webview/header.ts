import type { CollectionPlace, Move } from '../protocol/navigation';
import type { Board } from './board/board';
import { button, element, iconButton } from './dom';

export interface Heading {
  readonly title: string;
  readonly summary: string;
  readonly place: CollectionPlace;
}

/** The top of a page: which puzzle this is, the way to the others, and zoom. */
export class Header {
  readonly element: HTMLElement;
  private readonly title = element('h1', { dir: 'auto' });
  private readonly summary = element('p', { class: 'summary' });
  private readonly place = element('span', { class: 'place', role: 'status' });
  private readonly moves: readonly HTMLButtonElement[];

  constructor(board: Board, onMove: (move: Move) => void, ...actions: readonly HTMLElement[]) {
    const previous = iconButton('chevron-left', 'Previous', () => onMove('previous'));
    const next = iconButton('chevron-right', 'Next', () => onMove('next'));
    const random = button('Random', () => onMove('random'), 'flat');
    this.moves = [previous, next, random];
    const tools = [
      iconButton('zoom-out', 'Zoom out', () => board.zoomBy(-1)),
      iconButton('screen-full', 'Fit to the panel', () => board.setZoom(1)),
      iconButton('zoom-in', 'Zoom in', () => board.zoomBy(1)),
      ...actions,
    ];
    const navigation = element(
      'nav',
      { class: 'tools', 'aria-label': 'Puzzles' },
      previous,
      this.place,
      next,
      random,
    );
    this.element = element(
      'header',
      {},
      element('div', {}, this.title, navigation),
      element('div', {}, this.summary, element('div', { class: 'tools' }, ...tools)),
    );
  }

  show({ title, summary, place }: Heading): void {
    this.title.textContent = title;
    this.summary.textContent = summary;
    if (this.place.textContent !== place.label) this.place.textContent = place.label;
    for (const move of this.moves) move.disabled = !place.hasOthers;
  }
}
