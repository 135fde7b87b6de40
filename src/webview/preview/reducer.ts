/** The preview page's reducer: applies a message from the extension, or an action of the user's, to the state. */
import type { Placement } from '../../core/placement';
import type {
  FoundView,
  FromPreview,
  Picture,
  PreviewContent,
  ToPreview,
  WordLengths,
} from '../../protocol/preview';
import type { PreviewWord } from './entries';
import { NO_PUZZLE_CHOICES, pictureOf, type Choices, type EntryId, type PreviewState } from './state';

type ChoiceName = 'dimUnused' | 'tab' | 'order' | 'filter';

export type PreviewAction =
  | ToPreview
  | { readonly type: 'set'; readonly changes: Partial<Pick<Choices, ChoiceName>> }
  | { readonly type: 'zoom'; readonly zoom: Choices['zoom'] }
  | { readonly type: 'setBound'; readonly bound: keyof WordLengths; readonly letters?: number }
  /** Draws a word, or clears it. */
  | { readonly type: 'toggle'; readonly entry: Pick<PreviewWord, 'id' | 'key' | 'isDrawn'> }
  /** These two are the buttons Show all and Reset, in the word list and in the dictionary. */
  | { readonly type: 'clearOnly'; readonly keys: readonly string[] }
  | { readonly type: 'findOnly'; readonly words: readonly string[] }
  | { readonly type: 'choose'; readonly entry?: EntryId }
  | { readonly type: 'fold'; readonly line: string }
  | { readonly type: 'foldedAway'; readonly count: number }
  | { readonly type: 'draft'; readonly run?: Placement }
  | { readonly type: 'escape' };

type Dispatch = (action: PreviewAction) => void;

/** The callbacks through which components act. */
export interface Channels {
  readonly dispatch: Dispatch;
  /** Sends a message to the extension. */
  readonly send: (message: FromPreview) => void;
  /** Highlights the word under the pointer. Only the board shows that, so it is not in the state. */
  readonly point: (entry: PreviewWord | undefined) => void;
}

/** What each pane beside the board renders from. */
export interface PaneProps extends Channels {
  readonly state: PreviewState;
  readonly picture: Picture;
  readonly entries: readonly PreviewWord[];
}

export function reduce(state: PreviewState, action: PreviewAction): PreviewState {
  return withSearch(apply(state, action));
}

function apply(state: PreviewState, action: PreviewAction): PreviewState {
  const { choices, search } = state;
  const choose = (changes: Partial<Choices>): PreviewState => ({
    ...state,
    choices: { ...choices, ...changes },
  });
  const unasked = { ...search, question: undefined };
  switch (action.type) {
    case 'content':
      return withContent(state, action.content);
    case 'checking':
      return { ...state, isChecking: true };
    case 'cursor': {
      const { word, cell } = action.target;
      return { ...choose({ chosen: word }), cursorCell: cell, spotlight: { entry: word, cell } };
    }
    case 'solve':
      return { ...choose({ tab: 'answers', cleared: [], chosen: undefined }), draft: undefined };
    case 'find':
      return { ...choose({ tab: 'dictionary' }), search: unasked };
    case 'dictionaryChanged':
      return { ...state, search: unasked };
    case 'found': {
      if (action.id !== search.id) return state;
      const { json = '[]', dictionary, warning } = action.outcome;
      return { ...state, search: { ...search, found: JSON.parse(json) as FoundView[], dictionary, warning } };
    }
    case 'set':
      return choose(action.changes);
    case 'zoom':
      // Opened lines take more room than there is, so fitting the picture to the panel closes them.
      return choose({ zoom: action.zoom, ...(action.zoom === 'whole' && { openLines: [] }) });
    case 'setBound':
      return choose({ bounds: withBound(choices.bounds, action.bound, action.letters) });
    case 'toggle': {
      const { id, isDrawn } = action.entry;
      const toggled = choose(withToggled(choices, action.entry));
      return isDrawn ? toggled : { ...toggled, spotlight: { entry: id } };
    }
    case 'clearOnly':
      return choose({ cleared: action.keys, chosen: undefined });
    case 'findOnly':
      return choose({ finds: action.words, clearedFinds: [], chosen: undefined });
    case 'choose':
      return { ...choose({ chosen: action.entry }), draft: undefined, spotlight: { entry: action.entry } };
    case 'fold':
      return choose({
        openLines: including(choices.openLines, action.line, !choices.openLines.includes(action.line)),
      });
    case 'foldedAway':
      return { ...state, foldedAway: action.count };
    case 'draft':
      return { ...state, draft: action.run };
    case 'escape':
      return state.draft ? { ...state, draft: undefined } : choose({ chosen: undefined });
  }
}

function including(items: readonly string[], item: string, isIncluded: boolean): readonly string[] {
  if (items.includes(item) === isIncluded) return items;
  return isIncluded ? [...items, item] : items.filter((other) => other !== item);
}

/** A word that is drawn becomes the chosen one, and one that is cleared stops being it. */
function withToggled(
  choices: Choices,
  { id, key, isDrawn }: Pick<PreviewWord, 'id' | 'key' | 'isDrawn'>,
): Partial<Choices> {
  const chosen = !isDrawn ? id : choices.chosen === id ? undefined : choices.chosen;
  if (typeof id === 'number') return { chosen, cleared: including(choices.cleared, key, isDrawn) };
  return {
    chosen,
    finds: including(choices.finds, key, true),
    clearedFinds: including(choices.clearedFinds, key, isDrawn),
  };
}

/** Sets one bound on a word's length, and moves the other if they would cross. */
function withBound(
  { min, max }: WordLengths,
  bound: keyof WordLengths,
  letters: number | undefined,
): WordLengths {
  if (bound === 'max') return { min: Math.min(min, letters ?? Infinity), max: letters };
  return { min: letters ?? 1, max: max && Math.max(letters ?? 1, max) };
}

function withContent(state: PreviewState, content: PreviewContent): PreviewState {
  const {
    origin: { uri },
    view,
    whyUnchecked,
    whyMissing,
  } = content;
  const before = state.choices.puzzle;
  // A file with no puzzle is most often one that is being typed again.
  const isEmptied = before?.uri === uri && view.total === 0;
  const puzzle = isEmptied
    ? { ...before, index: whyUnchecked ? view.index : before.index }
    : { uri, index: view.index, total: view.total };
  const isSamePuzzle = before?.uri === uri && before.index === puzzle.index;
  const keepsPicture = isSamePuzzle && before.total === puzzle.total && whyMissing === undefined;
  const lastGood = view.picture ?? (keepsPicture ? state.choices.lastGood : undefined);
  return {
    ...state,
    content,
    isChecking: false,
    choices: { ...state.choices, ...(isSamePuzzle ? {} : NO_PUZZLE_CHOICES), puzzle, lastGood },
    cursorCell: isSamePuzzle ? state.cursorCell : undefined,
    spotlight: isSamePuzzle ? state.spotlight : { cell: { row: 0, column: 0 } },
    draft: isSamePuzzle && lastGood ? state.draft : undefined,
  };
}

/**
 * While the dictionary is showing, a new grid, rules or bounds get a new search id. `main.tsx` sends a search whenever the
 * id changes.
 */
function withSearch(state: PreviewState): PreviewState {
  const picture = pictureOf(state);
  if (!picture || state.choices.tab !== 'dictionary') return state;
  const question = JSON.stringify([picture.grid, picture.rules, state.choices.bounds]);
  return question === state.search.question
    ? state
    : { ...state, search: { id: state.search.id + 1, question } };
}
