import { cellIndex, letterAt, letterOfUnit, withChanges, type CellChange } from '../../../core/grid';
import { wordLetters } from '../../../core/letters';
import { ABSENT_UNIT, patternMaker } from '../../../core/pattern';
import { cellAlong, lettersAlong, type Placement } from '../../../core/placement';
import { solve, type Puzzle } from '../../../core/puzzle';
import { describeCell, describePlacement, shortened } from '../../../core/wording';
import { cellSpanFinder, letterSpans } from '../../../format/grid/cell-spans';
import type { Explanation, Fix } from '../../../format/problems/problem';
import { applyEdits, replace } from '../../../format/text/edit';
import { describeCharacter, latinLookAlike } from '../../../format/text/look-alikes';
import type { SolvedPuzzle } from '../../analysis';
import {
  addsBlockedWord,
  cellEdits,
  leavesWordsAlone,
  nativeLetterTest,
  replaceLetter,
} from '../../fixes/cell-change';
import type { CheckContext } from '../check';
import { isRepeated } from '../duplicates';
import { isUnique } from '../unique';
import { differences } from './near-misses';

/** Where the grid and the word disagree. `letter` is the word's. */
interface Difference extends CellChange {
  readonly offset: number;
}

function occursOnce(puzzle: Puzzle, word: string): boolean {
  return isUnique(puzzle, solve({ ...puzzle, words: [word] })[0]);
}

/** Explains a placement that spells the word but for one letter, or but for look-alikes. */
export function explainMisspelling(
  context: CheckContext,
  puzzle: SolvedPuzzle,
  index: number,
  placement: Placement,
): Explanation {
  const { grid, rules, words, source } = puzzle;
  const pattern = patternMaker(grid, rules)(words[index]);
  const typed = wordLetters(words[index]);
  const differing = differences(grid, pattern, placement).map((offset) => ({
    offset,
    cell: cellAlong(grid, placement, offset),
    letter: (pattern[offset] === ABSENT_UNIT && typed.at(offset)) || letterOfUnit(grid, pattern[offset]),
  }));
  const [{ cell, letter }] = differing;
  const inGrid = letterAt(grid, cell);
  const isLookAlike = (latinLookAlike(letter) ?? letter) === (latinLookAlike(inGrid) ?? inGrid);
  const cause = isLookAlike
    ? `${describeCell(cell)} has ${describeLetter(inGrid)}, but the word has ${describeLetter(letter)}`
    : `one letter differs, at ${describeCell(cell)}`;
  const spelled = lettersAlong(grid, placement).join('');
  return {
    message: `${shortened(spelled)} runs ${describePlacement(grid, placement)}: ${cause}.`,
    related: [{ span: cellSpanFinder(context.text, source)(cell), message: 'The letter that differs' }],
    fixes: () => {
      // A fix should take a stray alphabet out, not spread it.
      const isNative = nativeLetterTest(grid);
      return [
        ...(isNative(letter) ? fixGrid(context, puzzle, index, differing) : []),
        ...(isNative(inGrid) && !isRepeated(puzzle, index) ? fixWord(puzzle, index, differing, spelled) : []),
      ];
    },
  };
}

function describeLetter(letter: string): string {
  return /^[A-Z]$/.test(letter) ? `the Latin letter ${letter}` : describeCharacter(letter);
}

function fixGrid(
  { text, options }: CheckContext,
  puzzle: SolvedPuzzle,
  index: number,
  differing: readonly Difference[],
): Fix[] {
  // A word that laps its line meets a cell more than once.
  const changes = [
    ...new Map(differing.map((change) => [cellIndex(puzzle.grid, change.cell), change])).values(),
  ];
  const grid = withChanges(puzzle.grid, changes);
  const others = { ...puzzle, words: puzzle.words.filter((word) => word !== puzzle.words[index]) };
  const cells = changes.map(({ cell }) => cell);
  const isHarmless =
    leavesWordsAlone(others, grid, cells) &&
    occursOnce({ ...puzzle, grid }, puzzle.words[index]) &&
    !addsBlockedWord(puzzle, { ...puzzle, grid }, options.blockedWords);
  if (!isHarmless) return [];
  const title =
    changes.length === 1
      ? `Change ${describeCell(cells[0])} to ${changes[0].letter}`
      : "Change the grid's letters to the word's";
  return [{ title, edits: cellEdits(text, puzzle, changes) }];
}

function fixWord(
  puzzle: SolvedPuzzle,
  index: number,
  differing: readonly Difference[],
  spelled: string,
): Fix[] {
  const word = puzzle.words[index];
  const letters = letterSpans(word, { start: 0, end: word.length });
  const edits = differing
    .filter(({ offset }) => offset < letters.length)
    .map(({ offset, cell }) => replaceLetter(word, letters[offset], letterAt(puzzle.grid, cell)));
  const retyped = applyEdits(word, edits);
  // Where ß stands for two cells, the word's letters and the grid's are out of step.
  const patternOf = patternMaker(puzzle.grid, puzzle.rules);
  const fixed = patternOf(retyped) === patternOf(spelled) ? retyped : spelled;
  if (!occursOnce(puzzle, fixed)) return [];
  return [
    {
      title: `Change the word to ${shortened(fixed)}`,
      edits: [replace(puzzle.source.words[index], fixed)],
    },
  ];
}
