/**
 * Chooses a package's wrong solutions. A judge refuses a package whose data lets one of them pass, and whether a bug
 * shows depends on the rules, the data and even the wording: swapping the row and the column is harmless if neither is
 * printed. No Python need be installed, so each bug of `media/package/bugs.diff` has a model here of what it prints.
 */
import type { Contest } from '../../core/contest';
import { DIRECTIONS, isDiagonal } from '../../core/direction';
import { solve } from '../../core/puzzle';
import { rulesOfContest, type Rules } from '../../core/rules';
import { NO_MATCHES, type Matches } from '../../core/search/matches';
import { search } from '../../core/search/search';
import { writeContest } from '../../format/layouts/contest/layout';
import { writeReport, type Solution } from '../../format/reports/report';
import { firstWrongToken } from '../judge/report-lines';
import type { SearchMethod } from './programs';

export interface Bug {
  readonly name: string;
  /** Whether the rules leave room for this mistake. By default they do. */
  readonly fits?: (contest: Contest, search: SearchMethod) => boolean;
  /** What the program prints for one test. */
  readonly output: (test: readonly Solution[], contest: Contest) => string;
}

const MOST_WRONG_SOLUTIONS = 6;
const FEWEST_WRONG_SOLUTIONS = 3;

/** The bugs that are most specific to the rules come first, since only the first few that the data defeats are used. */
const BUGS: readonly Bug[] = [
  {
    name: 'never_wraps',
    fits: ({ wrap }) => wrap,
    output: underRules(() => ({ wrap: false, laps: undefined })),
  },
  {
    name: 'never_reuses_a_cell',
    fits: ({ wrap, laps }) => wrap && laps !== false,
    output: underRules(() => ({ laps: false })),
  },
  { name: 'wraps_at_the_edges', fits: ({ wrap }) => !wrap, output: underRules(() => ({ wrap: true })) },
  {
    name: 'reuses_cells',
    fits: ({ laps }) => laps === false,
    output: underRules(() => ({ laps: undefined })),
  },
  {
    name: 'forgets_diagonals',
    fits: ({ directions }) => directions.some(isDiagonal) && !directions.every(isDiagonal),
    output: underRules(({ directions }) => ({ directions: directions.filter((code) => !isDiagonal(code)) })),
  },
  {
    name: 'tries_every_direction',
    // This bug and the next do several times the work, which on a large test could end in a timeout instead of a wrong answer.
    fits: ({ directions }, search) => directions.length < DIRECTIONS.length && search === 'plain_search',
    output: underRules(() => ({ directions: DIRECTIONS })),
  },
  {
    name: 'loops_over_directions_first',
    fits: ({ severalPlacements }, search) => severalPlacements && search === 'plain_search',
    output: changing((puzzle) => ({ matches: firstByDirection(puzzle) })),
  },
  {
    name: 'minds_letter_case',
    // The automaton has room only for capitals.
    fits: ({ letters }, search) => letters === 'any' && search === 'plain_search',
    output: changing((puzzle) => ({
      matches: search(
        { ...puzzle.grid, cells: rowsAsWritten(puzzle).join('') },
        puzzle.words,
        puzzle.rules,
        1,
      ),
    })),
  },
  {
    name: 'ignores_last_letter',
    output: changing((puzzle) => ({
      // The program works out the end from the whole word.
      matches: solve({ ...puzzle, words: puzzle.words.map((word) => word.slice(0, -1) || word) }, 1).map(
        ({ count, placements }, word) => ({
          count,
          placements: placements.map((start) => ({ ...start, length: puzzle.words[word].length })),
        }),
      ),
    })),
  },
  {
    name: 'skips_absent_words',
    fits: ({ absentWords }) => absentWords,
    output: changing((puzzle) =>
      answering(
        puzzle,
        [...puzzle.words.keys()].filter((word) => puzzle.matches[word].count > 0),
      ),
    ),
  },
  {
    name: 'forgets_last_direction',
    fits: ({ directions }) => directions.length > 1,
    output: underRules(({ directions }) => ({ directions: directions.slice(0, -1) })),
  },
  {
    name: 'swaps_row_and_column',
    output: changing((_, contest) => {
      const found = contest.output.found.replace(/\{(?:row|column)\}/g, (placeholder) =>
        placeholder === '{row}' ? '{column}' : '{row}',
      );
      return { rules: rulesOfContest({ ...contest, output: { ...contest.output, found } }) };
    }),
  },
  {
    name: 'sorts_the_words',
    output: changing((puzzle) =>
      answering(
        puzzle,
        [...puzzle.words.keys()].sort((a, b) => (puzzle.words[a] < puzzle.words[b] ? -1 : 1)),
      ),
    ),
  },
  { name: 'numbers_puzzles_from_zero', output: changing(({ number }) => ({ number: number - 1 })) },
];

