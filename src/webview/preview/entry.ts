import type { Placement } from '../../core/placement';
import type { Drawing } from '../../render/draw-words';

/** A word in a list, which can be drawn on the board. */
export interface Entry extends Drawing {
  /** Stays the same across edits. */
  readonly key: string;
  readonly isDrawn: boolean;
  /** Of occurrences, which may be more than `placements` holds. */
  readonly count: number;
  readonly score?: number;
  /** What a judged output got wrong about this word, and the path it claimed if that can be drawn. */
  readonly mistake?: { readonly message: string; readonly claimed?: Placement };
}
