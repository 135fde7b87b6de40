import type { Entry } from './entry';

/** A list beside the board. The board draws the entries of the one that is showing. */
export interface Pane {
  readonly element: HTMLElement;
  readonly entries: readonly Entry[];
}

export interface PaneEvents {
  /** Other entries are drawn now. `toggled` is the one that was clicked, if one was. */
  readonly onChange: (toggled?: Entry) => void;
  readonly onPoint: (entry: Entry | undefined) => void;
}
