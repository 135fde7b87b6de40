import type { Cell } from '../../core/grid';
import type { CursorTarget, Picture, PreviewContent } from '../../protocol/preview';
import { Board } from '../board/board';
import { element } from '../dom';
import { Header } from '../header';
import { AnswersPane } from './answers-pane';
import type { Entry } from './entry';
import { faultNote } from './fault-note';
import { Overlay } from './overlay';
import type { PaneEvents } from './pane';
import { host, remember, state } from './state';

let cursor: CursorTarget = {};
let shown: Picture | undefined;

const board = new Board({ onActivate: reveal, onZoom: (zoom) => remember({ zoom }) });
const overlay = new Overlay(board);
const header = new Header(board, (move) => host.postMessage({ type: 'move', move }));
const paneEvents: PaneEvents = { onChange: redraw, onPoint: point };
const answers = new AnswersPane(paneEvents);
const notes = element('div', { role: 'status' });
const stage = element(
  'div',
  { class: 'stage', hidden: '' },
  board.element,
  element('div', { class: 'side' }, answers.element),
);

function reveal(cell: Cell): void {
  host.postMessage({ type: 'reveal', target: { cell } });
}

function point(entry: Entry | undefined): void {
  overlay.isolate(entry);
  const start = entry?.placements.at(0);
  if (start) board.scrollTo(start);
}

function redraw(toggled?: Entry): void {
  if (!shown) return;
  overlay.draw(shown.grid, answers.entries);
  overlay.markCursor(cursorEntry()?.key, cursor.cell);
  board.element.classList.toggle('dim-unused', state().dimUnused);
  const start = toggled?.isDrawn ? toggled.placements.at(0) : undefined;
  if (start) board.scrollTo(start);
}

function cursorEntry(): Entry | undefined {
  return cursor.word === undefined ? undefined : answers.entries.at(cursor.word);
}

function followCursor(target: CursorTarget): void {
  cursor = target;
  answers.list.markCurrent(target.word);
  overlay.markCursor(cursorEntry()?.key, target.cell);
  const cell = target.cell ?? cursorEntry()?.placements.at(0);
  if (cell) board.scrollTo(cell);
}

function show({ uri, fileName, place, view }: PreviewContent): void {
  const before = state();
  const isSamePuzzle = uri === before.uri && (view.total === 0 || view.index === before.index);
  const wasRenumbered = view.total !== 0 && view.total !== before.total;
  const picture = view.picture ?? (isSamePuzzle && !wasRenumbered ? before.lastGood : undefined);
  const position = view.total === 0 && isSamePuzzle ? {} : { index: view.index, total: view.total };
  remember({ uri, ...position, lastGood: picture, cleared: isSamePuzzle ? before.cleared : [] });

  header.show({ title: picture?.title ?? fileName, summary: picture?.summary ?? '', place });
  notes.replaceChildren(...faultNote(view, picture !== undefined));
  stage.hidden = !picture;
  stage.classList.toggle('stale', !view.picture);
  if (!isSamePuzzle) cursor = {};
  if (!picture || picture === shown) return;
  shown = picture;
  board.show(picture.grid, picture.rules.wrap);
  answers.show(picture);
  redraw();
}

document.body.append(header.element, element('main', {}, notes, stage));
board.setZoom(state().zoom);
board.field.addEventListener('click', (event) => {
  const cell = board.cellUnder(event);
  if (!cell) return;
  board.setFocus(cell);
  reveal(cell);
});

host.onMessage((message) => {
  switch (message.type) {
    case 'content':
      return show(message.content);
    case 'cursor':
      return followCursor(message.target);
    case 'solve':
      return answers.clear([]);
  }
});
host.postMessage({ type: 'ready' });
