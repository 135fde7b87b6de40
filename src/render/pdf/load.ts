/** The PDF writer and its fonts are large, so they are files of their own in `dist/`, read only for a PDF. */
import type { Exported, Printable, PrintOptions } from '../printable';

export const PDF_FILES = {
  writer: 'pdf.mjs',
  regular: 'DejaVuSans.ttf',
  bold: 'DejaVuSans-Bold.ttf',
} as const;

export interface FontFiles {
  readonly regular: Uint8Array;
  readonly bold: Uint8Array;
}

export interface PdfRequest {
  readonly puzzles: readonly Printable[];
  readonly options: PrintOptions;
  readonly fonts: FontFiles;
}

export type PdfWriter = (
  request: PdfRequest,
  onProgress?: (fraction: number) => void,
) => Promise<Exported<Uint8Array>>;

/** `url` is where this runtime can import `PDF_FILES.writer` from. */
export async function loadPdfWriter(url: string): Promise<PdfWriter> {
  const { writePdf } = (await import(url)) as { writePdf: PdfWriter };
  return writePdf;
}
