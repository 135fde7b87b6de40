/** The types of what a layout's reader takes and returns. */
import type { Contest } from '../core/contest';
import type { Grid } from '../core/grid';
import type { Rules } from '../core/rules';
import type { Directive, RuleChoices } from './directives';
import type { LayoutName } from './layouts/names';
import type { Problem, ProblemList, ProblemPolicy } from './problems/problem';
import type { Lines } from './text/lines';
import type { Span } from './text/span';

export interface WordSource extends Span {
  /** The reader has reported a problem here, so nothing more is said about this word. */
  readonly invalid?: boolean;
  /** The word with its clue or coordinates, if it has any. */
  readonly extent?: Span;
}

/** One clue for each word, or `undefined` where it has none. A list with no clues at all has no such array. */
export type Clues = readonly (string | undefined)[];

/** Where a puzzle's parts are in the text. */
export interface PuzzleSource {
  /** From its first directive or line to the end of its last line. */
  readonly span: Span;
  /** The directives that apply to this puzzle alone. */
  readonly directives: readonly Directive[];
  readonly sizeLine?: Span;
  /** Each row runs from its first cell to its last, without row numbers or borders. The letters inside are the cells. */
  readonly rows: readonly Span[];
  /** For a grid with empty cells, the column of each letter in each row. Empty cells may have no text. */
  readonly letterColumns?: readonly (readonly number[])[];
  readonly wordCount?: Span;
  /** One for each of the puzzle's words. */
  readonly words: readonly WordSource[];
  /** Text that is neither title, grid nor word: labels, instructions, a footer. */
  readonly asides?: readonly Span[];
}

interface PuzzleParts {
  /** Its place in the file, from 1. */
  readonly number: number;
  readonly title?: string;
  /** Text for the printed sheet. It may have several lines. */
  readonly note?: string;
  readonly rules: Rules;
  /** The words as they were typed. */
  readonly words: readonly string[];
  readonly clues?: Clues;
  readonly source: PuzzleSource;
}

/** A puzzle whose grid could be read, so it is a `Puzzle` and can be solved. */
export interface ValidPuzzle extends PuzzleParts {
  readonly grid: Grid;
  /** The grid is not the size it claims to be. A lost row would explain a lost word, so those go unreported. */
  readonly hasWrongRowCount?: boolean;
}

export interface BrokenPuzzle extends PuzzleParts {
  readonly grid?: undefined;
  /** The first problem that keeps the grid from being read. */
  readonly gridError: Problem;
}

export type ParsedPuzzle = ValidPuzzle | BrokenPuzzle;

/** What the `wsp.json` above a file says, if there is one. It concerns only the contest layout. */
export interface GoverningRules {
  readonly contest?: Contest;
  /** Why that file can't be used. Nothing is then read, since the default rules would give wrong results. */
  readonly rulesError?: string;
}

/** Flags, which override the file's directives. */
export interface ParseOptions extends RuleChoices, ProblemPolicy, GoverningRules {
  readonly layout?: LayoutName;
  /** From this offset on, the text is a second file: words for every puzzle, after its own. */
  readonly wordListAt?: number;
}

/** What the reader of a layout works from. */
export interface ReaderInput {
  readonly text: string;
  readonly lines: Lines;
  readonly directives: readonly Directive[];
  readonly options: ParseOptions;
  readonly problems: ProblemList;
  /** How many of the file's puzzles are not among the lines, since they have been read before. */
  readonly puzzlesLeftOut: number;
}

export interface ReaderOutput {
  readonly puzzles: readonly ParsedPuzzle[];
  /** A contest file's first line. */
  readonly puzzleCount?: Span;
  /** The directives above the puzzle count, which apply to every puzzle. */
  readonly sharedDirectives?: readonly Directive[];
}
