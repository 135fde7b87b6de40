/**
 * Prepares the words of the current tab for both the list and the picture, and writes the list's text about each. In that
 * text, rows and columns count from 1, as on the board.
 */
import { STEPS } from '../../core/direction';
import type { Cell, GridSize } from '../../core/grid';
import { baseLetters, CAPITALS, wordLength, wordLetters } from '../../core/letters';
import { lastCell, type Placement } from '../../core/placement';
import { counted, describePlacement, describeWraps, shortened } from '../../core/wording';
import type { FoundView, Picture, WordMistake, WordView } from '../../protocol/preview';
import { colourWords, hueOf, themed } from '../../render/palette';
import type { Choices, EntryId, SortOrder } from './state';

export interface PreviewWord extends Omit<WordView, 'reportLine'> {
  readonly id: EntryId;
  /** Identifies the word in saved choices. Unlike an index, it stays the same when other words are added or removed. */
  readonly key: string;
  readonly label: string;
  readonly colour: string;
  readonly isDrawn: boolean;
  /** The picture keeps room for it, drawn or not. */
  readonly hasPlace: boolean;
  readonly score?: number;
  readonly mistake?: WordMistake;
}

/** The words come alphabetically, and sorting keeps that order among equals. */
const ORDERS: Readonly<Record<SortOrder, (a: FoundView, b: FoundView) => number>> = {
  alphabet: () => 0,
  length: (a, b) => wordLength(b.word) - wordLength(a.word),
  score: (a, b) => b.score - a.score,
};
/** A word's description names at most this many of its placements. */
const PLACEMENTS_SPOKEN = 4;

export function listedEntries(
  { grid, words }: Picture,
  mistakes: readonly WordMistake[],
  cleared: readonly string[],
): PreviewWord[] {
  const mistakeOf = new Map(mistakes.map((mistake) => [mistake.word, mistake]));
  const clearedKeys = new Set(cleared);
  const hues = colourWords(grid, words);
  const copies = new Map<string, number>();
  return words.map((view, index) => {
    const copy = (copies.get(view.word) ?? 0) + 1;
    copies.set(view.word, copy);
    const key = `${copy} ${view.word}`;
    return {
      ...view,
      id: index,
      key,
      label: String(index + 1),
      colour: themed(hues[index]),
      isDrawn: !clearedKeys.has(key),
      hasPlace: true,
      mistake: mistakeOf.get(index),
    };
  });
}

/** The dictionary words that are drawn, whether or not the filter lists them, alphabetically. */
export function drawnFinds(
  found: readonly FoundView[],
  { finds, clearedFinds }: Pick<Choices, 'finds' | 'clearedFinds'>,
): string[] {
  const drawn = new Set(finds);
  for (const word of clearedFinds) drawn.delete(word);
  return found.map(({ word }) => word).filter((word) => drawn.has(word));
}

export function foundEntries(
  { grid }: Picture,
  found: readonly FoundView[],
  { filter, order, finds, clearedFinds }: Pick<Choices, 'filter' | 'order' | 'finds' | 'clearedFinds'>,
): PreviewWord[] {
  const wanted = withoutAccents(filter);
  const listed = found.filter(({ word }) => withoutAccents(word).includes(wanted)).sort(ORDERS[order]);
  const byWord = new Map(listed.map((view) => [view.word, view]));
  // Colours are given in the order in which words were drawn, so that drawing one more changes no other's colour.
  const placed = finds.flatMap((word) => byWord.get(word) ?? []);
  const hues = new Map(colourWords(grid, placed).map((hue, index) => [placed[index], hue]));
  const cleared = new Set(clearedFinds);
  return listed.map((view, index) => ({
    ...view,
    id: view.word,
    key: view.word,
    label: String(index + 1),
    colour: themed(hues.get(view) ?? hueOf(index)),
    isDrawn: hues.has(view) && !cleared.has(view.word),
    hasPlace: hues.has(view),
  }));
}

/** Short facts about a placement, for example `← 2,11 to 2,3`, `49 letters` and `wraps twice`. */
export function placementFacts(grid: GridSize, placement: Placement): string[] {
  const { direction, length } = placement;
  const wraps = describeWraps(grid, placement);
  return [
    `${STEPS[direction].arrow} ${cellNumbers(placement)} to ${cellNumbers(lastCell(grid, placement))}`,
    counted(length, 'letter'),
    ...(wraps === undefined ? [] : [wraps]),
  ];
}

export function factsOf(grid: GridSize, { word, placements, nearMiss }: PreviewWord): string[] {
  const first = placements.at(0);
  if (first) return placementFacts(grid, first);
  const nearly = nearMiss ? [`nearly ${STEPS[nearMiss.direction].arrow} ${cellNumbers(nearMiss)}`] : [];
  return [...nearly, counted(wordLength(word), 'letter')];
}

/** The tooltip of a word in the picture, for example `5. UNDERFUND wraps twice`. */
export function tooltipOf(grid: GridSize, { label, word, placements }: PreviewWord): string {
  const wraps = placements.length === 1 ? describeWraps(grid, placements[0]) : undefined;
  return `${label}. ${shortened(word)}${wraps === undefined ? '' : ` ${wraps}`}`;
}

export function describeEntry(
  grid: GridSize,
  { word, placements, count, isMissing, score }: PreviewWord,
): string {
  if (count === 0) return isMissing ? `${word} is not in the grid.` : word;
  const spoken = placements
    .slice(0, PLACEMENTS_SPOKEN)
    .map((placement) => describePlacement(grid, placement));
  const rest = count > spoken.length ? [counted(count - spoken.length, 'more place')] : [];
  return `${word} runs ${[...spoken, ...rest].join('; and ')}.${score === undefined ? '' : ` ${counted(score, 'point')}.`}`;
}

function withoutAccents(word: string): string {
  return CAPITALS.test(word) ? word : wordLetters(word).map(baseLetters).join('');
}

function cellNumbers({ row, column }: Cell): string {
  return `${row + 1},${column + 1}`;
}
