import type { Cell, Grid } from '../../core/grid';
import { coveredBy } from '../../core/placement';
import { drawWords, type Drawing } from '../../render/draw-words';
import { CELL } from '../../render/geometry';
import { numberLetters } from '../../render/letter-order';
import { svg } from '../../render/svg';
import type { Board } from '../board/board';
import { svgElement } from '../dom';
import type { Entry } from './entry';

/** A word's own drawing, then the path that a judged output claimed for it. */
function drawingsOf(entry: Entry): Drawing[] {
  const claimed = entry.mistake?.claimed;
  if (!claimed) return entry.placements.length > 0 ? [entry] : [];
  return [entry, { word: entry.word, placements: [claimed], colour: 'var(--mistake)', label: '✕' }];
}

function cellsCovered(grid: Grid, entries: readonly Entry[]): Set<number> {
  const placements = entries.flatMap(drawingsOf).flatMap((drawing) => drawing.placements);
  return coveredBy(grid, placements);
}

/** Everything that the preview draws on the board. */
export class Overlay {
  private readonly cursorLayer: SVGElement;
  private readonly wordLayer: SVGElement;
  private readonly peekLayer: SVGElement;
  private readonly orderLayer: SVGElement;
  private groups = new Map<string, SVGElement[]>();
  private used = new Set<number>();
  private grid?: Grid;

  constructor(private readonly board: Board) {
    this.cursorLayer = board.addLayer('cursor');
    this.wordLayer = board.addLayer('words');
    this.peekLayer = board.addLayer('peek');
    this.orderLayer = board.addLayer('order', { overLetters: true });
  }

  draw(grid: Grid, entries: readonly Entry[]): void {
    const drawn = entries.filter(({ isDrawn }) => isDrawn);
    const elements = drawWords(grid, drawn.flatMap(drawingsOf)).map(svgElement);
    this.wordLayer.replaceChildren(...elements);
    let next = 0;
    this.groups = new Map(drawn.map((entry) => [entry.key, drawingsOf(entry).map(() => elements[next++])]));
    for (const groups of this.groups.values()) groups.at(1)?.classList.add('claimed');
    this.grid = grid;
    this.used = cellsCovered(grid, drawn);
    this.isolate(undefined);
  }

  /** Fades everything but one word, drawn or not, and numbers its letters. */
  isolate(wanted: Entry | undefined): void {
    const { grid, board } = this;
    if (!grid) return;
    const entry = wanted?.placements.length ? wanted : undefined;
    board.element.classList.toggle('isolating', entry !== undefined);
    this.mark('isolated', entry?.key);
    const lit = entry ? cellsCovered(grid, [entry]) : this.used;
    board.styleCells((index) => (lit.has(index) ? 'used' : ''));

    const peek = entry && !this.groups.has(entry.key) ? drawWords(grid, drawingsOf(entry)) : [];
    const numbers = entry?.placements.flatMap((placement) => numberLetters(grid, placement)) ?? [];
    this.peekLayer.replaceChildren(...peek.map(svgElement));
    this.orderLayer.replaceChildren(...numbers.map(svgElement));
  }

  /** Shows what the text cursor is on. */
  markCursor(key: string | undefined, cell: Cell | undefined): void {
    this.mark('current', key);
    const square = cell && {
      x: cell.column * CELL + 1,
      y: cell.row * CELL + 1,
      width: CELL - 2,
      height: CELL - 2,
    };
    this.cursorLayer.replaceChildren(...(square ? [svgElement(svg('rect', { ...square, rx: 6 }))] : []));
  }

  private mark(className: string, key: string | undefined): void {
    for (const marked of this.wordLayer.querySelectorAll(`.${className}`)) marked.classList.remove(className);
    for (const group of this.groups.get(key ?? '') ?? []) group.classList.add(className);
  }
}
