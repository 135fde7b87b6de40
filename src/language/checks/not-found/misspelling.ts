import { cellIndex, letterAt, letterOfUnit, withChanges, type CellChange } from '../../../core/grid';
import { isWordJoiner, wordLetters } from '../../../core/letters';
import { ABSENT_UNIT, patternMaker } from '../../../core/pattern';
import { cellAlong, lettersAlong } from '../../../core/placement';
import { solve, type Puzzle } from '../../../core/puzzle';
import { describeCell, describePlacement, shortened } from '../../../core/wording';
import { readOrigin } from '../../../format/edits/generated';
import { cellSpanFinder, letterSpans } from '../../../format/grid/cell-spans';
import type { Explanation, Fix } from '../../../format/problems/problem';
import { applyEdits, replace, type Edit } from '../../../format/text/edit';
import { describeCharacter, latinLookAlike } from '../../../format/text/look-alikes';
import type { SolvedPuzzle } from '../../analysis';
import {
  addsBlockedWord,
  cellEdits,
  leavesWordsAlone,
  nativeLetterTest,
  replaceLetter,
} from '../../fixes/cell-change';
import { RARITY } from '../../fixes/rarity';
import type { CheckContext } from '../check';
import { isRepeated } from '../duplicates';
import { isUnique } from '../unique';
import { rarityOf, type LetterTypo, type NearMiss } from './near-misses';

const CAUSES: Readonly<Record<LetterTypo, string>> = {
  changed: 'one letter differs',
  swapped: 'two letters are swapped',
  dropped: 'the word lacks a letter',
  added: 'the word has a letter too many',
  repeated: 'the word repeats a letter',
};

/** A letter with this many cells is no stranger to its grid. */
const COMMON = 5;

function occursOnce(puzzle: Puzzle, word: string): boolean {
  return isUnique(puzzle, solve({ ...puzzle, words: [word] })[0]);
}

/** What would make the run spell the word. There is nothing if their lengths differ. */
function cellChangesFor({ grid, rules }: Puzzle, word: string, miss: NearMiss): CellChange[] {
  const pattern = patternMaker(grid, rules)(word);
  if (miss.placement.length !== pattern.length) return [];
  const changes = miss.offsets.map((offset) => ({
    cell: cellAlong(grid, miss.placement, offset),
    letter:
      (pattern[offset] === ABSENT_UNIT && wordLetters(word).at(offset)) ||
      letterOfUnit(grid, pattern[offset]),
  }));
  // A word that laps its line meets a cell more than once.
  return [...new Map(changes.map((change) => [cellIndex(grid, change.cell), change])).values()];
}

export function describeNearMiss(
  text: string,
  puzzle: SolvedPuzzle,
  index: number,
  miss: NearMiss,
): Explanation {
  const { grid, words, source } = puzzle;
  const { placement, offsets, typo } = miss;
  const cell = cellAlong(grid, placement, Math.min(offsets[0], placement.length - 1));
  const inGrid = letterAt(grid, cell);
  const letter = cellChangesFor(puzzle, words[index], miss).at(0)?.letter;
  const cause =
    letter && (latinLookAlike(letter) ?? letter) === (latinLookAlike(inGrid) ?? inGrid)
      ? `${describeCell(cell)} has ${describeLetter(inGrid)}, but the word has ${describeLetter(letter)}`
      : `${CAUSES[typo]}, at ${describeCell(cell)}`;
  return {
    message: `${shortened(lettersAlong(grid, placement).join(''))} runs ${describePlacement(grid, placement)}: ${cause}.`,
    related: [{ span: cellSpanFinder(text, source)(cell), message: 'The letter that differs' }],
  };
}

function describeLetter(letter: string): string {
  return /^[A-Z]$/.test(letter) ? `the Latin letter ${letter}` : describeCharacter(letter);
}

/** Changes the grid to suit the word, or the word to suit the grid. Neither spreads a stray alphabet. */
export function nearMissFixes(
  context: CheckContext,
  puzzle: SolvedPuzzle,
  index: number,
  miss: NearMiss,
): Fix[] {
  return [...fixGrid(context, puzzle, index, miss), ...fixWord(puzzle, index, miss)];
}

