import type { GridSize } from '../grid';
import type { Puzzle } from '../puzzle';
import type { Rules } from '../rules';

export const GENERATOR_LIMITS = {
  /** Of all the puzzles of one request together, so that the file can be read back. */
  cells: 4_000_000,
  /** Of all the words together. */
  letters: 250_000,
  count: 1000,
} as const;

/** Seeds that the user doesn't choose are below this, so that they are easy to note down. */
const SHORT_SEEDS = 1_000_000;

export function freshSeed(): number {
  return Math.floor(Math.random() * SHORT_SEEDS);
}

export interface GeneratorRequest {
  /** As typed. */
  readonly words: readonly string[];
  readonly rules: Rules;
  /** Left out, it is the smallest comfortable square. */
  readonly size?: GridSize;
  /** Of the first puzzle. Each further puzzle takes the next number. */
  readonly seed: number;
  readonly count?: number;
  readonly title?: string;
  /** Its letters fill the first unused cells, row by row. */
  readonly message?: string;
  /** Besides the built-in list. */
  readonly blocked?: readonly string[];
}

export interface GeneratedPuzzle extends Puzzle {
  /** Makes this puzzle again, on its own. */
  readonly seed: number;
  readonly title?: string;
  /** As it was asked for. */
  readonly message?: string;
}

export interface Generated {
  readonly puzzles: readonly GeneratedPuzzle[];
  /** Sentences about words that were repeated, or lie inside others. */
  readonly notes: readonly string[];
}

export interface Refusal {
  /** Says why, and what to do about it. */
  readonly reason: string;
  /** The words to blame, as typed. */
  readonly misfits: readonly string[];
  /** The same request succeeds with this size. */
  readonly sizeThatFits?: GridSize;
}

export type GeneratorResult = Generated | Refusal;

export interface GeneratorProgress {
  /** The size being tried. */
  readonly size: GridSize;
  /** From 0 to 1. It starts again with each size. */
  readonly fraction: number;
}

export function isRefusal(result: object): result is Refusal {
  return 'reason' in result;
}
