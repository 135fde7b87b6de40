import { AXES, STEPS, type Direction, type Step } from '../direction';
import { EMPTY_CELL } from '../grid';
import type { Pattern } from '../pattern';
import { wrapIndex } from '../placement';
import type { Rules } from '../rules';
import { lineLength } from './lines';
import { countOpenCells, type Mask } from './shapes';
import type { Trie, TrieRoot } from './trie';

/** A cell that is still to be filled. */
export const BLANK = 0;
/** A cell outside the shape, which never is. */
const OUTSIDE = EMPTY_CELL.charCodeAt(0);

/** Something that the board's letters spell. */
export interface Spelled {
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
  spelledThrough(index: number): Spelled[] {
    const found: Spelled[] = [];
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

  private read(start: number, direction: Direction, minLength: number, found: Spelled[]): void {
    const step = STEPS[direction];
    let listedNode: Trie | undefined = this.listed;
    let blockedNode: Trie | undefined = this.blocked;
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
