/** The two kinds of label: a word's number on a pill, and its count of wraps as bare text. */
import type { GridSize } from '../core/grid';
import { edgeCrossings, type Placement } from '../core/placement';
import { boxAt, type Point, type Size } from './geometry';
import { TEXT_SIZES } from './spacing';
import { group, svg, type SvgNode } from './svg';

/** In ems. There is no font to measure with, so these are of the widest in common use, DejaVu Sans Bold. */
const EMS = { digit: 0.7, other: 0.85, height: 1.15, padding: 0.24 };

export function labelSize(text: string, textSize: number): Size {
  const digits = text.replace(/\D/g, '').length;
  const width = digits * EMS.digit + (text.length - digits) * EMS.other + EMS.padding;
  return { width: Math.max(EMS.height, width) * textSize, height: EMS.height * textSize };
}

/** Centred by `dy`, which every SVG viewer supports. */
function lettering(text: string, { x, y }: Point, textSize: number, fill: string): SvgNode {
  const font = { 'text-anchor': 'middle', 'font-size': textSize, 'font-weight': 700 };
  return svg('text', { x, y, dy: '0.36em', ...font, fill }, text);
}

/** A short text on a pill of `currentColor`. */
export function tag(kind: string, text: string, centre: Point, textSize = TEXT_SIZES.usual): SvgNode {
  const pill = boxAt(centre, labelSize(text, textSize));
  return group({ class: `tag ${kind}` }, [
    svg('rect', { ...pill, rx: pill.height / 2, fill: 'currentColor' }),
    lettering(text, centre, textSize, '#fff'),
  ]);
}

export function wrapCountLabel(text: string, centre: Point, textSize: number): SvgNode {
  return group({ class: 'wrap-count' }, [lettering(text, centre, textSize, 'currentColor')]);
}

/** How often a word wraps, such as `×4`. The chevrons in the margin already show a single wrap. */
export function wrapCountText(grid: GridSize, placement: Placement): string | undefined {
  const count = edgeCrossings(grid, placement);
  return count > 1 ? `×${count}` : undefined;
}
