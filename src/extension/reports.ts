import * as vscode from 'vscode';
import type { AnalysisStore } from './analysis-store';
import { reopen, sameUri, stemOf } from './documents';
import { saveAs } from './files';
import { READ_ONLY } from './read-only-files';
import type { Services } from './services';

const SCHEME = 'wsp-report';

/** The whole file's report, or one puzzle's. */
export interface ReportRequest {
  readonly uri: vscode.Uri;
  readonly index?: number;
}

function nameOf({ uri, index }: ReportRequest): string {
  return `${stemOf(uri)}${index === undefined ? '' : `-${index + 1}`}.ans`;
}

/** A report's address says what it is a report of, so it can follow edits and outlive a reload. */
function addressOf(request: ReportRequest): vscode.Uri {
  const query = JSON.stringify({ uri: request.uri.toString(), index: request.index });
  return vscode.Uri.from({ scheme: SCHEME, path: `/${nameOf(request)}`, query });
}

function requestOf({ query }: vscode.Uri): ReportRequest {
  const { uri, index } = JSON.parse(query) as { uri: string; index?: number };
  return { uri: vscode.Uri.parse(uri), index };
}

async function textOf(store: AnalysisStore, { uri, index }: ReportRequest): Promise<string> {
  return store.askLatest(await reopen(uri), 'answersOf', index);
}

export async function openReport(
  request: ReportRequest,
  viewColumn = vscode.ViewColumn.Beside,
): Promise<void> {
  await vscode.window.showTextDocument(addressOf(request), { viewColumn, preview: false });
}

export async function copyReport(store: AnalysisStore, request: ReportRequest): Promise<void> {
  await vscode.env.clipboard.writeText(await textOf(store, request));
  vscode.window.setStatusBarMessage('Copied the report', 4000);
}

export async function saveReport(store: AnalysisStore, request: ReportRequest): Promise<void> {
  await saveAs(request.uri, nameOf(request), await textOf(store, request));
}

/** Reports are read-only files, because VS Code doesn't bring back the tabs of a mere content provider. */
export function registerReportDocuments({ store, hiddenAnswers }: Services): vscode.Disposable {
  const changed = new vscode.EventEmitter<vscode.FileChangeEvent[]>();
  /** An open file is read again only if this has grown. */
  let mtime = Date.now();

  /** Unlike a report that is saved or copied, this one may be on screen beside a game. */
  async function readFile(address: vscode.Uri): Promise<Uint8Array> {
    const { uri, index } = requestOf(address);
    const document = await reopen(uri).catch(() => {
      throw vscode.FileSystemError.FileNotFound(uri);
    });
    const text = await store.askLatest(document, 'answersToShow', index, hiddenAnswers.indexIn(uri));
    return new TextEncoder().encode(text);
  }

  function refresh(isStale: (source: vscode.Uri) => boolean): void {
    for (const { uri } of vscode.workspace.textDocuments) {
      if (uri.scheme !== SCHEME || !isStale(requestOf(uri).uri)) continue;
      mtime++;
      changed.fire([{ type: vscode.FileChangeType.Changed, uri }]);
    }
  }

  const provider: vscode.FileSystemProvider = {
    readFile,
    stat: ({ path }) => ({
      type: path === '/' ? vscode.FileType.Directory : vscode.FileType.File,
      ctime: 0,
      mtime,
      size: 0,
    }),
    readDirectory: () => [],
    onDidChangeFile: changed.event,
    ...READ_ONLY,
  };
  return vscode.Disposable.from(
    changed,
    vscode.workspace.registerFileSystemProvider(SCHEME, provider, {
      isCaseSensitive: true,
      isReadonly: true,
    }),
    store.onDidChange(({ uri }) => refresh((source) => sameUri(source, uri))),
    hiddenAnswers.onDidChange(() => refresh(() => true)),
  );
}
