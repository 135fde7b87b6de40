import type { VNode } from 'preact';
import type { Placement } from '../../core/placement';
import { counted } from '../../core/wording';
import { spellingIn } from '../../render/laps';
import { IconButton } from '../controls';
import type { PreviewWord } from './entries';
import { placementFacts } from './facts';
import { LapTable } from './lap-table';
import type { PaneProps } from './page';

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
