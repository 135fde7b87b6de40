/**
 * Lists the edge cases that a contest's test data should cover. The list depends on the rules: it has wrapping words only if
 * words wrap, and absent words only if they may be absent.
 */
import type { Contest } from '../core/contest';
import { DIRECTIONS, isDiagonal, STEPS, type Direction } from '../core/direction';
import { sameCell, type Cell, type GridSize } from '../core/grid';
import { loopLength } from '../core/loops';
import { cellsOf, roomAhead } from '../core/placement';
import { counted } from '../core/wording';
import { reachableLimitsOf } from './data/reachable-limits';
import * as word from './word-tests';

/** Something in test data that exposes one kind of bug. */
export interface EdgeCase {
  /** The name is public: scripts match on it. */
  readonly name: string;
  /** Completes "Add ...". */
  readonly needs: string;
  /** Completes "Without it, the data may pass a solution that ...". */
  readonly bug: string;
  readonly isCoveredBy: (puzzle: word.AnsweredPuzzle) => boolean;
  /** Finds the words that cover it. An edge case about the size of a grid or a list has no such test. */
  readonly test?: word.WordTest;
  /** It tests one of the contest's limits, such as the most rows. */
  readonly isBound?: boolean;
  /** Covering it takes two puzzles in the same file. */
  readonly isPair?: boolean;
}

/** A wrapping row of 20 and a column of 11 can agree for this many letters. A longer decoy would catch few more bugs. */
const LATEST_DECOY = 28;
const DIAGONALS = DIRECTIONS.filter(isDiagonal);

/**
 * The edge cases that apply under these rules. Under tight rules, such as a 2×2 grid, a few may have no valid input, and
 * `findExamples` finds out which.
 */
export function edgeCasesOf(contest: Contest): EdgeCase[] {
  return [
    ...borderCases(contest),
    ...decoyCases(contest),
    ...boundCases(contest).map((edgeCase) => ({ ...edgeCase, isBound: true })),
    ...textSearchCases(contest),
    ...wordListCases(contest),
    ...placementCountCases(contest),
  ];
}

/** What the generator tries to cover: the edge cases, and then finer ones, such as a false wrap in each separate direction. */
export function generatorEdgeCasesOf(contest: Contest): EdgeCase[] {
  const { directions, wrap, rows, columns } = contest;
  const farEndCase = (shape: string, test: word.WordTest): EdgeCase =>
    wordCase(
      `${shape}-grid-far-end`,
      `a word at the far end of a ${shape} grid`,
      'swaps rows and columns',
      test,
    );
  return [
    ...edgeCasesOf(contest),
    ...onlyIf(
      columns.max > rows.min,
      farEndCase(
        'wide',
        word.lies(({ column }, grid) => column >= grid.rows),
      ),
    ),
    ...onlyIf(
      rows.max > columns.min,
      farEndCase(
        'tall',
        word.lies(({ row }, grid) => row >= grid.columns),
      ),
    ),
    ...onlyIf(!directions.some(isDiagonal), ...DIAGONALS.map(forbiddenDirectionCase)),
    ...onlyIf(!wrap, ...directions.map((direction) => falseWrapCase(`false-wrap-${direction}`, [direction]))),
  ];
}

/** Edge cases at the edges and corners of the grid. */
function borderCases(contest: Contest): EdgeCase[] {
  const { directions, wrap } = contest;
  const lapCase = (line: string, edge: string, along: readonly Direction[]): EdgeCase[] =>
    onlyIf(
      lapsFreely(contest) && along.some((direction) => directions.includes(direction)),
      wordCase(
        `laps-${line}`,
        `a word that crosses ${edge} twice`,
        `wraps a ${line} only once, as by writing it out twice`,
        word.crosses(2, along),
      ),
    );
  return [
    ...directions.map(wrap ? wrapCase : endsOnEdgeCase),
    ...directions.filter(isDiagonal).flatMap((direction) => cornerCases(direction, wrap)),
    ...lapCase('row', 'the left or right edge', ['R', 'L']),
    ...lapCase('column', 'the top or bottom edge', ['D', 'U']),
    ...lapCase('diagonal', 'an edge along a diagonal', DIAGONALS),
    ...onlyIf(
      wrap && !lapsFreely(contest),
      wordCase(
        'full-lap',
        'a word that uses every cell of its line',
        'stops a word one cell short of a lap',
        word.lies(({ length, direction }, grid) => length === loopLength(grid, direction)),
      ),
    ),
    wordCase(
      'last-row',
      'a word that starts in the last row',
      'stops looking one row early',
      word.startsInLastRow,
    ),
    wordCase(
      'last-column',
      'a word that starts in the last column',
      'stops looking one column early',
      word.startsInLastColumn,
    ),
  ];
}

