import { render } from 'preact';
import type { FromPreview, ToPreview } from '../../protocol/preview';
import { connectToHost } from '../host';
import { App } from './app';
import { listenToKeys } from './keyboard';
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

listenToKeys({ dispatch, send });
host.onMessage(dispatch);
send({ type: 'ready' });
