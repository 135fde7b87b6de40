import type { Cell } from '../../core/grid';
import { cellAlong } from '../../core/placement';
import type { Picture, CursorTarget, PreviewContent } from '../../protocol/preview';
import { Board } from '../board/board';
import { element, iconButton, note } from '../dom';
import { Header } from '../header';
import { AnswersPane } from './answers-pane';
import { DictionaryPane } from './dictionary-pane';
import type { Entry } from './entry';
import { errorNote } from './error-note';
import { Overlay } from './overlay';
import type { Pane, PaneEvents } from './pane';
import { host, remember, state } from './state';
import { Tabs, type TabName } from './tabs';

let cursor: CursorTarget = {};
let shown: Picture | undefined;

const board = new Board({ onActivate: reveal, onZoom: (zoom) => remember({ zoom }) });
const overlay = new Overlay(board);
const exportButton = iconButton('export', 'Export or print', () => host.postMessage({ type: 'export' }));
const header = new Header(board, (move) => host.postMessage({ type: 'move', move }), exportButton);
const paneEvents: PaneEvents = { onChange: redraw, onPoint: point };
const answers = new AnswersPane(paneEvents);
const dictionary = new DictionaryPane(paneEvents);
const tabs = new Tabs(selectTab);
const notes = element('div', { role: 'status' });
const stage = element('div', { class: 'stage', hidden: '' }, board.element, tabs.element);

function pane(): Pane {
  return state().tab === 'answers' ? answers : dictionary;
}

function reveal(cell: Cell): void {
  host.postMessage({ type: 'reveal', target: { cell } });
}

function scrollToWord(entry: Entry | undefined): void {
  const start = entry?.placements.at(0);
  if (!start || !shown) return;
  // The middle first, which shows the whole of a word that fits.
  board.scrollTo(cellAlong(shown.grid, start, start.length >> 1));
  board.scrollTo(start);
}

function point(entry: Entry | undefined): void {
  overlay.isolate(entry);
  scrollToWord(entry);
}

function redraw(toggled?: Entry): void {
  if (!shown) return;
  overlay.draw(shown.grid, pane().entries);
  overlay.markCursor(cursorEntry()?.key, cursor.cell);
  board.element.classList.toggle('dim-unused', state().dimUnused && pane() === answers);
  if (toggled?.isDrawn) scrollToWord(toggled);
}

function selectTab(tab: TabName): void {
  remember({ tab });
  tabs.show(tab, pane().element);
  if (shown && tab === 'dictionary') dictionary.show(shown);
  redraw();
}

function cursorEntry(): Entry | undefined {
  return cursor.word === undefined ? undefined : answers.entries.at(cursor.word);
}

function followCursor(target: CursorTarget): void {
  cursor = target;
  answers.list.markCurrent(target.word);
  overlay.markCursor(cursorEntry()?.key, target.cell);
  if (target.cell) board.scrollTo(target.cell);
  else scrollToWord(cursorEntry());
}

/** Notes which puzzle this is, and gives its picture: the fresh one, or the last good one of the same puzzle. */
function track({ origin, view, isBeingPlayed, whyUnchecked }: PreviewContent): Picture | undefined {
  const { uri } = origin;
  const before = state();
  const isEmptied = uri === before.uri && view.total === 0;
  const { total } = isEmptied ? before : view;
  const { index } = isEmptied && !whyUnchecked ? before : view;
  const isSamePuzzle = uri === before.uri && index === before.index;
  const lastGood = view.picture ?? (isSamePuzzle && total === before.total ? before.lastGood : undefined);
  remember({ ...origin, index, total, lastGood, ...(isSamePuzzle ? {} : { cleared: [], drawnFinds: [] }) });
  if (!isSamePuzzle) cursor = {};
  return isBeingPlayed ? undefined : lastGood;
}

function show(content: PreviewContent): void {
  const { fileName, place, view, mistakes } = content;
  const picture = track(content);
  header.show({ title: picture?.title ?? fileName, summary: picture?.summary ?? '', place });
  notes.replaceChildren(...errorNote(content, picture !== undefined));
  exportButton.disabled = !picture || !view.picture;
  stage.hidden = !picture;
  stage.classList.toggle('stale', !view.picture);
  if (picture === shown) return;
  shown = picture;
  if (!picture) return;
  board.show(picture.grid, picture.rules.wrap);
  answers.show(picture, mistakes);
  selectTab(state().tab);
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
      show(message.content);
      break;
    case 'checking':
      notes.replaceChildren(note('info', 'The file is being checked.'));
      break;
    case 'cursor':
      followCursor(message.target);
      break;
    case 'solve':
      answers.clear([]);
      selectTab('answers');
      break;
    case 'find':
      dictionary.forget();
      selectTab('dictionary');
      break;
    case 'dictionaryChanged':
      dictionary.forget();
      selectTab(state().tab);
      break;
    case 'found':
      dictionary.receive(message.id, message.outcome);
      break;
  }
});
host.postMessage({ type: 'ready' });
