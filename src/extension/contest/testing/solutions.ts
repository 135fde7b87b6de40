import * as vscode from 'vscode';
import { UnknownLanguage, type Execution } from '../../../contest/run/test-result';
import { UserError } from '../../../core/user-error';
import type { Runner } from '../../../runner/runner';
import { exists } from '../../documents/disk';
import { filesInTextTabs } from '../../documents/documents';
import { sameUri } from '../../documents/workspace';
import type { Services } from '../../services';
import { readSetting } from '../../settings';
import { itemForFile } from '../pick-files';

type RunSolution = (input: string) => Promise<Execution>;

const CHOSEN = 'solution';
const MOST_FILES_OFFERED = 200;

/** Chooses the user's solution, and builds and runs programs. No other code in the extension starts a user's program. */
export class Solutions {
  constructor(private readonly services: Services) {}

  get runner(): Runner {
    return runnerIfAllowed(this.services);
  }

  /**
   * Returns the solution that was chosen before. It asks if there is none, if that file has gone, or if the user is now
   * in another source file.
   */
  async source(): Promise<vscode.Uri | undefined> {
    runnerIfAllowed(this.services);
    const { remembered } = this;
    const active = vscode.window.activeTextEditor?.document.uri;
    const isInAnother = active && this.isSource(active) && !(remembered && sameUri(active, remembered));
    return remembered && !isInAnother && (await exists(remembered)) ? remembered : this.choose();
  }

  async choose(): Promise<vscode.Uri | undefined> {
    const endings = this.runner.endings(readSetting('languages')).map((ending) => ending.slice(1));
    const found = await vscode.workspace.findFiles(
      `**/*.{${endings.join()}}`,
      '**/node_modules/**',
      MOST_FILES_OFFERED,
    );
    const likeliestFirst = [
      vscode.window.activeTextEditor?.document.uri,
      this.remembered,
      ...filesInTextTabs(),
    ]
      .concat(found.sort((a, b) => (a.path < b.path ? -1 : 1)))
      .filter((uri) => uri !== undefined)
      .filter((uri) => this.isSource(uri));
    const files = [...new Map(likeliestFirst.map((uri) => [String(uri), uri])).values()].map((uri) => ({
      ...itemForFile(uri),
      uri,
    }));
    const browse = {
      label: 'Choose a file...',
      iconPath: new vscode.ThemeIcon('folder-opened'),
      uri: undefined,
    };
    const picked = await vscode.window.showQuickPick([...files, browse], {
      placeHolder: 'Which source file is your solution? Your choice is remembered.',
      matchOnDescription: true,
    });
    const uri =
      picked &&
      (picked.uri ?? (await vscode.window.showOpenDialog({ title: 'Choose your solution' }))?.at(0));
    if (uri) await this.services.context.workspaceState.update(CHOSEN, String(uri));
    return uri;
  }

  /** Compiles the source if need be, and returns a function that runs it. Either may reject with a `CompileError`. */
  async build(
    source: vscode.Uri,
    signal: AbortSignal,
    helpers: readonly vscode.Uri[] = [],
  ): Promise<RunSolution> {
    const { runner } = this;
    const program = await runner
      .build(
        source.fsPath,
        signal,
        readSetting('languages', source),
        helpers.map(({ fsPath }) => fsPath),
      )
      .catch((error: unknown) => {
        if (!(error instanceof UnknownLanguage)) throw error;
        throw new UserError(`${error.message} For another language, add it to the setting wsp.languages.`);
      });
    const options = {
      seconds: readSetting('timeLimit', source),
      signal,
      inputFile: readSetting('inputFile', source),
      outputFile: readSetting('outputFile', source),
    };
    return (input) => runner.run(program, input, options);
  }

  isSourceName(name: string): boolean {
    return this.runner
      .endings(readSetting('languages'))
      .some((ending) => name.toLowerCase().endsWith(ending));
  }

  private get remembered(): vscode.Uri | undefined {
    const address = this.services.context.workspaceState.get<string>(CHOSEN);
    return address === undefined ? undefined : vscode.Uri.parse(address);
  }

  private isSource({ scheme, path }: vscode.Uri): boolean {
    return scheme === 'file' && this.isSourceName(path);
  }
}

function runnerIfAllowed({ runner }: Services): Runner {
  if (!runner)
    throw new UserError("A browser can't run programs. Use VS Code on a desktop, or with a remote machine.");
  if (!vscode.workspace.isTrusted)
    throw new UserError('Nothing is run in Restricted Mode. Trust this folder first.');
  return runner;
}
