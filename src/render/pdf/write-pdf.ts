/** The entry point of `PDF_FILES.writer`. Nothing else imports it, so that pdfkit stays out of every other bundle. */
import { PDFDocument } from 'pdfkit';
import { toBytes } from 'pdfkit/output';
import { listedUpTo } from '../../core/wording';
import { drawFigure } from '../figure';
import { INK, moved } from '../print/block';
import { layOutPages, PAGE_MARGIN, PAPERS } from '../print/pages';
import { noteMissingClues, whyUnprintable } from '../print/review';
import { titleOfAll, type Printable, type PrintOptions } from '../printable';
import { group } from '../svg';
import { Lettering } from './lettering';
import type { PdfWriter } from './load';
import { paint, type Canvas } from './paint';

const MOST_LETTERS_NAMED = 8;
const BLACK_INK = { fill: INK, color: INK };
/** Points to a picture's unit, which gives a figure's letters about the size of a statement's text. */
const FIGURE_SCALE = 0.6;
/** In points. Readers refuse a larger page. */
const LARGEST_PAGE = 14_400;

export const writePdf: PdfWriter = async ({ puzzles, options, fonts }, onProgress) => {
  const refusal = whyUnprintable(puzzles);
  if (refusal) return { refusal };
  // A figure is kept beside a statement's source, so the same puzzle should give the same bytes.
  const date: Record<string, Date> = options.figure ? { CreationDate: new Date(0) } : {};
  const info = { Title: titleOfAll(puzzles), Creator: 'Word Search Puzzles', ...date };
  const document = new PDFDocument({ autoFirstPage: false, font: null, displayTitle: true, info });
  const bytes = toBytes(document);
  const lettering = new Lettering(document, fonts);

  const notes: string[] = [];
  if (options.figure) paintFigure({ document, lettering }, puzzles[0], options);
  else notes.push(...paintPages({ document, lettering }, puzzles, options, onProgress));
  if (lettering.lacking.size > 0) {
    const letters = listedUpTo(MOST_LETTERS_NAMED, [...lettering.lacking], (letter) => `"${letter}"`);
    return {
      refusal: `The PDF's font lacks ${letters}. HTML can show any letter, and prints from a browser.`,
      lacksLetters: true,
    };
  }
  document.end();
  return { content: await bytes, notes };
};

/** Returns notes for the user. */
function paintPages(
  canvas: Canvas,
  puzzles: readonly Printable[],
  options: PrintOptions,
  onProgress?: (fraction: number) => void,
): string[] {
  const { paper = 'a4' } = options;
  const { pages, notes } = layOutPages(puzzles, { ...options, paper }, canvas.lettering.measure);
  for (const [index, { shapes }] of pages.entries()) {
    canvas.document.addPage({ size: [PAPERS[paper].width, PAPERS[paper].height], margin: 0 });
    paint(canvas, moved(shapes, PAGE_MARGIN, PAGE_MARGIN), BLACK_INK);
    onProgress?.((index + 1) / pages.length);
  }
  return [...noteMissingClues(puzzles, options), ...notes];
}

function paintFigure(canvas: Canvas, puzzle: Printable, options: PrintOptions): void {
  const { shapes, width, height } = drawFigure(puzzle, options);
  const scale = Math.min(FIGURE_SCALE, LARGEST_PAGE / Math.max(width, height));
  canvas.document.addPage({ size: [width * scale, height * scale], margin: 0 });
  paint(canvas, group({ transform: `scale(${scale})` }, shapes), BLACK_INK);
}
