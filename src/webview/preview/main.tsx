import { render } from 'preact';
import type { FromPreview, ToPreview } from '../../protocol/preview';
import { connectToHost } from '../host';
import { App } from './app';
import { PictureBoard } from './picture-board';
import { reduce, type Action } from './reducer';
import { restore, toSave, type SavedState } from './state';

const host = connectToHost<FromPreview, ToPreview, SavedState>();
const send = (message: FromPreview): void => host.postMessage(message);
let state = restore(host.getState());
const pictureBoard = new PictureBoard(state.choices.zoom, dispatch, send);

function dispatch(action: Action): void {
  const before = state;
  state = reduce(state, action);
  const { search, choices } = state;
  if (search.id !== before.search.id) send({ type: 'findWords', id: search.id, bounds: choices.bounds });
  const saved = toSave(state);
  if (saved && choices !== before.choices) host.setState(saved);
  render(<App state={state} pictureBoard={pictureBoard} dispatch={dispatch} send={send} />, document.body);
}

/** The word in the list to go back to from the table. */
function focusChosenWord(): void {
  document.querySelector<HTMLElement>('.entries [aria-current] .toggle')?.focus();
}

/** Goes to the table of the word that has the focus, or else of the chosen one; and from the table, back. */
function toggleTable(target: Element): void {
  if (target.closest('.dock')) {
    focusChosenWord();
    return;
  }
  target.closest('.entries li')?.querySelector<HTMLElement>('.facts[aria-expanded="false"]')?.click();
  document.querySelector<HTMLElement>('.lap-table')?.focus();
}

document.addEventListener('keydown', (event) => {
  const target = event.target as Element;
  if (event.key === 'Escape') {
    if (!state.draft && target.closest('.dock')) focusChosenWord();
    dispatch({ type: 'escape' });
  }
  if (target.matches('input:not([type="checkbox"]), select') || event.altKey) return;

  // On a Greek or Cyrillic keyboard, shortcuts go by the place of the key.
  const letter = (/^[a-z]$/i.test(event.key) ? event.key : event.code.replace('Key', '')).toUpperCase();
  if (!event.ctrlKey && !event.metaKey) {
    if (letter === 'T') toggleTable(target);
  } else if (letter === 'Z' || letter === 'Y') {
    // VS Code would run the command on this page as well.
    event.preventDefault();
    event.stopPropagation();
    send({ type: 'history', command: letter === 'Z' && !event.shiftKey ? 'undo' : 'redo' });
  }
});
host.onMessage(dispatch);
send({ type: 'ready' });
