/** Fills the cells that the words leave blank: first with the hidden message, and then with random letters. */
import type { Pattern } from '../pattern';
import type { Random } from '../random';
import { firstCells } from '../unused-letters';
import { moveElsewhere, moveThrough } from './arrange';
import { BLANK, type Arrangement, type SpelledWord, type WorkingGrid } from './board';

/** How many random picks a cell gets, before every letter is tried in turn. */
const DRAWS = 4;

/** With fewer letters than this, filler that spells no word is mostly one letter, and the words stand out. */
const FEWEST_LETTERS = 4;

/** The chance of keeping a move that makes the message clash sooner. Without such moves the search gets stuck. */
const SETBACKS_KEPT = 0.005;

/** The share of moves that are aimed at the clash. The rest move a random strand, which opens up other choices. */
const AIMED_MOVES = 0.5;

/** The letters to fill blank cells with, in the order in which they are tried. */
export interface Filler {
  /** All the words' letters, with repeats, so that a random pick has the same letter frequencies as the words. */
  readonly weighted: Pattern;
  /** The words' letters without repeats. */
  readonly distinct: readonly string[];
  /** Other letters of the same script, as a last resort. */
  readonly spare: readonly string[];
}

/** The part of a `Plan` that `hideMessage` needs. */
interface MessagePlan {
  readonly message: Pattern;
  readonly messageWords: readonly number[];
  readonly isRightToLeft: boolean;
}

/** The first place where a message spells a listed or blocked word. */
interface Clash {
  /** How many of the message's letters were written before the clash. */
  readonly written: number;
  readonly cells: readonly number[];
}

/**
 * Writes the message in the first unused cells, so that it helps to spell no listed or blocked word.
 *
 * Its letters can't be chosen, so the strands move instead: one that helps to spell the word goes elsewhere, or
 * another is laid across the place. With "gon" blocked, "go now" requirements a strand or a row's end within GON.
 * A move shifts the letters after it, so it is taken back if the message then clashes sooner (hill climbing).
 */
export function hideMessage(
  arrangement: Arrangement,
  message: MessagePlan,
  random: Random,
  budget: number,
): boolean {
  const { board, placements } = arrangement;
  const strands = [...placements.keys()];
  let clash = tryToWrite(board, message);
  while (clash && board.steps < budget) {
    const cell = random.pick(clash.cells);
    const owners = arrangement.ownersOf(cell);
    const isAimed = random.fraction() < AIMED_MOVES;
    const strand = random.pick(isAimed && owners.length > 0 ? owners : strands);
    const earlier = new Map([[strand, placements.get(strand)]]);
    if (isAimed && owners.length === 0) moveThrough(arrangement, strand, cell, random);
    else moveElsewhere(arrangement, strand, random);

    const next = tryToWrite(board, message);
    if (!next || next.written >= clash.written || random.fraction() < SETBACKS_KEPT) clash = next;
    else arrangement.restore(earlier);
  }
  return !clash;
}

/** Writes the message. If it spells an unwanted word, this erases it again and returns the clash. */
function tryToWrite(
  board: WorkingGrid,
  { message, messageWords, isRightToLeft }: MessagePlan,
): Clash | undefined {
  const offsets = new Map<number, number>();
  // A blocked word that is in the message as it was typed is the author's own. A serious one must also lie inside
  // one word: nobody who types "class hit" means what its middle spells.
  const isAsTyped = ({ cells, isMild }: SpelledWord): boolean => {
    const found = cells.map((index) => offsets.get(index) ?? NaN).sort((a, b) => a - b);
    const isInOneWord = messageWords[found[0]] === messageWords[found[found.length - 1]];
    return found.every((offset, at) => offset === found[0] + at) && (isMild === true || isInOneWord);
  };
  const isBlank = (index: number): boolean => board.cells[index] === BLANK;
  for (const [offset, index] of firstCells(board.size, isRightToLeft, isBlank, message.length).entries()) {
    board.cells[index] = message.charCodeAt(offset);
    offsets.set(index, offset);
    const unwanted = board.spelledThrough(index).find((spelled) => spelled.word ?? !isAsTyped(spelled));
    if (!unwanted) continue;
    for (const written of offsets.keys()) board.cells[written] = BLANK;
    return { written: offset, cells: unwanted.cells };
  }
  return undefined;
}

export function makeFiller(words: readonly Pattern[], spare: readonly string[]): Filler {
  const letters = words.join('');
  const distinct = [...new Set(letters.split(''))];
  if (distinct.length >= FEWEST_LETTERS) return { weighted: letters, distinct, spare };
  // About one pick in three is a spare letter.
  const repeats = Math.max(1, Math.round((2 * spare.length) / letters.length));
  return { weighted: letters.repeat(repeats) + spare.join(''), distinct, spare };
}

/** Fills the blank cells so that they complete no listed or blocked word. It fails if some cell can take no letter. */
export function fillRest(board: WorkingGrid, { weighted, distinct, spare }: Filler, random: Random): boolean {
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
