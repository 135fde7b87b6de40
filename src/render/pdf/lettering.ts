import bidiFactory from 'bidi-js';
import { create, registerFormat, registerShaper, type Font } from 'fontkit/core';
import { TTFFont } from 'fontkit/formats/TTFFont';
import { ArabicShaper } from 'fontkit/shapers/ArabicShaper';
import { HebrewShaper } from 'fontkit/shapers/HebrewShaper';
import type { PDFDocument } from 'pdfkit';
import { hasRightToLeft } from '../../core/script';
import type { Measure } from '../print/column';
import type { FontFiles } from './load';

registerFormat(TTFFont);
registerShaper(ArabicShaper);
registerShaper(HebrewShaper);

const bidi = bidiFactory();

export interface TextSetting {
  readonly size: number;
  readonly isBold: boolean;
  readonly isRightToLeft: boolean;
  /** The share of the text that lies left of x. */
  readonly lead: number;
}

/** Composed, without what is never seen, and with a mark for each control character. */
function asPrinted(text: string): string {
  return text
    .normalize('NFC')
    .replace(/[^\S\u00a0]/g, ' ')
    .replace(/[\u00ad\u200b\u2060]|\p{Variation_Selector}/gu, '')
    .replace(/[\p{Cc}\p{Cs}]/gu, '\ufffd');
}

/** The text's runs from left to right. pdfkit turns a run of right-to-left letters round, but orders no runs. */
function visualRuns(text: string, isRightToLeft: boolean): string[] {
  if (!hasRightToLeft(text)) return [text];
  const embedding = bidi.getEmbeddingLevels(text, isRightToLeft ? 'rtl' : 'ltr');
  const { levels } = embedding;
  const runs: number[][] = [];
  for (const index of bidi.getReorderedIndices(text, embedding)) {
    const run = runs.at(-1);
    if (run && levels[run[0]] === levels[index]) run.push(index);
    else runs.push([index]);
  }
  const mirrored = bidi.getMirroredCharactersMap(text, levels);
  return runs.map((run) => {
    const units = run.map((index) => mirrored.get(index) ?? text[index]);
    return (levels[run[0]] % 2 === 1 && hasRightToLeft(units.join('')) ? units.reverse() : units).join('');
  });
}

/** Sets text in a document, in the two fonts, and keeps count of the letters that they lack. */
export class Lettering {
  readonly lacking = new Set<string>();
  private readonly fonts: Readonly<Record<keyof FontFiles, Font>>;

  constructor(
    private readonly document: PDFDocument,
    { regular, bold }: FontFiles,
  ) {
    this.fonts = { regular: create(regular) as Font, bold: create(bold) as Font };
  }

  readonly measure: Measure = (text, isBold) =>
    this.document.font(this.fontFor(isBold), 1).widthOfString(asPrinted(text), {});

  write(text: string, x: number, y: number, { size, isBold, isRightToLeft, lead }: TextSetting): void {
    const printed = asPrinted(text);
    const font = this.fontFor(isBold);
    for (const letter of printed) {
      if (!font.hasGlyphForCodePoint(letter.codePointAt(0) ?? 0)) this.lacking.add(letter);
    }
    // Without features pdfkit shapes word by word, which would leave right-to-left words in the wrong order.
    const options = {
      lineBreak: false,
      baseline: 'alphabetic',
      features: hasRightToLeft(printed) ? [] : undefined,
    } as const;
    const document = this.document.font(font, size);
    const runs = visualRuns(printed, isRightToLeft).map((run) => ({
      run,
      width: document.widthOfString(run, options),
    }));
    let left = x - lead * runs.reduce((sum, { width }) => sum + width, 0);
    for (const { run, width } of runs) {
      document.text(run, left, y, options);
      left += width;
    }
  }

  private fontFor(isBold: boolean): Font {
    return this.fonts[isBold ? 'bold' : 'regular'];
  }
}