/** These print too much, so any data defeats them, even under rules whose output tells nothing about the search. */
const LAST_RESORTS: readonly Bug[] = [
  { name: 'prompts_for_input', output: (test) => `How many puzzles?\n${report(test)}` },
  { name: 'echoes_the_puzzle_count', output: (test) => `${test.length}\n${report(test)}` },
  {
    name: 'leaves_debug_output',
    output: (test, { output }) =>
      test
        .map((puzzle) => `${rowsAsWritten(puzzle).join('\n')}\n${report([puzzle])}`)
        .join(output.blankLine === 'between' ? '\n' : ''),
  },
];

export const ALL_BUGS = [...BUGS, ...LAST_RESORTS];

/** The names of bugs that these tests defeat, even with a judge's usual checker, which ignores case and spacing. */
export function defeatedBugs(
  contest: Contest,
  search: SearchMethod,
  tests: readonly { readonly solutions: readonly Solution[]; readonly answers: string }[],
): string[] {
  const chosen: Bug[] = [];
  for (const bug of BUGS) {
    if (chosen.length === MOST_WRONG_SOLUTIONS || bug.fits?.(contest, search) === false) continue;
    if (tests.some(({ solutions, answers }) => firstWrongToken(bug.output(solutions, contest), answers)))
      chosen.push(bug);
  }
  const missing = Math.max(0, FEWEST_WRONG_SOLUTIONS - chosen.length);
  return [...chosen, ...LAST_RESORTS.slice(0, missing)].map(({ name }) => name);
}

function report(test: readonly Solution[]): string {
  return writeReport(test, 'contest');
}

function changing(change: (puzzle: Solution, contest: Contest) => Partial<Solution>): Bug['output'] {
  return (test, contest) => report(test.map((puzzle) => ({ ...puzzle, ...change(puzzle, contest) })));
}

function underRules(change: (contest: Contest) => Partial<Rules>): Bug['output'] {
  return changing((puzzle, contest) => ({
    matches: solve({ ...puzzle, rules: { ...puzzle.rules, ...change(contest) } }, 1),
  }));
}

/** Keeps only the answers for the words at these indexes, in this order. */
function answering({ words, matches }: Solution, indexes: readonly number[]): Partial<Solution> {
  return { words: indexes.map((index) => words[index]), matches: indexes.map((index) => matches[index]) };
}

/** The rows in the letter case that the input has. A `Grid` keeps only capitals. */
function rowsAsWritten(puzzle: Solution): string[] {
  return writeContest([puzzle])
    .split('\n')
    .slice(2, 2 + puzzle.grid.rows);
}

function firstByDirection(puzzle: Solution): Matches[] {
  const byDirection = puzzle.rules.directions.map((direction) =>
    solve({ ...puzzle, rules: { ...puzzle.rules, directions: [direction] } }, 1),
  );
  return puzzle.words.map((_, word) => byDirection.find((all) => all[word].count > 0)?.[word] ?? NO_MATCHES);
}
