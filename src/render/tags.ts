import { CELL, type Point } from './geometry';
import { group, svg, type SvgNode } from './svg';

const HEIGHT = 0.42 * CELL;
const FONT_SIZE = 0.3 * CELL;

export function tagWidth(text: string): number {
  const commas = text.split(',').length - 1;
  return Math.max(HEIGHT, (text.length - commas / 2) * FONT_SIZE * 0.6 + 5);
}

/** A short text on a pill of `currentColor`. Text is centred by `dy`, which every SVG viewer supports. */
export function tag(kind: string, text: string, { x, y }: Point): SvgNode {
  const width = tagWidth(text);
  const pill = { x: x - width / 2, y: y - HEIGHT / 2, width, height: HEIGHT, rx: HEIGHT / 2 };
  const lettering = { 'text-anchor': 'middle', 'font-size': FONT_SIZE, 'font-weight': 700, fill: '#fff' };
  return group({ class: `tag ${kind}` }, [
    svg('rect', { ...pill, fill: 'currentColor' }),
    svg('text', { x, y, dy: '0.35em', ...lettering }, text),
  ]);
}

/** Keeps tags, arrowheads and chevrons off each other. Places are half a cell apart. */
export class TagPlaces {
  private readonly taken = new Set<string>();

  /** Takes a place, and says whether it was free. */
  take({ x, y }: Point): boolean {
    const key = `${Math.round((x / CELL) * 2)},${Math.round((y / CELL) * 2)}`;
    const wasFree = !this.taken.has(key);
    this.taken.add(key);
    return wasFree;
  }

  /** Takes the first free choice, or the first if none is free. */
  claim(...choices: readonly Point[]): Point {
    return choices.find((choice) => this.take(choice)) ?? choices[0];
  }
}
