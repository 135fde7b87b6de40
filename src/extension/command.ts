import * as vscode from 'vscode';
import type { CommandArgument, Targets } from './documents/targets';
import { showFailure } from './failures';
import type { Reports } from './files/reports';
import type { Games } from './panels/game';
import type { Preview } from './panels/preview';
import type { Services } from './services';

export interface CommandContext extends Services {
  readonly targets: Targets;
  readonly preview: Preview;
  readonly games: Games;
  readonly reports: Reports;
}

/** `more` is the second argument that VS Code passes, such as all the files that are selected in the Explorer. */
export type Command = (context: CommandContext, argument: CommandArgument, more?: unknown) => Promise<void>;

/** A command that fails shows its error's message, so commands just throw what the user should read. */
export function registerCommands(
  context: CommandContext,
  commands: Readonly<Record<string, Command>>,
): vscode.Disposable {
  return vscode.Disposable.from(
    ...Object.entries(commands).map(([id, run]) =>
      vscode.commands.registerCommand(id, (argument: CommandArgument, more: unknown) =>
        run(context, argument, more).catch(showFailure),
      ),
    ),
  );
}
