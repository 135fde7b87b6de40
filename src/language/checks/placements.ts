/**
 * Checks that each word is in the grid once, unless its contest allows otherwise. If a missing word is there under
 * other rules, its message says so. Typos are looked for later, in `fixes/blame-typos.ts`.
 */
import { allowsPlacementCount } from '../../core/contest';
import { DIRECTIONS, STEPS } from '../../core/direction';
import { cellOfIndex } from '../../core/grid';
import { isPalindrome, wordKey } from '../../core/letters';
import { coveredBy, wraps, type Placement } from '../../core/placement';
import { innerWordTest, occurrences, solve, type Puzzle } from '../../core/puzzle';
import { DIRECTION_SETS, inStandardOrder, nameDirections, sameDirections } from '../../core/rules';
import { describeCell, describePlacement, formatNumber, listed, shortened } from '../../core/wording';
import { resolveRules, type RuleChoices } from '../../format/directives';
import { setRules } from '../../format/edits/set-rules';
import { cellSpanFinder } from '../../format/grid/cell-spans';
import { ruleDirectives } from '../../format/layouts/write-parts';
import { LIMITS } from '../../format/problems/limits';
import type { Explanation, Fix } from '../../format/problems/problem';
import type { SolvedPuzzle } from '../analysis';
import { cellEdits, findCellChange } from './cell-change';
import { indexOfPuzzle, isAmbiguous, isUnique, WIDEST_RULES, type Check, type CheckContext } from './check';
import { significanceIn } from './near-misses';

const PLACEMENTS_WEIGHED = 16;
const LINKED_PLACEMENTS = 10;

export const placements: Check = { solved: checkPlacements };

function checkPlacements(context: CheckContext, puzzle: SolvedPuzzle): void {
  const { problems } = context;
  const { rules, words, matches, source } = puzzle;
  const { contest } = rules;
  const isBannedPalindrome = (word: string): boolean =>
    contest?.severalPlacements === false && isPalindrome(word);
  // If every direction's opposite is allowed too, a palindrome has two placements. So a word with just one
  // can skip the test for palindromes.
  const isReversible = rules.directions.every((direction) =>
    rules.directions.includes(STEPS[direction].opposite),
  );
  const isAllowed = (word: string, index: number): boolean => {
    const { count } = matches[index];
    if (!contest || (count === 1 && isReversible)) return count === 1;
    return allowsPlacementCount(contest, count) && !isBannedPalindrome(word);
  };
  if (puzzle.hasWrongRowCount || words.every(isAllowed)) return;

  const severity = contest ? 'error' : 'warning';
  const isInnerWord = innerWordTest(puzzle.grid, matches);
  const reported = new Set<string>();
  const missing: number[] = [];
  for (const [index, word] of words.entries()) {
    const span = source.words[index];
    if (isAllowed(word, index) || span.invalid || reported.has(wordKey(word))) continue;
    reported.add(wordKey(word));
    // A word that is too short has that problem, and is often still being typed.
    if (contest && word.length < contest.wordLength.min) continue;
    if (isBannedPalindrome(word)) {
      problems.addDeferred({ code: 'palindrome', severity, span }, () => ({
        message: `${shortened(word)} reads the same both ways, so it has no single direction. The contest allows no palindromes.`,
      }));
    } else if (matches[index].count === 0) {
      missing.push(index);
    } else if (isAmbiguous(puzzle, matches[index]) && (contest || !isInnerWord(matches[index]))) {
      problems.addDeferred({ code: 'word-ambiguous', severity, span }, () =>
        explainAmbiguous(context, puzzle, index),
      );
    }
  }
  reportNotFound(context, puzzle, missing);
}

/** Reports the words at these indexes as missing. One search under wider rules serves all their messages. */
function reportNotFound(context: CheckContext, puzzle: SolvedPuzzle, missing: readonly number[]): void {
  const { rules, words, source } = puzzle;
  const severity = rules.contest ? 'error' : 'warning';
  const puzzleIndex = indexOfPuzzle(context.file, puzzle);
  const shownWords = missing.slice(0, LIMITS.problemsShown).map((index) => words[index]);
  let elsewhere: (Placement | undefined)[] | undefined;
  for (const [position, index] of missing.entries()) {
    const span = source.words[index];
    context.problems.addDeferred({ code: 'word-not-found', severity, span, puzzleIndex }, () => {
      elsewhere ??= findUnderOtherRules({ ...puzzle, words: shownWords });
      const placement = elsewhere.at(position);
      const absence = `${shortened(words[index])} is not in the grid.`;
      const reason = placement && explainOtherRules(context, puzzle, index, placement);
      return reason ? { ...reason, message: `${absence} ${reason.message}` } : { message: absence };
    });
  }
}

/** The rules that must change for the placement to count. */
function rulesNeeded({ grid, rules }: Puzzle, placement: Placement): RuleChoices {
  const { direction } = placement;
  return {
    ...(!rules.directions.includes(direction) && {
      directions: inStandardOrder([...rules.directions, direction]),
    }),
    ...(!rules.wrap && wraps(grid, placement) && { wrap: true }),
  };
}

