/** Reads a contest file: repairs typos near its numbers, outlines the lines, and then reads each puzzle. */
import { resolveContestRules, settingsOf, type Directive, type Settings } from '../../directives';
import { readWord } from '../../list/word-list';
import type { ParsedPuzzle, ReaderInput, ReaderOutput, WordSource } from '../../parsed';
import { error, ProblemList } from '../../problems/problem';
import { A_TO_Z, ANY_LETTER } from '../../problems/strays';
import { listTooLarge } from '../../problems/too-large';
import type { Line } from '../../text/lines';
import { lastIndexFrom } from '../../text/span';
import { looksNumeric } from './numbers';
import {
  checkPastedCounts,
  checkPuzzleCount,
  checkWordCount,
  outlineContest,
  type PuzzleOutline,
} from './outline';
import { readGrid } from './read-grid';
import { findTypos, isSecondCount, withoutTypos, type Typo } from './typos';

export function readContest(input: ReaderInput): ReaderOutput {
  const { text, lines, directives, puzzlesLeftOut } = input;
  const problems = new ProblemList(input.options);
  const typos = [...findTypos(lines.content, puzzlesLeftOut)];
  const outline = outlineContest(withoutTypos(lines.content, typos));
  const { puzzleCount } = outline;
  const isStrayCount = (typo: Typo): boolean => isSecondCount(lines.content, typo);
  const strayCounts = typos.filter(isStrayCount).map(({ at }) => lines.content[at]);
  const pasted = checkPastedCounts(text, outline, strayCounts, puzzlesLeftOut);
  for (const typo of typos) if (!pasted || !isStrayCount(typo)) problems.add(typo.problem(text));
  const countProblem = pasted ?? checkPuzzleCount(text, outline, puzzlesLeftOut, input.options.strict);
  if (countProblem) problems.add(countProblem);

  const sharedDirectives = directives.filter(({ start }) => puzzleCount && start < puzzleCount.start);
  const forAll = settingsOf(sharedDirectives);
  const own = assignDirectives(input, outline.puzzles, puzzleCount?.start ?? 0);
  const puzzleInput = { ...input, problems };
  let withRows = 0;
  const puzzles = outline.puzzles.map((puzzle, index) => {
    // A stray size line must not renumber the puzzles after it.
    const number = puzzle.rows.length > 0 ? ++withRows : withRows + 1;
    return readPuzzle(puzzleInput, puzzle, number, forAll, own.get(index) ?? []);
  });

  const report = problems.report();
  const isOnlyNumbers = lines.content.every(looksNumeric);
  input.problems.addReport(
    isOnlyNumbers ? { problems: report.problems.slice(0, 1), moreProblems: 0 } : report,
  );
  return { puzzles, puzzleCount, sharedDirectives };
}

function firstLine({ sizeLine, rows }: PuzzleOutline): Line {
  return sizeLine ?? rows[0];
}

/** Gives each directive from `from` on to the puzzle below it, by index. */
function assignDirectives(
  { directives, problems }: ReaderInput,
  puzzles: readonly PuzzleOutline[],
  from: number,
): Map<number, Directive[]> {
  const assigned = new Map<number, Directive[]>();
  for (const directive of directives) {
    const above = lastIndexFrom(puzzles, directive.start, (puzzle) => firstLine(puzzle).start);
    // One just under a size line is still above that puzzle's grid.
    const isAboveGrid = above >= 0 && directive.start < (puzzles[above].rows.at(0)?.start ?? 0);
    const index = isAboveGrid ? above : above + 1;
    if (directive.name === 'words') {
      const message =
        '@words belongs to the plain layout. In a contest file, the word count starts the list.';
      problems.add(error('directive', directive, message));
    } else if (index === puzzles.length && index > 0 && directive.name !== 'layout') {
      const message = `@${directive.name} applies to the puzzle below it, but there is none. Move it above a size line.`;
      problems.add(error('directive', directive, message));
    } else if (directive.start >= from) {
      const own = assigned.get(index) ?? [];
      assigned.set(index, own);
      own.push(directive);
    }
  }
  return assigned;
}

function readPuzzle(
  { text, options, problems }: ReaderInput,
  outline: PuzzleOutline,
  number: number,
  forAll: Settings,
  directives: readonly Directive[],
): ParsedPuzzle {
  const { sizeLine, rows, wordCount, words } = outline;
  const settings = directives.length === 0 ? forAll : { ...forAll, ...settingsOf(directives) };
  const rules = resolveContestRules(options.contest, settings, options);
  const alphabet = rules.contest || options.strict ? A_TO_Z : ANY_LETTER;
  const gridOrError = readGrid(text, outline, alphabet, problems);

  // A grid that is still being typed has one problem, which is not its missing word count.
  const isUnfinished =
    !wordCount && words.length === 0 && ('gridError' in gridOrError || gridOrError.hasWrongRowCount);
  const countProblem = rows.length === 0 || isUnfinished ? undefined : checkWordCount(text, outline);
  if (countProblem) problems.add(countProblem);
  const tooMany = listTooLarge(words.length, wordCount ?? words[0]);
  if (tooMany) problems.add(tooMany);

  const wordSources = words.map((word): WordSource =>
    word === countProblem?.span ? { ...word, invalid: true } : readWord(word, alphabet, problems),
  );
  const first = firstLine(outline);
  const span = {
    start: Math.min(first.start, directives.at(0)?.start ?? Infinity),
    end: (words.at(-1) ?? wordCount ?? rows.at(-1) ?? first).end,
  };
  return {
    number,
    title: settings.title,
    rules,
    words: words.map((word) => word.text),
    source: { span, directives, sizeLine, rows, wordCount, words: wordSources },
    ...(tooMany ? { gridError: tooMany } : gridOrError),
  };
}
