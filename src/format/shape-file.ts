/** Reads the file in which a user draws a shape for the generator. */
import { GENERATOR_LIMITS } from '../core/generator/request';
import { OPEN_CELL, type Mask } from '../core/generator/shapes';
import { EMPTY_CELL } from '../core/grid';
import { counted, formatNumber } from '../core/wording';
import { LINE_END } from './text/lines';

type MaskOrMistake = Mask | { readonly line: number; readonly mistake: string };

interface ShapeRow {
  /** The line number, from 1. */
  readonly line: number;
  readonly marks: string;
}

/** Reads a drawn shape: rows of `#` for a cell and `.` for none. Where there is no `.`, a space means none. */
export function readShape(text: string): MaskOrMistake {
  const lines = text.replace('\ufeff', '').split(LINE_END);
  const drawn = lines.flatMap((marks, index) =>
    marks.trim() ? [{ line: index + 1, marks: marks.trimEnd() }] : [],
  );
  for (const { line, marks } of drawn) {
    const stray = /[^#.\s]/u.exec(marks)?.[0];
    if (stray)
      return { line, mistake: `Expected # for a cell or . for none; found ${JSON.stringify(stray)}.` };
  }
  if (!text.includes(OPEN_CELL))
    return { line: 1, mistake: 'Expected rows of # and .; the shape has no cell.' };

  const hasDots = text.includes(EMPTY_CELL);
  const rows = hasDots
    ? drawn.map((row) => ({ ...row, marks: row.marks.replace(/\s/g, '') }))
    : byIndentation(drawn);
  const columns = hasDots
    ? rows[0].marks.length
    : rows.reduce((most, { marks }) => Math.max(most, marks.length), 0);
  if (rows.length * columns > GENERATOR_LIMITS.cells) {
    return {
      line: 1,
      mistake: `The shape is larger than the limit of ${formatNumber(GENERATOR_LIMITS.cells)} cells.`,
    };
  }
  const uneven = hasDots && rows.find(({ marks }) => marks.length !== columns);
  if (uneven) {
    return {
      line: uneven.line,
      mistake: `Expected ${counted(columns, 'mark')}, as in the first row; found ${uneven.marks.length}.`,
    };
  }
  return {
    rows: rows.length,
    columns,
    cells: rows.map(({ marks }) => marks.padEnd(columns, EMPTY_CELL)).join(''),
  };
}

/** A drawing with a space after every cell keeps only the columns that its cells can be in. */
function byIndentation(rows: readonly ShapeRow[]): ShapeRow[] {
  const indent = rows.reduce((least, { marks }) => Math.min(least, marks.indexOf(OPEN_CELL)), Infinity);
  const flush = rows.map(({ marks }) => marks.slice(indent));
  const isSpaced = flush.every((marks) => /^(?:.\s)*.$/.test(marks));
  return rows.map(({ line }, index) => ({
    line,
    marks: (isSpaced ? flush[index].replace(/(.)\s/g, '$1') : flush[index]).replace(/\s/g, EMPTY_CELL),
  }));
}
