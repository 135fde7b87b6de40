/** The entry point of `PDF_FILES.writer`. Nothing else imports it, so that pdfkit stays out of every other bundle. */
import { PDFDocument } from 'pdfkit';
import { toBytes } from 'pdfkit/output';
import { listedUpTo } from '../../core/wording';
import { INK, moved } from '../print/block';
import { layOutPages, PAGE_MARGIN, PAPERS } from '../print/pages';
import { noteMissingClues, whyUnprintable } from '../print/review';
import { titleOfAll } from '../printable';
import { Lettering } from './lettering';
import type { PdfWriter } from './load';
import { paint } from './paint';

const MOST_LETTERS_NAMED = 8;

export const writePdf: PdfWriter = async ({ puzzles, options, fonts }, onProgress) => {
  const refusal = whyUnprintable(puzzles);
  if (refusal) return { refusal };
  const info = { Title: titleOfAll(puzzles), Creator: 'Word Search Puzzles' };
  const document = new PDFDocument({ autoFirstPage: false, font: null, displayTitle: true, info });
  const bytes = toBytes(document);
  const lettering = new Lettering(document, fonts);

  const { paper = 'a4' } = options;
  const { pages, notes } = layOutPages(puzzles, { ...options, paper }, lettering.measure);
  for (const [index, { shapes }] of pages.entries()) {
    document.addPage({ size: [PAPERS[paper].width, PAPERS[paper].height], margin: 0 });
    paint({ document, lettering }, moved(shapes, PAGE_MARGIN, PAGE_MARGIN), { fill: INK, color: INK });
    onProgress?.((index + 1) / pages.length);
  }
  if (lettering.lacking.size > 0) {
    const letters = listedUpTo(MOST_LETTERS_NAMED, [...lettering.lacking], (letter) => `"${letter}"`);
    return {
      refusal: `The PDF's font lacks ${letters}. HTML can show any letter, and prints from a browser.`,
      lacksLetters: true,
    };
  }
  document.end();
  return { content: await bytes, notes: [...noteMissingClues(puzzles, options), ...notes] };
};
