/**
 * Turns a text into an `Analysis`: parses it, solves it, checks it, and looks for the typos behind its problems.
 */
import { allowsPlacementCount, DEFAULT_CONTEST } from '../core/contest';
import { parse, parseLines, type ParsedFile } from '../format/parse';
import type { ParsedPuzzle } from '../format/parsed';
import { LIMITS } from '../format/problems/limits';
import { ProblemList, type Problem } from '../format/problems/problem';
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
  type Baseline,
} from './analysis';
import { findOtherJudge } from './checks/other-judge';
import { blameTypos } from './fixes/diagnose';
import { baselinesAfterEdit, recentEdits } from './fixes/history';
import { runChecks, solveAll } from './solve-and-check';

/** With the analysis of an earlier version, the result is the same, but the puzzles that an edit left alone cost little. */
export function analyse(
  text: string,
  options: AnalysisOptions = {},
  previous?: Analysis,
  baselines?: readonly Baseline[],
): Analysis {
  const { file, unchanged } = (previous && reread(text, options, previous)) ?? { file: parse(text, options) };
  const puzzles = solveAll(file.puzzles, unchanged);
  const problems = new ProblemList(options);
  problems.addReport(file);

  // A file that follows other rules is told so once, and is then checked by those rules.
  const other = findOtherJudge({ text, file, options, problems }, puzzles);
  if (other) problems.add(other.problem);
  const context = { text, file, options: { ...options, ...other?.choices }, problems };
  runChecks(context, other?.puzzles ?? puzzles.filter((puzzle) => !unchanged?.has(puzzle)));

  const report = problems.report();
  const edits = baselines && recentEdits(context, baselines, report.problems);
  const blamed = blameTypos(context, other?.puzzles ?? puzzles, report.problems, edits);
  return {
    ...file,
    ...report,
    text,
    options,
    puzzles,
    problems: blamed,
    baselines,
    otherRules: other?.choices,
  };
}

/** For the editor. What was typed since the previous version is the first suspect for a new problem. */
export function analyseAfterEdit(text: string, options: AnalysisOptions, previous?: Analysis): Analysis {
  // Under other options, a puzzle that was clean may not have been.
  const isComparable = previous && JSON.stringify(options) === JSON.stringify(previous.options);
  return analyse(text, options, previous, isComparable ? baselinesAfterEdit(previous, text) : []);
}

/** The problems that can be seen without a search of the whole file, however many there are. */
export function allTextProblems(text: string, typed: AnalysisOptions): readonly Problem[] {
  const options = { ...typed, allProblems: true };
  const file = parse(text, options);
  const problems = new ProblemList(options);
  problems.addReport(file);
  const context = { text, file, options, problems };
  runChecks(context, file.puzzles);
  return blameTypos(context, file.puzzles, problems.report().problems);
}

// After an edit to a file of many puzzles, reads again only those near the edit and those that have problems.

interface Reread {
  readonly file: ParsedFile;
  /** Those of its puzzles that were carried over. They are solved, and have no problems. */
  readonly unchanged: ReadonlySet<ParsedPuzzle>;
}

/** Puzzles that need no reading, by their old indexes, and how far the edit has moved them. */
interface UnchangedPuzzles {
  readonly first: number;
  last: number;
  readonly shift: number;
}

/** In a file of fewer, a whole analysis is as quick. */
const FEWEST_PUZZLES = 8;
/** The layout is told from these. */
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
  const runs = settledRuns(previous, changedSpan(previous.text, text), growth);
  const gaps = runs.map(({ first, last, shift }) => ({
    start: old[first].source.span.start + shift,
    end: old[last].source.span.end + shift,
  }));
  const leftOut = runs.reduce((sum, { first, last }) => sum + last - first + 1, 0);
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
  for (const [index, { first, last, shift }] of runs.entries()) {
    takeUpTo(gaps[index].start);
    // A puzzle is read by its own lines and its neighbours', so a run between two that read as before does too.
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

/** Each run has a puzzle on either side that is just as settled, but is read again to make sure. */
function settledRuns(previous: Analysis, changed: Span, growth: number): UnchangedPuzzles[] {
  const { puzzles, problems } = previous;
  const isSettled = puzzles.map(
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
    isSettled.fill(false, puzzleIndexAt(previous, start), puzzleIndexAt(previous, end) + 1);
  }
  const runs: UnchangedPuzzles[] = [];
  for (let index = TOP_PUZZLES; index < puzzles.length - 1; index++) {
    if (!isSettled[index - 1] || !isSettled[index] || !isSettled[index + 1]) continue;
    const run = runs.at(-1);
    if (run?.last === index - 1) run.last = index;
    else
      runs.push({
        first: index,
        last: index,
        shift: puzzles[index].source.span.start < changed.start ? 0 : growth,
      });
  }
  return runs;
}

function linesOutside(text: string, gaps: readonly Span[]): Lines {
  const parts = [0, ...gaps.map(({ end }) => end)].map((start, index) => {
    // A slice keeps its whole string alive, so words cut from each version would hold on to them all.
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
  const essence = ({ title, note, rules, grid, words, source }: ParsedPuzzle, by: number): string =>
    JSON.stringify([title, note, rules, grid, words, shifted(source.span, by)]);
  return after !== undefined && essence(before, shift) === essence(after, 0);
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
