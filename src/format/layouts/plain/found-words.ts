/** One search serves every reading: all the lines are laid out as a grid, and each word is known by the lines that hold it. */
import { STEPS } from '../../../core/direction';
import { EMPTY_CELL } from '../../../core/grid';
import { wordLength } from '../../../core/letters';
import type { Placement } from '../../../core/placement';
import { solve } from '../../../core/puzzle';
import { DIRECTION_SETS } from '../../../core/rules';
import { evenedOut } from '../../grid/grid-test';
import { entriesOf, isOneWord } from '../../list/entries';
import { isInstruction } from '../../list/prose';
import { caseOf, partOf } from '../../text/line-shapes';
import type { Line } from '../../text/lines';
import { isRowLike, type Item, type Range } from './classify';

export interface FoundWord {
  /** The index of each item that lists it, or -1 for other text. */
  readonly listedAt: readonly number[];
  /** The lines that each placement takes. */
  readonly places: readonly Range[];
  /** From 0, if any such grid would hold it by chance, to 1. */
  readonly surprise: number;
}

/** Wrapping would find other words at each height, by chance. */
const RULES = { directions: DIRECTION_SETS.all, wrap: false };
const MOST = { lines: 400, columns: 150, wordsOnLine: 40, placements: 30 };
/** Real grids repeat letters about as often as if they had this many. */
const USUAL_ALPHABET = 22;
const BITS_OF_CERTAINTY = 8;

/** Also sets each item's `heldBy`. Chance is measured against `likelyRows`, so that a word counts the same for every reading that holds it. */
export function findWords(
  items: readonly Item[],
  marked: readonly Line[],
  likelyRows: readonly Item[],
): FoundWord[] {
  const cells = likelyRows.slice(0, 20).reduce((all, { packed }) => all + packed.slice(0, 20), '');
  const letters = cells.replaceAll(EMPTY_CELL, '');
  const alphabet = new Set(letters).size;
  const bitsALetter = Math.log2(alphabet < 7 && alphabet * 2 < letters.length ? alphabet : USUAL_ALPHABET);
  const starts = (likelyRows.length * likelyRows[0].width * letters.length) / cells.length;
  const bitsOfChance = Math.log2(RULES.directions.length * starts);

  const top = items.slice(0, MOST.lines);
  const listed = new Map<string, number[]>();
  const list = (words: readonly string[], at: number): void => {
    for (const word of words) if (!listed.get(word)?.push(at)) listed.set(word, [at]);
  };
  for (const [at, item] of top.entries()) {
    list(isRowLike(item) ? [item.packed.slice(0, MOST.columns + 1)] : wordsOn(item.line), at);
    for (const line of item.beside ?? []) list(wordsOn(line), -1);
  }
  for (const line of marked.slice(0, MOST.lines)) list(wordsOn(line), -1);

  const rows = top.map((item) => (isRowLike(item) ? item : { packed: '', width: 0 }));
  const grid = evenedOut(rows, Math.min(Math.max(1, ...rows.map(({ width }) => width)), MOST.columns));
  const matches = solve({ grid, words: [...listed.keys()], rules: RULES }, MOST.placements);
  const found: FoundWord[] = [];
  for (const [index, [word, listedAt]] of [...listed].entries()) {
    const surprise = Math.min(1, (wordLength(word) * bitsALetter - bitsOfChance) / BITS_OF_CERTAINTY);
    const places = surprise > 0 ? matches[index].placements.map(linesOf) : [];
    for (const at of listedAt) {
      const place = places.find((other) => !isWithin(at, other));
      if (place && at >= 0) items[at].heldBy = place.from < at ? 'above' : 'below';
      if (place && found.at(-1)?.places !== places) found.push({ listedAt, places, surprise });
    }
  }
  return found;
}

function linesOf({ row, direction, length }: Placement): Range {
  const last = row + STEPS[direction].down * (length - 1);
  return { from: Math.min(row, last), to: Math.max(row, last) + 1 };
}

function isWithin(at: number, { from, to }: Range): boolean {
  return from <= at && at < to;
}

/** Single spaces may part words that are written alike, so those count as well as the phrase. */
function wordsOn(line: Line): string[] {
  if (isOneWord(line)) return [line.text];
  const head = partOf(line, 0, MOST.wordsOnLine * 12);
  return entriesOf(head)
    .flatMap(({ text }) => {
      const parts = text.split(/\s+/);
      const areWords = parts.length > 1 && parts.every((part) => caseOf(part) === caseOf(parts[0]));
      return areWords && !isInstruction(head) ? [text, ...parts] : text;
    })
    .slice(0, MOST.wordsOnLine);
}

/** The words that these lines hold, and that other lines list. */
export function surpriseOf(words: readonly FoundWord[], range: Range): number {
  const isHeld = ({ listedAt, places }: FoundWord): boolean =>
    places.some(({ from, to }) => range.from <= from && to <= range.to) &&
    listedAt.some((at) => !isWithin(at, range));
  return words.reduce((sum, word) => sum + (isHeld(word) ? word.surprise : 0), 0);
}
