/**
 * The generator's mutable state. `WorkingGrid` holds the letters, and finds the words that pass through a cell.
 * `Arrangement` tracks which strand is where, and refuses any change that would spell an unwanted word.
 */
import { AXES, DIRECTIONS, isDiagonal, STEPS, type Direction, type Step } from '../direction';
import { cellIndex, cellOfIndex, EMPTY_CELL, type GridSize } from '../grid';
import { firstLap, loopLength } from '../loops';
import type { Pattern } from '../pattern';
import { cellAlong, roomAhead, wrapIndex, wraps, type Placement } from '../placement';
import type { Rules } from '../rules';
import { countOpenCells, OPEN_CELL, type Mask } from './shapes';
import type { Strand, TrieNode, TrieRoot } from './strands';

/** A cell that is still to be filled. */
export const BLANK = 0;

/** A cell outside the shape, which is never filled. */
const OUTSIDE = EMPTY_CELL.charCodeAt(0);

const NOWHERE = -1;

/** What one call of `spelledThrough` takes from the budget, besides the cells that it visits. */
const LOOK_STEPS = 30;

/**
 * Once this share of the cells is used, strands may spell a mild blocked word between them. Otherwise too few spots
 * would be left.
 */
const CROWDED = 0.7;

/** A listed or blocked word that the board's letters spell. */
export interface SpelledWord {
  /** The listed word, or `undefined` for a blocked one. */
  readonly word?: Pattern;
  readonly cells: readonly number[];
  readonly isMild?: boolean;
}

/**
 * A grid that is being filled. It finds the words through one cell without searching the rest: on each axis, it
 * walks the tries from that cell and from each filled cell behind it. The tries hold every word backwards too, so
 * it can work from whichever side has fewer letters. When T is written after XCA, with a blank beyond it, the only
 * start in that row is the T, and reading T, A, C finds CAT.
 */
export class WorkingGrid {
  /** The UTF-16 unit in each cell, or `BLANK`, or `OUTSIDE`. */
  readonly cells: Uint16Array;
  /** How many cells take a letter. */
  readonly area: number;
  /**
   * The work done so far. Budgets count steps rather than time, so that a seed gives the same puzzle on any
   * machine.
   */
  steps = 0;
  /** For each axis, how far from a cell a word through it can start. */
  private readonly reaches: readonly number[];

  constructor(
    readonly size: Mask,
    readonly rules: Rules,
    private readonly listed: TrieRoot,
    private readonly blocked: TrieRoot,
  ) {
    this.cells = new Uint16Array(size.rows * size.columns);
    for (let index = 0; index < this.cells.length; index++) {
      if (size.cells[index] === EMPTY_CELL) this.cells[index] = OUTSIDE;
    }
    this.area = countOpenCells(size);
    const depth = Math.max(listed.depth, blocked.depth);
    this.reaches = AXES.map((axis) => Math.min(depth, lineLength(size, axis, rules.wrap)) - 1);
  }

  /** The listed words, in the allowed directions, and the blocked words, in any, that run through a filled cell. */
  spelledThrough(index: number): SpelledWord[] {
    const found: SpelledWord[] = [];
    this.steps += LOOK_STEPS;
    for (let axis = 0; axis < AXES.length; axis++) {
      const direction = this.fromNearerEnd(index, AXES[axis], this.reaches[axis]);
      const back = STEPS[STEPS[direction].opposite];
      for (let start = index, behind = 0; start !== NOWHERE && behind <= this.reaches[axis]; behind++) {
        this.read(start, direction, behind + 1, found);
        start = this.filledNeighbour(start, back);
      }
    }
    return found;
  }

  /** Picks the direction along an axis that has fewer letters behind the cell, and so fewer starts to try. */
  private fromNearerEnd(index: number, axis: Direction, reach: number): Direction {
    const step = STEPS[axis];
    for (let behind = index, ahead = index, distance = 0; distance < reach; distance++) {
      behind = this.filledNeighbour(behind, STEPS[step.opposite]);
      if (behind === NOWHERE) break;
      ahead = this.filledNeighbour(ahead, step);
      if (ahead === NOWHERE) return step.opposite;
    }
    return axis;
  }

