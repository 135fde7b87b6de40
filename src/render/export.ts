import { formatNumber } from '../core/wording';
import { exportHtml } from './export-html';
import { exportSvg } from './export-svg';
import type { Printable, PrintOptions } from './printable';

export const PICTURE_FORMS = ['svg', 'html'] as const;

export type PictureForm = (typeof PICTURE_FORMS)[number];

/** Each cell and each word is an element, and viewers give up long before this many. */
const MOST_ELEMENTS = 1_100_000;

export function exportPicture(
  puzzles: readonly Printable[],
  form: PictureForm,
  options: PrintOptions,
): { readonly text: string } | { readonly refusal: string } {
  if (puzzles.length === 0) return { refusal: 'Its grid has errors.' };
  const elements = puzzles.reduce((sum, { grid, words }) => sum + grid.cells.length + words.length * 10, 0);
  if (elements > MOST_ELEMENTS) {
    return {
      refusal: `It would take ${formatNumber(elements)} shapes to draw; the limit is ${formatNumber(MOST_ELEMENTS)}.`,
    };
  }
  return { text: (form === 'svg' ? exportSvg : exportHtml)(puzzles, options) };
}
