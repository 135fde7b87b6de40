/** The run that is being made into a new word. */
import { STEPS, type Direction } from '../../core/direction';
import { cellWithLetter, sameCell, type Cell } from '../../core/grid';
import { LONGEST_NEW_WORD, type NewWord } from '../../core/new-word';
import { lastCell, wraps, type Placement } from '../../core/placement';
import { CONTEST_LIMITS } from '../../core/rules';
import { runToward, withinRules, type Field, type Reach, type RunSelector } from '../../core/runs';

export interface Draft extends NewWord {
  readonly run: Placement;
}

function allowed(field: Field, run: Placement): Placement {
  return withinRules(field, { ...run, length: Math.min(run.length, LONGEST_NEW_WORD) });
}

export function firstDraft({ grid, rules }: Field, cursor: Cell | undefined): Placement {
  const start = cellWithLetter(grid, cursor);
  return { ...start, direction: rules.directions[0], length: CONTEST_LIMITS.wordLength.min };
}

/** Shift and an arrow key: it grows or shrinks the run that ends at the focus, or starts one there. */
export function draftAfterArrow(
  field: Field,
  run: Placement | undefined,
  focus: Cell,
  arrow: Direction,
): Placement {
  const current = run && sameCell(lastCell(field.grid, run), focus) ? run : undefined;
  if (current && current.length > 1 && arrow === STEPS[current.direction].opposite) {
    return { ...current, length: current.length - 1 };
  }
  const from = current?.direction === arrow ? current : { ...focus, direction: arrow, length: 1 };
  return allowed(field, { ...from, length: from.length + 1 });
}

/** Turns a drag across the grid into a draft, which stays when the drag ends. */
export class DraftSelector implements RunSelector {
  /** While the drag lasts. */
  run?: Placement;
  field?: Field;

  constructor(private readonly onChange: (run: Placement | undefined) => void) {}

  get canGrow(): boolean {
    const { field, run } = this;
    if (!field || !run) return false;
    const longer = allowed(field, { ...run, length: run.length + 1 });
    return longer.length > run.length && wraps(field.grid, longer);
  }

  begin(cell: Cell): void {
    this.run = { ...cell, direction: 'R', length: 0 };
  }

  reachTo(reach: Reach): void {
    const { field, run: before } = this;
    if (!field || !before) return;
    this.run = allowed(field, runToward(before, reach, field.rules.directions));
    if (this.run.length !== before.length || this.run.direction !== before.direction) this.onChange(this.run);
  }

  submit(): void {
    this.run = undefined;
  }

  clear(): void {
    if (this.run) this.onChange(undefined);
    this.run = undefined;
  }
}
