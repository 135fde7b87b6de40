/**
 * Other judges use the contest's layout too, but let words run diagonally. This recognises such a file, so that it gets
 * one problem that says so, and not one for each missing word.
 */
import { DIRECTIONS } from '../../core/direction';
import { wordLength } from '../../core/letters';
import { solve } from '../../core/puzzle';
import { describePlacement, listed, listedUpTo, shortened } from '../../core/wording';
import { resolveRules, type RuleChoices } from '../../format/directives';
import { ruleDirectives } from '../../format/layouts/write-parts';
import { error, type Fix, type Problem } from '../../format/problems/problem';
import { insertLineAbove, lineEndOf } from '../../format/text/edit';
import { isSolved, type AnalysedPuzzle, type SolvedPuzzle } from '../analysis';
import { solveAll } from '../solve-and-check';
import { WIDEST_RULES, type CheckContext } from './check';
import { chanceIn, findNearMisses } from './near-misses';

export interface OtherJudge {
  readonly choices: RuleChoices;
  /** The file's puzzles, solved by those rules. */
  readonly puzzles: readonly AnalysedPuzzle[];
  readonly problem: Problem;
}

interface MissingWord {
  readonly puzzle: SolvedPuzzle;
  readonly index: number;
}

const MOST_BY_CHANCE = 0.02;
/** Where diagonals are allowed, about half the words use one. Below this share, typos are the likelier cause. */
const RARE_SHARE = 1 / 8;
const WORDS_LINKED = 10;

/**
 * Gives a result only if every missing word is found with diagonals allowed, and chance or typos can't explain that.
 */
export function findOtherJudge(
  context: CheckContext,
  puzzles: readonly AnalysedPuzzle[],
): OtherJudge | undefined {
  const { options, file } = context;
  // Strict mode and a rules file both say which contest the file is for, and no directive can override a flag.
  if (options.strict || options.contest || options.directions) return undefined;
  if (!puzzles.some((puzzle) => isSolved(puzzle) && puzzle.matches.some(({ count }) => count === 0)))
    return undefined;
  const missing: MissingWord[] = [];
  let chance = 1;
  let total = 0;
  for (const puzzle of puzzles) {
    if (!isJudged(puzzle)) continue;
    total += puzzle.words.length;
    const indexes = missingIndexes(puzzle);
    if (indexes.length === 0) continue;
    const words = indexes.map((index) => puzzle.words[index]);
    if (solve({ ...puzzle, words, rules: WIDEST_RULES }, 1).some(({ count }) => count === 0))
      return undefined;
    const chanceOf = chanceIn(puzzle.grid);
    const starts = puzzle.grid.cells.length * DIRECTIONS.length;
    for (const word of words) chance *= Math.min(1, starts * chanceOf(wordLength(word)));
    for (const index of indexes) missing.push({ puzzle, index });
  }
  // Test data hides diagonal copies to catch a wrong program, and a typo may leave only those.
  const couldBeTypo = ({ puzzle, index }: MissingWord): boolean =>
    findNearMisses(puzzle, [puzzle.words[index]])[0].length > 0;
  if (chance > MOST_BY_CHANCE || (missing.length < total * RARE_SHARE && missing.every(couldBeTypo)))
    return undefined;

  const solvedBy = (choices: RuleChoices): AnalysedPuzzle[] =>
    solveAll(
      puzzles.map((puzzle) =>
        puzzle.rules.contest ? { ...puzzle, rules: resolveRules(file.layout.defaultRules, choices) } : puzzle,
      ),
    );
  const flat = { directions: DIRECTIONS, wrap: false };
  const flatPuzzles = solvedBy(flat);
  const needsWrap =
    options.wrap === true ||
    flatPuzzles.some((one, at) => isJudged(puzzles[at]) && isSolved(one) && missingIndexes(one).length > 0);
  const choices = needsWrap ? { directions: DIRECTIONS } : flat;
  return {
    choices,
    puzzles: needsWrap ? solvedBy(choices) : flatPuzzles,
    problem: explain(context, missing, choices),
  };
}

function missingIndexes({ matches, source }: SolvedPuzzle): number[] {
  return [...matches.keys()].filter((index) => matches[index].count === 0 && !source.words[index].invalid);
}

function isJudged(puzzle: AnalysedPuzzle): puzzle is SolvedPuzzle {
  return isSolved(puzzle) && puzzle.rules.contest !== undefined && !puzzle.hasWrongRowCount;
}

function explain(
  { text, file }: CheckContext,
  missing: readonly MissingWord[],
  choices: RuleChoices,
): Problem {
  const names = listedUpTo(3, missing, ({ puzzle, index }) => shortened(puzzle.words[index]));
  const message = `${names} ${missing.length === 1 ? 'runs' : 'run'} diagonally, but the contest has no diagonals. This file may follow other rules.`;
  const related = missing.slice(0, WORDS_LINKED).map(({ puzzle, index }) => {
    const [{ placements }] = solve({ ...puzzle, words: [puzzle.words[index]], rules: WIDEST_RULES }, 1);
    return {
      span: puzzle.source.words[index],
      message: `Runs ${describePlacement(puzzle.grid, placements[0])}`,
    };
  });
  const directives = ruleDirectives(choices);
  // Without a puzzle count, a directive belongs to the one puzzle below it.
  const tops = file.puzzleCount
    ? [file.puzzleCount]
    : file.puzzles.map(({ source }) => source.sizeLine ?? source.span);
  const fixes = (): Fix[] => [
    {
      title: `Set ${listed(directives)}`,
      edits: tops.map(({ start }) => insertLineAbove(text, start, directives.join(lineEndOf(text)))),
    },
  ];
  return { ...error('other-rules', related[0].span, message, fixes), related };
}
