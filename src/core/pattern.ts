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

/** A word in the units of one grid's `cells`, one unit a cell. */
export type Pattern = string;

/** Stands for a letter that the grid can't hold. It is in no grid. */
export const ABSENT_UNIT = '\uffff';

/** Only Turkish and its relatives write İ, and there it is the capital of i. */
export function writesDottedI({ cells }: Grid): boolean {
  return cells.includes('İ');
}

export function withDottedI(word: string): string {
  return word.normalize('NFC').replaceAll('i', 'İ');
}

function unitsByLetter(grid: Grid): Map<string, Pattern> {
  const codes = new Set<number>();
  for (let index = 0; index < grid.cells.length; index++) codes.add(grid.cells.charCodeAt(index));
  const units = Array.from(codes, (code) => String.fromCharCode(code));
  return new Map(units.map((unit) => [letterOfUnit(grid, unit), unit]));
}

/**
 * Returns the function that spells words as this grid would. Outside contest rules, an accented
 * letter that is nowhere in the grid becomes its base letter.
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
  const spellRemembered = (character: string): Pattern => {
    spellings ??= new Map();
    let spelling = spellings.get(character);
    if (spelling === undefined) spellings.set(character, (spelling = spell(character)));
    return spelling;
  };

  return (word) => {
    if (CAPITALS.test(word)) return word;
    if (!dottedCapitalI && PLAIN_LETTERS.test(word)) return word.toUpperCase();
    return characters(dottedCapitalI ? withDottedI(word) : word)
      .map(spellRemembered)
      .join('');
  };
}
