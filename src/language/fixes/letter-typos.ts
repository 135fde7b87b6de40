/**
 * Where a missing word has a near miss, either the word has the typo or the grid has. This proposes a fix for each, and
 * as a last resort one that writes the word into the grid.
 */
import { placeWord } from '../../core/generator/place-word';
import {
  cellIndex,
  EMPTY_CELL,
  letterAt,
  letterOfUnit,
  type Cell,
  type CellChange,
  type Grid,
} from '../../core/grid';
import { isWordJoiner, wordLength, wordLetters } from '../../core/letters';
import { ABSENT_UNIT, patternMaker } from '../../core/pattern';
import { cellAlong, coveredBy, lettersAlong } from '../../core/placement';
import { describeCell, describePlacement, listed, listedUpTo, shortened } from '../../core/wording';
import { readOrigin } from '../../format/edits/generated';
import { cellSpanFinder, letterSpans } from '../../format/grid/cell-spans';
import { applyEdits, replace, type Edit } from '../../format/text/edit';
import { describeCharacter, latinLookAlike } from '../../format/text/look-alikes';
import { lastIndexFrom } from '../../format/text/span';
import type { SolvedPuzzle } from '../analysis';
import { cellEdits, gridScriptTest, replaceLetter } from '../checks/cell-change';
import {
  findLookAlikes,
  findNearMisses,
  longEnoughTest,
  type LetterTypo,
  type NearMiss,
} from '../checks/near-misses';
import { dictionaryBonus, RARITY, type Candidate, type Symptom, type TypoContext } from './candidate';

const CAUSES: Readonly<Record<LetterTypo, string>> = {
  changed: 'one letter differs',
  swapped: 'two letters are swapped',
  dropped: 'the word lacks a letter',
  added: 'the word has a letter too many',
  repeated: 'the word repeats a letter',
};

/** A short word has many near misses, and a menu has room for few. */
const NEAR_MISSES_FOLLOWED = 24;
const CELLS_NAMED = 12;

/**
 * For each symptom, returns the candidates that would put its word in the grid, the likeliest first. One search serves
 * them all. With `skipShortWords`, a word so short that its near misses may be chance gets none.
 */
export function letterTypos(
  { text, puzzle }: TypoContext,
  symptoms: readonly Symptom[],
  skipShortWords = false,
): Candidate[][] {
  if (!puzzle.grid || symptoms.length === 0) return [];
  const { grid, matches } = puzzle;
  const indexes = symptoms.map((symptom) => wordIndexOf(puzzle, symptom));
  const words = indexes.map((index, at) =>
    ['word-not-found', 'palindrome'].includes(symptoms[at].code) && matches[index].count === 0
      ? puzzle.words[index]
      : '',
  );
  const isLongEnough = longEnoughTest(puzzle);
  const lookAlikes = findLookAlikes(puzzle, words);
  const nearMisses = findNearMisses(
    puzzle,
    words.map((word) => (!skipShortWords || isLongEnough(wordLength(word)) ? word : '')),
  );
  const isInGridScript = gridScriptTest(grid);
  const spanOfCell = cellSpanFinder(text, puzzle.source);
  const found = matches.flatMap(({ count, placements }) => (count === 1 ? placements : []));
  const needed = coveredBy(grid, found);
  // A generated grid has no typos. It may also hide a message, which only `placeInGrid` takes care to keep.
  const isGenerated = readOrigin(text, puzzle) !== undefined;
  const mayChange = ({ cell, letter }: CellChange): boolean =>
    !isGenerated && isInGridScript(letter) && !needed.has(cellIndex(grid, cell));

  return words.map((word, at) => {
    const lookAlike = lookAlikes.at(at);
    const mayBeChance = !lookAlike && !isLongEnough(wordLength(word));
    const misses = lookAlike ? [lookAlike] : nearMisses[at].slice(0, NEAR_MISSES_FOLLOWED);
    const candidates = misses.flatMap((miss) => {
      const letters = lettersAlong(grid, miss.placement);
      const isOfOneAlphabet = miss.offsets.every(
        (offset) => offset >= letters.length || isInGridScript(letters[offset]),
      );
      const inWord = isOfOneAlphabet ? [changeWord(puzzle, indexes[at], miss)] : [];
      const bonus = miss.isOnEveryLap ? -RARITY.certain : dictionaryBonus(word);
      const inGrid = cellChangesFor(puzzle, word, miss)
        .filter((changes) => changes.every(mayChange))
        .map((changes) => changeCells(text, puzzle, changes))
        .map((candidate) => ({ ...candidate, rarity: candidate.rarity - bonus }));
      const nearMiss = { cell: spanOfCell(cellThatDiffers(grid, miss)), mayBeChance };
      return [...inWord, ...inGrid].map((candidate) => ({ ...candidate, nearMiss }));
    });
    return candidates.sort((a, b) => a.rarity - b.rarity);
  });
}

