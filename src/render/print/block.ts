/**
 * The building blocks of a printed page: shapes with a height, which are stacked from the top, and columns that
 * typeset text. All sizes are in points.
 */
import { characters, startsRightToLeft } from '../../core/letters';
import { group, rounded, svg, type SvgNode } from '../svg';

export const MILLIMETRE = 72 / 25.4;
export const INK = '#111';
export const FAINT_INK = '#777';

const LINE_HEIGHT = 1.35;

/** Character widths in ems, in the widest font that a viewer is likely to choose. The first match counts. */
const WIDTHS: readonly (readonly [RegExp, number])[] = [
  [/^[ fijlrtI.,:;'!()]/, 0.37],
  [/^[mwMWЖШЩЮЫжшщюыÆŒæœ]/, 1],
  [/^\p{Lu}/u, 0.73],
  [/^[ -\u08ff]/, 0.62],
];

/** Shapes that take up some height on a page. Their origin is the block's top left corner. */
export interface PrintBlock {
  readonly shapes: readonly SvgNode[];
  readonly height: number;
}

/** The shapes of a title or a list entry, with its text, so that the HTML export can give it to screen readers. */
export interface TaggedGroup extends SvgNode {
  readonly kind: 'title' | 'entry';
  readonly text: string;
}

export function tagged(kind: TaggedGroup['kind'], text: string, { shapes, height }: PrintBlock): PrintBlock {
  const part: TaggedGroup = { ...group({}, shapes), kind, text };
  return { shapes: [part], height };
}

export function isTaggedGroup(node: SvgNode): node is TaggedGroup {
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

interface TextStyle {
  readonly size: number;
  readonly isBold?: boolean;
}

/** Returns the width of a text, in ems. */
export type MeasureText = (text: string, isBold: boolean) => number;

/**
 * Estimates widths for HTML and SVG, where the viewer picks the font. East Asian and Indic letters count as square.
 */
export const estimateWidth: MeasureText = (text, isBold) =>
  characters(text).reduce(
    (sum, character) => sum + (WIDTHS.find(([kind]) => kind.test(character))?.[1] ?? 1.05),
    0,
  ) * (isBold ? 1.13 : 1);

/** A vertical strip of the page to typeset in. Offsets are from its left, or from its right if it is mirrored. */
export class Column {
  constructor(
    readonly width: number,
    private readonly measure: MeasureText,
    private readonly isMirrored = false,
    private readonly left = 0,
  ) {}

  /** A narrower column inside this one. */
  part(offset: number, width = this.width - offset): Column {
    return new Column(width, this.measure, this.isMirrored, this.leftOf(offset, width));
  }

  /** The x of the left edge of something this wide at an offset. */
  leftOf(offset: number, width: number): number {
    return this.left + (this.isMirrored ? this.width - offset - width : offset);
  }

  widthOf(text: string, { size, isBold = false }: TextStyle): number {
    return this.measure(text, isBold) * size;
  }

  /** Typesets one line. `paragraph` is the whole text that the line is from, which decides its direction. */
  line(
    text: string,
    style: TextStyle,
    align: 'start' | 'middle' | 'end' = 'start',
    paragraph = text,
  ): PrintBlock {
    const { size, isBold } = style;
    const isRightToLeft = startsRightToLeft(paragraph);
    // SVG's anchors follow the text's own direction, which may not be the page's.
    const anchors =
      isRightToLeft === this.isMirrored ? { start: undefined, end: 'end' } : { start: 'end', end: undefined };
    const attributes = {
      x: this.leftOf({ start: 0, middle: this.width / 2, end: this.width }[align], 0),
      y: size,
      'font-size': size,
      'font-weight': isBold ? 700 : undefined,
      'text-anchor': align === 'middle' ? align : anchors[align],
      direction: isRightToLeft ? 'rtl' : undefined,
    };
    return { shapes: [svg('text', attributes, text)], height: size * LINE_HEIGHT };
  }

  lines(text: string, style: TextStyle): PrintBlock[] {
    return this.wrap(text, style).map((line) => this.line(line, style, 'start', text));
  }

  /** Wraps text into one block, which is labelled so that a screen reader or a search finds the text in one piece. */
  paragraph(text: string, style: TextStyle): PrintBlock {
    const lines = this.lines(text, style);
    if (lines.length === 1) return lines[0];
    const { shapes, height } = stacked(lines);
    return { shapes: [group({ role: 'group', 'aria-label': text }, shapes)], height };
  }

  /** A line to write on, across the column. */
  rule(y: number): SvgNode {
    const d = `M${rounded(this.left)} ${rounded(y)}h${rounded(this.width)}`;
    return svg('path', { d, fill: 'none', stroke: FAINT_INK, 'stroke-width': 0.6 });
  }

  /** An outline across the column. */
  box(y: number, height: number, strokeWidth = 0.8): SvgNode {
    const outline = { fill: 'none', stroke: INK, 'stroke-width': strokeWidth };
    return svg('rect', { x: this.left, y, width: this.width, height, rx: height / 6, ...outline });
  }

  /** Breaks at spaces, and inside a word only if it is wider than the column. */
  private wrap(text: string, style: TextStyle): string[] {
    const fits = (line: string): boolean => this.widthOf(line, style) <= this.width + 0.01;
    const lines = [''];
    for (const word of text.split(/[^\S\u00a0\u202f]+/)) {
      for (const [index, piece] of (fits(word) ? [word] : characters(word)).entries()) {
        const last = lines[lines.length - 1];
        const longer = last + (index === 0 && last ? ' ' : '') + piece;
        if (last === '' || fits(longer)) lines[lines.length - 1] = longer;
        else lines.push(piece);
      }
    }
    return lines;
  }
}
