import type { FromPreview, Picture } from '../../protocol/preview';
import type { PreviewWord } from './entries';
import type { Dispatch } from './reducer';
import type { PreviewState } from './state';

/** How components act. */
export interface Channels {
  readonly dispatch: Dispatch;
  /** To the extension. */
  readonly send: (message: FromPreview) => void;
  /** The pointer came to a word, or left it. Only the board shows that, so it is no part of the state. */
  readonly point: (entry: PreviewWord | undefined) => void;
}

/** What each pane beside the board renders from. */
export interface PaneProps extends Channels {
  readonly state: PreviewState;
  readonly picture: Picture;
  readonly entries: readonly PreviewWord[];
}
