import type { Pattern } from '../pattern';

/** The letters of some patterns, numbered from 1 so that they can index a table. */
export interface LetterCodes {
  /** By UTF-16 unit; 0 for a letter that no pattern has. */
  readonly codeOfUnit: Uint16Array;
  /** One more than the highest code. */
  readonly codeCount: number;
}

export function codeLetters(patterns: readonly Pattern[]): LetterCodes {
  const letters = patterns.join('');
  const codeOfUnit = new Uint16Array(0x10000);
  let codeCount = 1;
  for (let index = 0; index < letters.length; index++) codeOfUnit[letters.charCodeAt(index)] ||= codeCount++;
  return { codeOfUnit, codeCount };
}