/** For each word, finds the placement that needs the fewest changes to the rules. */
function findUnderOtherRules(puzzle: Puzzle): (Placement | undefined)[] {
  if (puzzle.rules.wrap && puzzle.rules.directions.length === DIRECTIONS.length) return [];
  const isSignificant = significanceIn(puzzle.grid);
  const changes = (placement: Placement): number => Object.keys(rulesNeeded(puzzle, placement)).length;
  return solve({ ...puzzle, rules: { ...puzzle.rules, ...WIDEST_RULES } }, PLACEMENTS_WEIGHED).map(
    ({ placements }) =>
      placements
        .filter(({ length }) => isSignificant(length, DIRECTIONS.length))
        .sort((a, b) => changes(a) - changes(b))
        .at(0),
  );
}

function explainOtherRules(
  context: CheckContext,
  puzzle: SolvedPuzzle,
  index: number,
  placement: Placement,
): Explanation {
  const { grid, rules, source } = puzzle;
  const needed = rulesNeeded(puzzle, placement);
  const allowed =
    rules.contest && sameDirections(rules.directions, DIRECTION_SETS.straight)
      ? 'the contest has no diagonals'
      : `the directions are ${nameDirections(rules.directions)}`;
  const obstacles = [
    ...(needed.directions ? [allowed] : []),
    ...(needed.wrap ? [rules.contest ? "the contest's words don't wrap" : 'wrap is off'] : []),
  ];
  return {
    message: `It runs ${describePlacement(grid, placement)}, but ${listed(obstacles)}.`,
    related: [{ span: cellSpanFinder(context.text, source)(placement), message: 'It starts here' }],
    fixes: () => (rules.contest || context.options.strict ? [] : changeRules(context, puzzle, index, needed)),
  };
}

function changeRules(
  { text, file, options }: CheckContext,
  puzzle: SolvedPuzzle,
  index: number,
  needed: RuleChoices,
): Fix[] {
  // No directive can override a flag.
  if (needed.directions && options.directions) return [];
  if (needed.wrap && options.wrap === false) return [];
  const isHarmless = (choices: RuleChoices): boolean => {
    const rules = resolveRules(file.layout.defaultRules, puzzle.rules, choices);
    const changed = { ...puzzle, rules };
    return solve(changed, PLACEMENTS_WEIGHED).every((matches, at) =>
      at === index
        ? isUnique(changed, matches)
        : !isAmbiguous(changed, matches) || isAmbiguous(puzzle, puzzle.matches[at]),
    );
  };
  const widestFirst = needed.directions ? [{ ...needed, directions: DIRECTIONS }, needed] : [needed];
  const choices = widestFirst.find(isHarmless);
  if (!choices) return [];
  const edits = setRules(text, file, indexOfPuzzle(file, puzzle), choices);
  return [{ title: `Set ${listed(ruleDirectives(choices))}`, edits }];
}

function explainAmbiguous(context: CheckContext, puzzle: SolvedPuzzle, index: number): Explanation {
  const { grid, rules, words, matches, source } = puzzle;
  const { count, placements } = matches[index];
  const found = occurrences(grid, rules, placements, LINKED_PLACEMENTS + 1);
  const isWholeList = found.length <= LINKED_PLACEMENTS && count === placements.length;
  const [first, second] = found.slice(0, 2).map((placement) => describePlacement(grid, placement));
  const where = isWholeList && found.length === 2 ? `: ${first}; and ${second}` : '';
  const spanOfCell = cellSpanFinder(context.text, source);
  return {
    message: `${shortened(words[index])} should be in the grid once, but has ${formatNumber(isWholeList ? found.length : count)} placements${where}.`,
    related: found.slice(0, LINKED_PLACEMENTS).map((placement) => ({
      span: spanOfCell(placement),
      message: `Runs ${describePlacement(grid, placement)}`,
    })),
    fixes: () => (isWholeList ? found.flatMap((kept) => keepOnly(context, puzzle, index, found, kept)) : []),
  };
}

/** Changes a cell that every other copy of the word crosses, if there is one that no word needs. */
function keepOnly(
  { text, options }: CheckContext,
  puzzle: SolvedPuzzle,
  index: number,
  copies: readonly Placement[],
  kept: Placement,
): Fix[] {
  const { grid, words } = puzzle;
  const keptCells = coveredBy(grid, [kept]);
  const others = copies.filter((copy) => copy !== kept).map((copy) => coveredBy(grid, [copy]));
  const cells = [...others[0]]
    .filter((cell) => !keptCells.has(cell) && others.every((other) => other.has(cell)))
    .map((cell) => cellOfIndex(grid, cell));

  const change = findCellChange(puzzle, cells, options.blockedWords, words[index]);
  if (!change) return [];
  const title = `Keep the one ${describePlacement(grid, kept)}: change ${describeCell(change.cell)} to ${change.letter}`;
  return [{ title, edits: cellEdits(text, puzzle, [change]) }];
}
