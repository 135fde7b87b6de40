/** The form that adds a word to the list from a run of cells in the grid. */
import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { STEPS, type Direction } from '../../core/direction';
import { LONGEST_NEW_WORD } from '../../core/new-word';
import { lettersAlong, type Placement } from '../../core/placement';
import { Button, Icon, IconButton, NumberField } from '../controls';
import { LapTable } from './chosen-word';
import type { DraftWord } from './drafting';
import type { Channels, PaneProps } from './reducer';

/** Shows the word that the run spells and whether it can be added, with fields to change the run. */
export function NewWordForm(props: PaneProps & { readonly draft: DraftWord }): VNode {
  const {
    picture: { grid, rules },
    draft,
    dispatch,
  } = props;
  const { run, word, error, warning } = draft;
  const change = (changes: Partial<Placement>): void =>
    dispatch({ type: 'draft', run: { ...run, ...changes } });
  const [kind, verdict] = error
    ? ['error', error]
    : warning
      ? ['warning', warning]
      : ['pass', 'It is in the grid once, and the rules allow it.'];
  const direction = useRef<HTMLSelectElement>(null);
  useLayoutEffect(() => {
    // Opened by its button, the form takes the focus. Opened on the grid, it leaves it there.
    if (document.activeElement?.matches('button')) direction.current?.focus();
  }, []);

  return (
    <section class="dock new-word" aria-label="New word">
      <div class="bar">
        <h2 class="spelling" dir="auto">
          {word || 'New word'}
        </h2>
        <IconButton icon="close" label="Close (Escape)" onClick={() => dispatch({ type: 'draft' })} />
      </div>
      <div class="bar fields" onKeyDown={({ key }) => key === 'Enter' && addDraft(draft, props)}>
        <select
          aria-label="Direction"
          ref={direction}
          value={run.direction}
          onChange={({ currentTarget }) => change({ direction: currentTarget.value as Direction })}
        >
          {rules.directions.map((code) => (
            <option key={code} value={code}>
              {code} {STEPS[code].arrow}
            </option>
          ))}
          {!rules.directions.includes(run.direction) && (
            <option value={run.direction}>
              {run.direction} {STEPS[run.direction].arrow}
            </option>
          )}
        </select>
        <label>
          row{' '}
          <NumberField
            label="Start row"
            value={run.row + 1}
            max={grid.rows}
            onInput={(row) => change({ row: row - 1 })}
          />
        </label>
        <label>
          column{' '}
          <NumberField
            label="Start column"
            value={run.column + 1}
            max={grid.columns}
            onInput={(column) => change({ column: column - 1 })}
          />
        </label>
        <label>
          length{' '}
          <NumberField
            label="Length"
            value={run.length}
            max={LONGEST_NEW_WORD}
            onInput={(length) => change({ length })}
          />
        </label>
      </div>
      <div class="views">
        {draft.isOnGrid && (
          <LapTable
            grid={grid}
            start={run}
            letters={lettersAlong(grid, run)}
            label="The new word, letter by letter"
          />
        )}
      </div>
      <div class={`bar verdict is-${kind}`}>
        <Icon name={kind} />
        <p role="status">{verdict}</p>
        <Button
          kind={warning ? 'secondary' : 'primary'}
          disabled={error !== undefined}
          onClick={() => addDraft(draft, props)}
        >
          {warning ? 'Add anyway' : 'Add to list'}
        </Button>
      </div>
    </section>
  );
}

export function addDraft({ word, error }: DraftWord, { dispatch, send }: Omit<Channels, 'point'>): void {
  if (error !== undefined) return;
  send({ type: 'addWords', words: [word] });
  dispatch({ type: 'draft' });
}
