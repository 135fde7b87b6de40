import type { Grid } from '../../../core/grid';
import type { Fix, ProblemCode } from '../../../format/problems/problem';
import type { Span } from '../../../format/text/span';
import type { AnalysedPuzzle } from '../../analysis';
import type { CheckContext } from '../../checks/check';
import type { Symptom } from '../trial';

/** A guess at one typo, and the edit that undoes it. A trial decides whether it is believed. */
export interface Proposal extends Fix {
  /** A sentence that names the typo. */
  readonly cause?: string;
  /** Where the typo is, if the problem should move there. */
  readonly span?: Span;
  /** What the grid should read as afterwards. */
  readonly grid?: Grid;
  /** How many cells the edit changes or moves, and how many letters it makes up. Both let chance find words. */
  readonly freedom?: { readonly cells: number; readonly letters: number };
}

/** What proposals are made from. */
export interface Evidence extends CheckContext {
  readonly puzzle: AnalysedPuzzle;
  readonly symptoms: readonly Symptom[];
}

/** Problems that the text shows by itself. The others take a search, and chance can cure them. */
const OF_SHAPE: readonly ProblemCode[] = [
  'word-count',
  'size-line',
  'row-count',
  'row-length',
  'not-a-letter',
];

export function isOfShape({ code }: Symptom): boolean {
  return OF_SHAPE.includes(code);
}

export function symptomsIn(symptoms: readonly Symptom[], { start, end }: Span): Symptom[] {
  return symptoms.filter(({ span }) => start <= span.start && span.start < end);
}

/** A grid's rows as they would have been without one typo. */
export interface Guess {
  /** They may hold blanks. */
  readonly rows: readonly string[];
  readonly rarity: number;
  /** How many cells it changes or moves, and how many letters it sets besides its blanks. */
  readonly freedom: NonNullable<Proposal['freedom']>;
  /** Takes the rows with their blanks filled in, and whether the words chose any of those letters. */
  readonly propose: (rows: readonly string[], isKnown: boolean) => Proposal | undefined;
}
