import * as vscode from 'vscode';
import type { AnalysisStore } from '../documents/analysis-store';
import { ComputedFiles } from '../files/computed-files';
import { reopen, sameUri, stemOf } from '../documents/documents';
import { saveAs } from '../files/files';
import type { Services } from '../services';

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

export function registerReportDocuments({ store, hiddenAnswers }: Services): vscode.Disposable {
  // Unlike a report that is saved or copied, this one may be on screen beside a game.
  const reports = new ComputedFiles(SCHEME, async (address) => {
    const { uri, index } = requestOf(address);
    const document = await reopen(uri).catch(() => {
      throw vscode.FileSystemError.FileNotFound(uri);
    });
    return store
      .askLatest(document, 'answersToShow', index, hiddenAnswers.indexIn(uri))
      .catch((error: unknown) => {
        const reason = store.whyUnchecked(document);
        if (reason === undefined) throw error;
        return reason;
      });
  });
  return vscode.Disposable.from(
    reports,
    store.onDidChange(({ uri }) =>
      reports.refresh(reports.open.filter((open) => sameUri(requestOf(open).uri, uri))),
    ),
    hiddenAnswers.onDidChange(() => reports.refresh(reports.open)),
  );
}