function wordIndexOf({ source }: SolvedPuzzle, { span }: Symptom): number {
  return lastIndexFrom(source.words, span.start, ({ start }) => start);
}

function cellThatDiffers(grid: Grid, { placement, offsets }: NearMiss): Cell {
  return cellAlong(grid, placement, Math.min(offsets[0], placement.length - 1));
}

/** The ways to make the cells spell the word: write its letters in, or swap a cell with its neighbour in the row. */
function cellChangesFor({ grid, rules }: SolvedPuzzle, word: string, miss: NearMiss): CellChange[][] {
  const pattern = patternMaker(grid, rules)(word);
  if (miss.placement.length !== pattern.length) return [];
  const changes = miss.offsets.map((offset) => ({
    cell: cellAlong(grid, miss.placement, offset),
    letter:
      (pattern[offset] === ABSENT_UNIT && wordLetters(word).at(offset)) ||
      letterOfUnit(grid, pattern[offset]),
  }));
  // A word that wraps may cross a cell more than once.
  const byIndex = new Map(changes.map((change) => [cellIndex(grid, change.cell), change]));
  const written = [...byIndex].sort(([a], [b]) => a - b).map(([, change]) => change);
  const [{ cell, letter }] = written;
  const swaps = swapsAt(grid, cell).filter((swap) =>
    swap.some((change) => change.cell.column === cell.column && change.letter === letter),
  );
  return written.length === 1 ? [written, ...swaps] : [written];
}

/** The cell swapped with the one on its left, and with the one on its right. */
function swapsAt(grid: Grid, { row, column }: Cell): CellChange[][] {
  return [column - 1, column]
    .filter((left) => left >= 0 && left + 1 < grid.columns)
    .map((left) => [
      { cell: { row, column: left }, letter: letterAt(grid, { row, column: left + 1 }) },
      { cell: { row, column: left + 1 }, letter: letterAt(grid, { row, column: left }) },
    ])
    .filter((swap) => swap.every(({ letter }) => letter !== EMPTY_CELL));
}

function changeCells(text: string, puzzle: SolvedPuzzle, changes: readonly CellChange[]): Candidate {
  const edits = cellEdits(text, puzzle, changes);
  const [{ cell, letter }] = changes;
  const last = changes[changes.length - 1];
  const typed = letterAt(puzzle.grid, cell);
  const span = { start: edits[0].start, end: edits[cell.row === last.cell.row ? edits.length - 1 : 0].end };
  const isSwap = changes.length === 2 && last.letter === typed;
  const common = { span, edits, changeSize: { cells: changes.length, letters: isSwap ? 0 : changes.length } };
  if (isSwap) {
    const isInRow = cell.row === last.cell.row;
    const place = isInRow
      ? `row ${cell.row + 1}, columns ${cell.column + 1} and ${last.cell.column + 1}`
      : `${describeCell(cell)} and ${describeCell(last.cell)}`;
    const cause = `The letters at ${place} seem to be swapped.`;
    // A slip of the fingers can't swap letters of different rows, so such a swap ranks low.
    const rarity = isInRow ? RARITY.swappedInGrid : RARITY.wholeLine;
    return { ...common, title: `Swap the letters at ${place}`, cause, rarity };
  }
  const [{ start, end, text: written }] = edits;
  const place = describeCell(cell);
  const title =
    changes.length === 1 ? `Change ${place} to ${written}` : "Change the grid's letters to the word's";
  const cause =
    describeLookAlike(cell, typed, letter) ??
    `The words fit with ${written} at ${place}, which has ${text.slice(start, end)}.`;
  return { ...common, title, cause, rarity: RARITY.changedInGrid };
}

