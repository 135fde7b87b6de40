import type { Grid, GridSize } from '../grid';

/** A grid with its letters numbered from 1, so that they can index a table. */
export interface CodedGrid extends GridSize {
  readonly codes: Uint16Array;
  /** By UTF-16 unit; 0 for a letter that is not in the grid. */
  readonly codeOfUnit: Uint16Array;
  /** One more than the highest code. */
  readonly codeCount: number;
}

export function codeGrid({ rows, columns, cells }: Grid): CodedGrid {
  const codes = new Uint16Array(cells.length);
  const codeOfUnit = new Uint16Array(0x10000);
  let codeCount = 1;
  for (let index = 0; (index = codeKnownLetters(cells, index, codeOfUnit, codes)) < cells.length;) {
    codeOfUnit[cells.charCodeAt(index)] = codeCount++;
  }
  return { rows, columns, codes, codeOfUnit, codeCount };
}

/** Stops at the first letter that has no code yet, and gives its index. */
function codeKnownLetters(cells: string, from: number, codeOfUnit: Uint16Array, codes: Uint16Array): number {
  let index = from;
  for (const { length } = codes; index < length; index++) {
    const code = codeOfUnit[cells.charCodeAt(index)];
    if (code === 0) break;
    codes[index] = code;
  }
  return index;
}
