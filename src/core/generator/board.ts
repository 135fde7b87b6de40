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
/** A cell outside the shape, which never is. */
const OUTSIDE = EMPTY_CELL.charCodeAt(0);

/** Something that the board's letters spell. */
export interface SpelledWord {
  /** The listed word; left out for a blocked one. */
  readonly word?: Pattern;
  readonly cells: readonly number[];
  readonly isMild?: boolean;
}

const NOWHERE = -1;
/** What looking around one cell costs, in the time of comparing one letter. */
const LOOK_STEPS = 30;

/** A grid in the making. It can tell what one letter completes without searching the rest. */
export class WorkingGrid {
  /** Units, or `BLANK`. */
  readonly cells: Uint16Array;
  /** How many cells take a letter. */
  readonly area: number;
  /** The work done so far. Budgets are counted in this, never in time, so that a seed means one puzzle. */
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

  /** The way along the axis that has fewer letters behind the cell, and so fewer starts to try. */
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
        const cells = this.run(start, step, length);
        if (forward && this.rules.directions.includes(direction)) found.push({ word: forward, cells });
        if (backward && this.rules.directions.includes(step.opposite)) found.push({ word: backward, cells });
        if (blocked) found.push({ cells, isMild: blocked === 'mild' });
      }
      index = this.filledNeighbour(index, step);
    }
  }

  private run(start: number, step: Step, length: number): number[] {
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

/** The most cells that one line in this direction has. With wrap on, a diagonal winds on until it meets itself. */
export function lineLength(size: GridSize, direction: Direction, wrap: boolean): number {
  return wrap || !isDiagonal(direction) ? loopLength(size, direction) : Math.min(size.rows, size.columns);
}

/** Whether an empty grid has room for the text. To lap its line, it must repeat itself with each lap. */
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

/** The most open cells in a row along a direction. A loop with no empty cell has no end. */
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

/** The share of used cells above which words may spell a mild blocked word between them, or too few places are left. */
const CROWDED = 0.7;

/**
 * The strands on a board. Between any two calls the board spells the words that its strands do,
 * and no listed or serious blocked word anywhere else.
 */
export class Arrangement {
  readonly placements = new Map<Strand, Placement>();
  /** How many of the placed strands cross an edge. */
  wrapping = 0;
  private readonly owners = new Map<number, readonly Strand[]>();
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

  /** Lays a strand where its letters agree with the board's, unless that would spell something else too. */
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

  /** Takes a strand off, unless those that cross it would still spell a part of it. */
  tryToLift(strand: Strand): boolean {
    const placement = this.placements.get(strand);
    if (!placement) return false;
    const cells = firstLap(this.board.size, placement);
    this.lift(strand);
    // Only where two cells in a row are left can there be anything to read.
    const leavesTrace = cells.some(
      (index, offset) =>
        this.owners.has(index) &&
        this.owners.has(cells[(offset + 1) % cells.length]) &&
        this.board.spelledThrough(index).some((spelled) => spelled.cells.every((at) => cells.includes(at))),
    );
    if (leavesTrace) this.place(strand, placement);
    return !leavesTrace;
  }

  /** Goes back to an earlier state, given where the strands that have moved since were then. */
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
    this.tally(placement, 1);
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
    this.tally(placement, -1);
  }

  private tally(placement: Placement, change: number): void {
    this.uses[DIRECTIONS.indexOf(placement.direction)] += change;
    if (wraps(this.board.size, placement)) this.wrapping += change;
  }
}

/** A strand may spell, within its own cells, any blocked word, and each of its words as often as its text does. */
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
