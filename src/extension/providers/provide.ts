import type * as vscode from 'vscode';
import { Cancelled } from '../../worker/client';
import type { Event } from '../disposable';
import type { Snapshot } from '../documents/analyser';
import { explainFailure } from '../failures';
import type { Services } from '../services';

export interface ProviderRequest {
  readonly snapshot: Snapshot;
  /** The index of a puzzle in this file that is being played. */
  readonly hidden?: number;
}

/**
 * Answers one request from the editor, such as for a hover. Returns `undefined` if the request is cancelled, or the
 * text changes or can't be checked.
 */
export async function provide<Result>(
  { models, hiddenAnswers }: Services,
  document: vscode.TextDocument,
  token: vscode.CancellationToken,
  answer: (request: ProviderRequest) => Promise<Result>,
): Promise<Result | undefined> {
  if (token.isCancellationRequested || document.isClosed) return undefined;
  const { version } = document;
  const cancellation = new AbortController();
  const listener = token.onCancellationRequested(() => cancellation.abort(new Cancelled()));
  try {
    return await models.of(document).read(async (snapshot) => {
      // The request's positions mean nothing in another text.
      if (snapshot.document?.version !== version) return undefined;
      return answer({ snapshot, hidden: await hiddenAnswers.indexIn(snapshot) });
    }, cancellation.signal);
  } catch (error) {
    explainFailure(error);
    return undefined;
  } finally {
    listener.dispose();
  }
}

/** Fires when the editor should ask again about a text that has not changed. */
export function onDidOutdateAnswers({ models, hiddenAnswers }: Services): Event {
  return (listener) => {
    const subscriptions = [hiddenAnswers.onDidChange(listener), models.onDidRecheck(listener)];
    return { dispose: () => subscriptions.forEach((each) => void each.dispose()) };
  };
}
