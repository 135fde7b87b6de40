import * as vscode from 'vscode';
import { registerCommands, type CommandContext } from '../commands/command';
import { CoverageReports } from './coverage';
import { Judge, openMinimalInput } from './judge';
import { OPEN_MINIMAL_INPUT } from './mistakes';
import { addContestData, newContestData } from './test-data';

export function registerContestTools(context: CommandContext): vscode.Disposable {
  const judge = new Judge(context);
  const coverage = new CoverageReports(context);
  return vscode.Disposable.from(
    judge,
    coverage,
    registerCommands(context, {
      'wsp.judge': (_, argument, more) => judge.run(argument, more),
      [OPEN_MINIMAL_INPUT]: openMinimalInput,
      'wsp.coverage': coverage.show,
      'wsp.newContestData': newContestData,
      'wsp.addContestData': addContestData,
    }),
  );
}