  /** Walks both tries from a start cell, and adds the words of at least `minLength` letters to `found`. */
  private read(start: number, direction: Direction, minLength: number, found: SpelledWord[]): void {
    const step = STEPS[direction];
    let listedNode: TrieNode | undefined = this.listed;
    let blockedNode: TrieNode | undefined = this.blocked;
    for (let index = start, length = 1; index !== NOWHERE; length++) {
      listedNode = listedNode?.next?.get(this.cells[index]);
      blockedNode = blockedNode?.next?.get(this.cells[index]);
      if (!listedNode && !blockedNode) return;
      const forward = listedNode?.forward;
      const backward = listedNode?.backward;
      const blocked = blockedNode?.blocked;
      if (length >= minLength && (forward ?? backward ?? blocked)) {
        const cells = this.cellsFrom(start, step, length);
        if (forward && this.rules.directions.includes(direction)) found.push({ word: forward, cells });
        if (backward && this.rules.directions.includes(step.opposite)) found.push({ word: backward, cells });
        if (blocked) found.push({ cells, isMild: blocked === 'mild' });
      }
      index = this.filledNeighbour(index, step);
    }
  }

  private cellsFrom(start: number, step: Step, length: number): number[] {
    const cells = [start];
    while (cells.length < length) cells.push(this.filledNeighbour(cells[cells.length - 1], step));
    return cells;
  }

  private filledNeighbour(index: number, { down, right }: Step): number {
    const { rows, columns } = this.size;
    const row = Math.floor(index / columns) + down;
    const column = (index % columns) + right;
    const isInside = row >= 0 && row < rows && column >= 0 && column < columns;
    this.steps += 2;
    if (!isInside && !this.rules.wrap) return NOWHERE;
    const neighbour = isInside
      ? row * columns + column
      : wrapIndex(row, rows) * columns + wrapIndex(column, columns);
    return this.cells[neighbour] === BLANK || this.cells[neighbour] === OUTSIDE ? NOWHERE : neighbour;
  }
}

/**
 * The strands on a board. After every call, the board spells the words that are inside its strands, and no listed
 * or serious blocked word anywhere else.
 */
export class Arrangement {
  readonly placements = new Map<Strand, Placement>();
  /** How many of the placed strands cross an edge. */
  wrapping = 0;
  /** The strands that cover each used cell. */
  private readonly owners = new Map<number, readonly Strand[]>();
  /** How many strands run in each direction. */
  private readonly uses = DIRECTIONS.map(() => 0);

  /** `capacity` is how many cells the strands may take; the rest are kept for the message. */
  constructor(
    readonly board: WorkingGrid,
    private readonly capacity: number,
  ) {}

  get usedCells(): number {
    return this.owners.size;
  }

  usesOf(direction: Direction): number {
    return this.uses[DIRECTIONS.indexOf(direction)];
  }

  ownersOf(index: number): readonly Strand[] {
    return this.owners.get(index) ?? [];
  }

  /** Places a strand at a spot, unless that would exceed the capacity or also spell an unwanted word. */
  tryToPlace(strand: Strand, placement: Placement): boolean {
    const { board } = this;
    const cells = firstLap(board.size, placement);
    const fresh = cells.filter((index) => board.cells[index] === BLANK);
    board.steps += cells.length;
    if (this.usedCells + fresh.length > this.capacity) return false;

    const isIntended = intendedWordTest(strand, cells);
    const isCrowded = this.usedCells > board.area * CROWDED;
    const isClean = cells.every((index, offset) => {
      if (board.cells[index] !== BLANK) return true;
      board.cells[index] = strand.text.charCodeAt(offset);
      return board
        .spelledThrough(index)
        .every((spelled) => (isCrowded && spelled.isMild === true) || isIntended(spelled));
    });
    if (isClean) this.place(strand, placement);
    else for (const index of fresh) board.cells[index] = BLANK;
    return isClean;
  }

  /** Removes a strand, unless the letters that other strands keep in its cells would still spell a word. */
  tryToLift(strand: Strand): boolean {
    const placement = this.placements.get(strand);
    if (!placement) return false;
    const cells = firstLap(this.board.size, placement);
    this.lift(strand);
    // A word can remain only where two neighbouring cells are still in use.
    const leavesTrace = cells.some(
      (index, offset) =>
        this.owners.has(index) &&
        this.owners.has(cells[(offset + 1) % cells.length]) &&
        this.board.spelledThrough(index).some((spelled) => spelled.cells.every((at) => cells.includes(at))),
    );
    if (leavesTrace) this.place(strand, placement);
    return !leavesTrace;
  }

