/** What every source of fixes produces, and what it works from. `diagnose.ts` tries, ranks and accepts them. */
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
  /** From `RARITY`. Of two candidates that cure as many problems, the less rare comes first. */
  readonly rarity: number;
  /** A sentence that names the typo.  */
  readonly cause?: string;
  /** Where the typo is. A problem that stands for several moves there. */
  readonly span?: Span;
  /** Set if it comes from where one missing word nearly runs. A short word comes that close by chance. */
  readonly nearMiss?: { readonly cell: Span; readonly mayBeChance: boolean };
  /** What the grid should read as afterwards. */
  readonly grid?: Grid;
  /** How many cells the edit changes or moves, and how many letters it makes up. Both let chance find words. */
  readonly freedom?: { readonly cells: number; readonly letters: number };
  /** A check or a reader offered it with its problem, so it rests on the text and not on a search. */
  readonly isFromCheck?: boolean;
}

/**
 * How unlikely each kind of typo is. There is one way to repeat or drop something in a given place, but there are
 * 25 ways to change a letter, and countless to add a line. A typo in one word is likelier than one in the grid.
 */
export const RARITY = {
  /** It was just typed, a row repeats the one above, or the word is there under other rules. */
  certain: -20,
  repeated: 0,
  lineBreak: 1,
  dropped: 2,
  /** A wrong number or a look-alike: what a check offers by itself. */
  usual: 3,
  /** Something that is no letter was typed between two that are right. */
  stray: 4,
  changed: 5,
  swapped: 6,
  addedInWord: 7,
  changedInGrid: 8,
  swappedInGrid: 9,
  /** In a row, or at an end of a word, where a wrong cell explains as much: `PLANET` over `PLANEX` is not `PLANE`. */
  added: 10,
  wholeLine: 11,
  /** The fix undoes no typo: it changes the puzzle to suit. */
  none: 12,
} as const;

/** Taken off the rarity of a fix that leaves a dictionary word. It outweighs any difference between kinds of typo. */
export function dictionaryBonus(word: string): number {
  return filterHas(COMMON_WORDS_FILTER, wordKey(word)) ? 12 : 0;
}

/** Added for a letter lost or gained inside a row, and not at its end. It decides only between equals. */
export const MID_ROW_PENALTY = 0.5;

export interface TypoContext extends CheckContext {
  readonly puzzle: AnalysedPuzzle;
  readonly symptoms: readonly Symptom[];
  /** Whole words were just added or removed, so a wrong word count is no sign of a typo. */
  readonly isListEdited?: boolean;
}

/** Whether the text shows the problem by itself. The others take a search, and chance can cure them. */
export function isSyntaxError({ code }: Symptom): boolean {
  return PROBLEM_KINDS[code].category === 'syntax';
}

export function symptomsIn(symptoms: readonly Symptom[], { start, end }: Span): Symptom[] {
  return symptoms.filter(({ span }) => start <= span.start && span.start < end);
}
