/** Connects the board to the preview's state: redraws what has changed, and turns clicks, drags and keys on it into actions. */
import { sameCell, type Cell } from '../../core/grid';
import { cellAlong, lastCell } from '../../core/placement';
import type { Picture } from '../../protocol/preview';
import { ARROW_KEYS, Board } from '../board/board';
import { PointerInput } from '../board/pointer';
import type { Zoom } from '../board/sizing';
import { draftAfterArrow, DraftSelector, type DraftWord } from './drafting';
import { tooltipOf, type PreviewWord } from './entries';
import { addDraft } from './new-word-form';
import { PreviewOverlay } from './overlay';
import type { Channels } from './reducer';
import type { PreviewState } from './state';

/** The part of the state that the board shows. */
interface Scene extends Pick<PreviewState, 'cursorCell' | 'spotlight'> {
  readonly picture: Picture;
  readonly entries: readonly PreviewWord[];
  readonly openLines: readonly string[];
  readonly chosen?: PreviewWord;
  readonly draft?: DraftWord;
}

export class PictureBoard {
  readonly board: Board;
  private readonly overlay: PreviewOverlay;
  private readonly selector = new DraftSelector((run) => this.dispatch({ type: 'draft', run }));
  private scene?: Scene;
  private pointed?: PreviewWord;

  constructor(
    firstZoom: Zoom,
    private readonly dispatch: Channels['dispatch'],
    private readonly send: Channels['send'],
  ) {
    this.board = new Board({
      zoom: firstZoom,
      onZoom: (zoom) => dispatch({ type: 'zoom', zoom }),
      onFold: (line) => dispatch({ type: 'fold', line }),
      onKey: (event) => this.handleKey(event),
      onActivate: (cell) => this.reveal(cell),
      onLayout: () => {
        this.overlay.draw();
        this.emphasise();
        // The page may be in the middle of a render.
        queueMicrotask(() => dispatch({ type: 'foldedAway', count: this.overlay.countFoldedAway() }));
      },
    });
    this.overlay = new PreviewOverlay(this.board);
    const { field } = this.board;
    field.addEventListener('pointermove', (event) =>
      this.point(event.buttons ? undefined : this.overlay.entryAt(event)),
    );
    field.addEventListener('pointerleave', () => this.point(undefined));
    // This listener runs before that of `PointerInput`, so a run is still set if the press was a drag rather than a click.
    field.addEventListener('pointerup', (event) => {
      if (event.button === 0 && !this.selector.run) this.click(event);
    });
    new PointerInput(this.board, this.selector);
  }

  show(scene: Scene): void {
    const before = this.scene;
    const hasChanged = (...keys: (keyof Scene)[]): boolean =>
      keys.some((key) => scene[key] !== before?.[key]);
    this.scene = scene;
    this.selector.puzzle = scene.picture;
    if (hasChanged('entries', 'chosen')) this.pointed = undefined;
    if (hasChanged('picture', 'entries', 'openLines'))
      this.overlay.arrange(scene.picture, scene.entries, scene.openLines);
    if (hasChanged('entries', 'chosen', 'draft', 'cursorCell')) this.emphasise();
    if (scene.draft?.isOnGrid && !(before?.draft && sameCell(before.draft.run, scene.draft.run)))
      this.board.scrollTo(scene.draft.run);
    // The form or the table beside the board may have closed with the focus in it.
    const hasLostFocus = document.hasFocus() && document.activeElement === document.body;
    if (hasLostFocus && hasChanged('chosen', 'draft')) this.board.takeFocus();
    if (!hasChanged('spotlight')) return;
    if (scene.spotlight?.cell) this.board.scrollTo(scene.spotlight.cell);
    else this.scrollTo(scene.entries.find(({ id }) => id === scene.spotlight?.entry));
  }

  /** Pointing at a word shows it alone. It never scrolls: a pointer on its way elsewhere crosses many words. */
  readonly point = (entry: PreviewWord | undefined): void => {
    if (entry === this.pointed) return;
    this.pointed = entry;
    this.emphasise();
  };

  private emphasise(): void {
    const { scene, pointed, overlay } = this;
    if (scene?.draft?.isOnGrid) overlay.showDraft(scene.draft);
    else if (scene?.draft) overlay.singleOut(undefined);
    else overlay.singleOut(pointed ?? scene?.chosen);
    overlay.markCursor(scene?.cursorCell);
    this.board.field.classList.toggle('pointing', pointed !== undefined);
    // The tooltip names the word, since the number on a long track may be out of view.
    this.board.field.title = pointed && scene ? tooltipOf(scene.picture.grid, pointed) : '';
  }

  private scrollTo(entry: PreviewWord | undefined): void {
    const start = entry?.placements.at(0) ?? entry?.nearMiss;
    if (!start || !this.scene) return;
    // Scrolling to the middle first shows the whole word, if it fits.
    this.board.scrollTo(cellAlong(this.scene.picture.grid, start, start.length >> 1));
    this.board.scrollTo(start);
  }

  private click(event: MouseEvent): void {
    const entry = this.overlay.entryAt(event);
    const cell = this.board.cellUnder(event);
    if (cell && !entry) this.reveal(cell);
    else this.dispatch({ type: 'choose', entry: entry === this.scene?.chosen ? undefined : entry?.id });
  }

  private reveal(cell: Cell): void {
    this.send({ type: 'reveal', target: { cell } });
  }

  private handleKey({ key, shiftKey }: KeyboardEvent): boolean {
    const { scene, board, dispatch, send } = this;
    const arrow = ARROW_KEYS[key];
    if (scene?.draft && key === 'Enter') addDraft(scene.draft, { dispatch, send });
    else if (scene && arrow && shiftKey) {
      const current = scene.draft?.isOnGrid ? scene.draft.run : undefined;
      const run = draftAfterArrow(scene.picture, current, board.focusedCell, arrow);
      dispatch({ type: 'draft', run });
      board.scrollTo(lastCell(scene.picture.grid, run));
      board.setFocus(lastCell(scene.picture.grid, run));
    } else return false;
    return true;
  }
}
