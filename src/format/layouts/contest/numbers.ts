/** Reads the count lines and the size lines of a contest file. */
import type { GridSize } from '../../../core/grid';
import type { ReaderOutput } from '../../parsed';
import type { Line } from '../../text/lines';

const COUNT = /^\+?\d+$/;
const SIZE = /^(\+?\d+)\s+(\+?\d+)$/;

/** The result is only a claim to check. Never allocate by it. */
export function readCount(line: Line | undefined): number | undefined {
  return line && COUNT.test(line.text) ? Number(line.text) : undefined;
}

export function readSize(line: Line | undefined): GridSize | undefined {
  const match = line && SIZE.exec(line.text);
  return match ? { rows: Number(match[1]), columns: Number(match[2]) } : undefined;
}

/** Whether the line was meant as a count or a size, readable or not: `12`, `6 x`, `-1`, `5 words`; but not `W0RD`. */
export function looksNumeric({ text }: Line): boolean {
  if (text.length > 60 || !/\d/.test(text)) return false;
  if (/^\d+\s/.test(text) || /^\S{1,5}\s+\d+$/.test(text)) return true;
  const letters = text.match(/\p{L}/gu)?.length ?? 0;
  return letters <= 1;
}

/**
 * The counts and sizes whose spelling strict mode checks and formatting fixes. Unreadable ones have their own
 * problem.
 */
export function readableNumbers(text: string, { puzzleCount, puzzles }: ReaderOutput): Line[] {
  return [puzzleCount, ...puzzles.flatMap(({ source }) => [source.sizeLine, source.wordCount])]
    .filter((span) => span !== undefined)
    .map(({ start, end }) => ({ start, end, text: text.slice(start, end) }))
    .filter((line) => (readCount(line) ?? readSize(line)) !== undefined);
}

/** Strips a plus sign and leading zeros. */
export function plainNumber(typed: string): string {
  return typed.replace(/^\+?0*(?=\d)/, '');
}
