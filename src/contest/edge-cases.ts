/** The edge cases of a contest. Each comes from its rules: wraps only where words wrap, absent words only where they may be absent. */
import type { Contest } from '../core/contest';
import { DIRECTIONS, isDiagonal, STEPS, type Direction } from '../core/direction';
import { sameCell, type Cell, type GridSize } from '../core/grid';
import { loopLength } from '../core/loops';
import { cellsOf, roomAhead } from '../core/placement';
import { counted } from '../core/wording';
import { reachOf } from './data/reach';
import * as word from './word-tests';

/** An edge case: something in test data that a wrong solution gets wrong. */
export interface Trap {
  /** Public: scripts match on it. */
  readonly name: string;
  /** Completes "Add ...". */
  readonly needs: string;
  /** Completes "Without it, the data may pass a solution that ...". */
  readonly bug: string;
  readonly isCoveredBy: (puzzle: word.AnsweredPuzzle) => boolean;
  /** Finds the words that cover it, unless it is about a size. */
  readonly test?: word.WordTest;
  /** It is about a bound of the contest. */
  readonly isBound?: boolean;
  /** It takes two puzzles of one file. */
  readonly isPair?: boolean;
}

/** How long a row of 20 and a column of 11 can agree. Data with lines that agree for longer would catch little more. */
const LATEST_DECOY = 28;
const DIAGONALS = DIRECTIONS.filter(isDiagonal);

function trap(name: string, needs: string, bug: string, test: word.WordTest): Trap {
  return { name, needs, bug, test, isCoveredBy: (puzzle) => puzzle.answers.some(test(puzzle)) };
}

function onlyIf(applies: boolean, ...traps: Trap[]): Trap[] {
  return applies ? traps : [];
}

function lapsFreely({ wrap, laps }: Contest): boolean {
  return wrap && laps !== false;
}

/**
 * Those that the rules leave room for. In tight rules, such as a 2×2 grid, a few may still have no valid input;
 * `possibleTraps` finds out which.
 */
export function trapsOf(contest: Contest): Trap[] {
  return [
    ...edgeTraps(contest),
    ...decoyTraps(contest),
    ...boundTraps(contest).map((trap) => ({ ...trap, isBound: true })),
    ...searchTraps(contest),
    ...listTraps(contest),
    ...answerTraps(contest),
  ];
}

/** What generated data aims at: the traps, and then finer ones, such as each direction of those that coverage counts as one. */
export function aimsOf(contest: Contest): Trap[] {
  const { directions, wrap, rows, columns } = contest;
  const swapTrap = (shape: string, test: word.WordTest): Trap =>
    trap(`${shape}-grid-far-end`, `a word at the far end of a ${shape} grid`, 'swaps rows and columns', test);
  return [
    ...trapsOf(contest),
    ...onlyIf(
      columns.max > rows.min,
      swapTrap(
        'wide',
        word.lies(({ column }, grid) => column >= grid.rows),
      ),
    ),
    ...onlyIf(
      rows.max > columns.min,
      swapTrap(
        'tall',
        word.lies(({ row }, grid) => row >= grid.columns),
      ),
    ),
    ...onlyIf(!directions.some(isDiagonal), ...DIAGONALS.map(forbiddenTrap)),
    ...onlyIf(!wrap, ...directions.map((direction) => falseWrapTrap(`false-wrap-${direction}`, [direction]))),
  ];
}

function edgeTraps(contest: Contest): Trap[] {
  const { directions, wrap } = contest;
  const lapTrap = (line: string, edge: string, along: readonly Direction[]): Trap[] =>
    onlyIf(
      lapsFreely(contest) && along.some((direction) => directions.includes(direction)),
      trap(
        `laps-${line}`,
        `a word that crosses ${edge} twice`,
        `wraps a ${line} only once, as by writing it out twice`,
        word.crosses(2, along),
      ),
    );
  return [
    ...directions.map(wrap ? wrapTrap : edgeTrap),
    ...directions.filter(isDiagonal).flatMap((direction) => cornerTraps(direction, wrap)),
    ...lapTrap('row', 'the left or right edge', ['R', 'L']),
    ...lapTrap('column', 'the top or bottom edge', ['D', 'U']),
    ...lapTrap('diagonal', 'an edge along a diagonal', DIAGONALS),
    ...onlyIf(
      wrap && !lapsFreely(contest),
      trap(
        'full-lap',
        'a word that uses every cell of its line',
        'stops a word one cell short of a lap',
        word.lies(({ length, direction }, grid) => length === loopLength(grid, direction)),
      ),
    ),
    trap(
      'last-row',
      'a word that starts in the last row',
      'stops looking one row early',
      word.startsInLastRow,
    ),
    trap(
      'last-column',
      'a word that starts in the last column',
      'stops looking one column early',
      word.startsInLastColumn,
    ),
  ];
}

function wrapTrap(direction: Direction): Trap {
  const { name } = STEPS[direction];
  return trap(
    `wrap-${direction}`,
    `a word that crosses the edge going ${name}`,
    `never wraps going ${name}`,
    word.crosses(1, [direction]),
  );
}

