import type { GridSize } from '../../../core/grid';
import type { Line } from '../../text/lines';

const COUNT = /^\+?\d+$/;
const SIZE = /^(\+?\d+)\s+(\+?\d+)$/;

// Nearly every line is a row or a word, and these two tell so for a fraction of what an expression costs.
function endsInDigit({ text }: Line): boolean {
  const code = text.charCodeAt(text.length - 1);
  return code >= 0x30 && code <= 0x39;
}

function isCapitalAt(text: string, index: number): boolean {
  return index < text.length && text.charCodeAt(index) >= 0x41 && text.charCodeAt(index) <= 0x5a;
}

/** A claim to check, never a size to allocate. */
export function readCount(line: Line | undefined): number | undefined {
  return line && endsInDigit(line) && COUNT.test(line.text) ? Number(line.text) : undefined;
}

export function readSize(line: Line | undefined): GridSize | undefined {
  const match = line && endsInDigit(line) && SIZE.exec(line.text);
  return match ? { rows: Number(match[1]), columns: Number(match[2]) } : undefined;
}

/** Whether the line was meant as a count or a size, readable or not: `12`, `6 x`, `-1`, `5 words`; but not `W0RD`. */
export function looksNumeric(line: Line): boolean {
  const { text } = line;
  if (text.length > 60 || (isCapitalAt(text, 0) && isCapitalAt(text, 1) && !endsInDigit(line))) return false;
  if (text.length === 1) return endsInDigit(line);
  if (!/\d/.test(text)) return false;
  if (/^\d+\s/.test(text) || /^\S{1,5}\s+\d+$/.test(text)) return true;
  const letters = text.match(/\p{L}/gu)?.length ?? 0;
  return letters <= 1;
}
