/** The game page's entry point. It sends every message and action through the reducer, and then updates the page and the board. */
import { h, render } from 'preact';
import { isFinished, type Progress } from '../../core/game/progress';
import { letterAt } from '../../core/grid';
import { cellsOf } from '../../core/placement';
import type { FromGame, ToGame } from '../../protocol/game';
import type { NavigationStep, SavedPuzzle } from '../../protocol/navigation';
import { Board } from '../board/board';
import { PointerInput } from '../board/pointer';
import { connectToHost, element, wordColour } from '../host';
import { GameOverlay } from './overlay';
import { Page, type Selected } from './page';
import { selectByKey, Selector } from './selector';
import { FIRST_STATE, reduce, type GameAction, type GameSession, type GameState, type Play } from './state';

const CONFETTI_PIECES = 48;

const host = connectToHost<FromGame, ToGame, SavedPuzzle & Pick<GameState, 'chosenList'>>();
let state: GameState = { ...FIRST_STATE, chosenList: host.getState()?.chosenList };
let tip: string | undefined;

const selector = new Selector(showSelection);
const board: Board = new Board({ onKey: (event) => selectByKey(board, selector, event) });
const overlay = new GameOverlay(board);
const session: GameSession = {
  get game() {
    return inPlay().game;
  },
  get progress() {
    return inPlay().progress;
  },
  select: (run) => dispatch({ type: 'select', run }),
  credit: (finds) => dispatch({ type: 'credit', finds }),
};

new PointerInput(board, selector);
window.addEventListener('focus', () => {
  if (document.activeElement === document.body) board.takeFocus();
});
document.addEventListener('keydown', ({ key }) => {
  if (key === 'Escape' && !selector.isEmpty) selector.clear();
  if (key === '?') dispatch({ type: 'hint' });
});
setInterval(() => document.hidden || dispatch({ type: 'tick' }), 1000);

host.onMessage(dispatch);
host.postMessage({ type: 'ready' });

function dispatch(message: ToGame | GameAction): void {
  const before = state.play;
  state = reduce(state, message);
  const { heading, play, played, chosenList } = state;
  for (const move of played) host.postMessage(move);
  if (heading && ('origin' in message || message.type === 'showList'))
    host.setState({ ...heading.origin, chosenList });
  if (play?.game !== before?.game || message.type === 'giveUp' || message.type === 'reset')
    selector.use(play && session);
  if (play?.outcome !== before?.outcome) tip = undefined;
  showPage();
  if (play && message.type !== 'tick') showOnBoard(play, before);
}

function inPlay(): Play {
  if (!state.play) throw new Error('The board is in use with no game on it.');
  return state.play;
}

function selected(): Selected {
  if (!state.play) return { letters: [] };
  const { grid } = state.play.game;
  const { run, lit } = selector;
  const letters = (run ? cellsOf(grid, run) : lit.cells).map((cell) => letterAt(grid, cell));
  return { letters, tip, onClear: lit.cells.length > 0 ? () => selector.clear() : undefined };
}

function showPage(): void {
  const move = (where: NavigationStep): void => host.postMessage({ type: 'move', move: where });
  render(h(Page, { state, board, selected: selected(), dispatch, move }), document.body);
  // The button that had the focus may have gone, or been disabled.
  if (document.hasFocus() && document.activeElement?.matches('body, :disabled')) board.takeFocus();
}

function showSelection(newTip = tip): void {
  tip = newTip;
  if (state.play) overlay.drawSelection(state.play.game.grid, selector.run, selector.lit.cells);
  showPage();
}

function showOnBoard(play: Play, before: Play | undefined): void {
  const { game, progress, puzzle, outcome } = play;
  if (puzzle.key !== before?.puzzle.key) board.show(game.grid, game.rules.wrap);
  if (outcome === before?.outcome) {
    // Redrawing would cut an animation short, so with no new outcome it is done only for moves made in another window.
    const moves = ({ found, hints, gaveUp }: Progress): string => [...found.keys(), ...hints, gaveUp].join();
    if (moves(progress) !== moves(before.progress)) overlay.drawProgress(session, { message: '' });
    return;
  }
  const finds = outcome.finds?.flatMap(({ word }) => progress.found.get(word.pattern) ?? []);
  overlay.drawProgress(session, { ...outcome, finds });
  if (outcome.hinted) board.scrollTo(outcome.hinted.placement);
  if (outcome.finds?.some(({ word }) => game.goal.includes(word)) && isFinished(game, progress)) {
    document.querySelector('.side')?.scrollTo(0, 0);
    throwConfetti();
  }
}

function throwConfetti(): void {
  if (matchMedia('(prefers-reduced-motion: reduce)').matches) return;
  for (let index = 0; index < CONFETTI_PIECES; index++) {
    const piece = element('div', { class: 'confetti', 'aria-hidden': 'true' });
    piece.style.setProperty('--hue', wordColour(index));
    for (const name of ['--across', '--turn', '--drift'])
      piece.style.setProperty(name, String(Math.random()));
    piece.addEventListener('animationend', () => piece.remove());
    document.body.append(piece);
  }
}