function fixGrid(
  { text, options }: CheckContext,
  puzzle: SolvedPuzzle,
  index: number,
  miss: NearMiss,
): Fix[] {
  const word = puzzle.words[index];
  const changes = cellChangesFor(puzzle, word, miss);
  // A generated grid has no typos, but may hide a message, which placing the word respects.
  if (readOrigin(text, puzzle)) return [];
  if (changes.length === 0 || !nativeLetterTest(puzzle.grid)(changes[0].letter)) return [];
  const grid = withChanges(puzzle.grid, changes);
  const others = { ...puzzle, words: puzzle.words.filter((other) => other !== word) };
  const cells = changes.map(({ cell }) => cell);
  const isHarmless =
    leavesWordsAlone(others, grid, cells) &&
    occursOnce({ ...puzzle, grid }, word) &&
    !addsBlockedWord(puzzle, { ...puzzle, grid }, options.blockedWords);
  if (!isHarmless) return [];

  const edits = cellEdits(text, puzzle, changes);
  if (miss.typo === 'swapped') {
    const title = `Swap the letters at ${describeCell(cells[0])} and ${describeCell(cells[1])}`;
    // No typo swaps two letters of different rows.
    return [
      { title, edits, rarity: cells[0].row === cells[1].row ? RARITY.swappedInGrid : RARITY.wholeLine },
    ];
  }
  const [{ letter }] = changes;
  const title =
    changes.length === 1
      ? `Change ${describeCell(cells[0])} to ${letter}`
      : "Change the grid's letters to the word's";
  return [
    {
      title,
      edits,
      rarity: isGridLikelier(puzzle, changes[0]) || miss.isOnEveryLap ? RARITY.changedInGrid : RARITY.added,
    },
  ];
}

/**
 * Of a word and a grid that differ in one letter, the one whose letter is out of place has the typo. Failing that,
 * a contest's words are copied off its grid by hand, while another puzzle's are real words, whose typos are seen.
 */
function isGridLikelier({ grid, rules }: Puzzle, { cell, letter }: CellChange): boolean {
  const copies = (wanted: string): number => grid.cells.split(wanted, COMMON + 1).length - 1;
  return rules.contest ? copies(letterAt(grid, cell)) === 1 && copies(letter) === COMMON : copies(letter) > 0;
}

function fixWord(puzzle: SolvedPuzzle, index: number, miss: NearMiss): Fix[] {
  const letters = lettersAlong(puzzle.grid, miss.placement);
  const isNative = nativeLetterTest(puzzle.grid);
  if (isRepeated(puzzle, index) || !miss.offsets.every((at) => at >= letters.length || isNative(letters[at])))
    return [];
  const word = puzzle.words[index];
  const retyped = applyEdits(word, retyping(word, letters, miss));
  const spelled = letters.join('');
  // Where ß stands for two cells, the word's letters and the grid's are out of step.
  const patternOf = patternMaker(puzzle.grid, puzzle.rules);
  const fixed = patternOf(retyped) === patternOf(spelled) ? retyped : spelled;
  if (!occursOnce(puzzle, fixed)) return [];
  return [
    {
      title: `Change the word to ${shortened(fixed)}`,
      edits: [replace(puzzle.source.words[index], fixed)],
      rarity: miss.isOnEveryLap ? RARITY.wholeLine : rarityOf(miss),
    },
  ];
}

/** Edits that give the word these letters, and keep its case and punctuation. */
function retyping(word: string, letters: readonly string[], { typo, offsets }: NearMiss): Edit[] {
  const spans = letterSpans(word, { start: 0, end: word.length });
  return offsets
    .filter((offset) => offset < spans.length)
    .map((offset) => {
      if (typo === 'added' || typo === 'repeated') return replace(spans[offset], '');
      const edit = replaceLetter(word, spans[offset], letters[offset]);
      if (typo !== 'dropped') return edit;
      // A mark in the letter's place, such as `?`, was typed for it.
      const isMistyped = /[^\p{L}\p{M}]/u.test(word[edit.start - 1]) && !isWordJoiner(word[edit.start - 1]);
      return replace({ start: edit.start - Number(isMistyped), end: edit.start }, edit.text);
    });
}
