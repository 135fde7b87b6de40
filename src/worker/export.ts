import type { Matches } from '../core/search/matches';
import { solvedAmong, type Analysis } from '../language/analysis';
import { exportPicture, type PictureForm } from '../render/export';
import type { PrintOptions } from '../render/printable';

/** A listed word that nobody could find, in the puzzle at an index or in any. */
export function firstMissingWord(analysis: Analysis, index: number | undefined): string | undefined {
  const isMissing = ({ count }: Matches): boolean => count === 0;
  const puzzle = solvedAmong(analysis, index).find(({ matches }) => matches.some(isMissing));
  return puzzle?.words[puzzle.matches.findIndex(isMissing)];
}

/** Of the puzzle at an index, or of them all. */
export function pictureOf(
  analysis: Analysis,
  index: number | undefined,
  form: PictureForm,
  options: PrintOptions,
): ReturnType<typeof exportPicture> {
  return exportPicture(solvedAmong(analysis, index), form, options);
}
