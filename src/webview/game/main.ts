import { describeTask, summariseGame } from '../../core/game/commentary';
import type { Game } from '../../core/game/game';
import { isFinished } from '../../core/game/progress';
import { letterAt } from '../../core/grid';
import { cellsOf } from '../../core/placement';
import type { FromGame, ToGame } from '../../protocol/game';
import type { Move, Origin } from '../../protocol/navigation';
import { Board } from '../board/board';
import { element, note } from '../dom';
import { Header } from '../header';
import { connectToHost } from '../host';
import { throwConfetti } from './ending';
import { selectByKey } from './keyboard';
import { Overlay } from './overlay';
import { PointerInput } from './pointer';
import { Readout } from './readout';
import { Scoreboard } from './scoreboard';
import { Selector } from './selector';
import { Session, type Outcome } from './session';
import { Side } from './side';

const NOT_SAVED =
  'A newer version of this extension has saved this game. You can play, but nothing will be saved.';
const PREPARING = 'The game is being prepared. If another job is running, it starts when that one ends.';

const host = connectToHost<FromGame, ToGame, Origin>();
let content: ToGame | undefined;
let session: Session | undefined;
let shownGame: Game | undefined;

const selector = new Selector(showSelection);
const board: Board = new Board({ onKey: (event) => selectByKey(board, selector, event) });
const overlay = new Overlay(board);
const header = new Header(board, move);
const scoreboard = new Scoreboard();
const readout = new Readout(
  () => selector.clear(),
  () => board.takeFocus(),
);
const side = new Side();
const notes = element('div', { role: 'status' });
const stage = element('div', { class: 'stage' }, board.element, side.element);
const table = element('div', { class: 'table', hidden: '' }, scoreboard.element, readout.element, stage);

function move(where: Move): void {
  host.postMessage({ type: 'move', move: where });
}

function showSelection(tip?: string): void {
  if (!session) return;
  const { grid } = session.game;
  const { run, lit } = selector;
  overlay.drawSelection(grid, run, lit.cells);
  if (tip !== undefined) readout.showTip(tip);
  const letters = (run ? cellsOf(grid, run) : lit.cells).map((cell) => letterAt(grid, cell));
  readout.showLetters(letters, lit.cells.length > 0);
}

function showProgress(current: Session, outcome: Outcome): void {
  if (current.game !== shownGame || outcome.undo) selector.use(current);
  shownGame = current.game;
  if (content) header.show({ ...content, summary: summariseGame(current.game) });
  overlay.drawProgress(current, outcome);
  scoreboard.show(current);
  readout.showOutcome(current, outcome);
  side.show(current, content?.place.hasOthers ? () => move('next') : undefined);
  // The button that had the focus may have gone, or been disabled.
  if (document.hasFocus() && document.activeElement?.matches('body, :disabled')) board.takeFocus();
}

function onChange(outcome: Outcome): void {
  if (!session) return;
  const { game, progress } = session;
  showProgress(session, outcome);
  if (!outcome.miss) host.postMessage({ type: 'save', key: session.puzzle.key, saved: session.saved });
  if (outcome.hinted) board.scrollTo(outcome.hinted.placement);
  if (outcome.finds?.some(({ word }) => game.goal.includes(word)) && isFinished(game, progress)) {
    side.element.scrollTo(0, 0);
    throwConfetti();
  }
}

function notesOn({ game, refusal }: ToGame): HTMLElement[] {
  if (game) return game.canSave ? [] : [note('warning', NOT_SAVED)];
  return [refusal === undefined ? note('watch', PREPARING) : note('warning', refusal)];
}

function show(received: ToGame): void {
  const { origin, game } = (content = received);
  host.setState(origin);
  notes.replaceChildren(...notesOn(received));
  table.hidden = !game;
  // After an edit elsewhere in the file, this page knows the progress better than the extension does.
  const isSamePuzzle = game?.key === session?.puzzle.key;
  session = game && new Session(game, onChange, isSamePuzzle ? session?.saved : undefined);
  header.show({ ...received, summary: '' });
  if (!session) return;
  if (!isSamePuzzle) board.show(session.game.grid, session.game.rules.wrap);
  const isOver = !session.isUnderWay && session.game.goal.length > 0;
  showProgress(session, { message: isOver ? '' : describeTask(session.game) });
}

document.body.append(header.element, element('main', {}, notes, table));
new PointerInput(board, selector);
window.addEventListener('focus', () => {
  if (document.activeElement === document.body) board.takeFocus();
});
document.addEventListener('keydown', ({ key }) => {
  if (key === 'Escape' && !selector.isEmpty) selector.clear();
  if (key === '?') session?.hint();
});
setInterval(() => {
  if (!session?.isUnderWay || document.hidden) return;
  session.tick();
  scoreboard.showTime(session);
  const { puzzle, game, progress } = session;
  host.postMessage({ type: 'tick', key: puzzle.key, mode: game.mode, seconds: progress.seconds });
}, 1000);

host.onMessage(show);
host.postMessage({ type: 'ready' });
