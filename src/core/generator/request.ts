/** What a user can ask of the generator, and the ready-made levels of difficulty. */
import { DIRECTIONS, STEPS, type Direction } from '../direction';
import type { GridSize } from '../grid';
import { areMostRightToLeft } from '../letters';
import type { Puzzle } from '../puzzle';
import { DIRECTION_SETS, type Rules } from '../rules';
import type { Shape } from './shapes';

export const GENERATOR_LIMITS = {
  /** The most cells in all the puzzles of one request, so that the resulting file can still be read. */
  cells: 4_000_000,
  /** The most letters in all the words together. */
  letters: 250_000,
  count: 1000,
} as const;

/** Seeds that the user doesn't choose are below this, so that they are easy to note down. */
const SHORT_SEEDS = 1_000_000;

export function freshSeed(): number {
  return Math.floor(Math.random() * SHORT_SEEDS);
}

export interface GeneratorRequest {
  /** The words as the user typed them. */
  readonly words: readonly string[];
  /** The clue of each word, in the same order. */
  readonly clues?: readonly (string | undefined)[];
  /** An array gives the levels of difficulty of a class set. The puzzles are shared equally among them, in order. */
  readonly rules: Rules | readonly Rules[];
  /** The default is the smallest square with room to spare. A drawn shape keeps its own size if the words fit. */
  readonly size?: GridSize;
  readonly shape?: Shape;
  /** The seed of the first puzzle. Each further puzzle takes the next number. */
  readonly seed: number;
  /** How many puzzles to make. The default is one for each level. */
  readonly count?: number;
  readonly title?: string;
  readonly note?: string;
  /** A message to hide. Its letters fill the first unused cells, in reading order. */
  readonly message?: string;
  /** Words that the grid must not spell, in addition to the built-in ones. */
  readonly blocked?: readonly string[];
}

export interface GeneratedPuzzle extends Puzzle, Pick<GeneratorRequest, 'clues' | 'title' | 'note'> {
  /** The seed that makes this puzzle again, on its own. */
  readonly seed: number;
  /** The hidden message as it was typed, with its spaces and punctuation. */
  readonly message?: string;
}

interface Generated {
  readonly puzzles: readonly GeneratedPuzzle[];
  /** Sentences about words that were repeated or lie inside others, and about a shape that had to grow. */
  readonly notes: readonly string[];
}

export interface Refusal {
  /** Says why, and what to do about it. */
  readonly reason: string;
  /** The words to blame, as typed. */
  readonly misfits: readonly string[];
  /** A size with which the same request succeeds, if one was found. */
  readonly sizeThatFits?: GridSize;
}

export type GeneratorResult = Generated | Refusal;

export interface GeneratorProgress {
  /** The size being tried. */
  readonly size: GridSize;
  /** How much is done, from 0 to 1. It starts again with each size. */
  readonly fraction: number;
}

export function levelsOf({ rules }: GeneratorRequest): Rules[] {
  return [rules].flat();
}

/** The size that the request gives, or else that of its drawn shape. */
export function sizeAskedFor({ size, shape }: GeneratorRequest): GridSize | undefined {
  return size ?? (typeof shape === 'object' ? shape : undefined);
}

export function isRefusal(result: object): result is Refusal {
  return 'reason' in result;
}

export interface Preset {
  readonly name: 'easy' | 'medium' | 'hard' | 'wrapping';
  readonly label: string;
  readonly description: string;
  readonly rules: Rules;
}

export const PRESETS: readonly Preset[] = [
  {
    name: 'easy',
    label: 'Easy',
    description: 'Words run right and down.',
    rules: { directions: ['R', 'D'], wrap: false },
  },
  {
    name: 'medium',
    label: 'Medium',
    description: 'Words run right, down and diagonally, never backwards.',
    rules: { directions: DIRECTION_SETS.forward, wrap: false },
  },
  {
    name: 'hard',
    label: 'Hard',
    description: 'Words run in all eight directions.',
    rules: { directions: DIRECTION_SETS.all, wrap: false },
  },
  {
    name: 'wrapping',
    label: 'Wrapping',
    description: 'Words run right, down, left and up, and may leave one edge to come back on the other.',
    rules: { directions: DIRECTION_SETS.straight, wrap: true },
  },
];

/** For a list in Hebrew or Arabic, forward is to the left. */
export function inReadingDirection(rules: Rules, words: readonly string[]): Rules {
  return areMostRightToLeft(words) ? { ...rules, directions: mirrored(rules.directions) } : rules;
}

/** The presets for a list of words. Left and right are swapped if the list is in a right-to-left script. */
export function presetsFor(words: readonly string[]): readonly Preset[] {
  if (!areMostRightToLeft(words)) return PRESETS;
  return PRESETS.map((preset) => ({
    ...preset,
    description: preset.description.replace(/right|left/g, (side) => (side === 'left' ? 'right' : 'left')),
    rules: inReadingDirection(preset.rules, words),
  }));
}

function mirrored(directions: readonly Direction[]): Direction[] {
  const areMirrored = (a: Direction, b: Direction): boolean =>
    STEPS[a].down === STEPS[b].down && STEPS[a].right === -STEPS[b].right;
  return DIRECTIONS.filter((direction) => directions.some((other) => areMirrored(direction, other)));
}
