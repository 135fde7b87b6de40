import type { FromPreview, Picture, SavedPuzzle, ToPreview } from '../../protocol/preview';
import { connectToHost } from '../host';

/** What the page remembers while it is hidden, and across a reload. */
export interface PreviewState extends SavedPuzzle {
  readonly total: number;
  readonly zoom: number;
  readonly dimUnused: boolean;
  /** Keys of the listed words that are not drawn. */
  readonly cleared: readonly string[];
  /** Shown while the puzzle is broken. */
  readonly lastGood?: Picture;
}

const FIRST_STATE: PreviewState = { uri: '', index: 0, total: 0, zoom: 1, dimUnused: false, cleared: [] };
/** The state is written out on every change, so a larger picture is kept only while the page lives. */
const CELLS_SAVED = 2500;

export const host = connectToHost<FromPreview, ToPreview, PreviewState>();

let current: PreviewState = { ...FIRST_STATE, ...host.getState() };

export function state(): PreviewState {
  return current;
}

export function remember(changes: Partial<PreviewState>): void {
  current = { ...current, ...changes };
  const isSmall = (current.lastGood?.grid.cells.length ?? 0) <= CELLS_SAVED;
  host.setState(isSmall ? current : { ...current, lastGood: undefined });
}
