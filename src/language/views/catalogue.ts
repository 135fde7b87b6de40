/** A summary of a file's puzzles for the library's tree, and the search through their words. */
import { puzzleKey } from '../../core/game/puzzle-key';
import { baseLetters, isAscii, wordKey, wordLetters } from '../../core/letters';
import { describeRules } from '../../core/rules';
import { describeSize, shortened } from '../../core/wording';
import { puzzleIndexAt, type Analysis } from '../analysis';
import { firstError } from '../features/diagnostics';

export const PUZZLES_LISTED = 10_000;
const LONGEST_TITLE = 100;

/** What the library shows of a puzzle. It gives no answer away. */
export interface CatalogueEntry {
  readonly title?: string;
  /** For example `6×12`. A broken grid has no size. */
  readonly size?: string;
  /** The key that its game is saved under. A broken grid has none. */
  readonly key?: string;
  /** Why the grid can't be read. */
  readonly gridError?: string;
  readonly rules: string;
  readonly wordCount: number;
  /** How many of the file's shown problems are in this puzzle. */
  readonly problems: number;
  /** The search key of each word, one on each line. One string is copied from the worker far quicker than a list. */
  readonly wordKeys: string;
}

export interface Catalogue {
  /** Only the first `PUZZLES_LISTED` are here. `total` counts them all. */
  readonly puzzles: readonly CatalogueEntry[];
  readonly total: number;
  readonly problems: number;
  /** Why no puzzle could be read. */
  readonly gridError?: string;
}

export function catalogueOf(analysis: Analysis): Catalogue {
  const problemCounts = new Uint32Array(analysis.puzzles.length);
  for (const { span } of analysis.problems) problemCounts[puzzleIndexAt(analysis, span.start)]++;
  const puzzles = analysis.puzzles.slice(0, PUZZLES_LISTED).map((puzzle, index) => ({
    title: puzzle.title && shortened(puzzle.title, LONGEST_TITLE),
    ...(puzzle.grid
      ? { size: describeSize(puzzle.grid), key: puzzleKey(puzzle) }
      : { gridError: puzzle.gridError.message }),
    rules: describeRules(puzzle.rules),
    wordCount: puzzle.words.length,
    problems: problemCounts[index],
    wordKeys: puzzle.words.map(searchKey).join('\n'),
  }));
  return {
    puzzles,
    total: analysis.puzzles.length,
    problems: analysis.problems.length + analysis.moreProblems,
    gridError: puzzles.length === 0 ? firstError(analysis)?.message : undefined,
  };
}

export function unreadableCatalogue(gridError: string): Catalogue {
  return { puzzles: [], total: 0, problems: 0, gridError };
}

/** A search ignores case, accents, spaces and a word's punctuation. */
export function searchKey(text: string): string {
  return isAscii(text) ? wordKey(text) : wordLetters(text).map(baseLetters).join('');
}

/** The first word that has this search key in it. */
export function wordContaining({ wordKeys }: CatalogueEntry, key: string): string | undefined {
  const at = wordKeys.indexOf(key);
  if (at < 0) return undefined;
  const end = wordKeys.indexOf('\n', at);
  return wordKeys.slice(wordKeys.lastIndexOf('\n', at) + 1, end < 0 ? undefined : end);
}
