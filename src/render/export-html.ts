import { FONT } from './grid-picture';
import { INK, isPart, type PrintBlock, type Part } from './print/block';
import { estimateWidth } from './print/column';
import { layOutPages, PAGE_MARGIN, printArea } from './print/pages';
import { titleOfAll, type Printable, type PrintOptions } from './printable';
import { escapeText, rounded, svg, toMarkup, type SvgNode } from './svg';

/** In points. */
const BLEED = 1;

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

/** Collects the parts in a drawing, and hides them from screen readers, which get them as HTML instead. */
function takeParts(node: SvgNode | string, parts: Part[]): SvgNode | string {
  if (typeof node === 'string' || node.attributes.role === 'img') return node;
  if (!isPart(node)) return { ...node, children: node.children.map((child) => takeParts(child, parts)) };
  parts.push(node);
  return { ...node, attributes: { 'aria-hidden': 'true' } };
}

function section({ shapes, height }: PrintBlock, width: number): string {
  // Outlines at the edge need a little room, or they are cut in half.
  const viewBox = [-BLEED, -BLEED, width + BLEED * 2, height + BLEED * 2].map(rounded).join(' ');
  const page = {
    width: `${rounded(width)}pt`,
    height: `${rounded(height)}pt`,
    viewBox,
    'font-family': FONT,
    fill: INK,
  };
  const parts: Part[] = [];
  const drawing = toMarkup(takeParts(svg('svg', page, ...shapes), parts));
  const textsOf = (wanted: Part['kind']): string[] =>
    parts.filter(({ kind }) => kind === wanted).map(({ text }) => escapeText(text));
  const headings = textsOf('title').map((text) => `<h1 dir="auto">${text}</h1>`);
  const items = textsOf('entry').map((text) => `<li><bdi>${text}</bdi></li>`);
  const list = items.length > 0 ? `<ul>${items.join('')}</ul>` : '';
  return `<section>${headings.join('')}${drawing}${list}</section>`;
}

/** One self-contained file, with the same pages as the PDF, in the browser's fonts. */
export function exportHtml(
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
