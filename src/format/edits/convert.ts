/** Converts a file to another layout, and checks that each puzzle still means the same. */
import type { Contest } from '../../core/contest';
import { CAPITALS, wordKey } from '../../core/letters';
import { describeRules } from '../../core/rules';
import { counted, formatNumber, shortened } from '../../core/wording';
import { resolveContestRules } from '../directives';
import type { Layout } from '../layouts/layout';
import type { PuzzleToWrite } from '../layouts/write-parts';
import { parse, type ParsedFile } from '../parse';
import type { ValidPuzzle } from '../parsed';
import { FILE_SIZE_LIMIT, LIMITS } from '../problems/limits';
import { PROBLEM_KINDS } from '../problems/problem';
import { asideTexts, commentsIn, meaningOf, spanWithComments } from './meaning';

type Conversion =
  /** Each note says what was left out or changed. */
  { readonly text: string; readonly notes: readonly string[] } | { readonly refusal: string };

/** Puzzles are read back in batches, since a second copy of a huge file would not fit in memory. */
const READ_BACK_AT_ONCE = 2000;
/** Layouts without counts are slow to read back, so past this many puzzles the bare ones are trusted. */
const ALWAYS_READ_BACK = 10_000;

/**
 * Writes a file's puzzles in a layout. No word, clue or rule changes: what the layout can't hold is refused.
 * `contest` is that of the `wsp.json` above the file, if there is one.
 */
export function convert(text: string, file: ParsedFile, target: Layout, contest?: Contest): Conversion {
  const problem = file.problems.find(({ code }) => ['syntax', 'file'].includes(PROBLEM_KINDS[code].category));
  if (problem) return { refusal: `The file has an error to fix first. ${problem.message}` };
  const puzzles = file.puzzles.filter((puzzle) => puzzle.grid !== undefined);
  if (puzzles.length === 0) return { refusal: 'The file has no puzzle.' };
  if (puzzles.length < file.puzzles.length) return { refusal: 'The file has a broken grid to fix first.' };
  for (const puzzle of puzzles) {
    const reason =
      target.cannotHold?.(puzzle, contest) ?? (target.isJudgeInput ? firstClue(puzzle) : undefined);
    if (reason) return { refusal: `Puzzle ${puzzle.number} ${reason}` };
  }

  let comments = 0;
  const toWrite = puzzles.map((puzzle, index): PuzzleToWrite => {
    const own = commentsIn(text, spanWithComments(text, puzzles, index));
    comments += own.length;
    const all = [...own, ...asideTexts(text, puzzle)];
    const governed =
      contest && target.isJudgeInput ? { ...puzzle, rules: { ...puzzle.rules, contest } } : puzzle;
    return all.length > 0 ? { ...governed, comments: all } : governed;
  });
  const written = target.write(toWrite);
  const excess = pastLimit(written, toWrite, target);
  if (excess)
    return { refusal: `In the ${target.name} layout it would be past the limit of ${excess}. [too-large]` };
  const changed = firstChanged(toWrite, target, contest);
  if (changed >= 0)
    return { refusal: `Puzzle ${changed + 1} would change its meaning in the ${target.name} layout.` };
  return { text: written, notes: notesOn(text, puzzles, comments, target, contest) };
}

function firstClue({ words, clues = [] }: ValidPuzzle): string | undefined {
  const index = clues.findIndex(Boolean);
  return index < 0
    ? undefined
    : `has a clue for "${shortened(words[index])}", but a judge's input holds words only.`;
}

/** The limit, if any, that would keep the text from being read. */
function pastLimit(text: string, puzzles: readonly PuzzleToWrite[], target: Layout): string | undefined {
  const words = target.isJudgeInput ? 0 : puzzles.reduce((sum, puzzle) => sum + puzzle.words.length, 0);
  if (words > LIMITS.fileWords) return `${formatNumber(LIMITS.fileWords)} words`;
  if (text.length > LIMITS.fileBytes) return FILE_SIZE_LIMIT;
  let lines = 0;
  for (const filled = /\S.*/g; filled.test(text);) lines++;
  return lines > LIMITS.lines ? `${formatNumber(LIMITS.lines)} lines` : undefined;
}

/** Whether a puzzle has only rows and words of A to Z, which are the least likely to be misread. */
function isBare({ grid, words, clues, comments }: PuzzleToWrite): boolean {
  return !clues && !comments && CAPITALS.test(grid.cells) && words.every((word) => CAPITALS.test(word));
}

/** The index of the first puzzle that would read back as something else, or -1. */
function firstChanged(puzzles: readonly PuzzleToWrite[], target: Layout, contest?: Contest): number {
  const doubtful = puzzles.filter(
    (puzzle, index) => target.isJudgeInput || index < ALWAYS_READ_BACK || !isBare(puzzle),
  );
  for (let start = 0; start < doubtful.length; start += READ_BACK_AT_ONCE) {
    const batch = doubtful.slice(start, start + READ_BACK_AT_ONCE);
    const copies = parse(target.write(batch), { contest }).puzzles;
    const changed = batch.findIndex(
      (puzzle, at) => at >= copies.length || meaningOf(copies[at], target) !== meaningOf(puzzle, target),
    );
    if (changed >= 0 || copies.length > batch.length) return puzzles.indexOf(batch[Math.max(0, changed)]);
  }
  return -1;
}

function notesOn(
  text: string,
  puzzles: readonly ValidPuzzle[],
  comments: number,
  target: Layout,
  contest?: Contest,
): string[] {
  const titles = puzzles.filter(({ title }) => title !== undefined).length;
  const notes = puzzles.filter(({ note }) => note !== undefined).length;
  const asides = puzzles.reduce((sum, { source }) => sum + (source.asides?.length ?? 0), 0);
  const isContest = target.isJudgeInput;
  const hasSmallLetters = puzzles.some(
    ({ source, words }) =>
      source.rows.some(({ start, end }) => /\p{Ll}/u.test(text.slice(start, end))) ||
      (isContest && words.some((word) => wordKey(word) !== word)),
  );
  const gainsContestRules =
    isContest && puzzles.some(({ rules }) => !rules.contest && resolveContestRules(contest, rules).contest);
  const otherText = `${counted(asides, 'line')} of other text, such as labels`;
  return [
    isContest && titles > 0 && `Left out ${counted(titles, 'title')}.`,
    isContest && notes > 0 && `Left out ${counted(notes, 'note')}.`,
    isContest && comments > 0 && `Left out ${counted(comments, 'comment')}.`,
    asides > 0 && (isContest ? `Left out ${otherText}.` : `Kept ${otherText}, as comments.`),
    contest && isContest && contest.letters !== 'upper'
      ? 'Wrote the letters in the case that wsp.json asks for.'
      : hasSmallLetters && 'Changed small letters to capitals.',
    isContest &&
      puzzles.some(({ rules }) => describeRules(rules) !== describeRules(contest ?? target.defaultRules)) &&
      "Kept the rules as directives, which a judge's validator refuses.",
    gainsContestRules &&
      (contest
        ? 'The rules of wsp.json now hold.'
        : 'Contest rules now hold, so a word that is not in the grid exactly once is an error.'),
  ].filter((note) => note !== false);
}
