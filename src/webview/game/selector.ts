/** Tracks what the player has selected on the board, and turns clicks and keys into selections. */
import { isDiagonal, STEPS, type Direction } from '../../core/direction';
import {
  longestRun,
  NONE_LIT,
  runBetween,
  snap,
  spellsNewWord,
  toggleLetter,
} from '../../core/game/selection';
import { contains, sameCell, type Cell } from '../../core/grid';
import { wrapIndex, wraps, type Placement } from '../../core/placement';
import type { PointerOffset, RunSelector } from '../../core/runs';
import { ARROW_KEYS, type Board } from '../board/board';
import type { GameSession } from './state';

const NO_REACH: PointerOffset = { down: 0, right: 0 };
const CLICK_TIP = 'Now click the other end.';
/** These keys lie on a number pad's diagonals. Until a selection begins, they move the focus as in any grid. */
const DIAGONAL_KEYS: Readonly<Partial<Record<string, Direction>>> = {
  Home: 'UL',
  PageUp: 'UR',
  End: 'DL',
  PageDown: 'DR',
};
const KEY_TIP = 'Arrows extend. Enter checks.';

/** The letters that are selected so far. The pointer and the keyboard both work on it. */
export class Selector implements RunSelector {
  /** The selection, from the first letter chosen to where the player is now. */
  run?: Placement;
  reach = NO_REACH;
  /** The letters that are turned on one by one in a hunt. */
  lit = NONE_LIT;
  private playing?: GameSession;

  /** `tip` tells the player what can be done next. */
  constructor(private readonly onChange: (tip?: string) => void) {}

  /** The game being played. It is `undefined` when nothing can be selected, as after giving up. */
  get session(): GameSession | undefined {
    return this.playing?.progress.gaveUp ? undefined : this.playing;
  }

  get isEmpty(): boolean {
    return !this.run && this.lit.cells.length === 0;
  }

  get spellsNewWord(): boolean {
    const { session, run } = this;
    return session !== undefined && run !== undefined && spellsNewWord(session.game, session.progress, run);
  }

  /** A drag that is held past the edge stops growing when it spells a word, so that nobody has to time the release. */
  get canGrow(): boolean {
    const { session, run } = this;
    if (!run || !session || this.spellsNewWord) return false;
    const { game } = session;
    return (
      wraps(game.grid, { ...run, length: run.length + 1 }) &&
      run.length < longestRun(game, run, run.direction)
    );
  }

  use(session: GameSession | undefined): void {
    this.playing = session;
    this.clear();
  }

  clear(tip = ''): void {
    this.run = undefined;
    this.lit = NONE_LIT;
    this.onChange(tip);
  }

  begin(cell: Cell, tip = ''): void {
    if (!this.session) return;
    this.lit = NONE_LIT;
    this.reach = NO_REACH;
    this.run = snap(this.session.game, cell, NO_REACH);
    this.onChange(tip);
  }

  reachTo(reach: PointerOffset): void {
    const { session, run } = this;
    if (!session || !run) return;
    this.reach = reach;
    this.run = snap(session.game, run, reach);
    if (this.run.length !== run.length || this.run.direction !== run.direction) this.onChange();
  }

  /** Checks the selection. A single letter is taken as a change of mind, unless it is a word. */
  submit(): void {
    const { session, run } = this;
    const isMeant = run && (run.length > 1 || this.spellsNewWord);
    this.clear();
    if (isMeant) session?.select(run);
  }

  click(cell: Cell): void {
    this.pick(cell, CLICK_TIP);
  }

  /** Handles a click or a key on a cell: the first or last letter of a word, or in a hunt any letter. */
  pick(cell: Cell, tip: string): void {
    const { session, run } = this;
    if (!session) return;
    if (run) this.endAt(session, run, cell, tip);
    else if (session.game.mode === 'hunt') this.toggle(session, cell);
    else this.begin(cell, tip);
  }

  /** A letter that is not in line with the first starts a new selection. */
  private endAt({ game, progress }: GameSession, first: Cell, last: Cell, tip: string): void {
    this.run = runBetween(game, progress, first, last);
    if (sameCell(first, last) && !this.spellsNewWord) this.clear();
    else if (this.run) this.submit();
    else this.begin(last, tip);
  }

  private toggle(session: GameSession, cell: Cell): void {
    const { lit, finds } = toggleLetter(session.game, session.progress, this.lit, cell);
    this.lit = lit;
    this.onChange('');
    if (finds.length > 0) session.credit(finds);
  }
}

/** Returns whether the key was used. Moving the focus is left to the board. */
export function selectByKey(board: Board, selector: Selector, event: KeyboardEvent): boolean {
  const { key, shiftKey, ctrlKey, metaKey } = event;
  if (!selector.session || ctrlKey || metaKey) return false;
  if (key === 'Enter' || key === ' ') {
    if (selector.run) selector.submit();
    else if (key === ' ') selector.pick(board.focusedCell, KEY_TIP);
    else selector.begin(board.focusedCell, KEY_TIP);
    return true;
  }
  const direction = ARROW_KEYS[key] ?? DIAGONAL_KEYS[key];
  if (!direction) return false;
  if (shiftKey && !selector.run) selector.begin(board.focusedCell, KEY_TIP);
  return extend(board, selector, direction);
}

function extend(board: Board, selector: Selector, direction: Direction): boolean {
  const { run, reach, session } = selector;
  if (!run || !session) return false;
  const { grid, rules } = session.game;
  if (isDiagonal(direction) && !rules.directions.some(isDiagonal)) return true;
  // The pointer may have left `reach` between two cells, so it is rounded.
  const down = Math.round(reach.down) + STEPS[direction].down;
  const right = Math.round(reach.right) + STEPS[direction].right;
  const end = { row: run.row + down, column: run.column + right };
  if (rules.wrap || contains(grid, end)) {
    const cell = { row: wrapIndex(end.row, grid.rows), column: wrapIndex(end.column, grid.columns) };
    selector.reachTo({ down, right });
    board.scrollTo(cell);
    board.setFocus(cell);
  }
  return true;
}
