/** Creates and registers the tools for contest setters and contestants. */
import * as vscode from 'vscode';
import { registerCommands, type CommandContext } from '../command';
import { toggleStrict } from '../settings';
import { ADD_CASE, CoverageReports } from './coverage';
import { registerAnswerUpdates, UPDATE_ANSWERS, updateAnswersCommand } from './data/answers';
import { FolderChecks } from './data/folder-checks';
import { Inputs } from './data/inputs';
import { Judge, openMinimalInput } from './judge';
import { makeJudgesPackage } from './make-package';
import { OPEN_MINIMAL_INPUT } from './mistakes';
import { registerRulesFiles } from './rules';
import { addContestData, newContestData } from './test-data';
import { testingCommands } from './testing/commands';
import { Solutions } from './testing/solutions';
import { Tests } from './testing/tests';

export function registerContestTools(context: CommandContext): vscode.Disposable {
  const inputs = new Inputs(context);
  const checks = new FolderChecks(context, inputs);
  const solutions = new Solutions(context);
  const tests = new Tests(context, inputs, solutions);
  const judge = new Judge(context);
  const coverage = new CoverageReports(context, inputs);
  return vscode.Disposable.from(
    inputs,
    checks,
    tests,
    judge,
    coverage,
    registerAnswerUpdates(context),
    registerRulesFiles(context),
    registerCommands(context, {
      ...testingCommands(inputs, solutions, tests),
      'wsp.checkInputs': checks.checkInputs,
      [UPDATE_ANSWERS]: updateAnswersCommand(inputs),
      'wsp.makePackage': makeJudgesPackage,
      'wsp.toggleStrict': toggleStrict,
      'wsp.judge': (_, argument, more) => judge.run(argument, more),
      [OPEN_MINIMAL_INPUT]: openMinimalInput,
      'wsp.coverage': coverage.show,
      [ADD_CASE]: coverage.addCase,
      'wsp.newContestData': newContestData,
      'wsp.addContestData': addContestData,
    }),
  );
}
