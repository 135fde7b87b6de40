import type { Direction } from '../../core/direction';
import { gridFromLetters, type Cell, type Grid, type GridSize } from '../../core/grid';
import { cellIndexesOf, type Placement } from '../../core/placement';
import type { Puzzle } from '../../core/puzzle';
import type { Random } from '../../core/random';

export const ALPHABET = Array.from('ABCDEFGHIJKLMNOPQRSTUVWXYZ');

const TRIES = 60;

/** A puzzle under construction. Some letters are planted, and chance gives the rest. */
export class Draft {
  /** Words to list, as texts or as paths to read once the grid is full. The draft is spoiled unless each is unique. */
  readonly required: (string | Placement)[] = [];
  /** More words, listed if they happen to be unique. */
  readonly optional: Placement[] = [];
  /** Something found no room. */
  isCramped = false;
  /** The letters that the free cells are filled with. */
  alphabet: readonly string[] = ALPHABET;
  private cells: (string | undefined)[];

  constructor(
    readonly random: Random,
    readonly size: GridSize,
    /** The puzzles above this one. */
    readonly earlier: readonly Puzzle[],
  ) {
    this.cells = Array.from({ length: size.rows * size.columns });
  }

  anyCell(): Cell {
    return { row: this.random.below(this.size.rows), column: this.random.below(this.size.columns) };
  }

  differentLetters(count: number): string {
    return this.random.shuffled(ALPHABET).slice(0, count).join('');
  }

  /** Writes the text anywhere that it fits and `allows`. `cellsOf` may bend the path. */
  plant(
    text: string,
    directions: readonly Direction[],
    allows: (placement: Placement) => boolean = () => true,
    cellsOf = (placement: Placement): number[] => cellIndexesOf(this.size, placement),
  ): Placement | undefined {
    for (let tries = 0; tries < TRIES; tries++) {
      const placement = { ...this.anyCell(), direction: this.random.pick(directions), length: text.length };
      if (allows(placement) && this.write(text, cellsOf(placement))) return placement;
    }
    this.isCramped = true;
    return undefined;
  }

  /** Writes nothing, unless every cell is free or already right. */
  write(text: string, indexes: readonly number[]): boolean {
    const cells = [...this.cells];
    const fits = indexes.every((index, at) => (cells[index] ??= text[at]) === text[at]);
    if (fits) this.cells = cells;
    return fits;
  }

  fill(): Grid {
    const letters = this.cells.map((letter) => letter ?? this.random.pick(this.alphabet));
    return gridFromLetters(letters, this.size.columns);
  }
}
