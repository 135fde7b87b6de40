import { exportHtml } from './export-html';
import { exportSvg } from './export-svg';
import { noteMissingClues, whyUnprintable } from './print/review';
import type { Exported, Printable, PrintOptions } from './printable';

export const PICTURE_FORMS = ['svg', 'html'] as const;

export type PictureForm = (typeof PICTURE_FORMS)[number];

export function exportPicture(
  puzzles: readonly Printable[],
  form: PictureForm,
  options: PrintOptions,
): Exported<string> {
  const refusal = whyUnprintable(puzzles);
  if (refusal) return { refusal };
  const { content, notes } =
    form === 'html' ? exportHtml(puzzles, options) : { content: exportSvg(puzzles, options), notes: [] };
  return { content, notes: [...noteMissingClues(puzzles, options), ...notes] };
}
