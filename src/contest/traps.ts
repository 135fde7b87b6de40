import { STEPS, type Direction } from '../core/direction';
import { roomAhead } from '../core/placement';
import { CONTEST_LIMITS, DIRECTION_SETS } from '../core/rules';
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
}

const { rows: ROWS, columns: COLUMNS, wordLength: LENGTH } = CONTEST_LIMITS;
const LONG_LIST = 200;
/** How long a row of 20 and a column of 11 can agree. One letter more, and each would read the same backwards. */
const LATEST_DECOY = 28;

function trap(name: string, needs: string, bug: string, test: word.WordTest): Trap {
  return { name, needs, bug, isCoveredBy: (puzzle) => puzzle.answers.some(test(puzzle)) };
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

function sizeTraps(side: 'rows' | 'columns'): Trap[] {
  const { min, max } = CONTEST_LIMITS[side];
  return [min, max].map((bound) => ({
    name: `${side}-${bound}`,
    needs: `a grid of ${bound} ${side}`,
    bug: bound === min ? `counts on more than ${min} ${side}` : `has room for only ${max - 1} ${side}`,
    isCoveredBy: ({ grid }) => grid[side] === bound,
  }));
}

function lengthTrap(bound: number): Trap {
  return trap(
    `length-${bound}`,
    `a word of ${bound} letters`,
    bound === LENGTH.min ? `counts on more than ${bound} letters` : `has room for only ${bound - 1} letters`,
    word.each(({ length }) => length === bound),
  );
}

/** The longest word, from the last cell before the edge: the most laps, or the most text, that a word can need. */
function worstLineTrap(extreme: 'short' | 'long', direction: Direction): Trap {
  const { name, down } = STEPS[direction];
  const [line, { min, max }] = down === 0 ? ['row', COLUMNS] : ['column', ROWS];
  const cells = extreme === 'short' ? min : max;
  return trap(
    `${extreme}-line-${direction}`,
    `${LENGTH.max} letters going ${name} round a ${line} of ${cells}, from the last cell before the edge`,
    extreme === 'short'
      ? `allows too few laps going ${name}`
      : `unrolls too little of a ${line} going ${name}`,
    word.each(
      (answer, grid) =>
        answer.direction === direction &&
        answer.length === LENGTH.max &&
        word.lineLength(grid, direction) === cells &&
        roomAhead(grid, answer, direction) === 1,
    ),
  );
}

export const TRAPS: readonly Trap[] = [
  ...DIRECTION_SETS.straight.map(wrapTrap),
  trap(
    'laps-row',
    'a word that crosses the left or right edge twice',
    'wraps a row only once, as by writing it out twice',
    word.crosses(2, ['R', 'L']),
  ),
  trap(
    'laps-column',
    'a word that crosses the top or bottom edge twice',
    'wraps a column only once, as by writing it out twice',
    word.crosses(2, ['D', 'U']),
  ),
  trap('last-row', 'a word that starts in the last row', 'stops looking one row early', word.startsInLastRow),
  trap(
    'last-column',
    'a word that starts in the last column',
    'stops looking one column early',
    word.startsInLastColumn,
  ),
  trap(
    'decoy',
    'a word that matches elsewhere in all but its last letter',
    'never compares the last letter',
    word.hasLastLetterDecoy,
  ),
  trap(
    'diagonal',
    'a word that also runs along a diagonal',
    'searches the diagonals too',
    word.hasDiagonalCopy,
  ),
  ...sizeTraps('rows'),
  ...sizeTraps('columns'),
  lengthTrap(LENGTH.min),
  lengthTrap(LENGTH.max),
  ...DIRECTION_SETS.straight.map((direction) => worstLineTrap('short', direction)),
  ...DIRECTION_SETS.straight.map((direction) => worstLineTrap('long', direction)),
  {
    name: `words-${LONG_LIST}`,
    needs: `a list of ${LONG_LIST} words or more`,
    bug: 'has room for only so many words, though the problem sets no limit',
    isCoveredBy: ({ answers }) => answers.length >= LONG_LIST,
  },
  trap(
    'late-decoy',
    `a word whose first ${LATEST_DECOY} letters also match elsewhere`,
    'compares only the first lap or two',
    word.hasDecoy((letters) => letters.slice(0, LATEST_DECOY)),
  ),
  trap(
    'false-start',
    'a word with a false start that overlaps it, as AAB has in AAAB',
    'never backs up after a mismatch',
    word.hasFalseStart,
  ),
  trap(
    'next-row',
    'a word that is also spelled from the end of one row into the next',
    'searches the grid as one long text',
    word.spillsIntoNextRow,
  ),
  trap(
    'prefix',
    'a word that begins with another',
    'stops at the first word on a path',
    word.hasListedPrefix,
  ),
  trap('suffix', 'a word that ends with another', 'reports one word for each end cell', word.hasListedSuffix),
  trap(
    'reversal',
    'a word and its reversal',
    'takes a word and its reversal for one',
    word.hasListedReversal,
  ),
  trap(
    'shared-start',
    'two words that run different ways from one cell',
    'reports one word for each start cell',
    word.sharesStart,
  ),
  trap(
    'repeated-word',
    'a word that an earlier puzzle of the file has in another place',
    'keeps answers from one puzzle to the next',
    word.isRepeated,
  ),
];
