import type { GridSize } from '../grid';
import type { Puzzle } from '../puzzle';
import type { Rules } from '../rules';
import type { Shape } from './shapes';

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
  /** One for each word. */
  readonly clues?: readonly (string | undefined)[];
  /** Several are the levels of a class set, which share its puzzles equally, in this order. */
  readonly rules: Rules | readonly Rules[];
  /** Left out, it is the smallest comfortable square, or for a drawn shape its own size if the words fit. */
  readonly size?: GridSize;
  readonly shape?: Shape;
  /** Of the first puzzle. Each further puzzle takes the next number. */
  readonly seed: number;
  /** Left out, it is one for each level. */
  readonly count?: number;
  readonly title?: string;
  readonly note?: string;
  /** Its letters fill the first unused cells, in reading order. */
  readonly message?: string;
  /** Besides the built-in list. */
  readonly blocked?: readonly string[];
}

export interface GeneratedPuzzle extends Puzzle, Pick<GeneratorRequest, 'clues' | 'title' | 'note'> {
  /** Makes this puzzle again, on its own. */
  readonly seed: number;
  /** As it was asked for. */
  readonly message?: string;
}

export interface Generated {
  readonly puzzles: readonly GeneratedPuzzle[];
  /** Sentences about words that were repeated or lie inside others, and about a shape that had to grow. */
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

export function levelsOf({ rules }: GeneratorRequest): Rules[] {
  return [rules].flat();
}

export function sizeAskedFor({ size, shape }: GeneratorRequest): GridSize | undefined {
  return size ?? (typeof shape === 'object' ? shape : undefined);
}

export function isRefusal(result: object): result is Refusal {
  return 'reason' in result;
}
