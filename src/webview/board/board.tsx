/**
 * The board that both pages draw on: a grid of letters over an SVG layer, with rulers, zoom, scrolling and keyboard focus.
 * It changes the DOM directly, so that it can redraw only what has changed.
 */
import { render } from 'preact';
import type { Direction } from '../../core/direction';
import { cellWithLetter, contains, isEmptyCell, type Cell, type Grid, type GridSize } from '../../core/grid';
import { cellAlong } from '../../core/placement';
import { counted } from '../../core/wording';
import { nameLine } from '../../render/crowding';
import type { Point } from '../../render/geometry';
import { EVEN_LAYOUT, type Fold, type PictureLayout } from '../../render/layout';
import { wholeArea, type CellRange } from '../../render/paper';
import { CELL, type Axis } from '../../render/spacing';
import { svg } from '../../render/svg';
import { element, svgElement } from '../host';
import { CellWindow } from './cell-window';
import {
  CELL_SIZE,
  fitLabelled,
  fitPlain,
  gridSize,
  isLarge,
  rulerSize,
  type LayoutSource,
  type Zoom,
} from './sizing';

interface BoardOptions {
  /** The initial zoom. */
  readonly zoom?: Zoom;

  /** Called when Enter or Space is pressed on a cell. */
  readonly onActivate?: (cell: Cell) => void;
  /** Gets each key first, and returns whether it used it. */
  readonly onKey?: (event: KeyboardEvent) => boolean;
  readonly onZoom?: (zoom: Zoom) => void;
  /** The cells have moved, so what is drawn over them must be drawn again. */
  readonly onLayout?: () => void;
  /** Called when the button that opens or closes a crowded line is clicked. */
  readonly onFold?: (line: string) => void;
}

/** How many cells beyond each side of the view get DOM elements in a large grid. */
const SPARE_CELLS = 6;
const ZOOM = { step: 1.25, min: 0.4, max: 6 };
/** The width of a digit in a ruler, in pixels, with its share of the gap between two numbers. */
const DIGIT_WIDTH = 6.5;
const EDGES = ['top', 'right', 'bottom', 'left'] as const;
export const ARROW_KEYS: Readonly<Partial<Record<string, Direction>>> = {
  ArrowRight: 'R',
  ArrowDown: 'D',
  ArrowLeft: 'L',
  ArrowUp: 'U',
};
const PAGE_ROWS = 10;

export class Board {
  readonly element: HTMLElement;
  /** Holds the grid and its margin. Pointer events arrive here. */
  readonly field: HTMLElement;
  private readonly cells = new CellWindow();
  private readonly picture = svgElement(svg('svg', { class: 'strokes', 'aria-hidden': 'true' }));
  private readonly foldButtons = { rows: element('div'), columns: element('div') };
  private readonly scroller: HTMLElement;
  private grid?: Grid;
  private wrap = false;
  private layoutSource?: LayoutSource;
  private fitted?: PictureLayout;
  private cellSize = CELL;
  private usualCellSize = CELL;
  private zoom: Zoom;
  private focus: Cell = { row: 0, column: 0 };

  constructor(private readonly options: BoardOptions) {
    this.zoom = options.zoom ?? 1;
    const { letters, rowNumbers, columnNumbers, paper } = this.cells;
    this.picture.append(paper);
    this.field = element(
      'div',
      { class: 'field' },
      this.picture,
      letters,
      element('div', { class: 'focus-ring' }),
    );
    const sheet = element(
      'div',
      { class: 'sheet' },
      element('div', { class: 'ruler corner' }),
      element('div', { class: 'ruler column-numbers' }, columnNumbers, this.foldButtons.columns),
      element('div', { class: 'ruler row-numbers' }, rowNumbers, this.foldButtons.rows),
      this.field,
    );
    this.scroller = element('div', { class: 'scroller' }, sheet);
    this.element = element(
      'div',
      { class: 'board' },
      this.scroller,
      ...EDGES.map((edge) => element('div', { class: `edge-cue ${edge}` })),
    );

    new ResizeObserver(() => requestAnimationFrame(() => this.layOut())).observe(this.element);
    window.addEventListener('resize', () => this.layOut());
    this.scroller.addEventListener('scroll', () => this.coverVisible());
    this.scroller.addEventListener('wheel', (event) => this.zoomByWheel(event), { passive: false });
    letters.addEventListener('keydown', (event) => this.handleKey(event));
  }

