/** What the exports are given and what they return: a solved puzzle, the options for printing it, and the result. */
import { inCapitals } from '../core/letters';
import type { Puzzle } from '../core/puzzle';
import type { Matches } from '../core/search/matches';

export interface Printable extends Puzzle {
  readonly title?: string;
  /** The author's text, which is printed instead of the standard instructions. */
  readonly note?: string;
  /** The number that matches a sheet with its answer key. A single puzzle has none. */
  readonly number?: number;
  /** The clue of each word, in the same order. */
  readonly clues?: readonly (string | undefined)[];
  /** Where each word is, in the same order. */
  readonly matches: readonly Matches[];
  /** The letters of each word of the message that the unused cells spell. */
  readonly message?: readonly (readonly string[])[];
}

export const LIST_STYLES = ['words', 'clues', 'both', 'none'] as const;
export type PrintedListStyle = (typeof LIST_STYLES)[number];

export const PAPER_NAMES = ['a4', 'letter'] as const;
export type PaperName = (typeof PAPER_NAMES)[number];

export const MOST_KEYS_PER_PAGE = 4;

export interface PrintOptions {
  readonly answers?: boolean;
  readonly lowerCase?: boolean;
  readonly list?: PrintedListStyle;
  /** For SVG and PDF: draws only the first puzzle's grid, with its answers and its row and column numbers. */
  readonly figure?: boolean;
  /** `largePrint`, `keysPerPage` and `paper` are meant for HTML and PDF, which have pages. */
  readonly largePrint?: boolean;
  readonly keysPerPage?: number;
  readonly paper?: PaperName;
}

export type Exported<Content> =
  | { readonly content: Content; readonly notes: readonly string[] }
  | { readonly refusal: string; readonly lacksLetters?: boolean };

export function titleOf({ title }: Printable): string {
  return title ?? 'Word search';
}

/** The title for the exported file's metadata. */
export function titleOfAll(puzzles: readonly Printable[]): string {
  const { title } = puzzles[0];
  if (puzzles.length === 1) return titleOf(puzzles[0]);
  return title !== undefined && puzzles.every((other) => other.title === title) ? title : 'Word searches';
}

/** A word in the same case as the grid. */
export function inPrintCase(word: string, { lowerCase }: PrintOptions): string {
  return lowerCase ? word.toLowerCase() : inCapitals(word);
}
