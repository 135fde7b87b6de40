/** The panel that spells out the chosen word letter by letter, in a table with a row for each time that it wraps. */
import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { isDiagonal, STEPS } from '../../core/direction';
import { isEmptyCell, letterAt, type Grid } from '../../core/grid';
import type { Placement } from '../../core/placement';
import { counted, describeCell } from '../../core/wording';
import { lapsOf, spellingIn, type LapRow } from '../../render/laps';
import { IconButton } from '../controls';
import { placementFacts, type PreviewWord } from './entries';
import type { PaneProps } from './reducer';

const PLACES_SHOWN = 4;

/** The chosen word letter by letter: where a judged output put it, where it nearly is, and where it is. */
export function ChosenWord({
  picture: { grid, rules },
  entry,
  dispatch,
}: PaneProps & { readonly entry: PreviewWord }): VNode {
  const { word, placements, count, nearMiss, mistake } = entry;
  const letters = spellingIn(grid, rules, word);
  const places = placements.slice(0, PLACES_SHOWN);
  const view = (lead: string, start: Placement | undefined): VNode | undefined => {
    if (!start) return undefined;
    const facts = placementFacts(grid, { ...start, length: letters.length });
    const caption = lead + facts.map((fact) => fact.replaceAll(' ', '\u00a0')).join(' · ');
    return (
      <div class="place-view">
        <p class="caption">{caption}</p>
        <LapTable grid={grid} start={start} letters={letters} label={caption} />
      </div>
    );
  };
  return (
    <section class="dock" aria-label="Letter by letter" style={{ '--hue': entry.colour }}>
      <div class="bar">
        <span class="number">{entry.label}</span>
        <h2 class="spelling" dir="auto">
          {word}
        </h2>
        <kbd title="Press T to move between this table and the list">T</kbd>
        <IconButton icon="close" label="Close (Escape)" onClick={() => dispatch({ type: 'choose' })} />
      </div>
      <div class="views">
        {view('The output says ', mistake?.claimed)}
        {view('Nearly at ', nearMiss)}
        {places.map((placement, index) =>
          view(count > 1 ? `Place ${index + 1}: ` : mistake?.claimed ? 'It is at ' : '', placement),
        )}
        {count > places.length && <p class="remark">… and {counted(count - places.length, 'more place')}.</p>}
        {entry.isMissing && !nearMiss && <p class="remark">It is not in the grid.</p>}
      </div>
    </section>
  );
}

interface LapTableProps {
  readonly grid: Grid;
  readonly start: Placement;
  readonly letters: readonly string[];
  /** Names the table for a screen reader. */
  readonly label: string;
}

function nameRow({ firstWrap, lastWrap }: LapRow): string {
  if (firstWrap === 0) return 'start';
  return firstWrap === lastWrap ? `wrap ${firstWrap}` : `wraps ${firstWrap}–${lastWrap}`;
}

/** A word under the numbers of its line's cells, with a new row after each wrap and its first wrong letter marked. */
export function LapTable({ grid, start, letters, label }: LapTableProps): VNode {
  const { along, positions, rows, difference, omitted } = lapsOf(grid, start, letters);
  const { down, right } = STEPS[start.direction];
  const scroller = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const cell = scroller.current?.querySelector<HTMLElement>(difference ? '.differs' : '.first');
    if (cell) scroller.current?.scrollTo(cell.offsetLeft - scroller.current.clientWidth / 2, 0);
  }, [start, difference?.offset]);

  const cellFor = (position: number, row: LapRow): VNode => {
    const found = row.letters.get(position);
    if (!found) return <td key={position} />;
    const { letter, offset, cell } = found;
    const classes = [
      'letter',
      offset === 0 && 'first',
      offset === letters.length - 1 && 'last',
      offset === difference?.offset && 'differs',
    ];
    return (
      <td
        key={position}
        class={classes.filter(Boolean).join(' ')}
        title={`${row.firstWrap === row.lastWrap ? `Letter ${offset + 1}` : 'Each time round'}: ${describeCell(cell)}`}
      >
        {letter}
        {isDiagonal(start.direction) && <small>{cell.row + 1}</small>}
      </td>
    );
  };
  return (
    <>
      {difference && (
        <p class="difference">
          Letter {difference.offset + 1} is <b>{difference.letter}</b>, but {describeCell(difference.cell)}{' '}
          {isEmptyCell(grid, difference.cell) ? (
            'is empty'
          ) : (
            <>
              has <b>{letterAt(grid, difference.cell)}</b>
            </>
          )}
          .
        </p>
      )}
      <div class="lap-table" ref={scroller} role="region" aria-label={label} tabIndex={0}>
        <table>
          <thead>
            <tr>
              <th scope="row">{along === 'row' ? 'row' : 'column'}</th>
              {positions.map((position, index) => (
                <th
                  key={position}
                  scope="col"
                  class={index > 0 && positions[index - 1] < position - 1 ? 'after-gap' : undefined}
                >
                  {position + 1}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.map((row) => (
              <tr key={row.firstWrap}>
                <th scope="row">{`${nameRow(row)} ${(right || down) > 0 ? '→' : '←'}`}</th>
                {positions.map((position) => cellFor(position, row))}
              </tr>
            ))}
          </tbody>
        </table>
        {omitted > 0 && <p class="remark">… and {counted(omitted, 'more letter')}.</p>}
      </div>
    </>
  );
}