  get focusedCell(): Cell {
    return this.focus;
  }

  get layout(): PictureLayout {
    return this.fitted ?? EVEN_LAYOUT;
  }

  /** Adds a layer of the picture, above those added before and below the letters. */
  addLayer(className: string): SVGElement {
    return this.picture.appendChild(svgElement(svg('g', { class: className })));
  }

  /** Shows a grid. Without `layoutSource` its cells are evenly spaced. `onLayout` is called whenever the layout is a new object. */
  show(grid: Grid, wrap: boolean, layoutSource?: LayoutSource): void {
    this.grid = grid;
    this.wrap = wrap;
    this.layoutSource = layoutSource;
    this.fitted = undefined;
    this.focus = cellWithLetter(grid, this.focus);
    this.element.classList.toggle('large', isLarge(grid));
    this.layOut();
  }

  /** Leaves the picture as it is, and takes its layout from this source when its size next changes. */
  keepLayout(layoutSource: LayoutSource): void {
    this.layoutSource = layoutSource;
  }

  styleCells(classOf: (index: number) => string): void {
    this.cells.style(classOf);
  }

  setFocus(cell: Cell): void {
    this.focus = cell;
    this.field.style.setProperty('--focus-top', String(this.layout.rows.startOf(cell.row)));
    this.field.style.setProperty('--focus-left', String(this.layout.columns.startOf(cell.column)));
    this.cells.setActive(cell);
  }

  takeFocus(): void {
    this.cells.letters.focus({ preventScroll: true });
  }

  setZoom(zoom: Zoom): void {
    const { scrollLeft, scrollTop, clientWidth, clientHeight } = this.scroller;
    const before = this.cellSize;
    this.zoom = zoom;
    this.layOut();
    const keepCentre = (scroll: number, size: number): number =>
      ((scroll + size / 2) * this.cellSize) / before - size / 2;
    this.scroller.scrollTo(keepCentre(scrollLeft, clientWidth), keepCentre(scrollTop, clientHeight));
    this.options.onZoom?.(this.zoom);
  }

  zoomBy(steps: number): void {
    const { zoom, cellSize, usualCellSize } = this;
    // The zoom stops where the cells do, so that the first step back always shows.
    const least = Math.max(ZOOM.min, CELL_SIZE.smallest / usualCellSize);
    const most = Math.min(ZOOM.max, CELL_SIZE.largest / usualCellSize);
    const within = (factor: number): number => Math.min(most, Math.max(least, factor));
    this.setZoom(within(within(zoom === 'whole' ? cellSize / usualCellSize : zoom) * ZOOM.step ** steps));
  }

  /** Where a pointer is, in cells from the grid's top left corner. It may be outside the grid. */
  pointOf({ clientX, clientY }: Pick<MouseEvent, 'clientX' | 'clientY'>): Point {
    const { left, top } = this.cells.letters.getBoundingClientRect();
    const { rows, columns } = this.layout;
    return {
      x: columns.indexAt((clientX - left) / this.scale),
      y: rows.indexAt((clientY - top) / this.scale),
    };
  }

  isOutside(event: MouseEvent): boolean {
    const { x, y } = this.pointOf(event);
    return !this.grid || !contains(this.grid, { row: y, column: x });
  }

  /** The cell whose letter a pointer is on. A gutter and an empty cell have none. */
  cellUnder(event: MouseEvent): Cell | undefined {
    const { grid, layout } = this;
    const { x, y } = this.pointOf(event);
    const cell = { row: Math.floor(y), column: Math.floor(x) };
    const isInGutter = (axis: Axis, at: number): boolean =>
      (at % 1) * (CELL + axis.gutterOf(Math.floor(at))) > CELL;
    if (!grid || !contains(grid, cell) || isEmptyCell(grid, cell)) return undefined;
    return isInGutter(layout.rows, y) || isInGutter(layout.columns, x) ? undefined : cell;
  }

