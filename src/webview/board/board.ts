import { contains, type Cell, type Grid } from '../../core/grid';
import { CELL, PLAIN_MARGIN, WRAP_MARGIN, type Point } from '../../render/geometry';
import { svg } from '../../render/svg';
import { element, svgElement } from '../dom';
import { CellWindow, type Range } from './cell-window';
import { cellAfterKey } from './keys';
import { cellSizeFor, isLarge, rulerSize } from './sizing';

export interface BoardEvents {
  /** The keyboard moved to another cell. */
  readonly onMove?: (cell: Cell) => void;
  /** Enter or Space on a cell. */
  readonly onActivate?: (cell: Cell) => void;
  /** Gets each key first, and returns whether it used it. */
  readonly onKey?: (event: KeyboardEvent) => boolean;
  readonly onZoom?: (zoom: number) => void;
}

const SPARE_CELLS = 6;
const ZOOM = { step: 1.25, min: 0.5, max: 6 };

/** The grid of letters over one SVG layer, sized to its panel. The preview and the game both draw on it. */
export class Board {
  readonly element: HTMLElement;
  /** Holds the grid and its margin. Pointer events arrive here. */
  readonly field: HTMLElement;
  private readonly cells = new CellWindow();
  private readonly picture = svgElement(svg('svg', { class: 'strokes', 'aria-hidden': 'true' }));
  private readonly foreground = svgElement(
    svg('svg', { class: 'strokes foreground', 'aria-hidden': 'true' }),
  );
  private readonly scroller: HTMLElement;
  private grid?: Grid;
  private margin = PLAIN_MARGIN;
  private cellSize = CELL;
  private zoom = 1;
  private focus: Cell = { row: 0, column: 0 };

  constructor(private readonly events: BoardEvents) {
    const { letters, rowNumbers, columnNumbers } = this.cells;
    this.field = element(
      'div',
      { class: 'field' },
      this.picture,
      letters,
      element('div', { class: 'focus-ring' }),
      this.foreground,
    );
    const sheet = element(
      'div',
      { class: 'sheet' },
      element('div', { class: 'ruler corner' }),
      columnNumbers,
      rowNumbers,
      this.field,
    );
    this.scroller = element('div', { class: 'scroller' }, sheet);
    this.element = element('div', { class: 'board' }, this.scroller);

    new ResizeObserver(() => requestAnimationFrame(() => this.layOut())).observe(this.element);
    window.addEventListener('resize', () => this.layOut());
    this.scroller.addEventListener('scroll', () => this.coverVisible());
    this.scroller.addEventListener('wheel', (event) => this.zoomByWheel(event), { passive: false });
    letters.addEventListener('keydown', (event) => this.handleKey(event));
  }

  get focusedCell(): Cell {
    return this.focus;
  }

  /** Adds a layer of the picture, above those added before and normally below the letters. */
  addLayer(className: string, { overLetters = false } = {}): SVGElement {
    return (overLetters ? this.foreground : this.picture).appendChild(
      svgElement(svg('g', { class: className })),
    );
  }

  show(grid: Grid, wrap: boolean): void {
    this.grid = grid;
    this.margin = wrap ? WRAP_MARGIN : PLAIN_MARGIN;
    const viewBox = `0 0 ${grid.columns * CELL} ${grid.rows * CELL}`;
    for (const picture of [this.picture, this.foreground]) picture.setAttribute('viewBox', viewBox);
    this.setVariables({ rows: grid.rows, columns: grid.columns, margin: this.margin });
    this.element.classList.toggle('large', isLarge(grid));
    this.cells.reset(grid);
    this.layOut();
    this.setFocus(contains(grid, this.focus) ? this.focus : { row: 0, column: 0 });
  }

  styleCells(classOf: (index: number) => string): void {
    this.cells.style(classOf);
  }

  setFocus(cell: Cell): void {
    this.focus = cell;
    this.field.style.setProperty('--focus-row', String(cell.row));
    this.field.style.setProperty('--focus-column', String(cell.column));
    this.cells.setActive(cell);
  }

  takeFocus(): void {
    this.cells.letters.focus({ preventScroll: true });
  }

  setZoom(zoom: number): void {
    const { scrollLeft, scrollTop, clientWidth, clientHeight } = this.scroller;
    const before = this.cellSize;
    this.zoom = Math.min(ZOOM.max, Math.max(ZOOM.min, zoom));
    this.layOut();
    const keepCentre = (scroll: number, size: number): number =>
      ((scroll + size / 2) * this.cellSize) / before - size / 2;
    this.scroller.scrollTo(keepCentre(scrollLeft, clientWidth), keepCentre(scrollTop, clientHeight));
    this.events.onZoom?.(this.zoom);
  }