function edgeTrap(direction: Direction): Trap {
  const { name } = STEPS[direction];
  return trap(
    `edge-${direction}`,
    `a word that ends on the edge going ${name}`,
    `never looks ${name}, or stops one cell before the edge`,
    word.both(word.runs(direction), word.endsOnEdge),
  );
}

/** The corner that a diagonal direction points at. */
function cornerAhead({ rows, columns }: GridSize, direction: Direction): Cell {
  const { down, right } = STEPS[direction];
  return { row: down > 0 ? rows - 1 : 0, column: right > 0 ? columns - 1 : 0 };
}

function cornerTraps(direction: Direction, wrap: boolean): Trap[] {
  const { name, opposite } = STEPS[direction];
  return [
    trap(
      `from-corner-${direction}`,
      `a word that runs ${name} from the corner behind it`,
      `skips the first cell of the diagonals going ${name}`,
      word.lies((at, grid) => at.direction === direction && sameCell(at, cornerAhead(grid, opposite))),
    ),
    trap(
      `to-corner-${direction}`,
      `a word that runs ${name} ${wrap ? 'through' : 'into'} the corner ahead of it`,
      wrap ? `can't cross two edges at once going ${name}` : `never reaches the corner going ${name}`,
      word.lies(
        (at, grid) =>
          at.direction === direction &&
          cellsOf(grid, { ...at, length: wrap ? at.length - 1 : at.length }).some((cell) =>
            sameCell(cell, cornerAhead(grid, direction)),
          ),
      ),
    ),
  ];
}

function decoyTraps(contest: Contest): Trap[] {
  const { directions, wrap } = contest;
  const hasDiagonals = directions.some(isDiagonal);
  const forbidden = DIRECTIONS.filter((direction) => !directions.includes(direction));
  return [
    trap(
      'decoy',
      'a word that matches elsewhere in all but its last letter',
      'never compares the last letter',
      word.hasLastLetterDecoy,
    ),
    ...onlyIf(
      !hasDiagonals,
      trap(
        'diagonal',
        'a word that also runs along a diagonal',
        'searches the diagonals too',
        word.hasDiagonalCopy,
      ),
    ),
    ...forbidden.filter((direction) => hasDiagonals || !isDiagonal(direction)).map(forbiddenTrap),
    ...onlyIf(!wrap, falseWrapTrap('false-wrap', directions)),
    ...onlyIf(
      wrap && !lapsFreely(contest),
      trap(
        'false-lap',
        'a word that would match first by using a cell twice',
        'lets a word go round its line again',
        word.matchesByWrapping(directions),
      ),
    ),
  ];
}

function forbiddenTrap(direction: Direction): Trap {
  const { name } = STEPS[direction];
  return trap(
    `forbidden-${direction}`,
    `a word that would match first by running ${name}`,
    `searches ${name} too`,
    word.matchesForbidden([direction]),
  );
}

function falseWrapTrap(name: string, directions: readonly Direction[]): Trap {
  return trap(
    name,
    'a word that would match first by crossing an edge',
    'wraps, as a negative index does in Python',
    word.matchesByWrapping(directions),
  );
}

function boundTraps(contest: Contest): Trap[] {
  const reach = reachOf(contest);
  const atBounds = (
    { min, max }: { min: number; max: number },
    unit: string,
    make: (bound: number, bug: string) => Trap,
  ): Trap[] => [
    ...onlyIf(min < max, make(min, `counts on more than ${counted(min, unit)}`)),
    make(max, `has room for only ${counted(max - 1, unit)}`),
  ];
  const sizeTraps = (side: 'rows' | 'columns', unit: string): Trap[] =>
    atBounds(reach[side], unit, (bound, bug) => ({
      name: `${side}-${bound}`,
      needs: `a grid of ${counted(bound, unit)}`,
      bug,
      isCoveredBy: ({ grid }) => grid[side] === bound,
    }));
  const straight = lapsFreely(contest)
    ? contest.directions.filter((direction) => !isDiagonal(direction))
    : [];
  const listSizeTraps = reach.hasListBound
    ? atBounds(contest.words, 'word', (bound, bug) => ({
        name: `words-${bound}`,
        needs: `a list of ${counted(bound, 'word')}`,
        bug: bound === 0 ? 'counts on a word in every list' : bug,
        isCoveredBy: ({ answers }) => answers.length === bound,
      }))
    : [
        {
          name: `words-${reach.longList}`,
          needs: `a list of ${counted(reach.longList, 'word')} or more`,
          bug: 'has room for only so many words, though the problem sets no limit',
          isCoveredBy: ({ answers }: word.AnsweredPuzzle) => answers.length >= reach.longList,
        },
      ];
  return [
    ...sizeTraps('rows', 'row'),
    ...sizeTraps('columns', 'column'),
    ...atBounds(reach.wordLength, 'letter', (bound, bug) =>
      trap(
        `length-${bound}`,
        `a word of ${counted(bound, 'letter')}`,
        bug,
        word.each((answer) => answer.word.length === bound),
      ),
    ),
    ...straight.map((direction) => worstLineTrap(contest, 'short', direction)),
    ...straight.map((direction) => worstLineTrap(contest, 'long', direction)),
    ...listSizeTraps,
  ];
}

