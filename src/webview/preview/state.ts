import { DEFAULT_MIN_LETTERS } from '../../core/dictionary/find-words';
import type { Origin } from '../../protocol/navigation';
import type { Picture, Bounds, FromPreview, ToPreview } from '../../protocol/preview';
import { connectToHost } from '../host';
import type { TabName } from './tabs';

export type SortOrder = 'alphabet' | 'length' | 'score';

export interface SearchChoices {
  readonly bounds: Bounds;
  readonly order: SortOrder;
  readonly filter: string;
}

/** What the page remembers while it is hidden, and across a reload. */
export interface PreviewState extends Origin {
  readonly total: number;
  readonly zoom: number;
  readonly dimUnused: boolean;
  /** Keys of the listed words that are not drawn. */
  readonly cleared: readonly string[];
  readonly tab: TabName;
  readonly search: SearchChoices;
  /** The dictionary words that are drawn. */
  readonly drawnFinds: readonly string[];
  /** Shown while the puzzle is broken. */
  readonly lastGood?: Picture;
}

const FIRST_STATE: PreviewState = {
  uri: '',
  index: 0,
  isInLibrary: false,
  total: 0,
  zoom: 1,
  dimUnused: false,
  cleared: [],
  tab: 'answers',
  search: { bounds: { min: DEFAULT_MIN_LETTERS }, order: 'alphabet', filter: '' },
  drawnFinds: [],
};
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
