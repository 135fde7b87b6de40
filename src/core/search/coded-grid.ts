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
  for (let index = 0; index < codes.length; index++) {
    const unit = cells.charCodeAt(index);
    if (codeOfUnit[unit] === 0) codeOfUnit[unit] = codeCount++;
    codes[index] = codeOfUnit[unit];
  }
  return { rows, columns, codes, codeOfUnit, codeCount };
}
