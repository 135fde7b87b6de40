/** The preview page's state, and the part of it that is saved while the page is hidden. */
import { DEFAULT_MIN_LETTERS } from '../../core/dictionary/find-words';
import type { Cell } from '../../core/grid';
import type { Placement } from '../../core/placement';
import type { SavedPuzzle } from '../../protocol/navigation';
import type { WordLengths, FoundView, Picture, PreviewContent } from '../../protocol/preview';
import type { Zoom } from '../board/sizing';

export type TabName = 'answers' | 'dictionary';
export type SortOrder = 'alphabet' | 'length' | 'score';

/**
 * Identifies a word on the page. A listed word has its index, which stays the same while it is edited. A dictionary word has
 * its text.
 */
export type EntryId = number | string;

/** What the page remembers while it is hidden, and across a reload. */
export interface Choices {
  readonly zoom: Zoom;
  readonly dimUnused: boolean;
  readonly tab: TabName;
  readonly bounds: WordLengths;
  readonly order: SortOrder;
  readonly filter: string;
  /** The puzzle that the choices below are for, and how many its file had. */
  readonly puzzle?: { readonly uri: string; readonly index: number; readonly total: number };
  /** The last picture that could be drawn. It stays on show while the puzzle is broken. */
  readonly lastGood?: Picture;
  /** Keys of the listed words that are not drawn. */
  readonly cleared: readonly string[];
  /** Dictionary words that have been drawn. One that is cleared again keeps its place in the picture. */
  readonly finds: readonly string[];
  readonly clearedFinds: readonly string[];
  /** Folded lines that the user has opened, to show all their tracks. */
  readonly openLines: readonly string[];
  /** The word that is written out letter by letter. */
  readonly chosen?: EntryId;
}

export interface DictionaryQuery {
  /** An answer to any other search is dropped. */
  readonly id: number;
  /** What was searched: the grid, its rules and the bounds. Clearing it makes the page search again. */
  readonly question?: string;
  readonly found?: readonly FoundView[];
  readonly dictionary?: string;
  readonly warning?: string;
}

export interface PreviewState {
  readonly choices: Choices;
  readonly content?: PreviewContent;
  /** A check that had stopped has started again, and its result has not come. */
  readonly isChecking: boolean;
  readonly search: DictionaryQuery;
  /** The cell that the text cursor is on. */
  readonly cursorCell?: Cell;
  /** The run that is being made into a new word. */
  readonly draft?: Placement;
  /** How many drawn words the picture has no room for. */
  readonly foldedAway?: number;
  /** What to scroll into view. It is compared by identity, so each new object scrolls once. */
  readonly spotlight?: { readonly entry?: EntryId; readonly cell?: Cell };
}

/** The extension reads the `SavedPuzzle` part to restore the panel after a reload. */
export type SavedState = SavedPuzzle & { readonly choices?: Choices };

export const NO_PUZZLE_CHOICES = {
  cleared: [],
  finds: [],
  clearedFinds: [],
  openLines: [],
  chosen: undefined,
} satisfies Partial<Choices>;

const FIRST_CHOICES: Choices = {
  zoom: 1,
  dimUnused: false,
  tab: 'answers',
  bounds: { min: DEFAULT_MIN_LETTERS },
  order: 'alphabet',
  filter: '',
  ...NO_PUZZLE_CHOICES,
};
/** The state is written out on every change, so a larger picture is kept only while the page lives. */
const CELLS_SAVED = 2500;

export function restore(saved: SavedState | undefined): PreviewState {
  return { choices: { ...FIRST_CHOICES, ...saved?.choices }, isChecking: false, search: { id: 0 } };
}

/** There is nothing to save until the extension has said which puzzle this is. */
export function toSave({ content, choices }: PreviewState): SavedState | undefined {
  const isSmall = (choices.lastGood?.grid.cells.length ?? 0) <= CELLS_SAVED;
  return content && { ...content.origin, choices: isSmall ? choices : { ...choices, lastGood: undefined } };
}

/** Whether the picture is outdated or has the wrong number of rows. No word may be added from such a picture. */
export function isGridBroken({ content }: PreviewState): boolean {
  const picture = content?.view.picture;
  return !picture || picture.hasWrongRowCount === true;
}

/** The fresh picture, or the last good one of the same puzzle. */
export function pictureOf({ content, choices }: PreviewState): Picture | undefined {
  return !content || content.isBeingPlayed ? undefined : choices.lastGood;
}
