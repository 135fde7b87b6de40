// The package's public types. This file ships as it is, so it imports nothing.

export type Direction = 'R' | 'D' | 'L' | 'U' | 'DR' | 'DL' | 'UR' | 'UL';
export type Layout = 'contest' | 'dash' | 'plain';

/** These override the text's directives. */
export interface RuleOptions {
  readonly directions?: 'straight' | 'all' | 'forward' | readonly Direction[];
  /** With `once`, words wrap but use no cell twice. */
  readonly wrap?: boolean | 'on' | 'off' | 'once';
}

export interface ReadOptions extends RuleOptions {
  readonly layout?: Layout;
  /** The `file` of each problem. By default it is `<stdin>`, as for a text piped to the command. */
  readonly file?: string;
}

export interface CheckOptions extends ReadOptions {
  /** Refuses whatever a contest judge's validator would. */
  readonly strict?: boolean;
}

export interface FindOptions extends ReadOptions {
  /** A dictionary file's text, or its words. By default, the built-in English one. */
  readonly dictionary?: string | readonly string[];
  /** The fewest letters: 6 by default. */
  readonly min?: number;
  readonly max?: number;
}

export interface GenerateOptions extends RuleOptions {
  /** Such as `12x15`, or a square's side. By default, a comfortable square. */
  readonly size?: string | number;
  readonly shape?: 'circle' | 'diamond' | 'heart' | 'star' | 'triangle';
  /** The same seed makes the same puzzle. By default it is random. */
  readonly seed?: number;
  readonly count?: number;
  readonly title?: string;
  readonly note?: string;
  /** A message to hide in the first unused cells. */
  readonly message?: string;
  /** What the columns of a word list's text hold, if it is a table. */
  readonly columns?: 'words' | 'word,clue' | 'clue,word';
  /** Is called for each skipped line of that text, and for columns in doubt. By default, Node prints a warning. */
  readonly onWarning?: (problem: Problem) => void;
}

/** Lines, rows and columns count from 1. */
export interface Problem {
  readonly file: string;
  readonly line: number;
  readonly column: number;
  readonly severity: 'error' | 'warning';
  readonly code: string;
  readonly message: string;
}

export interface Placement {
  readonly row: number;
  readonly column: number;
  readonly direction: Direction;
  readonly endRow: number;
  readonly endColumn: number;
}

export interface Word {
  readonly word: string;
  readonly clue?: string;
  /** How many placements it has. Only the first 1,000 are listed. */
  readonly count: number;
  readonly placements: readonly Placement[];
}

export interface FoundWord extends Word {
  readonly score: number;
  readonly common: boolean;
}

export interface Puzzle<Listed extends Word = Word> {
  readonly number: number;
  readonly title: string | null;
  readonly note?: string;
  readonly layout: Layout;
  readonly rows: number;
  readonly columns: number;
  readonly directions: readonly Direction[];
  readonly wrap: boolean;
  readonly laps?: false;
  /** An empty cell is `.`. */
  readonly grid: readonly string[];
  readonly words: readonly Listed[];
  readonly unused: string | null;
}

export interface Checked {
  readonly problems: readonly Problem[];
  /** It is present only when some problems were left out. */
  readonly moreProblems?: number;
}

export interface Solved<Listed extends Word = Word> extends Checked {
  /** The puzzles that have a valid grid. */
  readonly puzzles: readonly Puzzle<Listed>[];
}

/** What `wsp solve --json` prints. */
export function solve(text: string, options?: ReadOptions): Solved;

/** What `wsp check --json` prints. */
export function check(text: string, options?: CheckOptions): Checked;

/** What `wsp find --json` prints. */
export function findWords(text: string, options?: FindOptions): Solved<FoundWord>;

/** The text of a `.wsp` file, from words or a word list's text. Throws if no puzzle can be made of them. */
export function generate(words: string | readonly string[], options?: GenerateOptions): string;
