/** Exports printed pages as HTML or SVG. */
import { drawFigure, type Figure } from './figure';
import { FONT } from './grid-picture';
import {
  estimateWidth,
  gap,
  INK,
  isTaggedGroup,
  moved,
  stacked,
  type TaggedGroup,
  type PrintBlock,
} from './print/block';
import { layOutPages, noteMissingClues, PAGE_MARGIN, printArea, whyUnprintable } from './print/pages';
import { keySheet, puzzleSheet, type SheetStyle } from './print/sheet';
import { titleOfAll, type Exported, type Printable, type PrintOptions } from './printable';
import { escapeText, group, rounded, svg, toMarkup, type SvgNode } from './svg';

export const PICTURE_FORMS = ['svg', 'html'] as const;

export type PictureForm = (typeof PICTURE_FORMS)[number];

/** The extra room round an HTML page's drawing, in points. Without it, outlines at the edge are cut in half. */
const BLEED = 1;

/** The margin of an SVG file, and the gap between its puzzles. */
const PADDING = 24;

const NARROWEST = 480;

/** The page height for an SVG file, which has no page breaks. It is still small enough for exact arithmetic. */
const ENDLESS = 1e9;

const STYLE: SheetStyle = { title: 24, text: [15], largestCell: 40, smallestCell: 40 };

/** The width to allow beside a grid, in cells, for its margins and for the tracks of crowded columns. */
const BESIDE_GRID = 2;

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

/** One self-contained file, with the same pages as the PDF, in the browser's fonts. */
function exportHtml(
  puzzles: readonly Printable[],
  options: PrintOptions,
): { content: string; notes: readonly string[] } {
  const { pages, notes } = layOutPages(puzzles, options, estimateWidth);
  const { width } = printArea(options.paper);
  const content = `<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${escapeText(titleOfAll(puzzles))}</title>
<style>${styleFor(options)}</style>
</head>
<body>
${pages.map((page) => section(page, width)).join('\n')}
</body>
</html>
`;
  return { content, notes };
}

function section({ shapes, height }: PrintBlock, width: number): string {
  const viewBox = [-BLEED, -BLEED, width + BLEED * 2, height + BLEED * 2].map(rounded).join(' ');
  const page = {
    width: `${rounded(width)}pt`,
    height: `${rounded(height)}pt`,
    viewBox,
    'font-family': FONT,
    fill: INK,
  };
  const parts: TaggedGroup[] = [];
  const drawing = toMarkup(extractTaggedGroups(svg('svg', page, ...shapes), parts));
  const textsOf = (wanted: TaggedGroup['kind']): string[] =>
    parts.filter(({ kind }) => kind === wanted).map(({ text }) => escapeText(text));
  const headings = textsOf('title').map((text) => `<h1 dir="auto">${text}</h1>`);
  const items = textsOf('entry').map((text) => `<li><bdi>${text}</bdi></li>`);
  const list = items.length > 0 ? `<ul>${items.join('')}</ul>` : '';
  return `<section>${headings.join('')}${drawing}${list}</section>`;
}

/** Adds a drawing's titles and list entries to `parts`, and hides them from screen readers, which get them as HTML. */
function extractTaggedGroups(node: SvgNode | string, parts: TaggedGroup[]): SvgNode | string {
  if (typeof node === 'string' || node.attributes.role === 'img') return node;
  if (!isTaggedGroup(node))
    return { ...node, children: node.children.map((child) => extractTaggedGroups(child, parts)) };
  parts.push(node);
  return { ...node, attributes: { 'aria-hidden': 'true' } };
}

function styleFor({ paper }: PrintOptions): string {
  const { width, height } = printArea(paper);
  const margin = `${rounded(PAGE_MARGIN)}pt`;
  return `
@page { margin: ${margin}; ${paper ? `size: ${paper}; ` : ''}}
body { margin: 0; background: #fff; }
section { max-width: ${rounded(width)}pt; margin: 0 auto; }
section + section { break-before: page; }
svg { display: block; max-width: 100%; height: auto; }
h1, ul { position: absolute; width: 1px; height: 1px; margin: 0; overflow: hidden; clip-path: inset(50%); }
@media print { h1, ul { display: none; } }
@media screen {
  body { padding: 8mm; background: #e6e6e6; }
  section { min-height: ${rounded(height)}pt; margin-bottom: 8mm; padding: ${margin}; background: #fff; }
}
`;
}

/** One self-contained picture on white, with each sheet, or with `answers` each key, below the one before. */
function exportSvg(puzzles: readonly Printable[], options: PrintOptions): string {
  if (options.figure) return svgFile('Letter grid', drawFigure(puzzles[0], options));
  const widest = puzzles.reduce(
    (most, { grid }) => Math.max(most, (grid.columns + BESIDE_GRID) * STYLE.largestCell),
    NARROWEST,
  );
  const setup = { area: { width: widest, height: ENDLESS }, style: STYLE, measure: estimateWidth, options };
  const { shapes, height } = stacked(
    puzzles.flatMap((puzzle) => [
      ...(options.answers ? keySheet(puzzle, setup) : puzzleSheet(puzzle, setup, false)).pages,
      gap(PADDING),
    ]),
  );
  return svgFile(titleOfAll(puzzles), {
    shapes: [moved(shapes, PADDING, PADDING)],
    width: widest + PADDING * 2,
    height: Math.ceil(height) + PADDING,
  });
}

function svgFile(title: string, { shapes, ...size }: Figure): string {
  const picture = svg(
    'svg',
    {
      xmlns: 'http://www.w3.org/2000/svg',
      ...size,
      viewBox: `0 0 ${size.width} ${size.height}`,
      role: 'img',
    },
    svg('title', {}, title),
    svg('rect', { ...size, fill: '#fff' }),
    group({ 'font-family': FONT, fill: INK }, shapes),
  );
  return `${toMarkup(picture)}\n`;
}
