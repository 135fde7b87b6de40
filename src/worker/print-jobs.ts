/** The queries and jobs for printing and exporting. Each query takes a puzzle's index, or `undefined` for them all. */
import { planPackage, type PackagePlan, type PlanRequest } from '../contest/package/plan';
import type { Analysis } from '../language/analysis';
import { printables } from '../language/views/printables';
import type { ReportProgress } from '../protocol/worker';
import { exportPicture, type PictureForm } from '../render/export';
import { loadPdfWriter, type FontFiles, type PdfRequest } from '../render/pdf/load';
import { whyUnprintable, wordWarnings } from '../render/print/pages';
import type { Exported, Printable, PrintOptions } from '../render/printable';

interface PrintReview {
  /** The warnings about words that are missing, or are in the grid twice. */
  readonly warnings: readonly string[];
  readonly hasClues: boolean;
}

export function reviewForPrint(analysis: Analysis, index: number | undefined): PrintReview {
  const puzzles = printables(analysis, index);
  return { warnings: wordWarnings(puzzles), hasClues: puzzles.some(({ clues }) => clues !== undefined) };
}

export function pictureOf(
  analysis: Analysis,
  index: number | undefined,
  form: PictureForm,
  options: PrintOptions,
): Exported<string> {
  return exportPicture(printables(analysis, index), form, options);
}

/** Too many puzzles are refused here, before they are copied from one thread to another. */
export function puzzlesToPrint(
  analysis: Analysis,
  index: number | undefined,
): Printable[] | { readonly refusal: string } {
  const puzzles = printables(analysis, index);
  const refusal = whyUnprintable(puzzles);
  return refusal === undefined ? puzzles : { refusal };
}

export async function makePdf(
  request: PdfRequest & { readonly writerUrl: string },
  progress: ReportProgress,
): Promise<Exported<Uint8Array>> {
  const writePdf = await loadPdfWriter(request.writerUrl);
  return writePdf(request, progress);
}

export async function planPackageWithFigure({
  request,
  fonts,
  writerUrl,
}: {
  readonly request: PlanRequest;
  readonly fonts: FontFiles;
  readonly writerUrl: string;
}): Promise<PackagePlan> {
  const writePdf = await loadPdfWriter(writerUrl);
  return planPackage(request, (puzzle) => writePdf({ puzzles: [puzzle], options: { figure: true }, fonts }));
}
