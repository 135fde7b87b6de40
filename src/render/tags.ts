import { CELL, type Point } from './geometry';
import { group, svg, type SvgNode } from './svg';

const HEIGHT = 0.4 * CELL;
const FONT_SIZE = 0.28 * CELL;

/** A short text on a pill of `currentColor`. Text is centred by `dy`, which every SVG viewer supports. */
export function tag(kind: string, text: string, { x, y }: Point): SvgNode {
  const width = Math.max(HEIGHT, text.length * FONT_SIZE * 0.6 + 5);
  const pill = { x: x - width / 2, y: y - HEIGHT / 2, width, height: HEIGHT, rx: HEIGHT / 2 };
  const lettering = { 'text-anchor': 'middle', 'font-size': FONT_SIZE, 'font-weight': 700, fill: '#fff' };
  return group({ class: `tag ${kind}` }, [
    svg('rect', { ...pill, fill: 'currentColor' }),
    svg('text', { x, y, dy: '0.35em', ...lettering }, text),
  ]);
}

/** Keeps tags off each other and off arrowheads. Places are half a cell apart. */
export class TagPlaces {
  private readonly taken = new Set<string>();

  /** Takes the first free choice, or the first if none is free. */
  claim(...choices: readonly Point[]): Point {
    const keyOf = ({ x, y }: Point): string => `${Math.round((x / CELL) * 2)},${Math.round((y / CELL) * 2)}`;
    const place = choices.find((choice) => !this.taken.has(keyOf(choice))) ?? choices[0];
    this.taken.add(keyOf(place));
    return place;
  }
}
