import type * as vscode from 'vscode';
import { WorkerClient, type StartThread } from '../../worker/client';
import type { QueryName } from '../../worker/queries';
import { fileNameOf } from './documents';
import { withStatus } from '../long-job';
import { analysisOptionsFor } from './settings';

export interface Question {
  readonly document: vscode.TextDocument;
  /** The same object for as long as one analysis of the document will do. */
  readonly state: object;
  readonly name: QueryName;
  readonly args: readonly unknown[];
  /** Once this is false, the question is dropped. */
  readonly isWanted: () => boolean;
}

export interface AnalysisEvents {
  /** The user clicked Cancel. */
  readonly onCancel: (document: vscode.TextDocument) => void;
  readonly onFailure: (question: Question) => void;
}

/** The worker that analyses long texts, and holds the results to answer questions about them. */
export class AnalysisWorker {
  private readonly held = new Map<string, object>();
  private readonly client: WorkerClient;
  private turn: Promise<unknown> = Promise.resolve();
  /** The file that is being analysed. A huge one takes long enough to be worth ending. */
  private underWay?: { readonly key: string; readonly cancellation: AbortController };

  constructor(
    startThread: StartThread,
    private readonly events: AnalysisEvents,
  ) {
    this.client = new WorkerClient(startThread, () => this.held.clear());
  }

  ask(question: Question): Promise<{ value: unknown } | undefined> {
    const { document, state, name, args, isWanted } = question;
    const key = document.uri.toString();
    return this.inTurn(async () => {
      if (isWanted() && this.held.get(key) !== state) await this.hold(question);
      if (!isWanted()) return undefined;
      const value = await this.client.run('query', { key, name, args });
      return isWanted() ? { value } : undefined;
    });
  }

  /** Ends the file's analysis, even half-way, and frees it. Questions about it must be unwanted by now. */
  release(uri: vscode.Uri): Promise<void> {
    const key = uri.toString();
    if (this.underWay?.key === key) this.underWay.cancellation.abort();
    return this.inTurn(async () => {
      if (!this.held.delete(key)) return;
      if (this.held.size === 0) this.client.dispose();
      else await this.client.run('release', key);
    });
  }

  dispose(): void {
    this.client.dispose();
  }

  private async hold(question: Question): Promise<void> {
    const { document, state } = question;
    const key = document.uri.toString();
    const input = { key, text: document.getText(), options: analysisOptionsFor(document) };
    const { cancellation } = (this.underWay = { key, cancellation: new AbortController() });
    try {
      const analysing = this.client.run('hold', input, { signal: cancellation.signal });
      await withStatus(`Checking ${fileNameOf(document.uri)}`, analysing, () =>
        this.events.onCancel(document),
      );
      this.held.set(key, state);
    } catch (error) {
      if (cancellation.signal.aborted) return;
      this.events.onFailure(question);
      throw error;
    } finally {
      this.underWay = undefined;
    }
  }

  /** Questions wait here rather than in the worker, so that those gone stale are dropped unasked. */
  private inTurn<T>(work: () => Promise<T>): Promise<T> {
    const result = this.turn.then(work);
    this.turn = result.catch(() => undefined);
    return result;
  }
}