  /** Undoes a move. `earlier` gives the old placement of each strand that moved, or `undefined` if it had none. */
  restore(earlier: ReadonlyMap<Strand, Placement | undefined>): void {
    for (const strand of earlier.keys()) this.lift(strand);
    for (const [strand, placement] of earlier) if (placement) this.place(strand, placement);
  }

  private place(strand: Strand, placement: Placement): void {
    for (const [offset, index] of firstLap(this.board.size, placement).entries()) {
      this.board.cells[index] = strand.text.charCodeAt(offset);
      this.owners.set(index, [...this.ownersOf(index), strand]);
    }
    this.placements.set(strand, placement);
    this.updateCounts(placement, 1);
  }

  private lift(strand: Strand): void {
    const placement = this.placements.get(strand);
    if (!placement) return;
    for (const index of firstLap(this.board.size, placement)) {
      const others = this.ownersOf(index).filter((owner) => owner !== strand);
      if (others.length > 0) {
        this.owners.set(index, others);
      } else {
        this.owners.delete(index);
        this.board.cells[index] = BLANK;
      }
    }
    this.placements.delete(strand);
    this.updateCounts(placement, -1);
  }

  private updateCounts(placement: Placement, change: number): void {
    this.uses[DIRECTIONS.indexOf(placement.direction)] += change;
    if (wraps(this.board.size, placement)) this.wrapping += change;
  }
}

/**
 * Returns a test for whether a word that appears while a strand is being written belongs to that strand. It must
 * lie within the strand's cells, and a listed word may appear only as often as the strand's text has it.
 */
function intendedWordTest(strand: Strand, cells: readonly number[]): (spelled: SpelledWord) => boolean {
  const own = new Set(cells);
  const copies = new Map<string, Set<string>>();
  return ({ word, cells: covered }) => {
    if (!covered.every((index) => own.has(index))) return false;
    if (word === undefined) return true;
    const places = (copies.get(word) ?? new Set()).add([...new Set(covered)].sort().join());
    copies.set(word, places);
    return places.size <= strand.words.filter((other) => other === word).length;
  };
}

/** The most cells that one line in this direction has. With wrap on, a diagonal winds on until it meets itself. */
export function lineLength(size: GridSize, direction: Direction, wrap: boolean): number {
  return wrap || !isDiagonal(direction) ? loopLength(size, direction) : Math.min(size.rows, size.columns);
}

/** Whether a blank grid has room for the text. A text that is longer than its loop must repeat itself on each lap. */
export function fitsLine(
  text: ArrayLike<string>,
  size: GridSize,
  direction: Direction,
  { wrap, laps }: Rules,
): boolean {
  const length = lineLength(size, direction, wrap);
  for (let offset = length; offset < text.length; offset++) {
    if (!wrap || laps === false || text[offset] !== text[offset - length]) return false;
  }
  return true;
}

/** The most consecutive open cells in a direction, or `Infinity` if some loop is open all the way round. */
export function longestOpenLine(mask: Mask, direction: Direction, wrap: boolean): number {
  const isOpen = (start: Placement, offset: number, room: number): boolean =>
    (wrap || Math.abs(offset) < room) &&
    mask.cells[cellIndex(mask, cellAlong(mask, start, offset))] === OPEN_CELL;
  let longest = 0;
  let inRuns = 0;
  for (let index = 0; index < mask.cells.length; index++) {
    if (mask.cells[index] !== OPEN_CELL) continue;
    const start = { ...cellOfIndex(mask, index), direction, length: 1 };
    if (isOpen(start, -1, roomAhead(mask, start, STEPS[direction].opposite))) continue;
    const room = roomAhead(mask, start, direction);
    let length = 1;
    while (isOpen(start, length, room)) length++;
    longest = Math.max(longest, length);
    inRuns += length;
  }
  return inRuns < countOpenCells(mask) ? Infinity : longest;
}
