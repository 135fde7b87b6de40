import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { unusedLetters } from '../../core/unused';
import { counted, formatNumber } from '../../core/wording';
import { Button, IconButton } from '../controls';
import { EntryList } from './entry-list';
import { firstDraft } from './drafting';
import type { PaneProps } from './page';

const LEFTOVERS_SHOWN = 600;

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
