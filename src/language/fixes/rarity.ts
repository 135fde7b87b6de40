import type { Fix } from '../../format/problems/problem';

/**
 * How unlikely each kind of typo is, as an explanation of what was typed. There is one way to repeat,
 * drop or swap something in a given place, but there are 25 ways to change a letter, and countless to add a line.
 */
export const RARITY = {
  repeated: 0,
  lineBreak: 1,
  dropped: 2,
  swapped: 3,
  swappedInGrid: 4,
  /** A wrong number, a look-alike, and any fix that names no rarity. */
  usual: 5,
  /** Something that is no letter was typed between two that are right. */
  stray: 6,
  changedInGrid: 7,
  changed: 8,
  added: 9,
  wholeLine: 10,
  /** The fix undoes no typo: it changes the puzzle to suit. */
  none: 11,
} as const;

export function rarityOfFix({ rarity = RARITY.usual }: Fix): number {
  return rarity;
}

export function likeliestFirst<T extends Fix>(fixes: readonly T[]): T[] {
  return fixes.toSorted((a, b) => rarityOfFix(a) - rarityOfFix(b));
}
