/**
 * The draft of a new word: a run of cells that the user selects by dragging or with the keyboard, and the check of what it
 * spells.
 */
import { DEFAULT_CONTEST } from '../../core/contest';
import { STEPS, type Direction } from '../../core/direction';
import { cellWithLetter, sameCell, type Cell, type GridSize } from '../../core/grid';
import { LONGEST_NEW_WORD, newWordAlong, type NewWord } from '../../core/new-word';
import { lastCell, wraps, type Placement } from '../../core/placement';
import {
  runToward,
  withinRules,
  type GridWithRules,
  type PointerOffset,
  type RunSelector,
} from '../../core/runs';
import { formatNumber } from '../../core/wording';
import type { Picture } from '../../protocol/preview';

export interface DraftWord extends NewWord {
  /** Its numbers are as they were typed, so they may be out of range, or NaN for an empty field. */
  readonly run: Placement;
  /** The numbers are in range, so the run can be drawn. */
  readonly isOnGrid: boolean;
}

/**
 * Finds the word that a run spells, and whether it can be added. `isGridBroken` means that the picture no longer matches the
 * text.
 */
export function checkDraft(picture: Picture, run: Placement, isGridBroken: boolean): DraftWord {
  const outOfRange = rangeErrorOf(picture.grid, run);
  if (outOfRange !== undefined) return { run, isOnGrid: false, word: '', error: outOfRange };
  const newWord = newWordAlong({ ...picture, words: picture.words.map(({ word }) => word) }, run);
  if (!isGridBroken) return { run, isOnGrid: true, ...newWord };
  return {
    run,
    isOnGrid: true,
    word: newWord.word,
    error: "Fix the grid first. Until then this word can't be checked.",
  };
}

function rangeErrorOf(grid: GridSize, { row, column, length }: Placement): string | undefined {
  const fields = [
    { name: 'row', value: row + 1, most: grid.rows },
    { name: 'column', value: column + 1, most: grid.columns },
    { name: 'length', value: length, most: LONGEST_NEW_WORD },
  ];
  const wrong = fields.find(({ value, most }) => !Number.isInteger(value) || value < 1 || value > most);
  if (!wrong) return undefined;
  const request = `Give a ${wrong.name} from 1 to ${formatNumber(wrong.most)}.`;
  const isOffGrid = wrong.name !== 'length' && !Number.isNaN(wrong.value);
  return isOffGrid ? `The grid has no ${wrong.name} ${wrong.value}. ${request}` : request;
}

function allowed(puzzle: GridWithRules, run: Placement): Placement {
  return withinRules(puzzle, { ...run, length: Math.min(run.length, LONGEST_NEW_WORD) });
}

export function firstDraft({ grid, rules }: GridWithRules, cursor: Cell | undefined): Placement {
  const start = cellWithLetter(grid, cursor);
  return {
    ...start,
    direction: rules.directions[0],
    length: (rules.contest ?? DEFAULT_CONTEST).wordLength.min,
  };
}

/** Handles Shift with an arrow key, which grows or shrinks the run that ends at the focus, or starts one there. */
export function draftAfterArrow(
  puzzle: GridWithRules,
  run: Placement | undefined,
  focus: Cell,
  arrow: Direction,
): Placement {
  const current = run && sameCell(lastCell(puzzle.grid, run), focus) ? run : undefined;
  if (current && current.length > 1 && arrow === STEPS[current.direction].opposite) {
    return { ...current, length: current.length - 1 };
  }
  const from = current?.direction === arrow ? current : { ...focus, direction: arrow, length: 1 };
  return allowed(puzzle, { ...from, length: from.length + 1 });
}

/** Turns a drag across the grid into a draft, which stays when the drag ends. */
export class DraftSelector implements RunSelector {
  /** The run being dragged. It is `undefined` between drags. */
  run?: Placement;
  puzzle?: GridWithRules;

  constructor(private readonly onChange: (run: Placement | undefined) => void) {}

  get canGrow(): boolean {
    const { puzzle, run } = this;
    if (!puzzle || !run) return false;
    const longer = allowed(puzzle, { ...run, length: run.length + 1 });
    return longer.length > run.length && wraps(puzzle.grid, longer);
  }

  begin(cell: Cell): void {
    this.run = { ...cell, direction: 'R', length: 0 };
  }

  reachTo(reach: PointerOffset): void {
    const { puzzle, run: before } = this;
    if (!puzzle || !before) return;
    this.run = allowed(puzzle, runToward(before, reach, puzzle.rules.directions));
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
