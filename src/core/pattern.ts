import { FIRST_CLUSTER_CODE, type Grid } from './grid';
import { baseLetters, wordLetters } from './letters';
import type { Rules } from './rules';

/** A word in the units of one grid's `cells`, one unit a cell. */
export type Pattern = string;

/** Stands for a letter that the grid can't hold. It is in no grid. */
export const ABSENT_UNIT = '\uffff';

const CAPITALS = /^[A-Z]*$/;
const ASCII_LETTERS = /^[A-Za-z]*$/;

/**
 * Returns the function that spells words as this grid would. Outside contest rules, an accented
 * letter that is nowhere in the grid becomes its base letter.
 */
export function patternMaker(grid: Grid, rules: Rules): (word: string) => Pattern {
  // Only Turkish and its relatives write İ, and there it is the capital of i.
  const dottedCapitalI = grid.cells.includes('İ');
  let spellings: Map<string, Pattern> | undefined;

  const unitInGrid = (letter: string): string | undefined => {
    if (letter.length === 1) return grid.cells.includes(letter) ? letter : undefined;
    const cluster = grid.clusters.indexOf(letter);
    return cluster < 0 ? undefined : String.fromCharCode(FIRST_CLUSTER_CODE + cluster);
  };
  const spellAbsent = (letter: string): Pattern => {
    const base = rules.contest ? letter : baseLetters(letter);
    const isOwnUnits = base === letter ? letter.length === 1 && /\p{L}/u.test(letter) : base !== '';
    return isOwnUnits ? base : ABSENT_UNIT;
  };
  const spell = (letter: string): Pattern => {
    spellings ??= new Map();
    const spelling = spellings.get(letter) ?? unitInGrid(letter) ?? spellAbsent(letter);
    spellings.set(letter, spelling);
    return spelling;
  };

  return (word) => {
    if (CAPITALS.test(word)) return word;
    if (!dottedCapitalI && ASCII_LETTERS.test(word)) return word.toUpperCase();
    return wordLetters(dottedCapitalI ? word.normalize('NFC').replaceAll('i', 'İ') : word)
      .map(spell)
      .join('');
  };
}
