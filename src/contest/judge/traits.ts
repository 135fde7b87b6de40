import { DIRECTIONS, STEPS } from '../../core/direction';
import type { Grid } from '../../core/grid';
import { loopLength } from '../../core/loops';
import { edgeCrossings, roomAhead, type Placement } from '../../core/placement';
import { describeTimes, formatNumber } from '../../core/wording';
import * as word from '../word-tests';

/** Something that a word has or lacks. */
export interface Trait {
  /** Public: scripts match on it. */
  readonly name: string;
  /** Completes "All failures ...". */
  readonly phrase: string;
  readonly test: word.WordTest;
}

/** A quantity that a program may have a limit on. It becomes a trait at the least value among the failures. */
export interface Scale {
  readonly name: string;
  readonly phrase: (least: number) => string;
  readonly measure: (answer: word.AnsweredWord, puzzle: word.AnsweredPuzzle) => number;
}

const trait = (name: string, phrase: string, test: word.WordTest): Trait => ({ name, phrase, test });

/** So likely to be the cause that they are named however few words there are. */
export const MAIN_TRAITS: readonly Trait[] = [
  ...DIRECTIONS.map((direction) => trait(direction, `run ${STEPS[direction].name}`, word.runs(direction))),
  trait('wraps', 'wrap', word.crosses(1)),
  trait('laps', 'wrap more than once', word.crosses(2)),
  trait('absent', 'lie nowhere in the grid', word.isAbsent),
  trait('several', 'appear in several places', word.hasSeveralPlacements),
];

/** Of two that explain as much, the earlier is named. */
export const OTHER_TRAITS: readonly Trait[] = [
  trait('horizontal', 'run along a row', word.runs('R', 'L')),
  trait('vertical', 'run along a column', word.runs('D', 'U')),
  trait('backward', 'run left or up', word.runs('L', 'U')),
  trait('forward', 'run right or down', word.runs('R', 'D')),
  trait('slanting', 'run along a diagonal', word.runs('DR', 'DL', 'UR', 'UL')),
  trait(
    'first-row',
    'start in the first row',
    word.lies(({ row }) => row === 0),
  ),
  trait(
    'first-column',
    'start in the first column',
    word.lies(({ column }) => column === 0),
  ),
  trait('last-row', 'start in the last row', word.startsInLastRow),
  trait('last-column', 'start in the last column', word.startsInLastColumn),
  trait('ends-on-edge', 'end on the edge', word.endsOnEdge),
  trait(
    'reuses-cell',
    'use a cell twice',
    word.lies(({ length, direction }, grid) => length > loopLength(grid, direction)),
  ),
  trait('repeated-word', 'appear elsewhere in an earlier puzzle', word.isRepeated),
  trait('prefix', 'begin with another listed word', word.hasListedPrefix),
  trait('suffix', 'end with another listed word', word.hasListedSuffix),
  trait('is-prefix', 'form the start of another listed word', word.isPrefix),
  trait('is-suffix', 'form the end of another listed word', word.isSuffix),
  trait('reversal', 'spell another listed word backwards', word.hasListedReversal),
  trait('shared-start', 'start in the same cell as another word', word.sharesStart),
  trait('false-start', 'overlap a false start, as AAB does in AAAB', word.hasFalseStart),
  trait('decoy', 'appear elsewhere but for the last letter', word.hasLastLetterDecoy),
  trait('diagonal', 'appear along a diagonal too', word.hasDiagonalCopy),
  trait('forbidden', 'match first in a direction that the rules forbid', word.matchesForbidden(DIRECTIONS)),
  trait(
    'false-wrap',
    'match first by wrapping further than the rules allow',
    word.matchesByWrapping(DIRECTIONS),
  ),
  trait('column-order', 'appear again in a later row but an earlier column', word.hasRivalByColumn),
  trait(
    'direction-order',
    'appear again from a later cell in an earlier direction',
    word.hasRivalByDirection,
  ),
  trait('same-cell', 'run two ways from one cell', word.hasRivalInCell),
  trait('palindrome', 'read the same both ways', word.readsBothWays),
  trait('next-row', 'appear from the end of one row into the next too', word.spillsIntoNextRow),
  trait(
    'oblong-grid',
    'lie in a grid that is not square',
    word.each((_, grid) => grid.rows !== grid.columns),
  ),
  trait(
    'tall-grid',
    'lie in a grid with more rows than columns',
    word.each((_, grid) => grid.rows > grid.columns),
  ),
  trait(
    'wide-grid',
    'lie in a grid with more columns than rows',
    word.each((_, grid) => grid.rows < grid.columns),
  ),
];

/** An absent word is below every threshold, so no such scale explains its failure. */
function ofPlacement(measure: (placement: Placement, grid: Grid) => number): Scale['measure'] {
  return ({ placement }, { grid }) => (placement ? measure(placement, grid) : -Infinity);
}

export const SCALES: readonly Scale[] = [
  {
    name: 'long',
    phrase: (least) => `run for ${least} letters or more`,
    measure: (answer) => answer.word.length,
  },
  {
    name: 'short',
    phrase: (least) => `run for ${-least} letters or fewer`,
    measure: (answer) => -answer.word.length,
  },
  {
    name: 'many-laps',
    phrase: (least) => `wrap ${describeTimes(least)} or more`,
    measure: ofPlacement((at, grid) => edgeCrossings(grid, at)),
  },
  {
    name: 'far',
    phrase: (least) => `need ${least} letters or more of the repeated row or column`,
    measure: ofPlacement(
      (at, grid) => loopLength(grid, at.direction) - roomAhead(grid, at, at.direction) + at.length,
    ),
  },
  {
    name: 'late-in-list',
    phrase: (least) => `come after word ${formatNumber(least)} of the list`,
    measure: ({ index }) => index,
  },
  {
    name: 'later-puzzle',
    phrase: (least) => `come after puzzle ${formatNumber(least - 1)}`,
    measure: (_, { number }) => number,
  },
  {
    name: 'many-rows',
    phrase: (least) => `lie in a grid of ${least} rows or more`,
    measure: (_, { grid }) => grid.rows,
  },
  {
    name: 'few-rows',
    phrase: (least) => `lie in a grid of ${-least} rows or fewer`,
    measure: (_, { grid }) => -grid.rows,
  },
  {
    name: 'few-columns',
    phrase: (least) => `lie in a grid of ${-least} columns or fewer`,
    measure: (_, { grid }) => -grid.columns,
  },
  {
    name: 'many-columns',
    phrase: (least) => `lie in a grid of ${least} columns or more`,
    measure: (_, { grid }) => grid.columns,
  },
];
