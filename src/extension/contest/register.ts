import * as vscode from 'vscode';
import { registerCommands, type CommandContext } from '../commands/command';
import { ADD_CASE, CoverageReports } from './coverage';
import { registerAnswerUpdates, UPDATE_ANSWERS } from './data/answers';
import { checkInputs, updateAnswers } from './data/commands';
import { registerDetection } from './data/detection';
import { FolderChecks } from './data/folder-checks';
import { Inputs } from './data/inputs';
import { Judge, openMinimalInput } from './judge';
import { OPEN_MINIMAL_INPUT } from './mistakes';
import { toggleStrict } from './settings';
import { addContestData, newContestData } from './test-data';
import { testingCommands } from './testing/commands';
import { Submission } from './testing/submission';
import { Tests } from './testing/tests';

export function registerContestTools(context: CommandContext): vscode.Disposable {
  const inputs = new Inputs(context);
  const checks = new FolderChecks(context.models, inputs);
  const submission = new Submission(context);
  const tests = new Tests(context, inputs, submission);
  const judge = new Judge(context);
  const coverage = new CoverageReports(context, inputs);
  return vscode.Disposable.from(
    inputs,
    checks,
    tests,
    judge,
    coverage,
    registerDetection(context, inputs),
    registerAnswerUpdates(context.models),
    registerCommands(context, {
      ...testingCommands(inputs, submission, tests),
      'wsp.checkInputs': checkInputs(inputs, checks),
      [UPDATE_ANSWERS]: updateAnswers(inputs),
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