  /** Brings a cell with its gutters to the middle, if it is out of view. */
  scrollTo({ row, column }: Cell): void {
    const { from, to } = this.view();
    const shift = (axis: Axis, index: number, first: number, last: number): number => {
      const start = axis.startOf(index) * this.scale;
      const end = Math.min(axis.startOf(index + 1) * this.scale, start + last - first);
      return start >= first - 1 && end <= last + 1 ? 0 : (start + end - first - last) / 2;
    };
    const { rows, columns } = this.layout;
    this.scroller.scrollBy(shift(columns, column, from.x, to.x), shift(rows, row, from.y, to.y));
    this.coverVisible();
  }

  /** Scrolls a cell's width toward a pointer that has been dragged out of view. Returns whether anything moved. */
  scrollToward(event: MouseEvent): boolean {
    const { from, to } = this.view();
    const { left, top } = this.cells.letters.getBoundingClientRect();
    const [x, y] = [event.clientX - left, event.clientY - top];
    const { scrollLeft, scrollTop } = this.scroller;
    const shift = (at: number, first: number, last: number): number =>
      (Number(at > last - this.cellSize / 2) - Number(at < first + this.cellSize / 2)) * this.cellSize;
    this.scroller.scrollBy(shift(x, from.x, to.x), shift(y, from.y, to.y));
    return this.scroller.scrollLeft !== scrollLeft || this.scroller.scrollTop !== scrollTop;
  }

  /** How many pixels a picture unit takes. */
  private get scale(): number {
    return this.cellSize / CELL;
  }

  /** What is in view and clear of the rulers, in pixels from the grid's top left corner. */
  private view(): { from: Point; to: Point } {
    const { scroller, cells } = this;
    const [outer, grid] = [scroller.getBoundingClientRect(), cells.letters.getBoundingClientRect()];
    const [x, y] = [outer.left - grid.left, outer.top - grid.top];
    return {
      from: { x: x + cells.rowNumbers.offsetWidth, y: y + cells.columnNumbers.offsetHeight },
      to: { x: x + scroller.clientWidth, y: y + scroller.clientHeight },
    };
  }

  private layOut(): void {
    const { grid, layoutSource, zoom } = this;
    if (!grid) return;
    // Stacked above the list, the board has a greatest height; beside it, a fixed one.
    const height = parseFloat(getComputedStyle(this.element).maxHeight) || this.element.clientHeight;
    const room = { width: this.element.clientWidth, height };
    const { layout, cellSize, usualCellSize } = layoutSource
      ? fitLabelled(grid, layoutSource, room, zoom)
      : fitPlain(grid, this.wrap, room, zoom);
    this.cellSize = cellSize;
    this.usualCellSize = usualCellSize;
    this.setVariables({ cell: `${cellSize}px`, unit: `${this.scale}px`, pixel: 1 / this.scale });
    this.element.classList.toggle('tight-ruler', cellSize < String(grid.columns).length * DIGIT_WIDTH);
    const hasMoved = layout !== this.fitted;
    if (hasMoved) this.arrange(grid, layout);
    this.coverVisible();
    if (hasMoved) this.options.onLayout?.();
  }

  private arrange(grid: Grid, layout: PictureLayout): void {
    this.fitted = layout;
    const { width, height } = gridSize(grid, layout);
    const ruler = rulerSize(grid, layout.folds);
    this.picture.setAttribute('viewBox', `0 0 ${width} ${height}`);
    this.setVariables({
      width,
      height,
      margin: layout.margin,
      'ruler-width': `${ruler.width}px`,
      'ruler-height': `${ruler.height}px`,
    });
    for (const [name, holder] of Object.entries(this.foldButtons)) {
      const folds = layout.folds.filter(({ axis }) => axis === name);
      showFoldButtons(holder, folds, layout, (line) => this.options.onFold?.(line));
    }
    this.cells.reset(grid, layout);
    this.setFocus(this.focus);
  }