function wrapCase(direction: Direction): EdgeCase {
  const { name } = STEPS[direction];
  return wordCase(
    `wrap-${direction}`,
    `a word that crosses the edge going ${name}`,
    `never wraps going ${name}`,
    word.crosses(1, [direction]),
  );
}

function endsOnEdgeCase(direction: Direction): EdgeCase {
  const { name } = STEPS[direction];
  return wordCase(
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

function cornerCases(direction: Direction, wrap: boolean): EdgeCase[] {
  const { name, opposite } = STEPS[direction];
  return [
    wordCase(
      `from-corner-${direction}`,
      `a word that runs ${name} from the corner behind it`,
      `skips the first cell of the diagonals going ${name}`,
      word.lies((at, grid) => at.direction === direction && sameCell(at, cornerAhead(grid, opposite))),
    ),
    wordCase(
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

/** Edge cases in which the grid spells a word, or most of it, in a place that is not its answer. */
function decoyCases(contest: Contest): EdgeCase[] {
  const { directions, wrap } = contest;
  const hasDiagonals = directions.some(isDiagonal);
  const forbidden = DIRECTIONS.filter((direction) => !directions.includes(direction));
  return [
    wordCase(
      'decoy',
      'a word that matches elsewhere in all but its last letter',
      'never compares the last letter',
      word.hasLastLetterDecoy,
    ),
    ...onlyIf(
      !hasDiagonals,
      wordCase(
        'diagonal',
        'a word that also runs along a diagonal',
        'searches the diagonals too',
        word.hasDiagonalCopy,
      ),
    ),
    ...forbidden.filter((direction) => hasDiagonals || !isDiagonal(direction)).map(forbiddenDirectionCase),
    ...onlyIf(!wrap, falseWrapCase('false-wrap', directions)),
    ...onlyIf(
      wrap && !lapsFreely(contest),
      wordCase(
        'false-lap',
        'a word that would match first by using a cell twice',
        'lets a word go round its line again',
        word.matchesByWrapping(directions),
      ),
    ),
  ];
}

function forbiddenDirectionCase(direction: Direction): EdgeCase {
  const { name } = STEPS[direction];
  return wordCase(
    `forbidden-${direction}`,
    `a word that would match first by running ${name}`,
    `searches ${name} too`,
    word.matchesForbidden([direction]),
  );
}

function falseWrapCase(name: string, directions: readonly Direction[]): EdgeCase {
  return wordCase(
    name,
    'a word that would match first by crossing an edge',
    'wraps, as a negative index does in Python',
    word.matchesByWrapping(directions),
  );
}

/** Edge cases at the least and the most of each limit. */
function boundCases(contest: Contest): EdgeCase[] {
  const limits = reachableLimitsOf(contest);
  const atBounds = (
    { min, max }: { min: number; max: number },
    unit: string,
    make: (bound: number, bug: string) => EdgeCase,
  ): EdgeCase[] => [
    ...onlyIf(min < max, make(min, `counts on more than ${counted(min, unit)}`)),
    make(max, `has room for only ${counted(max - 1, unit)}`),
  ];
  const sizeCases = (side: 'rows' | 'columns', unit: string): EdgeCase[] =>
    atBounds(limits[side], unit, (bound, bug) => ({
      name: `${side}-${bound}`,
      needs: `a grid of ${counted(bound, unit)}`,
      bug,
      isCoveredBy: ({ grid }) => grid[side] === bound,
    }));
  const straight = lapsFreely(contest)
    ? contest.directions.filter((direction) => !isDiagonal(direction))
    : [];
  const listSizeCases = limits.hasListBound
    ? atBounds(contest.words, 'word', (bound, bug) => ({
        name: `words-${bound}`,
        needs: `a list of ${counted(bound, 'word')}`,
        bug: bound === 0 ? 'counts on a word in every list' : bug,
        isCoveredBy: ({ answers }) => answers.length === bound,
      }))
    : [
        {
          name: `words-${limits.longList}`,
          needs: `a list of ${counted(limits.longList, 'word')} or more`,
          bug: 'has room for only so many words, though the problem sets no limit',
          isCoveredBy: ({ answers }: word.AnsweredPuzzle) => answers.length >= limits.longList,
        },
      ];
  return [
    ...sizeCases('rows', 'row'),
    ...sizeCases('columns', 'column'),
    ...atBounds(limits.wordLength, 'letter', (bound, bug) =>
      wordCase(
        `length-${bound}`,
        `a word of ${counted(bound, 'letter')}`,
        bug,
        word.each((answer) => answer.word.length === bound),
      ),
    ),
    ...straight.map((direction) => worstLineCase(contest, 'short', direction)),
    ...straight.map((direction) => worstLineCase(contest, 'long', direction)),
    ...listSizeCases,
  ];
}

/**
 * The longest word, starting in the last cell before the edge. It needs the most laps of a short line, or the most text of a
 * long one.
 */
function worstLineCase(contest: Contest, extreme: 'short' | 'long', direction: Direction): EdgeCase {
  const limits = reachableLimitsOf(contest);
  const { name, down } = STEPS[direction];
  const [line, side] = down === 0 ? (['row', 'columns'] as const) : (['column', 'rows'] as const);
  const cells = extreme === 'short' ? limits.small[side] : limits[side].max;
  const longest = limits.wordLength.max;
  return wordCase(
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

/** Edge cases for solutions that use a string search, rather than walk from each cell. */
function textSearchCases(contest: Contest): EdgeCase[] {
  const { rows, columns, wordLength } = reachableLimitsOf(contest);
  const agreed = Math.min(LATEST_DECOY, wordLength.max - 1, rows.max + columns.max - 4);
  return [
    ...onlyIf(
      lapsFreely(contest) && agreed > wordLength.min,
      wordCase(
        'late-decoy',
        `a word whose first ${agreed} letters also match elsewhere`,
        'compares only the first lap or two',
        word.hasDecoy((letters) => letters.slice(0, agreed)),
      ),
    ),
    wordCase(
      'false-start',
      'a word with a false start that overlaps it, as AAB has in AAAB',
      'never backs up after a mismatch',
      word.hasFalseStart,
    ),
    ...onlyIf(
      contest.directions.includes('R'),
      wordCase(
        'next-row',
        'a word that is also spelled from the end of one row into the next',
        'searches the grid as one long text',
        word.spillsIntoNextRow,
      ),
    ),
  ];
}

/** Edge cases for solutions that look for all the words at once, as with a trie, or that cache their answers. */
function wordListCases({ words, puzzles, wordLength, directions }: Contest): EdgeCase[] {
  const hasPairs = words.max > 1;
  return [
    ...onlyIf(
      hasPairs && wordLength.min < wordLength.max,
      wordCase(
        'prefix',
        'a word that begins with another',
        'stops at the first word on a path',
        word.hasListedPrefix,
      ),
      wordCase(
        'suffix',
        'a word that ends with another',
        'reports one word for each end cell',
        word.hasListedSuffix,
      ),
    ),
    ...onlyIf(
      hasPairs && directions.some((direction) => directions.includes(STEPS[direction].opposite)),
      wordCase(
        'reversal',
        'a word and its reversal',
        'takes a word and its reversal for one',
        word.hasListedReversal,
      ),
    ),
    ...onlyIf(
      hasPairs && directions.length > 1,
      wordCase(
        'shared-start',
        'two words that run different ways from one cell',
        'reports one word for each start cell',
        word.sharesStart,
      ),
    ),
    ...onlyIf(puzzles.max > 1, {
      ...wordCase(
        'repeated-word',
        'a word that an earlier puzzle of the file has in another place',
        'keeps answers from one puzzle to the next',
        word.isRepeated,
      ),
      isPair: true,
    }),
  ];
}

/** Edge cases for words with no placement, or with several. */
function placementCountCases({ absentWords, severalPlacements, directions }: Contest): EdgeCase[] {
  return [
    ...onlyIf(
      absentWords,
      wordCase('absent', 'a word that is not in the grid', 'counts on finding every word', word.isAbsent),
      wordCase(
        'near-miss',
        'an absent word that matches in all but its last letter',
        'takes most of a word for the whole',
        word.isNearMiss,
      ),
    ),
    ...onlyIf(
      severalPlacements,
      wordCase(
        'several',
        'a word with several placements',
        'reports the last placement, or all of them',
        word.hasSeveralPlacements,
      ),
      wordCase(
        'palindrome',
        'a word that reads the same both ways',
        'takes a palindrome for two words',
        word.readsBothWays,
      ),
      wordCase(
        'column-order',
        'a word that is also in a later row but an earlier column',
        'loops over the columns before the rows',
        word.hasRivalByColumn,
      ),
    ),
    ...onlyIf(
      severalPlacements && directions.length > 1,
      wordCase(
        'direction-order',
        'a word that also starts in a later cell, in an earlier direction',
        'loops over the directions before the cells',
        word.hasRivalByDirection,
      ),
      wordCase(
        'same-cell',
        'a word that runs two ways from its first cell',
        'tries the directions in another order',
        word.hasRivalInCell,
      ),
    ),
  ];
}

/** An edge case that a puzzle covers if any of its words passes the test. */
function wordCase(name: string, needs: string, bug: string, test: word.WordTest): EdgeCase {
  return { name, needs, bug, test, isCoveredBy: (puzzle) => puzzle.answers.some(test(puzzle)) };
}

function onlyIf(applies: boolean, ...edgeCases: EdgeCase[]): EdgeCase[] {
  return applies ? edgeCases : [];
}

function lapsFreely({ wrap, laps }: Contest): boolean {
  return wrap && laps !== false;
}
