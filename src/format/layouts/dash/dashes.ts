import { characterCount } from '../../../core/letters';
import { DIRECTION_SETS, type Rules } from '../../../core/rules';
import { shortened } from '../../../core/wording';
import { readRows, type Row, type RowsReading } from '../../grid/read-rows';
import { error } from '../../problems/problem';
import { ProblemList } from '../../problems/problem-list';
import { partOf } from '../../text/line-shapes';
import type { Line } from '../../text/lines';

export const DASH_RULES: Rules = { directions: DIRECTION_SETS.straight, wrap: false };

/** A word processor turns a typed hyphen into any of these. */
export const DASH = /[-\u2010-\u2014]/;

export function dashRows(line: Line): Row[] {
  let from = 0;
  return line.text.split(DASH).map((piece) => {
    const cells = partOf(line, from, from + piece.length);
    from += piece.length + 1;
    return {
      cells,
      packed: cells.text,
      width: characterCount(cells.text),
    };
  });
}

export function readDashRows(line: Line, rows: readonly Row[], problems: ProblemList): RowsReading {
  if (rows.length > 1) return readRows(rows, problems);
  const message = `Expected rows joined by dashes, such as "abc-def-ghi"; found no dash in "${shortened(line.text)}".`;
  const gridError = error('row-count', line, message);
  problems.add(gridError);
  return { gridError };
}

/** The reason why a typed `row-row-row` is wrong, if it is. */
export function checkDashes(input: string): string | undefined {
  const line = partOf({ start: 0, end: input.length, text: input }, 0);
  const rows = dashRows(line);
  const reading = readDashRows(line, rows, new ProblemList());
  if (!('gridError' in reading)) return undefined;
  const { code, span, message } = reading.gridError;
  const row = rows.findIndex(({ cells }) => span.start <= cells.end) + 1;
  if (code === 'row-length') return message.replace('This row', `Row ${row}`);
  return code === 'not-a-letter' ? `Row ${row}: ${message}` : message;
}
