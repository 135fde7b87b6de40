import { wordKey } from '../../core/letters';
import { patternMaker } from '../../core/pattern';
import { counted } from '../../core/wording';
import type { Layout } from '../layouts/layout';
import { commentText } from '../layouts/write-parts';
import { parse, type ParsedFile } from '../parse';
import type { ValidPuzzle } from '../parsed';
import { resolveRules } from '../rule-choices';
import { splitLines } from '../text/lines';
import { lastIndexFrom } from '../text/span';
import { asideTexts } from './checked-edit';

export type Conversion =
  /** Each note says what was left out or changed. */
  { readonly text: string; readonly notes: readonly string[] } | { readonly refusal: string };

/** Problems after which the puzzles that were read may not be the ones that were meant. */
const SPOILS_READING =
  /^(?:size-line|row-count|row-length|not-a-letter|directive|not-a-puzzle|too-large|.*-count)$/;

/** Writes a file's puzzles in a layout. No answer changes: what the layout can't hold is refused. */
export function convert(text: string, file: ParsedFile, target: Layout): Conversion {
  const problem = file.problems.find(({ code }) => SPOILS_READING.test(code));
  if (problem) return { refusal: `The file has an error to fix first. ${problem.message}` };
  const puzzles = file.puzzles.filter((puzzle) => puzzle.grid !== undefined);
  if (puzzles.length === 0) return { refusal: 'The file has no puzzle.' };
  if (puzzles.length < file.puzzles.length) return { refusal: 'The file has a broken grid to fix first.' };
  for (const puzzle of puzzles) {
    const reason = target.cannotHold?.(puzzle);
    if (reason) return { refusal: `Puzzle ${puzzle.number} ${reason}` };
  }

  const comments = commentsByPuzzle(text, puzzles);
  const written = target.write(
    puzzles.map((puzzle, index) => ({
      ...puzzle,
      comments: [...comments[index], ...asideTexts(text, puzzle)],
    })),
  );
  const readBack = parse(written).puzzles;
  const changed = puzzles.find((puzzle, index) => {
    const copy = readBack.at(index);
    return !copy?.grid || searchOf(copy) !== searchOf(puzzle);
  });
  if (changed)
    return { refusal: `Puzzle ${changed.number} would not read back the same in the ${target.name} layout.` };
  return { text: written, notes: notesOn(text, puzzles, comments.flat().length, target) };
}

/** Equal for puzzles that have the same answers. */
function searchOf({ grid, words, rules }: ValidPuzzle): string {
  return JSON.stringify([grid, words.map(patternMaker(grid, rules)), rules.directions, rules.wrap]);
}

/** A comment goes with the puzzle that it is in or above. */
function commentsByPuzzle(text: string, puzzles: readonly ValidPuzzle[]): string[][] {
  const comments = puzzles.map((): string[] => []);
  for (const comment of (text.includes('#') ? splitLines(text)?.comments : undefined) ?? []) {
    const above = lastIndexFrom(puzzles, comment.start, ({ source }) => source.span.end);
    comments[Math.min(above + 1, puzzles.length - 1)].push(commentText(comment));
  }
  return comments;
}

function notesOn(text: string, puzzles: readonly ValidPuzzle[], comments: number, target: Layout): string[] {
  const titles = puzzles.filter(({ title }) => title !== undefined).length;
  const asides = puzzles.reduce((sum, { source }) => sum + (source.asides?.length ?? 0), 0);
  const isContest = target.isJudgeInput;
  const hasSmallLetters = puzzles.some(
    ({ source, words }) =>
      source.rows.some(({ start, end }) => /\p{Ll}/u.test(text.slice(start, end))) ||
      (isContest && words.some((word) => wordKey(word) !== word)),
  );
  const gainsContestRules =
    isContest &&
    puzzles.some(({ rules }) => !rules.contest && resolveRules(target.defaultRules, rules).contest);
  const otherText = `${counted(asides, 'line')} of other text, such as labels`;
  return [
    isContest && titles > 0 && `Left out ${counted(titles, 'title')}.`,
    isContest && comments > 0 && `Left out ${counted(comments, 'comment')}.`,
    asides > 0 && (isContest ? `Left out ${otherText}.` : `Kept ${otherText}, as comments.`),
    hasSmallLetters && 'Changed small letters to capitals.',
    isContest &&
      puzzles.some(({ rules }) => !resolveRules(target.defaultRules, rules).contest) &&
      "Kept the rules as directives, which a judge's validator refuses.",
    gainsContestRules &&
      'Contest rules now hold, so a word that is not in the grid exactly once is an error.',
  ].filter((note) => note !== false);
}
