/**
 * Writes a PDF, by painting the same `SvgNode` pages that HTML shows with pdfkit. This is the entry point of the
 * bundle `PDF_FILES.writer`. Nothing else imports it, so that pdfkit stays out of every other bundle.
 */
import bidiFactory from 'bidi-js';
import { create, registerFormat, registerShaper, type Font } from 'fontkit/core';
import { TTFFont } from 'fontkit/formats/TTFFont';
import { ArabicShaper } from 'fontkit/shapers/ArabicShaper';
import { HebrewShaper } from 'fontkit/shapers/HebrewShaper';
import { PDFDocument } from 'pdfkit';
import { toBytes } from 'pdfkit/output';
import { hasRightToLeft } from '../../core/letters';
import { listedUpTo } from '../../core/wording';
import { drawFigure } from '../figure';
import { INK, moved, type MeasureText } from '../print/block';
import { layOutPages, noteMissingClues, PAGE_MARGIN, PAPERS, whyUnprintable } from '../print/pages';
import { titleOfAll, type Printable, type PrintOptions } from '../printable';
import { group, type Attributes, type SvgNode } from '../svg';
import type { FontFiles, PdfWriter } from './load';

const MOST_LETTERS_NAMED = 8;
const BLACK_INK = { fill: INK, color: INK };

/** Points per picture unit. This makes a figure's letters about as large as the text of a problem statement. */
const FIGURE_SCALE = 0.6;

/** PDF readers refuse a page with a side of more points than this. */
const LARGEST_PAGE = 14_400;

/** The SVG attributes that a group passes down to its children. */
const INHERITED = /^(?:color|direction|text-anchor|(?:fill|stroke|font)(?:-.+)?)$/;

/** For each `text-anchor`, the share of the text that comes before its x. */
const ANCHOR_SHARES: Readonly<Partial<Record<string, number>>> = { middle: 0.5, end: 1 };

const bidi = bidiFactory();

interface Canvas {
  readonly document: PDFDocument;
  readonly textWriter: TextWriter;
}

registerFormat(TTFFont);
registerShaper(ArabicShaper);
registerShaper(HebrewShaper);

