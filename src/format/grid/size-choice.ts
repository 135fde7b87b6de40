import type { GridSize } from '../../core/grid';

export const SIZE_EXAMPLE = 'rows and columns, such as 12x15, or 12 for a square';

/** The size that someone asks the generator for. */
export function readSizeChoice(text: string): GridSize | undefined {
  const sides = /^([1-9]\d*)(?:\s*[x×]\s*([1-9]\d*))?$/i.exec(text.trim());
  return sides ? { rows: Number(sides[1]), columns: Number(sides.at(2) ?? sides[1]) } : undefined;
}
