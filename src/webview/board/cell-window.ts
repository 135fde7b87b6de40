/**
 * Virtual scrolling for the board: keeps DOM elements for only a window of the grid's cells, and moves that window as the
 * user scrolls.
 */
import { cellIndex, isEmptyCell, letterAt, type Cell, type Grid } from '../../core/grid';
import { drawPaper, indicesIn, type CellArea, type CellRange } from '../../render/paper';
import { EVEN_SPACING, type Axis, type Spacing } from '../../render/spacing';
import { svg } from '../../render/svg';
import { element, svgElement } from '../host';

const NOTHING: CellRange = { from: 0, to: 0 };

/** The letters in the window, with their background and their row and column numbers. */
export class CellWindow {
  readonly letters = element('div', {
    class: 'letters',
    role: 'grid',
    tabindex: 0,
    'aria-label': 'Letter grid',
  });
  readonly rowNumbers = element('div', { 'aria-hidden': 'true' });
  readonly columnNumbers = element('div', { 'aria-hidden': 'true' });
  readonly paper = svgElement(svg('g', { class: 'paper' }));
  private spacing = EVEN_SPACING;
  private area: CellArea = { rows: NOTHING, columns: NOTHING };
  private rows = new Map<number, HTMLElement>();
  private classOf: (index: number) => string = () => '';
  private active?: Cell;
  private grid?: Grid;

  reset(grid: Grid, spacing: Spacing): void {
    this.grid = grid;
    this.spacing = spacing;
    this.area = { rows: NOTHING, columns: NOTHING };
    this.letters.setAttribute('aria-rowcount', String(grid.rows));
    this.letters.setAttribute('aria-colcount', String(grid.columns));
  }

  /**
   * Makes sure that the window covers `visible`. When it moves, it takes `margin` more cells each side, so most scrolling
   * needs no work.
   */
  cover(visible: CellArea, margin: number): void {
    const { grid } = this;
    if (!grid) return;
    const widen = (had: CellRange, needed: CellRange, size: number): CellRange =>
      covers(had, needed) && had.to - had.from <= needed.to - needed.from + margin * 3
        ? had
        : { from: Math.max(0, needed.from - margin), to: Math.min(size, needed.to + margin) };
    const rows = widen(this.area.rows, visible.rows, grid.rows);
    const columns = widen(this.area.columns, visible.columns, grid.columns);
    if (rows === this.area.rows && columns === this.area.columns) return;

    if (columns !== this.area.columns) this.rows.clear();
    this.area = { rows, columns };
    this.showRows(grid);
    this.paper.replaceChildren(...drawPaper(grid, this.spacing, this.area).map(svgElement));
    this.rowNumbers.replaceChildren(...rulerNumbers(this.spacing.rows, rows));
    this.columnNumbers.replaceChildren(...rulerNumbers(this.spacing.columns, columns));
    if (this.active) this.setActive(this.active);
  }

  /** Gives each cell the classes for its index in the grid. */
  style(classOf: (index: number) => string): void {
    this.classOf = classOf;
    const { grid } = this;
    if (!grid) return;
    for (const [row, { children }] of this.rows) {
      for (const [offset, cell] of Array.from(children).entries()) {
        cell.className = classOf(cellIndex(grid, { row, column: this.area.columns.from + offset }));
      }
    }
  }

  /** Points screen readers at a cell, while the focus stays on the grid: its one tab stop. */
  setActive(cell: Cell): void {
    this.active = cell;
    if (this.letters.querySelector(`#${cellId(cell)}`))
      this.letters.setAttribute('aria-activedescendant', cellId(cell));
    else this.letters.removeAttribute('aria-activedescendant');
  }

  /** Rows that stay are left in place, which spares the browser laying them out again. */
  private showRows(grid: Grid): void {
    const kept = this.rows;
    this.rows = new Map(
      indicesIn(this.area.rows).map((row) => [row, kept.get(row) ?? this.createRow(grid, row)]),
    );
    const wanted = new Set<Element>(this.rows.values());
    for (const old of Array.from(this.letters.children)) if (!wanted.has(old)) old.remove();
    let next = this.letters.firstElementChild;
    for (const row of wanted) {
      if (row === next) next = row.nextElementSibling;
      else this.letters.insertBefore(row, next);
    }
  }

  private createRow(grid: Grid, row: number): HTMLElement {
    const cells = indicesIn(this.area.columns).map((column) => {
      const cell = { row, column };
      const className = this.classOf(cellIndex(grid, cell));
      const attributes = {
        id: cellId(cell),
        class: className,
        role: 'gridcell',
        'aria-colindex': column + 1,
        'aria-label': isEmptyCell(grid, cell) ? 'empty' : undefined,
      };
      const created = element('div', attributes, isEmptyCell(grid, cell) ? '' : letterAt(grid, cell));
      const gutter = this.spacing.columns.gutterOf(column);
      if (gutter > 0) created.style.setProperty('--gutter', String(gutter));
      return created;
    });
    const created = element('div', { role: 'row', 'aria-rowindex': row + 1 }, ...cells);
    created.style.setProperty('--top', String(this.spacing.rows.startOf(row)));
    created.style.setProperty('--left', String(this.spacing.columns.startOf(this.area.columns.from)));
    return created;
  }
}

function covers(outer: CellRange, inner: CellRange): boolean {
  return outer.from <= inner.from && inner.to <= outer.to;
}

function cellId({ row, column }: Cell): string {
  return `cell-${row}-${column}`;
}

function rulerNumbers(axis: Axis, range: CellRange): HTMLElement[] {
  return indicesIn(range).map((index) => {
    const number = element('span', { class: (index + 1) % 5 === 0 ? 'fifth' : undefined }, String(index + 1));
    number.style.setProperty('--at', String(axis.centreOf(index)));
    return number;
  });
}
