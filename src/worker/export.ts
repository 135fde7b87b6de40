import { isSolved, type Analysis } from '../language/analysis';
import { exportPicture, type PictureForm } from '../render/export';
import type { PrintOptions } from '../render/printable';

/** Of the puzzle at an index, or of them all. */
export function pictureOf(
  { puzzles }: Analysis,
  index: number | undefined,
  form: PictureForm,
  options: PrintOptions,
): ReturnType<typeof exportPicture> {
  const chosen = index === undefined ? puzzles : puzzles.slice(index, index + 1);
  return exportPicture(chosen.filter(isSolved), form, options);
}
