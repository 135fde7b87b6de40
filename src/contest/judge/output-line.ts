import type { Cell } from '../../core/grid';
import type { Line } from '../../format/text/lines';

/** What an answer says, before it is checked: the cell may be off the grid, and the direction any text. */
export interface Claim extends Cell {
  readonly direction: string;
}

/** A line of a program's output, read as leniently as will tell what it was meant to be. */
export interface OutputLine extends Line {
  /** The number in a heading. */
  readonly heading?: number;
  /** The key of the word that an answer is for. */
  readonly key?: string;
  /** Absent from a `NOT FOUND` answer. */
  readonly claim?: Claim;
}

/** No answer is longer, so a longer line is not worth reading. */
export const LONGEST_LINE = 100_000;