  /** Makes sure that every cell in view has a DOM element. */
  private coverVisible(): void {
    const { grid, layout } = this;
    if (!grid) return;
    this.showEdgeCues(grid);
    if (!isLarge(grid)) {
      this.cells.cover(wholeArea(grid), 0);
      return;
    }
    const { from, to } = this.view();
    const range = (axis: Axis, first: number, last: number, size: number): CellRange => {
      const start = Math.min(size - 1, Math.max(0, Math.floor(axis.indexAt(first / this.scale))));
      return {
        from: start,
        to: Math.max(start + 1, Math.min(size, Math.ceil(axis.indexAt(last / this.scale)))),
      };
    };
    this.cells.cover(
      {
        rows: range(layout.rows, from.y, to.y, grid.rows),
        columns: range(layout.columns, from.x, to.x, grid.columns),
      },
      SPARE_CELLS,
    );
  }

  /** Marks each edge that has letters beyond it. A grid cut off between two columns would otherwise look whole. */
  private showEdgeCues(grid: Grid): void {
    const { from, to } = this.view();
    const { width, height } = gridSize(grid, this.layout);
    const beyond = {
      top: from.y,
      right: width * this.scale - to.x,
      bottom: height * this.scale - to.y,
      left: from.x,
    };
    for (const edge of EDGES) this.element.classList.toggle(`more-${edge}`, beyond[edge] > 2);
    const { offsetWidth, offsetHeight, clientWidth, clientHeight } = this.scroller;
    this.setVariables({
      'scrollbar-width': `${offsetWidth - clientWidth}px`,
      'scrollbar-height': `${offsetHeight - clientHeight}px`,
    });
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
    if (!this.options.onKey?.(event)) {
      const next = cellAfterKey(this.grid, this.focus, event);
      if (next) {
        this.scrollTo(next);
        this.setFocus(next);
      } else if (event.key === 'Enter' || event.key === ' ') this.options.onActivate?.(this.focus);
      else return;
    }
    event.preventDefault();
  }
}

/** Where a key moves the focus in the grid, if it moves it. Arrows carry on round the edges. */
function cellAfterKey(grid: GridSize, { row, column }: Cell, event: KeyboardEvent): Cell | undefined {
  const direction = ARROW_KEYS[event.key];
  if (direction) return cellAlong(grid, { row, column, direction, length: 2 }, 1);
  const toCorner = event.ctrlKey || event.metaKey;
  switch (event.key) {
    case 'Home':
      return { row: toCorner ? 0 : row, column: 0 };
    case 'End':
      return { row: toCorner ? grid.rows - 1 : row, column: grid.columns - 1 };
    case 'PageUp':
      return { row: Math.max(0, row - PAGE_ROWS), column };
    case 'PageDown':
      return { row: Math.min(grid.rows - 1, row + PAGE_ROWS), column };
    default:
      return undefined;
  }
}

/** The buttons that open and close folded lines. They stand in a ruler, so that they are always in view. */
function showFoldButtons(
  holder: HTMLElement,
  folds: readonly Fold[],
  layout: PictureLayout,
  onFold: (line: string) => void,
): void {
  const buttons = folds
    .filter(({ more, isOpen }) => more > 0 || isOpen)
    .toSorted((a, b) => a.index - b.index)
    .map((fold) => {
      const { axis, index, isOpen, more } = fold;
      const line = nameLine(fold);
      // A button is no wider than a cell, which has room for two digits.
      const text = `${isOpen ? '−' : '+'}${more < 100 ? more : '…'}`;
      const label = `${text}: ${isOpen ? 'hide' : 'show'} ${counted(more, 'more word')} on ${line}`;
      return (
        <button
          key={line}
          type="button"
          class="fold"
          style={{ '--at': layout[axis].centreOf(index) }}
          title={label}
          aria-label={label}
          aria-expanded={isOpen}
          onClick={() => onFold(line)}
        >
          {text}
        </button>
      );
    });
  render(buttons, holder);
}
