/** A word that is not in the grid may be there under other rules. Typos are looked for later, in `fixes`. */
import { DIRECTIONS } from '../../core/direction';
import { wraps, type Placement } from '../../core/placement';
import { solve, type Puzzle } from '../../core/puzzle';
import { DIRECTION_SETS, inStandardOrder, nameDirections, sameDirections } from '../../core/rules';
import { describePlacement, listed, shortened } from '../../core/wording';
import { setRules } from '../../format/edits/set-rules';
import { cellSpanFinder } from '../../format/grid/cell-spans';
import { ruleDirectives } from '../../format/layouts/write-parts';
import { LIMITS } from '../../format/problems/limits';
import type { Explanation, Fix } from '../../format/problems/problem';
import { resolveRules, type RuleChoices } from '../../format/rule-choices';
import type { SolvedPuzzle } from '../analysis';
import { indexOfPuzzle, type CheckContext } from './check';
import { isAmbiguous, isUnique } from './unique';
import { significanceIn } from './near-misses';

const WIDEST_RULES = { directions: DIRECTIONS, wrap: true };
const PLACEMENTS_WEIGHED = 16;

/** Reports the words at these indexes. One search explains all that can be shown, so many cost little more than one. */
export function reportNotFound(
  context: CheckContext,
  puzzle: SolvedPuzzle,
  missing: readonly number[],
): void {
  const { grid, rules, words, source } = puzzle;
  const severity = rules.contest ? 'error' : 'warning';
  const puzzleIndex = indexOfPuzzle(context.file, puzzle);
  let elsewhere: (Placement | undefined)[] | undefined;
  for (const [position, index] of missing.entries()) {
    context.problems.addDeferred(
      { code: 'word-not-found', severity, span: source.words[index], puzzleIndex },
      () => {
        elsewhere ??= findUnderOtherRules({
          grid,
          rules,
          words: missing.slice(0, LIMITS.problemsShown).map((at) => words[at]),
        });
        const placement = elsewhere.at(position);
        const absence = `${shortened(words[index])} is not in the grid.`;
        const lead = placement && explainOtherRules(context, puzzle, index, placement);
        return lead ? { ...lead, message: `${absence} ${lead.message}` } : { message: absence };
      },
    );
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

/** For each word, where it runs with the fewest rules changed. */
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
  const choices = [...(needed.directions ? [{ ...needed, directions: DIRECTIONS }] : []), needed].find(
    isHarmless,
  );
  return choices
    ? [
        {
          title: `Set ${listed(ruleDirectives(choices))}`,
          edits: setRules(text, file, indexOfPuzzle(file, puzzle), choices),
        },
      ]
    : [];
}
