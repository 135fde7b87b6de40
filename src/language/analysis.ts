/** The `Analysis` type, which every feature works from, and small helpers for reading one. */
import type { Matches } from '../core/search/matches';
import type { RuleChoices } from '../format/directives';
import type { LayoutName } from '../format/layouts/names';
import type { ParsedFile } from '../format/parse';
import type { BrokenPuzzle, ParsedPuzzle, ParseOptions, ValidPuzzle } from '../format/parsed';
import { lastIndexFrom, type Span } from '../format/text/span';

export interface SolvedPuzzle extends ValidPuzzle {
  /** Where each word is, in the order of `words`. */
  readonly matches: readonly Matches[];
}

export type AnalysedPuzzle = SolvedPuzzle | BrokenPuzzle;

/** Everything known about one text. The editor and the command line both work from this. */
export interface Analysis extends ParsedFile {
  readonly text: string;
  readonly puzzles: readonly AnalysedPuzzle[];
  /** If the file has the problem `other-rules`, these are the rules that it seems to follow. */
  readonly otherRules?: RuleChoices;
  /** The options that it was analysed with. */
  readonly options?: AnalysisOptions;
  /** The editor keeps these for the puzzles that were edited last, so that a typo can be undone. */
  readonly baselines?: readonly Baseline[];
}

/** A puzzle, or a few in a row, as it was when it last had no problems. */
export interface Baseline {
  /** Where the puzzle is in the current text. */
  readonly span: Span;
  readonly text: string;
  /** The version before that, if it had no problems either. */
  readonly earlierText?: string;
  readonly words: readonly string[];
}

export interface AnalysisOptions extends ParseOptions {
  /** For strict mode: the file starts with a byte order mark that the text leaves out, as an editor's does. */
  readonly hasByteOrderMark?: boolean;
  /** For strict mode: how many lines end in CR on disk, though an editor has evened them out to LF in the text. */
  readonly hiddenCarriageReturns?: number;
  /** Turns `blocked-word` on, for the built-in list and these words besides. */
  readonly blockedWords?: readonly string[];
}

export function isSolved(puzzle: AnalysedPuzzle): puzzle is SolvedPuzzle {
  return puzzle.grid !== undefined;
}

/** Returns the solved puzzles: the one at `index`, or all of them. */
export function solvedAmong({ puzzles }: Analysis, index?: number): SolvedPuzzle[] {
  return (index === undefined ? puzzles : puzzles.slice(index, index + 1)).filter(isSolved);
}

/** The index of the last puzzle that starts at or before an offset. Above the first puzzle, it is 0. */
export function puzzleIndexAt({ puzzles }: ParsedFile, offset: number): number {
  return Math.max(
    0,
    lastIndexFrom(puzzles, offset, ({ source }) => source.span.start),
  );
}

/** The few facts that commands need of a file. Unlike the analysis, they are small enough to copy from a worker. */
export function describeFile({ layout, puzzles }: Analysis): {
  layout: LayoutName;
  puzzleCount: number;
  validCount: number;
} {
  return { layout: layout.name, puzzleCount: puzzles.length, validCount: puzzles.filter(isSolved).length };
}

export function describePuzzle(
  { puzzles }: Analysis,
  index: number,
): Pick<ParsedPuzzle, 'title' | 'grid' | 'rules'> | undefined {
  const puzzle = puzzles.at(index);
  return puzzle && { title: puzzle.title, grid: puzzle.grid, rules: puzzle.rules };
}
