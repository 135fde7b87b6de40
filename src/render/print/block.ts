/** Pages are laid out in points, as blocks stacked from the top. */
import { group, rounded, type SvgNode } from '../svg';

export const MILLIMETRE = 72 / 25.4;
export const INK = '#111';
export const FAINT_INK = '#777';

/** Its top left corner is the origin. */
export interface PrintBlock {
  readonly shapes: readonly SvgNode[];
  readonly height: number;
}

/** Shapes that show a page's title or an entry of its list, with the text, for a form that has elements for those. */
export interface Part extends SvgNode {
  readonly kind: 'title' | 'entry';
  readonly text: string;
}

export function asPart(kind: Part['kind'], text: string, { shapes, height }: PrintBlock): PrintBlock {
  const part: Part = { ...group({}, shapes), kind, text };
  return { shapes: [part], height };
}

export function isPart(node: SvgNode): node is Part {
  return 'kind' in node;
}

export function gap(height: number): PrintBlock {
  return { shapes: [], height };
}

export function moved(shapes: readonly SvgNode[], x: number, y: number): SvgNode {
  return group({ transform: `translate(${rounded(x)} ${rounded(y)})` }, shapes);
}

export function heightOf(blocks: readonly PrintBlock[]): number {
  return blocks.reduce((sum, { height }) => sum + height, 0);
}

export function stacked(blocks: readonly PrintBlock[]): PrintBlock {
  const shapes: SvgNode[] = [];
  let height = 0;
  for (const block of blocks) {
    if (block.shapes.length > 0) shapes.push(moved(block.shapes, 0, height));
    height += block.height;
  }
  return { shapes, height };
}

/** Blocks that share their top edge. */
export function overlaid(...blocks: readonly PrintBlock[]): PrintBlock {
  return {
    shapes: blocks.flatMap(({ shapes }) => shapes),
    height: Math.max(...blocks.map(({ height }) => height)),
  };
}
