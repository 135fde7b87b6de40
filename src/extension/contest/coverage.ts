import * as vscode from 'vscode';
import type { Command } from '../commands/command';
import { ComputedFiles } from '../files/computed-files';
import { sameUri } from '../documents/documents';
import type { Services } from '../services';
import { exactText } from './texts';

export const COVERAGE_SCHEME = 'wsp-coverage';

const TYPING_PAUSE_MS = 500;

/** The address lists the files, so that the report can follow their edits. */
function addressOf(files: readonly vscode.Uri[]): vscode.Uri {
  const query = JSON.stringify(files.map(String));
  return vscode.Uri.from({ scheme: COVERAGE_SCHEME, path: '/Coverage', query });
}

function filesOf({ query }: vscode.Uri): vscode.Uri[] {
  return (JSON.parse(query) as string[]).map((file) => vscode.Uri.parse(file));
}

/** From the Explorer, `selection` is every file chosen there. */
export const showCoverage: Command = async ({ targets }, argument, selection) => {
  const chosen = [selection].flat().filter((uri) => uri instanceof vscode.Uri);
  const given = argument instanceof vscode.Uri ? argument : vscode.window.activeTextEditor?.document.uri;
  const files = chosen.length > 0 ? chosen : [given ?? (await targets.resolve(argument)).document.uri];
  await vscode.window.showTextDocument(addressOf(files), { preview: false });
};

export function registerCoverageReports({ worker }: Services): vscode.Disposable {
  const reports = new ComputedFiles(COVERAGE_SCHEME, async (address) => {
    const files = filesOf(address).map(async (uri) => ({
      name: vscode.workspace.asRelativePath(uri),
      text: await exactText(uri),
    }));
    return worker.run('reportCoverage', await Promise.all(files));
  });
  const stale = new Set<vscode.Uri>();
  let timer: ReturnType<typeof setTimeout> | undefined;

  function refreshSoon({ document }: vscode.TextDocumentChangeEvent): void {
    for (const address of reports.open) {
      if (filesOf(address).some((file) => sameUri(file, document.uri))) stale.add(address);
    }
    if (stale.size === 0) return;
    clearTimeout(timer);
    timer = setTimeout(() => {
      reports.refresh([...stale]);
      stale.clear();
    }, TYPING_PAUSE_MS);
  }

  return vscode.Disposable.from(reports, vscode.workspace.onDidChangeTextDocument(refreshSoon), {
    dispose: () => clearTimeout(timer),
  });
}
