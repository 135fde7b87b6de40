/** The preview's two tabs: the listed words with their report, and the dictionary words. */
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { unusedLetters } from '../../core/unused-letters';
import { counted, formatNumber } from '../../core/wording';
import { Button, IconButton, NumberField } from '../controls';
import { firstDraft } from './drafting';
import { drawnFinds, type PreviewWord } from './entries';
import { EntryList } from './entry-list';
import type { PaneProps } from './reducer';
import { isGridBroken, type SortOrder } from './state';

const LEFTOVERS_SHOWN = 600;
/** Show all draws at most this many dictionary words. */
const MOST_DRAWN = 500;
const ORDER_NAMES: Readonly<Record<SortOrder, string>> = {
  alphabet: 'A to Z',
  length: 'Longest first',
  score: 'Best score first',
};

/** The puzzle's own words, their report, and the letters that they leave over. */
export function AnswersPane(props: PaneProps): VNode {
  const { state, picture, entries, dispatch, send } = props;
  const { words, moreWords } = picture;
  return (
    <div class="pane">
      <section>
        <div class="bar">
          <h2>{counted(words.length + moreWords, 'word')}</h2>
          <IconButton
            icon="add"
            label="Write a word from the grid"
            onClick={() =>
              dispatch({ type: 'draft', run: state.draft ?? firstDraft(picture, state.cursorCell) })
            }
          />
          <Button onClick={() => dispatch({ type: 'clearOnly', keys: [] })}>Show all</Button>
          <Button onClick={() => dispatch({ type: 'clearOnly', keys: entries.map(({ key }) => key) })}>
            Reset
          </Button>
        </div>
        <EntryList {...props} label="Words" onReveal={(word) => send({ type: 'reveal', target: { word } })} />
        {words.length === 0 && (
          <p class="remark">This puzzle lists no words. Drag across the grid to write one.</p>
        )}
        {moreWords > 0 && (
          <p class="remark">
            {counted(moreWords, 'more word')} can't be shown here. Open the report to see them all.
          </p>
        )}
      </section>
      <Report {...props} />
      {picture.isJudgeInput ? (
        <details>
          <summary>More</summary>
          <UnusedLetters {...props} />
          <Button kind="link" onClick={() => dispatch({ type: 'find' })}>
            Find dictionary words
          </Button>
        </details>
      ) : (
        <UnusedLetters {...props} />
      )}
    </div>
  );
}

function Report({ picture, entries, send }: PaneProps): VNode {
  const { words, reportHeading, reportCountsFromZero } = picture;
  const lines = words
    .filter((_, index) => entries[index].isDrawn)
    .flatMap(({ reportLine }) => reportLine ?? []);
  return (
    <section>
      <div class="bar">
        <h2>Report</h2>
        <IconButton
          icon="copy"
          label="Copy the report"
          onClick={() => send({ type: 'report', action: 'copy' })}
        />
        <IconButton
          icon="file-text"
          label="Open the report"
          onClick={() => send({ type: 'report', action: 'open' })}
        />
        <IconButton
          icon="save"
          label="Save the report"
          onClick={() => send({ type: 'report', action: 'save' })}
        />
      </div>
      {reportCountsFromZero && (
        <p class="remark">It counts rows and columns from 0. The picture counts from 1.</p>
      )}
      <pre class="report" role="region" aria-label="Report" tabIndex={0}>
        {[...(reportHeading === undefined ? [] : [reportHeading]), ...lines].join('\n')}
      </pre>
    </section>
  );
}

function UnusedLetters({ state, picture, dispatch }: PaneProps): VNode {
  const letters = useMemo(
    () =>
      unusedLetters(
        picture.grid,
        picture.words.flatMap(({ placements }) => placements),
        LEFTOVERS_SHOWN + 1,
        picture.message,
      ),
    [picture],
  );
  const rest = letters.length > LEFTOVERS_SHOWN ? `… (the first ${formatNumber(LEFTOVERS_SHOWN)})` : '';
  return (
    <section>
      <div class="bar">
        <h2>Unused letters</h2>
        <label>
          <input
            type="checkbox"
            checked={state.choices.dimUnused}
            onChange={({ currentTarget }) =>
              dispatch({ type: 'set', changes: { dimUnused: currentTarget.checked } })
            }
          />
          Dim them
        </label>
      </div>
      <p class="leftovers">{letters.slice(0, LEFTOVERS_SHOWN).join('') + rest || 'Every letter is used.'}</p>
    </section>
  );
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

function wordsOf(entries: readonly PreviewWord[]): string[] {
  return entries.map(({ word }) => word);
}
