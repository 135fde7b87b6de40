import * as vscode from 'vscode';
import type { Span } from '../../format/text/span';
import type { AnalysisOptions } from '../../language/analysis';
import type { Answer, QueryArguments, QueryName } from '../../worker/queries';
import { readText } from '../files/files';
import type { FileText } from './file-text';

/** Runs a query on the analysis of one version of a file. */
export type Ask = (name: QueryName, args: readonly unknown[], signal: AbortSignal) => Promise<unknown>;

/** One version of a file. Once `signal` has aborted it gives nothing more, so no answer is ever out of date. */
export class Snapshot {
  readonly uri: vscode.Uri;
  /** Offsets in this snapshot are offsets in this document. A closed file has none. */
  readonly document?: vscode.TextDocument;

  constructor(
    private readonly source: FileText,
    readonly options: AnalysisOptions,
    private readonly runQuery: Ask,
    readonly signal: AbortSignal,
  ) {
    this.uri = source.uri;
    this.document = source.document;
  }

  get text(): string {
    this.signal.throwIfAborted();
    return this.source.getText();
  }

  /** As a judge reads it: an editor hides a byte order mark and evens out mixed line ends. */
  async exactText(): Promise<string> {
    const { document, text } = this;
    if (!document || document.isDirty || document.isUntitled) return text;
    // A file can be deleted while it is open.
    return readText(this.uri).catch(() => text);
  }

  async ask<Name extends QueryName>(name: Name, ...args: QueryArguments<Name>): Promise<Answer<Name>> {
    this.signal.throwIfAborted();
    return unlessAborted(this.runQuery(name, args, this.signal), this.signal) as Promise<Answer<Name>>;
  }

  rangeOf(span: Span): vscode.Range {
    return this.source.rangeOf(span);
  }

  locationOf(span: Span): vscode.Location {
    return new vscode.Location(this.uri, this.rangeOf(span));
  }
}

/** Rejects as soon as the signal aborts, however long the work goes on. */
export function unlessAborted<T>(work: Promise<T>, signal: AbortSignal): Promise<T> {
  return new Promise((resolve, reject) => {
    const abort = (): void => reject(signal.reason as Error);
    if (signal.aborted) abort();
    signal.addEventListener('abort', abort);
    void work.then(resolve, reject).finally(() => signal.removeEventListener('abort', abort));
  });
}