/** The longest word, from the last cell before the edge: the most laps, or the most text, that a word can need. */
function worstLineTrap(contest: Contest, extreme: 'short' | 'long', direction: Direction): Trap {
  const reach = reachOf(contest);
  const { name, down } = STEPS[direction];
  const [line, side] = down === 0 ? (['row', 'columns'] as const) : (['column', 'rows'] as const);
  const cells = extreme === 'short' ? reach.small[side] : reach[side].max;
  const longest = reach.wordLength.max;
  return trap(
    `${extreme}-line-${direction}`,
    `${counted(longest, 'letter')} going ${name} round a ${line} of ${cells}, from the last cell before the edge`,
    extreme === 'short'
      ? `allows too few laps going ${name}`
      : `unrolls too little of a ${line} going ${name}`,
    word.lies(
      (at, grid) =>
        at.direction === direction &&
        at.length === longest &&
        grid[side] === cells &&
        roomAhead(grid, at, direction) === 1,
    ),
  );
}

/** For solutions that search text, rather than walk from each cell. */
function searchTraps(contest: Contest): Trap[] {
  const { rows, columns, wordLength } = reachOf(contest);
  const agreed = Math.min(LATEST_DECOY, wordLength.max - 1, rows.max + columns.max - 4);
  return [
    ...onlyIf(
      lapsFreely(contest) && agreed > wordLength.min,
      trap(
        'late-decoy',
        `a word whose first ${agreed} letters also match elsewhere`,
        'compares only the first lap or two',
        word.hasDecoy((letters) => letters.slice(0, agreed)),
      ),
    ),
    trap(
      'false-start',
      'a word with a false start that overlaps it, as AAB has in AAAB',
      'never backs up after a mismatch',
      word.hasFalseStart,
    ),
    ...onlyIf(
      contest.directions.includes('R'),
      trap(
        'next-row',
        'a word that is also spelled from the end of one row into the next',
        'searches the grid as one long text',
        word.spillsIntoNextRow,
      ),
    ),
  ];
}

/** For solutions that look for all the words at once, or remember them. */
function listTraps({ words, puzzles, wordLength, directions }: Contest): Trap[] {
  const hasPairs = words.max > 1;
  return [
    ...onlyIf(
      hasPairs && wordLength.min < wordLength.max,
      trap(
        'prefix',
        'a word that begins with another',
        'stops at the first word on a path',
        word.hasListedPrefix,
      ),
      trap(
        'suffix',
        'a word that ends with another',
        'reports one word for each end cell',
        word.hasListedSuffix,
      ),
    ),
    ...onlyIf(
      hasPairs && directions.some((direction) => directions.includes(STEPS[direction].opposite)),
      trap(
        'reversal',
        'a word and its reversal',
        'takes a word and its reversal for one',
        word.hasListedReversal,
      ),
    ),
    ...onlyIf(
      hasPairs && directions.length > 1,
      trap(
        'shared-start',
        'two words that run different ways from one cell',
        'reports one word for each start cell',
        word.sharesStart,
      ),
    ),
    ...onlyIf(puzzles.max > 1, {
      ...trap(
        'repeated-word',
        'a word that an earlier puzzle of the file has in another place',
        'keeps answers from one puzzle to the next',
        word.isRepeated,
      ),
      isPair: true,
    }),
  ];
}

/** For words with no placement, or with several. */
function answerTraps({ absentWords, severalPlacements, directions }: Contest): Trap[] {
  return [
    ...onlyIf(
      absentWords,
      trap('absent', 'a word that is not in the grid', 'counts on finding every word', word.isAbsent),
      trap(
        'near-miss',
        'an absent word that matches in all but its last letter',
        'takes most of a word for the whole',
        word.isNearMiss,
      ),
    ),
    ...onlyIf(
      severalPlacements,
      trap(
        'several',
        'a word with several placements',
        'reports the last placement, or all of them',
        word.hasSeveralPlacements,
      ),
      trap(
        'palindrome',
        'a word that reads the same both ways',
        'takes a palindrome for two words',
        word.readsBothWays,
      ),
      trap(
        'column-order',
        'a word that is also in a later row but an earlier column',
        'loops over the columns before the rows',
        word.hasRivalByColumn,
      ),
    ),
    ...onlyIf(
      severalPlacements && directions.length > 1,
      trap(
        'direction-order',
        'a word that also starts in a later cell, in an earlier direction',
        'loops over the directions before the cells',
        word.hasRivalByDirection,
      ),
      trap(
        'same-cell',
        'a word that runs two ways from its first cell',
        'tries the directions in another order',
        word.hasRivalInCell,
      ),
    ),
  ];
}
