import { inCapitals } from '../core/letters';
import type { Puzzle } from '../core/puzzle';
import type { Matches } from '../core/search/matches';

export interface Printable extends Puzzle {
  readonly title?: string;
  /** Takes the place of the instructions. */
  readonly note?: string;
  /** Ties a sheet to its key. A lone puzzle has none. */
  readonly number?: number;
  /** One for each word. */
  readonly clues?: readonly (string | undefined)[];
  /** One for each word. */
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
  /** In SVG and PDF: only the first puzzle's grid, with its row and column numbers and its words drawn. */
  readonly figure?: boolean;
  /** This and the rest are for pages, not for a picture. */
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

/** For the file's properties. */
export function titleOfAll(puzzles: readonly Printable[]): string {
  const { title } = puzzles[0];
  if (puzzles.length === 1) return titleOf(puzzles[0]);
  return title !== undefined && puzzles.every((other) => other.title === title) ? title : 'Word searches';
}

/** A word in the same case as the grid. */
export function inPrintCase(word: string, { lowerCase }: PrintOptions): string {
  return lowerCase ? word.toLowerCase() : inCapitals(word);
}
