interface VsCodeApi<Sent, State> {
  postMessage(message: Sent): void;
  getState(): State | undefined;
  setState(state: State): void;
}

declare function acquireVsCodeApi<Sent, State>(): VsCodeApi<Sent, State>;

/** A page's line to the extension. The state outlives hiding the page and reloading the window. */
export interface Host<Sent, Received, State> extends VsCodeApi<Sent, State> {
  onMessage(receive: (message: Received) => void): void;
}

export function connectToHost<Sent, Received, State>(): Host<Sent, Received, State> {
  return {
    ...acquireVsCodeApi<Sent, State>(),
    onMessage: (receive) =>
      window.addEventListener('message', (event: MessageEvent<Received>) => receive(event.data)),
  };
}
