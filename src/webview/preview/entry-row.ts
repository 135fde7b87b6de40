import { STEPS } from '../../core/direction';
import type { GridSize } from '../../core/grid';
import { edgeCrossings } from '../../core/placement';
import { counted, describePlacement, formatNumber } from '../../core/wording';
import { element, icon } from '../dom';
import type { Entry } from './entry';

const PLACEMENTS_SPOKEN = 4;

function chip(kind: string, ...content: readonly (Node | string)[]): HTMLElement {
  return element('span', { class: `chip ${kind}` }, ...content);
}

function facts(grid: GridSize, { placements, count, score }: Entry): HTMLElement[] {
  const first = placements.at(0);
  if (!first) return [chip('warning', icon('warning'), 'not found')];
  const crossings = edgeCrossings(grid, first);
  const start = element(
    'span',
    { class: 'start' },
    `${STEPS[first.direction].arrow} ${first.row + 1},${first.column + 1}`,
  );
  return [
    ...(count > 1 ? [chip(score === undefined ? 'warning' : '', `${formatNumber(count)} places`)] : []),
    ...(count === 1 && crossings > 0 ? [chip('wraps', crossings > 1 ? `wraps ×${crossings}` : 'wraps')] : []),
    score === undefined ? start : element('span', { class: 'start' }, `${formatNumber(score)} pts`),
  ];
}

function describe(grid: GridSize, { word, placements, count, score }: Entry): string {
  if (count === 0) return `${word} is not in the grid.`;
  const spoken = placements
    .slice(0, PLACEMENTS_SPOKEN)
    .map((placement) => describePlacement(grid, placement));
  const rest = count > spoken.length ? [counted(count - spoken.length, 'more place')] : [];
  return `${word} runs ${[...spoken, ...rest].join('; and ')}.${score === undefined ? '' : ` ${counted(score, 'point')}.`}`;
}

/** The button that draws and clears a word. */
export function entryButton(grid: GridSize, entry: Entry): HTMLButtonElement {
  const created = element(
    'button',
    { type: 'button', class: 'toggle', title: describe(grid, entry), tabindex: -1 },
    element('span', { class: 'number', 'aria-hidden': 'true' }, entry.label ?? ''),
    element('span', { class: 'spelling', dir: 'auto' }, entry.word),
    ...facts(grid, entry),
  );
  created.classList.toggle('missing', entry.count === 0);
  return created;
}
