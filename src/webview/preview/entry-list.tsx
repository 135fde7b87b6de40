/** The list of words that both of the preview's tabs use. A long list shows more rows on request. */
import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { counted, formatNumber } from '../../core/wording';
import { Button, IconButton } from '../controls';
import { describeEntry, factsOf } from './entries';
import type { PaneProps } from './reducer';

interface Props extends PaneProps {
  readonly label: string;
  readonly onReveal?: (index: number) => void;
}

const ROWS_PER_PAGE = 200;

/** Only one row is in the tab order. The arrow keys move between rows, and choose the word that they come to. */
export function EntryList({ label, state, picture, entries, dispatch, point, onReveal }: Props): VNode {
  const list = useRef<HTMLUListElement>(null);
  const [pages, setPages] = useState(1);
  const [focused, setFocused] = useState(0);
  const { foldedAway = 0 } = state;
  const chosen = entries.findIndex(({ id }) => id === state.choices.chosen);
  const needed = Math.max(pages, Math.ceil((chosen + 1) / ROWS_PER_PAGE));
  // Rows stay once they are shown, or the list would jump.
  if (needed > pages) setPages(needed);
  const shown = entries.slice(0, needed * ROWS_PER_PAGE);
  const tabStop = Math.min(focused, shown.length - 1);
  useLayoutEffect(() => {
    list.current?.querySelector('[aria-current]')?.scrollIntoView({ block: 'nearest' });
  }, [state.spotlight]);

  const onKeyDown = (event: KeyboardEvent): void => {
    if (!list.current) return;
    const perLine = getComputedStyle(list.current).gridTemplateColumns.split(' ').length;
    const steps: Partial<Record<string, number>> = {
      ArrowRight: 1,
      ArrowLeft: -1,
      ArrowDown: perLine,
      ArrowUp: -perLine,
      Home: -Infinity,
      End: Infinity,
    };
    const step = steps[event.key];
    if (step === undefined) return;
    event.preventDefault();
    const index = [...list.current.children].findIndex((row) => row.contains(document.activeElement));
    const target = Math.max(0, Math.min(entries.length - 1, index + step));
    // This renders at once, so a row beyond the last page is there to take the focus.
    dispatch({ type: 'choose', entry: entries[target].id });
    list.current.children[target].querySelector('button')?.focus();
  };

  return (
    <>
      {foldedAway > 0 && (
        <p class="remark source">
          {counted(foldedAway, 'word is', 'words are')} folded away. Point at one, or click a count beside the
          grid.
        </p>
      )}
      <ul
        class="entries"
        aria-label={label}
        ref={list}
        onKeyDown={onKeyDown}
        onPointerLeave={() => point(undefined)}
      >
        {shown.map((entry, index) => {
          const tabIndex = index === tabStop ? 0 : -1;
          const isChosen = index === chosen;
          const { contest } = picture.rules;
          return (
            <li
              key={entry.id}
              class={entry.isMissing && !contest?.absentWords ? 'missing' : undefined}
              style={{ '--hue': entry.colour }}
              aria-current={isChosen || undefined}
              onPointerEnter={() => point(entry)}
              onFocusIn={() => setFocused(index)}
            >
              <button
                type="button"
                class="toggle"
                title={describeEntry(picture.grid, entry)}
                aria-pressed={entry.isDrawn}
                tabIndex={tabIndex}
                onClick={() => dispatch({ type: 'toggle', entry })}
              >
                <span class="number" aria-hidden="true">
                  {entry.label}
                </span>
                <span class="spelling" dir="auto">
                  {entry.word}
                </span>
                {entry.isMissing && (
                  <span class={contest?.absentWords ? 'chip' : 'chip warning'}>not found</span>
                )}
                {entry.count > 1 && (
                  <span
                    class={entry.score === undefined && !contest?.severalPlacements ? 'chip warning' : 'chip'}
                  >
                    {formatNumber(entry.count)} places
                  </span>
                )}
                {entry.score !== undefined && <span class="points">{formatNumber(entry.score)} pts</span>}
              </button>
              {onReveal && (
                <IconButton
                  icon="go-to-file"
                  label={`Reveal ${entry.word} in the text`}
                  tabIndex={tabIndex}
                  onClick={() => onReveal(index)}
                />
              )}
              <button
                type="button"
                class="facts"
                title="Show it letter by letter (T)"
                aria-keyshortcuts="T"
                aria-expanded={isChosen}
                tabIndex={tabIndex}
                onClick={() => dispatch({ type: 'choose', entry: isChosen ? undefined : entry.id })}
              >
                {factsOf(picture.grid, entry).map((fact) => (
                  <span key={fact}>{fact} </span>
                ))}
              </button>
              {entry.clue !== undefined && (
                <p class="clue" dir="auto">
                  {entry.clue}
                </p>
              )}
              {entry.mistake && <p class="mistake">{entry.mistake.message}</p>}
            </li>
          );
        })}
      </ul>
      {shown.length < entries.length && (
        <Button kind="link" onClick={() => setPages(needed + 1)}>
          Show more ({formatNumber(entries.length - shown.length)} left)
        </Button>
      )}
    </>
  );
}