function changeWord(puzzle: SolvedPuzzle, index: number, miss: NearMiss): Candidate {
  const { grid, rules, words, source } = puzzle;
  const { placement, offsets, typo } = miss;
  const letters = lettersAlong(grid, placement);
  const retyped = applyEdits(words[index], retyping(words[index], letters, miss));
  // Where ß stands for two cells, the word's letters and the grid's are out of step.
  const patternOf = patternMaker(grid, rules);
  const fixed = patternOf(retyped) === patternOf(letters.join('')) ? retyped : letters.join('');
  const cell = cellThatDiffers(grid, miss);
  const wrongLetter = typo === 'changed' ? wordLetters(words[index]).at(offsets[0]) : undefined;
  const isInside = offsets[0] > 0 && offsets[0] < placement.length;
  const rarity = RARITY[typo === 'added' && isInside ? 'addedInWord' : typo];
  return {
    title: `Change the word to ${shortened(fixed)}`,
    cause:
      describeLookAlike(cell, letterAt(grid, cell), wrongLetter) ??
      `It may be ${shortened(fixed)}, which runs ${describePlacement(grid, placement)}: ${CAUSES[typo]}, at ${describeCell(cell)}.`,
    edits: [replace(source.words[index], fixed)],
    rarity: miss.isOnEveryLap ? RARITY.wholeLine : rarity - dictionaryBonus(fixed),
  };
}

/** Explains a difference that can't be seen, such as a Cyrillic letter for a Latin one. Otherwise gives `undefined`. */
function describeLookAlike(cell: Cell, inGrid: string, inWord = ''): string | undefined {
  if ((latinLookAlike(inWord) ?? inWord) !== (latinLookAlike(inGrid) ?? inGrid)) return undefined;
  const name = (letter: string): string =>
    /^[A-Z]$/.test(letter) ? `the Latin letter ${letter}` : describeCharacter(letter);
  return `The cell at ${describeCell(cell)} has ${name(inGrid)}, but the word has ${name(inWord)}.`;
}

/** The edits that give the word these letters, and keep its case and punctuation. */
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

/** Writes a missing word over unused cells. The other words, and a hidden message, stay where they are. */
export function placeInGrid({ text, options, puzzle }: TypoContext, symptom: Symptom): Candidate[] {
  if (!puzzle.grid || symptom.code !== 'word-not-found') return [];
  const origin = readOrigin(text, puzzle);
  const changes = placeWord(puzzle, puzzle.words[wordIndexOf(puzzle, symptom)], {
    message: origin?.message,
    blocked: options.blockedWords,
    // The generator keeps accents, even if no word has needed one yet.
    keepsAccents: origin !== undefined || /[^\P{Script=Latin}A-Z]/u.test(puzzle.grid.cells),
  });
  const isInGridScript = gridScriptTest(puzzle.grid);
  if (!changes?.every(({ letter }) => isInGridScript(letter))) return [];
  const title = `Place it in the grid: change ${describeCells(changes.map(({ cell }) => cell))}`;
  return [{ title, edits: cellEdits(text, puzzle, changes), rarity: RARITY.notATypo }];
}

/** For example `row 2, columns 3 to 6 and 8`, or along a diagonal `r1 c2, r2 c3 and r3 c4`. */
function describeCells(cells: readonly Cell[]): string {
  const [first] = cells;
  if (cells.length === 1) return describeCell(first);
  if (cells.every(({ row }) => row === first.row))
    return `row ${first.row + 1}, columns ${ranges(cells.map(({ column }) => column + 1))}`;
  if (cells.every(({ column }) => column === first.column))
    return `column ${first.column + 1}, rows ${ranges(cells.map(({ row }) => row + 1))}`;
  return listedUpTo(CELLS_NAMED, cells, ({ row, column }) => `r${row + 1} c${column + 1}`);
}

function ranges(numbers: readonly number[]): string {
  const groups: number[][] = [];
  for (const number of numbers.toSorted((a, b) => a - b)) {
    const last = groups.at(-1);
    if (last?.at(-1) === number - 1) last.push(number);
    else groups.push([number]);
  }
  return listed(
    groups.flatMap((group) =>
      group.length > 2 ? [`${group[0]} to ${group[group.length - 1]}`] : group.map(String),
    ),
  );
}
