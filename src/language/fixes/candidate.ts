/**
 * The types and weights that the `*-typos.ts` files share. They propose candidates, and `blame-typos.ts` picks the best.
 */
import { COMMON_WORDS_FILTER } from '../../core/dictionary/common-words.baked';
import { filterHas } from '../../core/dictionary/word-filter';
import type { Grid } from '../../core/grid';
import { wordKey } from '../../core/letters';
import { PROBLEM_KINDS, type Fix, type UnexplainedProblem } from '../../format/problems/problem';
import type { Span } from '../../format/text/span';
import type { AnalysedPuzzle } from '../analysis';
import type { CheckContext } from '../checks/check';

/** A problem as a check sees it, before its cause is known. */
export type Symptom = UnexplainedProblem;

/** One possible typo, and the edit that undoes it. */
export interface Candidate extends Fix {
  /** How unlikely the typo is, from `RARITY`. Of two candidates that cure as many problems, the lower comes first. */
  readonly rarity: number;
  /** A sentence that names the typo. It is added to the problem's message. */
  readonly cause?: string;
  /** Where the typo is. If it has caused several problems, they are shown here as one. */
  readonly span?: Span;
  /** Set if it comes from a near miss: the cell that differs, and whether the word is short enough to be a fluke. */
  readonly nearMiss?: { readonly cell: Span; readonly mayBeChance: boolean };
  /** The grid that the edit is meant to give. A trial checks that it does. */
  readonly grid?: Grid;
  /** How many cells the edit changes, and how many letters it invents. The more, the likelier a cure by chance. */
  readonly changeSize?: { readonly cells: number; readonly letters: number };
  /** A check or a reader offered this fix with its problem, so it needs no test against chance. */
  readonly isFromCheck?: boolean;
  /** Its title already says that its letters are filler, so it isn't also marked as a guess. */
  readonly isFiller?: boolean;
}

/** One puzzle and its problems, which is all that the search for a typo works from. */
export interface TypoContext extends CheckContext {
  readonly puzzle: AnalysedPuzzle;
  readonly symptoms: readonly Symptom[];
  /** Whole words were just added or removed, so a wrong word count is no sign of a typo. */
  readonly isListEdited?: boolean;
}

/**
 * How unlikely each kind of typo is. There is one way to repeat or drop something in a given place, but there are
 * 25 ways to change a letter, and countless to add a line. A typo in one word is likelier than one in the grid.
 */
export const RARITY = {
  /** There is no doubt: it was just typed, a row repeats the one above, or the word is there under other rules. */
  certain: -20,
  repeated: 0,
  lineBreak: 1,
  dropped: 2,
  /** The fixes that checks and readers offer themselves, such as for a wrong count or a look-alike character. */
  usual: 3,
  /** Something that is no letter was typed between two that are right. */
  stray: 4,
  changed: 5,
  swapped: 6,
  addedInWord: 7,
  changedInGrid: 8,
  swappedInGrid: 9,
  /** An extra letter in a row, or at a word's end. If the grid has PLANEX, a wrong cell is likelier than PLANE. */
  added: 10,
  wholeLine: 11,
  /** The fix undoes no typo: it changes the puzzle to suit. */
  notATypo: 12,
} as const;

/** Added for a letter lost or gained inside a row, and not at its end. It decides only between equals. */
export const MID_ROW_PENALTY = 0.5;

/** Taken off the rarity of a fix that leaves a dictionary word. It outweighs any difference between kinds of typo. */
export function dictionaryBonus(word: string): number {
  return filterHas(COMMON_WORDS_FILTER, wordKey(word)) ? 12 : 0;
}

/** Whether the text alone shows the problem. The others take a search, so an edit may cure them by chance. */
export function isSyntaxError({ code }: Symptom): boolean {
  return PROBLEM_KINDS[code].category === 'syntax';
}

export function symptomsIn(symptoms: readonly Symptom[], { start, end }: Span): Symptom[] {
  return symptoms.filter(({ span }) => start <= span.start && span.start < end);
}
