import * as vscode from 'vscode';
import { registerCommands, type CommandContext } from '../commands/command';
import { registerCoverageReports, showCoverage } from './coverage';
import { Judge, openMinimalInput } from './judge';
import { OPEN_MINIMAL_INPUT } from './mistakes';
import { addContestData, newContestData } from './test-data';

export function registerContestTools(context: CommandContext): vscode.Disposable {
  const judge = new Judge();
  return vscode.Disposable.from(
    judge,
    registerCoverageReports(context),
    registerCommands(context, {
      'wsp.judge': (...args) => judge.run(...args),
      [OPEN_MINIMAL_INPUT]: openMinimalInput,
      'wsp.coverage': showCoverage,
      'wsp.newContestData': newContestData,
      'wsp.addContestData': addContestData,
    }),
  );
}
