/** Where a missing word nearly runs, either the word has the typo or the grid has. This proposes both. */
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
import { cellEdits, nativeLetterTest, replaceLetter } from '../checks/cell-change';
import {
  findLookAlikes,
  findNearMisses,
  leadTest,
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

/** A short word comes close in many places, and a menu has room for few. */
const NEAR_MISSES_FOLLOWED = 24;

function wordIndexOf({ source }: SolvedPuzzle, { span }: Symptom): number {
  return lastIndexFrom(source.words, span.start, ({ start }) => start);
}

/**
 * For each symptom, the candidates that would give its word a placement, the likeliest first. One search serves them all.
 * With `onlyLeads`, a word so short that chance would bring it close gets none.
 */
export function letterTypos(
  { text, puzzle }: TypoContext,
  symptoms: readonly Symptom[],
  onlyLeads = false,
): Candidate[][] {
  if (!puzzle.grid || symptoms.length === 0) return [];
  const { grid, matches } = puzzle;
  const indexes = symptoms.map((symptom) => wordIndexOf(puzzle, symptom));
  const words = indexes.map((index, at) =>
    ['word-not-found', 'palindrome'].includes(symptoms[at].code) && matches[index].count === 0
      ? puzzle.words[index]
      : '',
  );
  const isLongEnough = leadTest(puzzle);
  const lookAlikes = findLookAlikes(puzzle, words);
  const nearMisses = findNearMisses(
    puzzle,
    words.map((word) => (!onlyLeads || isLongEnough(wordLength(word)) ? word : '')),
  );
  const isNative = nativeLetterTest(grid);
  const spanOfCell = cellSpanFinder(text, puzzle.source);
  const needed = coveredBy(
    grid,
    matches.flatMap(({ count, placements }) => (count === 1 ? placements : [])),
  );
  // A generated grid has no typos, but may hide a message, which placing the word respects.
  const isGenerated = readOrigin(text, puzzle) !== undefined;
  const mayChange = ({ cell, letter }: CellChange): boolean =>
    !isGenerated && isNative(letter) && !needed.has(cellIndex(grid, cell));

  return words.map((word, at) => {
    const lookAlike = lookAlikes.at(at);
    const mayBeChance = !lookAlike && !isLongEnough(wordLength(word));
    const misses = lookAlike ? [lookAlike] : nearMisses[at].slice(0, NEAR_MISSES_FOLLOWED);
    const candidates = misses.flatMap((miss) => {
      const letters = lettersAlong(grid, miss.placement);
      const isOfOneAlphabet = miss.offsets.every(
        (offset) => offset >= letters.length || isNative(letters[offset]),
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

function cellThatDiffers(grid: Grid, { placement, offsets }: NearMiss): Cell {
  return cellAlong(grid, placement, Math.min(offsets[0], placement.length - 1));
}

/** The ways to make the run spell the word: write its letters in, or swap one in from the next cell of the row. */
function cellChangesFor({ grid, rules }: SolvedPuzzle, word: string, miss: NearMiss): CellChange[][] {
  const pattern = patternMaker(grid, rules)(word);
  if (miss.placement.length !== pattern.length) return [];
  const changes = miss.offsets.map((offset) => ({
    cell: cellAlong(grid, miss.placement, offset),
    letter:
      (pattern[offset] === ABSENT_UNIT && wordLetters(word).at(offset)) ||
      letterOfUnit(grid, pattern[offset]),
  }));
  // A word that laps its line meets a cell more than once.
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
  const freedom = { cells: changes.length, letters: isSwap ? 0 : changes.length };
  if (isSwap) {
    const isInRow = cell.row === last.cell.row;
    const place = isInRow
      ? `row ${cell.row + 1}, columns ${cell.column + 1} and ${last.cell.column + 1}`
      : `${describeCell(cell)} and ${describeCell(last.cell)}`;
    const cause = `The letters at ${place} seem to be swapped.`;
    // No typo swaps two letters of different rows.
    return {
      title: `Swap the letters at ${place}`,
      cause,
      span,
      edits,
      freedom,
      rarity: isInRow ? RARITY.swappedInGrid : RARITY.wholeLine,
    };
  }
  return {
    title:
      changes.length === 1
        ? `Change ${describeCell(cell)} to ${edits[0].text}`
        : "Change the grid's letters to the word's",
    cause:
      describeLookAlike(cell, typed, letter) ??
      `The words fit with ${edits[0].text} at ${describeCell(cell)}, which has ${text.slice(edits[0].start, edits[0].end)}.`,
    span,
    edits,
    freedom,
    rarity: RARITY.changedInGrid,
  };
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
  const isInside = offsets[0] > 0 && offsets[0] < placement.length;
  const rarity = RARITY[typo === 'added' && isInside ? 'addedInWord' : typo];
  return {
    title: `Change the word to ${shortened(fixed)}`,
    cause:
      describeLookAlike(
        cell,
        letterAt(grid, cell),
        typo === 'changed' ? wordLetters(words[index]).at(offsets[0]) : undefined,
      ) ??
      `It may be ${shortened(fixed)}, which runs ${describePlacement(grid, placement)}: ${CAUSES[typo]}, at ${describeCell(cell)}.`,

    edits: [replace(source.words[index], fixed)],
    rarity: miss.isOnEveryLap ? RARITY.wholeLine : rarity - dictionaryBonus(fixed),
  };
}

/** Gives `undefined` unless the two letters look the same. */
function describeLookAlike(cell: Cell, inGrid: string, inWord = ''): string | undefined {
  if ((latinLookAlike(inWord) ?? inWord) !== (latinLookAlike(inGrid) ?? inGrid)) return undefined;
  const name = (letter: string): string =>
    /^[A-Z]$/.test(letter) ? `the Latin letter ${letter}` : describeCharacter(letter);
  return `The cell at ${describeCell(cell)} has ${name(inGrid)}, but the word has ${name(inWord)}.`;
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

const CELLS_NAMED = 12;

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
  const isNative = nativeLetterTest(puzzle.grid);
  if (!changes?.every(({ letter }) => isNative(letter))) return [];
  const title = `Place it in the grid: change ${describeCells(changes.map(({ cell }) => cell))}`;
  return [{ title, edits: cellEdits(text, puzzle, changes), rarity: RARITY.none }];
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
  const runs: number[][] = [];
  for (const number of numbers.toSorted((a, b) => a - b)) {
    const last = runs.at(-1);
    if (last?.at(-1) === number - 1) last.push(number);
    else runs.push([number]);
  }
  return listed(
    runs.flatMap((run) => (run.length > 2 ? [`${run[0]} to ${run[run.length - 1]}`] : run.map(String))),
  );
}
