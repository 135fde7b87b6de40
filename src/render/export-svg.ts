import { drawFigure, type Figure } from './figure';
import { FONT } from './grid-picture';
import { gap, INK, moved, stacked } from './print/block';
import { estimateWidth } from './print/column';
import { keySheet, puzzleSheet, type Style } from './print/sheet';
import { titleOfAll, type Printable, type PrintOptions } from './printable';
import { group, svg, toMarkup } from './svg';

const PADDING = 24;
const NARROWEST = 480;
/** Taller than any picture, and still small enough for exact arithmetic. */
const ENDLESS = 1e9;
const STYLE: Style = { title: 24, text: [15], largestCell: 40, smallestCell: 40 };
/** In cells: the margins, and some room for the tracks beside crowded lines. */
const BESIDE_GRID = 2;

/** A picture on white that needs nothing else: each sheet, or with `answers` each key, one below another. */
export function exportSvg(puzzles: readonly Printable[], options: PrintOptions): string {
  if (options.figure) return svgFile('Letter grid', drawFigure(puzzles[0], options));
  const widest = puzzles.reduce(
    (most, { grid }) => Math.max(most, (grid.columns + BESIDE_GRID) * STYLE.largestCell),
    NARROWEST,
  );
  const setting = { area: { width: widest, height: ENDLESS }, style: STYLE, measure: estimateWidth, options };
  const { shapes, height } = stacked(
    puzzles.flatMap((puzzle) => [
      ...(options.answers ? keySheet(puzzle, setting) : puzzleSheet(puzzle, setting, false)).pages,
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
