/** Turns a word as it was typed into the string to search a grid for, allowing for case, punctuation and accents. */
import { STEPS, type Direction } from './direction';
import { letterOfUnit, type Grid } from './grid';
import {
  baseLetters,
  CAPITALS,
  characters,
  foldLetter,
  isWordJoiner,
  isWordPunctuation,
  PLAIN_LETTERS,
} from './letters';
import type { Rules } from './rules';
import { lettersMatched } from './search/by-prefix';

/** A word encoded like one grid's `cells`, with one UTF-16 unit for each letter. `Ice cream` becomes `ICECREAM`. */
export type Pattern = string;

/** Stands for a character that the grid can't hold. No grid contains it, so the pattern matches nowhere. */
export const ABSENT_UNIT = '\uffff';

/** How German and the Nordic languages write these letters where they can't have the accent. */
const SPELT_OUT: Readonly<Partial<Record<string, Pattern>>> = { Ä: 'AE', Ö: 'OE', Ü: 'UE', Å: 'AA', Ø: 'OE' };

export interface Start {
  readonly row: number;
  readonly column: number;
  readonly direction: Direction;
}

/**
 * Returns the function that spells words as this grid would. Outside contest rules, an accented
 * letter that is nowhere in the grid becomes its base letter, unless the grid has the word with it
 * spelt out: `Bär` is BAER if the grid has that, and otherwise BAR.
 */
export function patternMaker(grid: Grid, rules: Rules): (word: string) => Pattern {
  const dottedCapitalI = writesDottedI(grid);
  let units: Map<string, Pattern> | undefined;
  let spellings: Map<string, Pattern> | undefined;

  const spellAbsent = (letter: string): Pattern => {
    const base = rules.contest ? letter : baseLetters(letter);
    const isOwnUnits = base === letter ? letter.length === 1 && /\p{L}/u.test(letter) : base !== '';
    return isOwnUnits ? base : ABSENT_UNIT;
  };
  const spell = (character: string): Pattern => {
    if ((rules.contest ? isWordJoiner : isWordPunctuation)(character)) return '';
    const letter = foldLetter(character);
    units ??= unitsByLetter(grid);
    return units.get(letter) ?? spellAbsent(letter);
  };
  const spellCached = (character: string): Pattern => {
    spellings ??= new Map();
    let spelling = spellings.get(character);
    if (spelling === undefined) spellings.set(character, (spelling = spell(character)));
    return spelling;
  };

  return (word) => {
    if (CAPITALS.test(word)) return word;
    if (!dottedCapitalI && PLAIN_LETTERS.test(word)) return word.toUpperCase();
    const letters = characters(dottedCapitalI ? withDottedI(word) : word);
    const plain = letters.map(spellCached);
    if (rules.contest || !/[äöüåø]/i.test(word.normalize())) return plain.join('');
    const spelt = letters
      .map(foldLetter)
      .map((letter, at) => (letter === plain[at] ? letter : (SPELT_OUT[letter] ?? plain[at])));
    const [short, long] = [plain.join(''), spelt.join('')];
    return long !== short && !startsOf(grid, rules, long).next().done ? long : short;
  };
}

function unitsByLetter(grid: Grid): Map<string, Pattern> {
  const codes = new Set<number>();
  for (let index = 0; index < grid.cells.length; index++) codes.add(grid.cells.charCodeAt(index));
  const units = Array.from(codes, (code) => String.fromCharCode(code));
  return new Map(units.map((unit) => [letterOfUnit(grid, unit), unit]));
}

/** Yields each place where the grid spells a pattern, by a simple scan. For a list of patterns, use `search`. */
export function* startsOf(grid: Grid, { directions, wrap }: Rules, pattern: Pattern): Generator<Start> {
  for (let at = -1; pattern !== '' && (at = grid.cells.indexOf(pattern[0], at + 1)) >= 0;) {
    const [row, column] = [Math.floor(at / grid.columns), at % grid.columns];
    for (const direction of directions) {
      const matched = lettersMatched(grid, wrap, row, column, STEPS[direction], pattern, 0, pattern.length);
      if (matched === pattern.length) yield { row, column, direction };
    }
  }
}

/** Only Turkish and its relatives write İ, and there it is the capital of i. */
export function writesDottedI({ cells }: Grid): boolean {
  return cells.includes('İ');
}

export function withDottedI(word: string): string {
  return word.normalize('NFC').replaceAll('i', 'İ');
}
