import type { Pattern } from '../pattern';
import type { Random } from '../random';
import { firstCells } from '../unused';
import type { Arrangement } from './arrangement';
import { BLANK, type Board } from './board';
import { moveElsewhere, moveThrough } from './placing';

/** Units to fill with. */
export interface Filler {
  /** A pick from these is weighted like the words' letters. */
  readonly weighted: Pattern;
  /** The words' letters without repeats. */
  readonly distinct: readonly string[];
  readonly spare: readonly string[];
}

/** Picks for one cell, before the letters are tried in turn. */
const DRAWS = 4;
/** With fewer letters than this, filler that spells no word is mostly one letter, and the words stand out. */
const FEWEST_LETTERS = 4;

export function makeFiller(words: readonly Pattern[], spare: readonly string[]): Filler {
  const letters = words.join('');
  const distinct = [...new Set(letters.split(''))];
  if (distinct.length >= FEWEST_LETTERS) return { weighted: letters, distinct, spare };
  // About one pick in three is a spare letter.
  const repeats = Math.max(1, Math.round((2 * spare.length) / letters.length));
  return { weighted: letters.repeat(repeats) + spare.join(''), distinct, spare };
}

/**
 * Writes the message in the first unused cells. Where it would spell a listed or blocked word, a
 * strand that helps to spell it is moved away, or another is moved across it, and it is written anew.
 */
export function hideMessage(
  arrangement: Arrangement,
  { message, isRightToLeft }: { readonly message: Pattern; readonly isRightToLeft: boolean },
  random: Random,
  budget: number,
): boolean {
  const strands = [...arrangement.placements.keys()];
  for (;;) {
    const culprits = tryToWrite(arrangement.board, message, isRightToLeft);
    if (culprits.length === 0) return true;
    if (arrangement.board.steps >= budget) return false;
    const cell = random.pick(culprits);
    const owners = arrangement.ownersOf(cell);
    if (owners.length > 0) moveElsewhere(arrangement, random.pick(owners), random);
    else moveThrough(arrangement, random.pick(strands), cell, random);
  }
}

/** Returns no cells if the message is written. Otherwise takes it off, and returns the cells where it spelled something. */
function tryToWrite(board: Board, message: Pattern, isRightToLeft: boolean): number[] {
  const offsets = new Map<number, number>();
  // A blocked word in the message as it was typed is the author's own.
  const isAsTyped = (cells: readonly number[]): boolean => {
    const found = cells.map((index) => offsets.get(index) ?? NaN).sort((a, b) => a - b);
    return found.every((offset, at) => offset === found[0] + at);
  };
  const isBlank = (index: number): boolean => board.cells[index] === BLANK;
  for (const [offset, index] of firstCells(board.size, isRightToLeft, isBlank, message.length).entries()) {
    board.cells[index] = message.charCodeAt(offset);
    offsets.set(index, offset);
    // The letters of a message can't be chosen, and a long one could never avoid every mild word as well.
    const unwanted = board
      .spelledThrough(index)
      .find(({ word, cells, isMild }) => word ?? !(isMild === true || isAsTyped(cells)));
    if (!unwanted) continue;
    for (const written of offsets.keys()) board.cells[written] = BLANK;
    return [...unwanted.cells];
  }
  return [];
}

/** Fills the blank cells so that they spell nothing. It fails only if a cell can take no letter at all. */
export function fillRest(board: Board, { weighted, distinct, spare }: Filler, random: Random): boolean {
  for (let index = board.cells.indexOf(BLANK); index >= 0; index = board.cells.indexOf(BLANK, index)) {
    const takes = (unit: string): boolean => {
      board.cells[index] = unit.charCodeAt(0);
      return board.spelledThrough(index).length === 0;
    };
    let isFilled = false;
    for (let draw = 0; draw < DRAWS && !isFilled; draw++) isFilled = takes(random.pick(weighted));
    if (!isFilled && !random.shuffled(distinct).some(takes) && !random.shuffled(spare).some(takes))
      return false;
  }
  return true;
}
