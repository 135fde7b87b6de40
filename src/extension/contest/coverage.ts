import * as vscode from 'vscode';
import type { Command } from '../commands/command';
import type { Run } from '../documents/live-view';
import { ComputedFiles } from '../files/computed-files';
import type { Services } from '../services';

export const COVERAGE_SCHEME = 'wsp-coverage';

const TYPING_PAUSE_MS = 500;

/** Coverage reports, which follow the files that they are about. */
export class CoverageReports {
  private readonly files: ComputedFiles;

  constructor({ models, worker }: Services) {
    const writerFor = ({ query }: vscode.Uri): ((run: Run) => Promise<string>) => {
      const inputs = (JSON.parse(query) as string[]).map((uri) => models.get(vscode.Uri.parse(uri)));
      return async ({ use, signal }) => {
        const texts = inputs.map((input) =>
          use(input).read(
            async (snapshot) => ({
              name: vscode.workspace.asRelativePath(snapshot.uri),
              text: await snapshot.exactText(),
            }),
            signal,
          ),
        );
        return worker.run('reportCoverage', await Promise.all(texts));
      };
    };
    this.files = new ComputedFiles(COVERAGE_SCHEME, writerFor, TYPING_PAUSE_MS);
  }

  /** From the Explorer, `selection` is every file chosen there. */
  readonly show: Command = async ({ targets, models }, argument, selection) => {
    const chosen = [selection].flat().filter((uri) => uri instanceof vscode.Uri);
    const given = argument instanceof vscode.Uri ? argument : vscode.window.activeTextEditor?.document.uri;
    const inputs = chosen.length > 0 ? chosen : [given ?? targets.resolve(argument).uri];
    for (const uri of inputs) models.get(uri).renew();
    // The address lists the files, so that the report outlives a reload.
    const query = JSON.stringify(inputs.map(String));
    await this.files.show(vscode.Uri.from({ scheme: COVERAGE_SCHEME, path: '/Coverage', query }));
  };

  dispose(): void {
    this.files.dispose();
  }
}
