/**
 * The preview page's entry point. It sends every message and action through the reducer, saves the user's choices, and
 * handles the keys that work anywhere on the page.
 */
import { render } from 'preact';
import type { FromPreview, ToPreview } from '../../protocol/preview';
import { connectToHost } from '../host';
import { App } from './app';
import { PictureBoard } from './picture-board';
import { reduce, type PreviewAction } from './reducer';
import { restore, toSave, type SavedState } from './state';

const host = connectToHost<FromPreview, ToPreview, SavedState>();
const send = (message: FromPreview): void => host.postMessage(message);
let state = restore(host.getState());
const pictureBoard = new PictureBoard(state.choices.zoom, dispatch, send);

function dispatch(action: PreviewAction): void {
  const before = state;
  state = reduce(state, action);
  const { search, choices } = state;
  if (search.id !== before.search.id) send({ type: 'findWords', id: search.id, bounds: choices.bounds });
  const saved = toSave(state);
  if (saved && choices !== before.choices) host.setState(saved);
  render(<App state={state} pictureBoard={pictureBoard} dispatch={dispatch} send={send} />, document.body);
}

listenToKeys();
forwardUndoAndRedo();
host.onMessage(dispatch);
send({ type: 'ready' });

/** Escape closes what is open, and T moves to the chosen word's table and back. */
function listenToKeys(): void {
  document.addEventListener('keydown', ({ key, code, ctrlKey, metaKey, altKey }) => {
    if (key === 'Escape') {
      if (isFocusInTable()) focusChosenWord();
      dispatch({ type: 'escape' });
    }
    // A Greek or Cyrillic keyboard has no T, so there the key in its place will do.
    const isT = /^[a-z]$/i.test(key) ? key.toUpperCase() === 'T' : code === 'KeyT';
    if (isT && !ctrlKey && !metaKey && !altKey && !isTyping()) toggleTable();
  });
}

function isTyping(): boolean {
  return document.activeElement?.matches('input:not([type="checkbox"]), select') === true;
}

function isFocusInTable(): boolean {
  return document.querySelector('.dock:not(.new-word):focus-within') !== null;
}

function focusChosenWord(): void {
  document.querySelector<HTMLElement>('.entries [aria-current] .toggle')?.focus();
}

/** Moves the focus to the table of the focused word, or else of the chosen one. From the table, it moves back to the list. */
function toggleTable(): void {
  if (isFocusInTable()) {
    focusChosenWord();
    return;
  }
  document.querySelector<HTMLElement>('.entries li:focus-within .facts[aria-expanded="false"]')?.click();
  document.querySelector<HTMLElement>('.lap-table')?.focus();
}

/**
 * Outside its fields the page has nothing to undo, so Undo is meant for the word that it added to the text.
 * VS Code has no event for this. Whether it comes from a key, the Edit menu or the Command Palette, it calls
 * `document.execCommand` in the page.
 */
function forwardUndoAndRedo(): void {
  const execCommand: (command: string, showUi?: boolean, value?: string) => boolean =
    // eslint-disable-next-line @typescript-eslint/no-deprecated -- It is what VS Code calls.
    document.execCommand.bind(document);
  const forward = (command: string, showUi?: boolean, value?: string): boolean => {
    if ((command !== 'undo' && command !== 'redo') || isTyping()) return execCommand(command, showUi, value);
    // The text takes the focus for a moment, and VS Code gives it back only to the page as a whole.
    const focused = document.activeElement as HTMLElement | null;
    window.addEventListener('focus', () => focused?.focus({ preventScroll: true }), { once: true });
    send({ type: 'history', command });
    return true;
  };
  Object.assign(document, { execCommand: forward });
}
