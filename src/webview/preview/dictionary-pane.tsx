import type { VNode } from 'preact';
import { counted, formatNumber } from '../../core/wording';
import { Button, IconButton } from '../controls';
import { drawnFinds, type PreviewWord } from './entries';
import { EntryList } from './entry-list';
import { NumberField } from './number-field';
import type { PaneProps } from './page';
import { isGridBroken, type SortOrder } from './state';

const MOST_DRAWN = 500;

const ORDER_NAMES: Readonly<Record<SortOrder, string>> = {
  alphabet: 'A to Z',
  length: 'Longest first',
  score: 'Best score first',
};

function wordsOf(entries: readonly PreviewWord[]): string[] {
  return entries.map(({ word }) => word);
}

/** Every dictionary word in the grid. */
export function DictionaryPane(props: PaneProps): VNode {
  const { state, entries, dispatch, send } = props;
  const { found, dictionary, warning } = state.search;
  const drawn = drawnFinds(found ?? [], state.choices);
  const filteredOut = drawn.length - entries.filter(({ isDrawn }) => isDrawn).length;
  const toAdd = drawn.length > 0 ? drawn : wordsOf(entries);
  const share = entries.length === found?.length ? '' : `${formatNumber(entries.length)} of `;
  return (
    <>
      <SearchControls {...props} />
      {dictionary && <p class="remark source">From {dictionary}.</p>}
      <p class="warning" role="status">
        {warning && (
          <>
            {warning}{' '}
            <Button kind="link" onClick={() => dispatch({ type: 'find' })}>
              Search again
            </Button>
          </>
        )}
      </p>
      <div class="bar">
        <h2 aria-live="polite">{found ? share + counted(found.length, 'word') : 'Searching…'}</h2>
        <Button onClick={() => dispatch({ type: 'findOnly', words: wordsOf(entries.slice(0, MOST_DRAWN)) })}>
          Show all
        </Button>
        <Button onClick={() => dispatch({ type: 'findOnly', words: [] })}>Reset</Button>
        <Button
          disabled={toAdd.length === 0 || isGridBroken(state)}
          // The second click of a double click would only be told that the words are listed already.
          onClick={({ detail }) => detail < 2 && send({ type: 'addWords', words: toAdd })}
        >
          {toAdd.length === 0 ? 'Add to list' : `Add ${formatNumber(toAdd.length)} to list`}
        </Button>
        <IconButton
          icon="save"
          label="Save these words"
          disabled={entries.length === 0}
          onClick={() => send({ type: 'saveFound', bounds: state.choices.bounds, words: wordsOf(entries) })}
        />
      </div>
      {filteredOut > 0 && (
        <p class="remark source">The filter hides {counted(filteredOut, 'word')} that you drew.</p>
      )}
      <EntryList {...props} label="Dictionary words" />
    </>
  );
}

function SearchControls({ state, dispatch }: PaneProps): VNode {
  const { bounds, filter, order } = state.choices;
  return (
    <div class="bar search">
      <span class="bounds">
        <NumberField
          label="Fewest letters"
          value={bounds.min}
          onChange={(letters) => dispatch({ type: 'setBound', bound: 'min', letters })}
        />
        to
        <NumberField
          label="Most letters"
          placeholder="any"
          value={bounds.max}
          onChange={(letters) => dispatch({ type: 'setBound', bound: 'max', letters })}
        />
        letters
      </span>
      <input
        type="search"
        aria-label="Filter"
        placeholder="Filter"
        value={filter}
        onInput={({ currentTarget }) => dispatch({ type: 'set', changes: { filter: currentTarget.value } })}
      />
      <select
        aria-label="Sort"
        value={order}
        onChange={({ currentTarget }) =>
          dispatch({ type: 'set', changes: { order: currentTarget.value as SortOrder } })
        }
      >
        {Object.entries(ORDER_NAMES).map(([value, name]) => (
          <option key={value} value={value}>
            {name}
          </option>
        ))}
      </select>
    </div>
  );
}
