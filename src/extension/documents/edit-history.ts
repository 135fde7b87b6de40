import * as vscode from 'vscode';

/** A place in one version of a document. It is plain data, so a lens can carry it. */
export interface Bookmark {
  readonly uri: string;
  readonly version: number;
  readonly offset: number;
}

interface Change {
  readonly version: number;
  readonly start: number;
  readonly removed: number;
  readonly inserted: number;
}

const CHANGES_KEPT = 2000;

/** Remembers recent edits, so that a lens clicked before it is refreshed still means the same puzzle. */
export class EditHistory {
  private readonly changes = new WeakMap<vscode.TextDocument, Change[]>();
  private readonly listener = vscode.workspace.onDidChangeTextDocument((event) => this.record(event));

  /** Edits are recorded from a document's first bookmark on. */
  bookmark(document: vscode.TextDocument, offset: number): Bookmark {
    if (!this.changes.has(document)) this.changes.set(document, []);
    return { uri: document.uri.toString(), version: document.version, offset };
  }

  /** Where the bookmarked character is now, unless the bookmark is of another document. */
  currentOffset(document: vscode.TextDocument, { uri, version, offset }: Bookmark): number | undefined {
    const since = this.changes.get(document)?.filter((change) => change.version > version);
    if (!since || uri !== document.uri.toString()) return undefined;
    return since.reduce((at, { start, removed, inserted }) => {
      if (at < start) return at;
      return at >= start + removed ? at + inserted - removed : Math.min(at, start + inserted);
    }, offset);
  }

  dispose(): void {
    this.listener.dispose();
  }

  private record({ document, contentChanges }: vscode.TextDocumentChangeEvent): void {
    const changes = this.changes.get(document);
    if (!changes) return;
    for (const { rangeOffset, rangeLength, text } of contentChanges) {
      changes.push({
        version: document.version,
        start: rangeOffset,
        removed: rangeLength,
        inserted: text.length,
      });
    }
    changes.splice(0, changes.length - CHANGES_KEPT);
  }
}
