import type * as vscode from 'vscode';
import { positionFinder, type Position } from '../../format/text/positions';
import type { Span } from '../../format/text/span';
import type { AnalysisOptions } from '../../language/analysis';
import type { Answer, QueryArguments, QueryName } from '../../worker/queries';
import type { Workspace } from './workspace';

/** Runs a query on the analysis of one version of a file. */
export type Ask = (name: QueryName, args: readonly unknown[], signal: AbortSignal) => Promise<unknown>;

/** A file's text as the user sees it: an editor's document, or for a closed file what the disk holds. */
export type FileText = vscode.TextDocument | string;

export function textOf(source: FileText): string {
  return typeof source === 'string' ? source : source.getText();
}

/** One version of a file. Once `signal` has aborted it gives nothing more, so no answer is ever out of date. */
export class Snapshot {
  private findPosition?: (offset: number) => Position;

  constructor(
    private readonly workspace: Workspace,
    readonly uri: vscode.Uri,
    private readonly source: FileText,
    readonly options: AnalysisOptions,
    private readonly runQuery: Ask,
    readonly signal: AbortSignal,
  ) {}

  /** Offsets in this snapshot are offsets in this document. A closed file has none. */
  get document(): vscode.TextDocument | undefined {
    return typeof this.source === 'string' ? undefined : this.source;
  }

  get text(): string {
    this.signal.throwIfAborted();
    return textOf(this.source);
  }

  /** The text as a judge reads it: an editor hides a byte order mark and evens out mixed line ends. */
  async exactText(): Promise<string> {
    const { document, text } = this;
    if (!document || document.isDirty || document.isUntitled) return text;
    // A file can be deleted while it is open.
    return this.workspace.readText(this.uri).catch(() => text);
  }

  async ask<Name extends QueryName>(name: Name, ...args: QueryArguments<Name>): Promise<Answer<Name>> {
    this.signal.throwIfAborted();
    return unlessAborted(this.runQuery(name, args, this.signal), this.signal) as Promise<Answer<Name>>;
  }

  rangeOf(span: Span): vscode.Range {
    return this.locationOf(span).range;
  }

  locationOf({ start, end }: Span): vscode.Location {
    return this.workspace.createLocation(this.uri, this.positionAt(start), this.positionAt(end));
  }

  private positionAt(offset: number): Position {
    if (typeof this.source === 'string') return (this.findPosition ??= positionFinder(this.source))(offset);
    const { line, character } = this.source.positionAt(offset);
    return { line, column: character };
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
