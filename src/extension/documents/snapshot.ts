import type * as vscode from 'vscode';
import { positionFinder, type Position } from '../../format/text/positions';
import type { Span } from '../../format/text/span';
import type { AnalysisOptions } from '../../language/analysis';
import type { Queries, QueryName } from '../../worker/queries';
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

  get ask(): Queries {
    return queryMethods(async (name, args) => {
      this.signal.throwIfAborted();
      return unlessAborted(this.runQuery(name, args, this.signal), this.signal);
    });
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

/**
 * Makes `methods.hoverAt(5)` call `run('hoverAt', [5])`. It is a proxy because importing the table of queries would
 * load the whole engine when the extension starts.
 */
export function queryMethods(run: (name: QueryName, args: unknown[]) => Promise<unknown>): Queries {
  return new Proxy({} as Queries, {
    get:
      (_, name) =>
      (...args: unknown[]) =>
        run(name as QueryName, args),
  });
}

/** Calls the method of this name, for code that passes any query on. */
export function callQuery(queries: Queries, name: QueryName, args: readonly unknown[]): Promise<unknown> {
  return (queries[name] as (...args: readonly unknown[]) => Promise<unknown>)(...args);
}