export const writePdf: PdfWriter = async ({ puzzles, options, fonts }, onProgress) => {
  const refusal = whyUnprintable(puzzles);
  if (refusal) return { refusal };
  // A figure is kept beside a statement's source, so the same puzzle should give the same bytes.
  const date: Record<string, Date> = options.figure ? { CreationDate: new Date(0) } : {};
  const info = { Title: titleOfAll(puzzles), Creator: 'Word Search Puzzles', ...date };
  const document = new PDFDocument({ autoFirstPage: false, font: null, displayTitle: true, info });
  const bytes = toBytes(document);
  const textWriter = new TextWriter(document, fonts);

  const notes: string[] = [];
  if (options.figure) paintFigure({ document, textWriter }, puzzles[0], options);
  else notes.push(...paintPages({ document, textWriter }, puzzles, options, onProgress));
  if (textWriter.lacking.size > 0) {
    const letters = listedUpTo(MOST_LETTERS_NAMED, [...textWriter.lacking], (letter) => `"${letter}"`);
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
  const { pages, notes } = layOutPages(puzzles, { ...options, paper }, canvas.textWriter.measure);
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

/**
 * Paints a node and its children. `inherited` holds the attributes that its ancestors pass down. Only the subset of
 * SVG that our drawings use is supported, and any other element or transform throws, so none is silently lost.
 */
function paint(
  canvas: Canvas,
  node: SvgNode,
  inherited: Attributes,
  clips = new Map<string, SvgNode>(),
): void {
  const { document } = canvas;
  const { tag, attributes, children } = node;
  if (tag === 'clipPath') return void clips.set(`url(#${attributes.id})`, node);
  const own = Object.entries(attributes).filter(
    ([name, value]) => value !== undefined && INHERITED.test(name),
  );
  const style = own.length > 0 ? { ...inherited, ...Object.fromEntries(own) } : inherited;

  document.save();
  transform(document, String(attributes.transform ?? ''));
  for (const outline of clips.get(String(attributes['clip-path']))?.children ?? []) {
    if (typeof outline !== 'string') trace(document, outline).clip(ruleOf(outline.attributes['clip-rule']));
  }
  if (tag === 'g') {
    for (const child of children) if (typeof child !== 'string') paint(canvas, child, style, clips);
  } else if (tag === 'text') {
    paintText(canvas, node, style);
  } else {
    paintShape(document, node, style);
  }
  document.restore();
}

function numbersIn(value: Attributes[string]): number[] {
  return String(value ?? '')
    .split(/[\s,]+/)
    .filter(Boolean)
    .map(Number);
}

function ruleOf(value: Attributes[string]): 'even-odd' | 'non-zero' {
  return value === 'evenodd' ? 'even-odd' : 'non-zero';
}

function transform(document: PDFDocument, steps: string): void {
  for (const [, name, values] of steps.matchAll(/(\w+)\(([^)]*)\)/g)) {
    const [x, ...rest] = numbersIn(values);
    if (name === 'translate') document.translate(x, rest.at(0) ?? 0);
    else if (name === 'scale') document.scale(x, rest.at(0) ?? x);
    else throw new Error(`A PDF can't be painted with the transform ${name}.`);
  }
}

/** Adds a shape's outline to the current path, ready to be filled, stroked or used as a clip. */
function trace(document: PDFDocument, { tag, attributes }: SvgNode): PDFDocument {
  const number = (name: string): number => Number(attributes[name] ?? 0);
  if (tag === 'path') return document.path(String(attributes.d));
  if (tag === 'circle') return document.circle(number('cx'), number('cy'), number('r'));
  if (tag !== 'rect') throw new Error(`A PDF can't be painted with the element ${tag}.`);
  const box = [number('x'), number('y'), number('width'), number('height')] as const;
  return number('rx') > 0 ? document.roundedRect(...box, number('rx')) : document.rect(...box);
}

function inkOf(style: Attributes, kind: 'fill' | 'stroke'): [colour: string, opacity: number] | undefined {
  const colour = style[kind] === 'currentColor' ? style.color : style[kind];
  return colour === undefined || colour === 'none'
    ? undefined
    : [String(colour), Number(style[`${kind}-opacity`] ?? 1)];
}

function paintShape(document: PDFDocument, node: SvgNode, style: Attributes): void {
  if (node.attributes.d === '') return;
  const [fill, stroke] = [inkOf(style, 'fill'), inkOf(style, 'stroke')];
  if (fill) trace(document.fillColor(...fill), node).fill(ruleOf(style['fill-rule']));
  if (!stroke) return;
  document
    .strokeColor(...stroke)
    .lineWidth(Number(style['stroke-width'] ?? 1))
    .lineCap(String(style['stroke-linecap'] ?? 'butt'))
    .lineJoin(String(style['stroke-linejoin'] ?? 'miter'));
  const dashes = numbersIn(style['stroke-dasharray']);
  if (dashes.length > 0) document.dash(dashes);
  trace(document, node).stroke();
}

function paintText(
  { document, textWriter }: Canvas,
  { attributes, children }: SvgNode,
  style: Attributes,
): void {
  const fill = inkOf(style, 'fill');
  if (!fill) return;
  document.fillColor(...fill);
  const size = Number(style['font-size']);
  const isRightToLeft = style.direction === 'rtl';
  const share = ANCHOR_SHARES[String(style['text-anchor'])] ?? 0;
  const shift = String(attributes.dy ?? 0);
  const y = Number(attributes.y ?? 0) + parseFloat(shift) * (shift.endsWith('em') ? size : 1);
  textWriter.write(
    children.filter((child) => typeof child === 'string').join(''),
    Number(attributes.x ?? 0),
    y,
    {
      size,
      isBold: Number(style['font-weight'] ?? 400) >= 600,
      isRightToLeft,
      lead: isRightToLeft ? 1 - share : share,
    },
  );
}

interface PdfTextStyle {
  readonly size: number;
  readonly isBold: boolean;
  readonly isRightToLeft: boolean;
  /** The share of the text that lies left of x. */
  readonly lead: number;
}

/** Measures and writes text in the regular or the bold font, and collects the letters that the font lacks. */
class TextWriter {
  readonly lacking = new Set<string>();
  private readonly fonts: Readonly<Record<keyof FontFiles, Font>>;

  constructor(
    private readonly document: PDFDocument,
    { regular, bold }: FontFiles,
  ) {
    this.fonts = { regular: create(regular) as Font, bold: create(bold) as Font };
  }

  readonly measure: MeasureText = (text, isBold) =>
    this.document.font(this.fontFor(isBold), 1).widthOfString(asPrinted(text), {});

  write(text: string, x: number, y: number, { size, isBold, isRightToLeft, lead }: PdfTextStyle): void {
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

/** Normalises text to NFC, drops invisible characters, and replaces control characters with U+FFFD. */
function asPrinted(text: string): string {
  return text
    .normalize('NFC')
    .replace(/[^\S\u00a0]/g, ' ')
    .replace(/[\u00ad\u200b\u2060]|\p{Variation_Selector}/gu, '')
    .replace(/[\p{Cc}\p{Cs}]/gu, '\ufffd');
}

/**
 * Splits bidirectional text into runs, from left to right. pdfkit reverses a right-to-left run, but doesn't order
 * runs.
 */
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