  zoomBy(steps: number): void {
    this.setZoom(this.zoom * ZOOM.step ** steps);
  }

  /** Where a pointer is, in cells from the grid's top left corner. It may be outside the grid. */
  pointOf({ clientX, clientY }: Pick<MouseEvent, 'clientX' | 'clientY'>): Point {
    const { left, top } = this.cells.letters.getBoundingClientRect();
    return { x: (clientX - left) / this.cellSize, y: (clientY - top) / this.cellSize };
  }

  cellUnder(event: MouseEvent): Cell | undefined {
    const { x, y } = this.pointOf(event);
    const cell = { row: Math.floor(y), column: Math.floor(x) };
    return this.grid && contains(this.grid, cell) ? cell : undefined;
  }

  /** Brings a cell to the middle if it is out of view. */
  scrollTo({ row, column }: Cell): void {
    const { from, to } = this.corners();
    const shift = (index: number, first: number, last: number): number =>
      index >= first && index + 1 <= last ? 0 : (index + 0.5 - (first + last) / 2) * this.cellSize;
    this.scroller.scrollBy(shift(column, from.x, to.x), shift(row, from.y, to.y));
    this.coverVisible();
  }

  /** Scrolls a cell's width toward a pointer that has been dragged out of view. Returns whether anything moved. */
  scrollToward(event: MouseEvent): boolean {
    const { from, to } = this.corners();
    const { x, y } = this.pointOf(event);
    const { scrollLeft, scrollTop } = this.scroller;
    const shift = (at: number, first: number, last: number): number =>
      (Number(at > last - 0.5) - Number(at < first + 0.5)) * this.cellSize;
    this.scroller.scrollBy(shift(x, from.x, to.x), shift(y, from.y, to.y));
    return this.scroller.scrollLeft !== scrollLeft || this.scroller.scrollTop !== scrollTop;
  }

  /** The part of the grid's plane that is in view, clear of the numbers. */
  private corners(): { from: Point; to: Point } {
    const { left, top } = this.scroller.getBoundingClientRect();
    const { rowNumbers, columnNumbers } = this.cells;
    return {
      from: this.pointOf({
        clientX: left + rowNumbers.offsetWidth,
        clientY: top + columnNumbers.offsetHeight,
      }),
      to: this.pointOf({
        clientX: left + this.scroller.clientWidth,
        clientY: top + this.scroller.clientHeight,
      }),
    };
  }

  private layOut(): void {
    const { grid } = this;
    if (!grid) return;
    const ruler = rulerSize(grid);
    // Stacked above the list, the board has a greatest height; beside it, a fixed one.
    const height = parseFloat(getComputedStyle(this.element).maxHeight) || this.element.clientHeight;
    this.cellSize = cellSizeFor(grid, this.margin, { width: this.element.clientWidth, height }, this.zoom);
    this.setVariables({
      cell: `${this.cellSize}px`,
      'ruler-width': `${ruler.width}px`,
      'ruler-height': `${ruler.height}px`,
    });
    this.coverVisible();
  }

  private coverVisible(): void {
    const { grid } = this;
    if (!grid) return;
    const whole = { from: { x: 0, y: 0 }, to: { x: grid.columns, y: grid.rows } };
    const { from, to } = isLarge(grid) ? this.corners() : whole;
    const range = (first: number, last: number, size: number): Range => {
      const start = Math.min(size - 1, Math.max(0, Math.floor(first)));
      return { from: start, to: Math.max(start + 1, Math.min(size, Math.ceil(last))) };
    };
    this.cells.cover(
      { rows: range(from.y, to.y, grid.rows), columns: range(from.x, to.x, grid.columns) },
      SPARE_CELLS,
    );
  }

  private setVariables(values: Readonly<Record<string, string | number>>): void {
    for (const [name, value] of Object.entries(values))
      this.element.style.setProperty(`--${name}`, String(value));
  }

  private zoomByWheel(event: WheelEvent): void {
    if (!event.ctrlKey && !event.metaKey) return;
    event.preventDefault();
    this.zoomBy(Math.max(-1, Math.min(1, -event.deltaY / 50)));
  }

  private handleKey(event: KeyboardEvent): void {
    if (!this.grid || event.altKey) return;
    if (!this.events.onKey?.(event)) {
      const next = cellAfterKey(this.grid, this.focus, event);
      if (next) {
        this.scrollTo(next);
        this.setFocus(next);
        this.events.onMove?.(next);
      } else if (event.key === 'Enter' || event.key === ' ') this.events.onActivate?.(this.focus);
      else return;
    }
    event.preventDefault();
  }
}
