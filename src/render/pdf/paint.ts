/** Paints the part of SVG that the drawings use. Anything else is an error, so that nothing goes missing unseen. */
import type { PDFDocument } from 'pdfkit';
import type { Attributes, SvgNode } from '../svg';
import type { Lettering } from './lettering';

export interface Canvas {
  readonly document: PDFDocument;
  readonly lettering: Lettering;
}

const INHERITED = /^(?:color|direction|text-anchor|(?:fill|stroke|font)(?:-.+)?)$/;
const ANCHOR_SHARES: Readonly<Partial<Record<string, number>>> = { middle: 0.5, end: 1 };

/** `inherited` holds the attributes that the node's ancestors pass down. */
export function paint(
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
  { document, lettering }: Canvas,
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
  lettering.write(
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
