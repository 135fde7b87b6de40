/**
 * Incremental parsing: after an edit to a contest file of many puzzles, this reads only a few of them again.
 *
 * A puzzle is clean if it is solved, has no problems or directives, and the edit didn't touch it. A clean puzzle
 * between two clean ones is reused with its placements, and only its spans move. The lines of all the others are parsed
 * as one shorter file. How a puzzle reads depends only on its own lines and its neighbours', so if the puzzles on both
 * sides of a reused range read as they did before, the range would too. If they don't, the caller parses the whole
 * text.
 *
 * Say a file has 14 clean puzzles, and a letter is typed in puzzle 8. Puzzles 3 to 6 are reused as they are, and 10 to
 * 13 are moved by one character. Puzzles 1, 2, 7, 8, 9 and 14 are parsed, and 2, 7, 9 and 14 must come out unchanged.
 */
import { allowsPlacementCount, DEFAULT_CONTEST } from '../core/contest';
import { parseLines, type ParsedFile } from '../format/parse';
import type { ParsedPuzzle } from '../format/parsed';
import { LIMITS } from '../format/problems/limits';
import { binaryFile } from '../format/problems/too-large';
import { changedSpan } from '../format/text/edit';
import { splitLines, type Line, type Lines } from '../format/text/lines';
import { shifted, type Span } from '../format/text/span';
import {
  isSolved,
  puzzleIndexAt,
  type AnalysedPuzzle,
  type Analysis,
  type AnalysisOptions,
} from './analysis';

interface Reread {
  readonly file: ParsedFile;
  /** The puzzles that were reused. They are already solved, and have no problems. */
  readonly unchanged: ReadonlySet<ParsedPuzzle>;
}

/** Neighbouring puzzles that can be reused, by their old indexes, and how far the edit has moved them. */
interface UnchangedRange {
  readonly first: number;
  last: number;
  readonly shift: number;
}

/** With fewer puzzles than this, a whole analysis is just as quick. */
const FEWEST_PUZZLES = 8;
/** The layout is detected from the first puzzles, so this many are always parsed. */
const TOP_PUZZLES = 2;

/** Gives `undefined` unless the result is sure to be that of reading the whole text. */
export function reread(text: string, options: AnalysisOptions, previous: Analysis): Reread | undefined {
  const growth = text.length - previous.text.length;
  const isReusable =
    previous.layout.isJudgeInput &&
    previous.puzzles.length >= FEWEST_PUZZLES &&
    previous.puzzles.length + Math.abs(growth) < LIMITS.puzzles &&
    text.length <= LIMITS.fileBytes &&
    !binaryFile(text, 'a word search') &&
    JSON.stringify(options) === JSON.stringify(previous.options) &&
    // Otherwise a puzzle may have problems that are not listed.
    previous.moreProblems === 0 &&
    previous.problems.every(({ code }) => code !== 'other-rules');
  if (!isReusable) return undefined;

  const old = previous.puzzles;
  const ranges = unchangedRanges(previous, changedSpan(previous.text, text), growth);
  const gaps = ranges.map(({ first, last, shift }) => ({
    start: old[first].source.span.start + shift,
    end: old[last].source.span.end + shift,
  }));
  const leftOut = ranges.reduce((sum, { first, last }) => sum + last - first + 1, 0);
  const part = leftOut > 0 ? parseLines(text, linesOutside(text, gaps), options, leftOut) : undefined;
  if (part?.layout !== previous.layout) return undefined;

  const puzzles: ParsedPuzzle[] = [];
  const unchanged = new Set<ParsedPuzzle>();
  let next = 0;
  let carried = 0;
  const takeUpTo = (offset: number): void => {
    for (; next < part.puzzles.length && part.puzzles[next].source.span.start < offset; next++)
      puzzles.push({ ...part.puzzles[next], number: part.puzzles[next].number + carried });
  };
  for (const [index, { first, last, shift }] of ranges.entries()) {
    takeUpTo(gaps[index].start);
    // The range can be reused only if the puzzles on both sides of it read as they did before.
    const above = puzzles.at(-1);
    if (
      !above ||
      !readsAlike(old[first - 1], above, shift) ||
      !readsAlike(old[last + 1], part.puzzles.at(next), shift)
    ) {
      return undefined;
    }
    for (let at = first; at <= last; at++) {
      const puzzle = moved(old[at], shift, above.number + 1 + at - first);
      puzzles.push(puzzle);
      unchanged.add(puzzle);
    }
    carried += last - first + 1;
  }
  takeUpTo(Infinity);
  return { file: { ...part, puzzles }, unchanged };
}

/** Finds the ranges to reuse. Each has a clean puzzle on either side, which is parsed again as a check. */
function unchangedRanges(previous: Analysis, changed: Span, growth: number): UnchangedRange[] {
  const { puzzles, problems } = previous;
  const isClean = puzzles.map(
    (puzzle) =>
      isSolved(puzzle) &&
      puzzle.source.directives.length === 0 &&
      puzzle.matches.every(({ count }) =>
        allowsPlacementCount(puzzle.rules.contest ?? DEFAULT_CONTEST, count),
      ),
  );
  // An edit at either end of a line may join it to the next.
  for (const { start, end } of [
    { start: changed.start - 1, end: changed.end + 1 },
    ...problems.flatMap((problem) => [problem, ...(problem.related ?? [])]).map(({ span }) => span),
  ]) {
    isClean.fill(false, puzzleIndexAt(previous, start), puzzleIndexAt(previous, end) + 1);
  }
  const ranges: UnchangedRange[] = [];
  for (let index = TOP_PUZZLES; index < puzzles.length - 1; index++) {
    if (!isClean[index - 1] || !isClean[index] || !isClean[index + 1]) continue;
    const range = ranges.at(-1);
    if (range?.last === index - 1) range.last = index;
    else
      ranges.push({
        first: index,
        last: index,
        shift: puzzles[index].source.span.start < changed.start ? 0 : growth,
      });
  }
  return ranges;
}

function linesOutside(text: string, gaps: readonly Span[]): Lines {
  const parts = [0, ...gaps.map(({ end }) => end)].map((start, index) => {
    // In V8 a slice keeps its whole string alive. Without this copy, reused words would keep every old version.
    const copy = JSON.parse(JSON.stringify(text.slice(start, gaps.at(index)?.start))) as string;
    return { start, lines: splitLines(copy) };
  });
  const all = (kind: keyof Lines): Line[] =>
    parts.flatMap(({ start, lines }) =>
      (lines?.[kind] ?? []).map((line) => ({ ...line, ...shifted(line, start) })),
    );
  return { content: all('content'), directives: all('directives'), comments: all('comments') };
}

function readsAlike(before: AnalysedPuzzle, after: ParsedPuzzle | undefined, shift: number): boolean {
  const summary = ({ title, note, rules, grid, words, source }: ParsedPuzzle, by: number): string =>
    JSON.stringify([title, note, rules, grid, words, shifted(source.span, by)]);
  return after !== undefined && summary(before, shift) === summary(after, 0);
}

function moved(puzzle: AnalysedPuzzle, by: number, number: number): AnalysedPuzzle {
  if (by === 0) return puzzle.number === number ? puzzle : { ...puzzle, number };
  const { span, sizeLine, rows, wordCount, words } = puzzle.source;
  const source = {
    ...puzzle.source,
    span: shifted(span, by),
    sizeLine: sizeLine && shifted(sizeLine, by),
    rows: rows.map((row) => shifted(row, by)),
    wordCount: wordCount && shifted(wordCount, by),
    words: words.map((word) => shifted(word, by)),
  };
  return { ...puzzle, number, source };
}
