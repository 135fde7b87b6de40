import { DIRECTIONS, type Direction } from '../direction';
import { firstLap } from '../loops';
import { wraps, type Placement } from '../placement';
import { BLANK, type WorkingGrid, type Spelled } from './board';
import type { Strand } from './strands';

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

    const isIntended = intentionTest(strand, cells);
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
function intentionTest(strand: Strand, cells: readonly number[]): (spelled: Spelled) => boolean {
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
