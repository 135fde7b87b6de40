/** Checks a contest's limits and its letter case. Breaking one is only a warning, unless a word then has no answer. */
import {
  allowsPlacementCount,
  describeBounds,
  inContestCase,
  isWithinBounds,
  NO_LIMIT,
  type Bounds,
  type Contest,
} from '../../core/contest';
import { wordLength } from '../../core/letters';
import { counted, describeSize, formatNumber, shortened } from '../../core/wording';
import type { ParsedPuzzle } from '../../format/parsed';
import { error, warning, type Fix, type Problem } from '../../format/problems/problem';
import { replace, type Edit } from '../../format/text/edit';
import type { Span } from '../../format/text/span';
import type { SolvedPuzzle } from '../analysis';
import type { Check, CheckContext } from './check';

/** For each kind of contest, the letters that it does not use. */
const WRONG_CASE = { upper: /[a-z]/, lower: /[A-Z]/, any: /(?!)/ };

export const contestRules: Check = { file: checkPuzzleCount, puzzle: checkPuzzle };

function checkPuzzleCount({ text, file: { puzzles, puzzleCount }, options, problems }: CheckContext): void {
  const bounds = options.contest?.puzzles;
  const { length } = puzzles;
  if (!bounds || !puzzleCount || length === 0 || isWithinBounds(bounds, length)) return;
  const message = `${describeLimit(bounds, 'puzzle')}; this file has ${formatNumber(length)}.`;
  if (isCountRight(text, puzzleCount, length)) problems.add(warning('contest-limit', puzzleCount, message));
}

function checkPuzzle(context: CheckContext, puzzle: ParsedPuzzle | SolvedPuzzle): void {
  const { contest } = puzzle.rules;
  if (!contest) return;
  const { text, problems, options } = context;
  const { grid, words, source } = puzzle;
  const { rows, columns } = contest;
  const isWrongSize = grid && !(isWithinBounds(rows, grid.rows) && isWithinBounds(columns, grid.columns));
  if (isWrongSize && !puzzle.hasWrongRowCount && source.sizeLine) {
    const allowed = `${describeLimit(rows, 'row')} and ${describeBounds(columns)} column${columns.max === 1 ? '' : 's'}`;
    problems.add(
      warning('contest-limit', source.sizeLine, `${allowed}; this grid is ${describeSize(grid)}.`),
    );
  }

  // The words of a second file are no part of the contest's input.
  const { wordListAt = Infinity } = options;
  const count = source.words.findLastIndex(({ start }) => start < wordListAt) + 1;
  if (
    source.wordCount &&
    !isWithinBounds(contest.words, count) &&
    isCountRight(text, source.wordCount, count)
  ) {
    const found = `this puzzle has ${count === 0 ? 'none' : formatNumber(count)}`;
    if (count > 0 || words.length === 0)
      problems.add(
        warning('contest-limit', source.wordCount, `${describeLimit(contest.words, 'word')}; ${found}.`),
      );
  }
  checkLetters(context, puzzle, contest);
}

/** Checks the case of the rows and the words, and the length of each word. */
function checkLetters(
  { text, problems }: CheckContext,
  puzzle: ParsedPuzzle | SolvedPuzzle,
  contest: Contest,
): void {
  const { words, source } = puzzle;
  const wrongCase = WRONG_CASE[contest.letters];
  const lengths = contest.wordLength;
  const hasWrongCase = wrongCase.test(text.slice(source.span.start, source.span.end));
  if (!hasWrongCase && words.every(({ length }) => isWithinBounds(lengths, length))) return;

  const wrongRows = source.rows.filter(({ start, end }) => wrongCase.test(text.slice(start, end)));
  const isWholeGrid = wrongRows.length > 0 && wrongRows.length === source.rows.length;
  for (const spans of isWholeGrid ? [wrongRows] : wrongRows.map((row) => [row]))
    problems.add(caseProblem(text, spans, contest));

  for (const [index, word] of words.entries()) {
    const span = source.words[index];
    if (span.invalid) continue;
    const isShort = word.length < lengths.min;
    const hasNoAnswer =
      'matches' in puzzle &&
      !puzzle.hasWrongRowCount &&
      !allowsPlacementCount(contest, puzzle.matches[index].count);
    // A word gets one problem. If it has no answer, its length is that problem only when it is too short.
    if (wrongCase.test(word) && !(isShort && hasNoAnswer)) problems.add(caseProblem(text, [span], contest));
    if (isWithinBounds(lengths, word.length) || (hasNoAnswer && !isShort)) continue;
    const found = `${shortened(word)} has ${counted(wordLength(word), 'letter')}`;
    const message = `The contest allows words of ${describeBounds(lengths)} letters; ${found}.`;
    problems.add((hasNoAnswer ? error : warning)('contest-limit', span, message));
  }
}

/** Makes one problem, which reaches from the first letter of the wrong case in these lines to the last. */
function caseProblem(text: string, lines: readonly Span[], contest: Contest): Problem {
  const wrongCase = WRONG_CASE[contest.letters];
  const [right, wrong] =
    contest.letters === 'upper' ? ['capitals', 'lower case'] : ['small letters', 'capitals'];
  let { start } = lines[0];
  let { end } = lines[lines.length - 1];
  while (!wrongCase.test(text[start])) start++;
  while (!wrongCase.test(text[end - 1])) end--;
  const found = lines.length > 1 ? `a grid in ${wrong}` : `"${shortened(text.slice(start, end))}"`;
  const recase = (line: Span): Edit => {
    const typed = text.slice(line.start, line.end);
    return replace(
      line,
      typed.replace(/[a-z]+/gi, (letters) => inContestCase(contest, letters)),
    );
  };
  const fixes = (): Fix[] => [{ title: `Change to ${right}`, edits: lines.map(recase), safe: true }];
  return warning('lower-case', { start, end }, `The contest uses ${right} only; found ${found}.`, fixes);
}

/** For example `The contest allows 1 to 20 puzzles`. */
function describeLimit(bounds: Bounds, noun: string): string {
  if (bounds.min === 1 && bounds.max === NO_LIMIT) return `The contest asks for at least one ${noun}`;
  return `The contest allows ${describeBounds(bounds)} ${noun}${bounds.max === 1 ? '' : 's'}`;
}

/** A wrong count is reported by the reader, so a limit is checked only once the count is right. */
function isCountRight(text: string, count: Span, actual: number): boolean {
  return Number(text.slice(count.start, count.end)) === actual;
}
