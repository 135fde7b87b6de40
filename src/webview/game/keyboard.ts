import { isDiagonal, STEPS, type Direction } from '../../core/direction';
import { contains } from '../../core/grid';
import { wrapIndex } from '../../core/placement';
import type { Board } from '../board/board';
import { ARROW_KEYS } from '../board/keys';
import type { Selector } from './selector';

/** As they lie on a number pad. Until a selection begins, they move the focus as in any grid. */
const DIAGONAL_KEYS: Readonly<Partial<Record<string, Direction>>> = {
  Home: 'UL',
  PageUp: 'UR',
  End: 'DL',
  PageDown: 'DR',
};

const KEY_TIP = 'Arrows extend. Enter checks.';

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
  // The pointer may have left the reach between two cells.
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
