/** A contest's limits, rules and wording, as one plain value. A `wsp.json` file replaces parts of the default one. */
import type { Direction } from './direction';
import { formatNumber } from './wording';

/** An inclusive range. */
export interface Bounds {
  readonly min: number;
  readonly max: number;
}

/** The `max` of a bound that the contest leaves open. `Infinity` would not survive being sent to a page as JSON. */
export const NO_LIMIT = Number.MAX_SAFE_INTEGER;

export const LETTER_CASES = ['upper', 'lower', 'any'] as const;
export const BLANK_LINES = ['after', 'between', 'none'] as const;

/** The wording of a correct output. Each template is one line, with placeholders such as `{row}`. */
export interface OutputWording {
  /** The line above each puzzle's answers, or `null` for none. */
  readonly heading: string | null;
  readonly found: string;
  readonly absent: string;
  /** The number of the first row and the first column. Puzzles always count from 1. */
  readonly countFrom: 0 | 1;
  /** How the output writes each direction. One that is left out keeps its code, such as `R`. */
  readonly directionNames: Readonly<Partial<Record<Direction, string>>>;
  /** Whether a blank line comes after each puzzle, between puzzles, or nowhere. */
  readonly blankLine: (typeof BLANK_LINES)[number];
}

export interface Contest {
  readonly name?: string;
  /** How many puzzles a file may have. */
  readonly puzzles: Bounds;
  readonly rows: Bounds;
  readonly columns: Bounds;
  /** How many words a puzzle may list. */
  readonly words: Bounds;
  readonly wordLength: Bounds;
  /** Whether the input uses A to Z, a to z, or both. Case never matters in matching. */
  readonly letters: (typeof LETTER_CASES)[number];
  /** `directions`, `wrap` and `laps` are the `Rules` of a puzzle that has no directive of its own. */
  readonly directions: readonly Direction[];
  readonly wrap: boolean;
  readonly laps?: false;
  /** Whether a listed word may be missing from the grid. */
  readonly absentWords: boolean;
  /** Whether a word may be in the grid more than once, or be a palindrome. The first placement is then the answer. */
  readonly severalPlacements: boolean;
  readonly output: OutputWording;
}

/** Loopy Word Search, the problem that the product was made for. */
export const DEFAULT_CONTEST: Contest = {
  puzzles: { min: 1, max: NO_LIMIT },
  rows: { min: 3, max: 12 },
  columns: { min: 3, max: 20 },
  words: { min: 1, max: NO_LIMIT },
  wordLength: { min: 3, max: 100 },
  letters: 'upper',
  directions: ['R', 'D', 'L', 'U'],
  wrap: true,
  absentWords: false,
  severalPlacements: false,
  output: {
    heading: 'Word search puzzle #{puzzle}:',
    found: '{direction} {row} {column} {word}',
    absent: 'NOT FOUND {word}',
    countFrom: 1,
    directionNames: {},
    blankLine: 'after',
  },
};

export function isWithinBounds({ min, max }: Bounds, value: number): boolean {
  return min <= value && value <= max;
}

/** For example `3 to 12`, `exactly 5` or `1 or more`. */
export function describeBounds({ min, max }: Bounds): string {
  if (min === max) return `exactly ${formatNumber(min)}`;
  return max === NO_LIMIT ? `${formatNumber(min)} or more` : `${formatNumber(min)} to ${formatNumber(max)}`;
}

/** Whether a word with so many placements has an answer that the contest accepts. */
export function allowsPlacementCount({ absentWords, severalPlacements }: Contest, count: number): boolean {
  return count === 1 || (count === 0 ? absentWords : severalPlacements);
}

/** Converts text to the letter case of the contest's input. If the contest allows both, the text is unchanged. */
export function inContestCase({ letters }: Contest, text: string): string {
  return letters === 'upper' ? text.toUpperCase() : letters === 'lower' ? text.toLowerCase() : text;
}
