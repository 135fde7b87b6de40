import * as vscode from 'vscode';
import { freshSeed } from '../../../core/generator/request';
import { UserError } from '../../../core/user-error';
import { counted } from '../../../core/wording';
import { Cancelled } from '../../../worker/client';
import type { Command } from '../../commands/command';
import { fileNameOf } from '../../documents/documents';
import { asPlainText } from '../../failures';
import { inputsOf, searchWorkspace, selectionOf } from '../data/commands';
import type { Inputs } from '../data/inputs';
import { dataFolderOf, parentOf } from '../data/listing';
import { folderForNewTests, saveNewTest } from '../data/new-test';
import { comparesTokens } from '../settings';
import { withGist } from './messages';
import { STRESS } from './run-summary';
import type { Submission } from './submission';
import type { Tests } from './tests';

export function testingCommands(
  inputs: Inputs,
  submission: Submission,
  tests: Tests,
): Record<string, Command> {
  const runSolution: Command = async (_, argument, more) => {
    const files = await inputsOf(inputs, selectionOf(argument, more));
    await tests.run(files);
  };

  const runPuzzle: Command = async ({ targets }, argument) => {
    const puzzle = targets.resolve(argument);
    const [index, total] = await puzzle.read(async (snapshot, at) => [
      at,
      await snapshot.ask('countPuzzles'),
    ]);
    await tests.run([puzzle.uri], { index: total > 1 ? index : undefined });
  };

  const stressSolution: Command = async ({ models }) => {
    const source = await submission.source();
    if (!source) return;
    const { stress, DEFAULT_ROUNDS: rounds } = await import('../../../contest/run/stress');
    const turn = tests.takeTurn();
    const title = asPlainText(`Stress testing ${fileNameOf(source)}`);
    const options = { location: vscode.ProgressLocation.Notification, title, cancellable: true };
    const found = await vscode.window.withProgress(options, async (progress, token) => {
      token.onCancellationRequested(() => turn.abort(new Cancelled()));
      const program = await submission.build(source, turn.signal);
      if ('compilerError' in program) {
        throw new UserError(withGist(`${fileNameOf(source)} does not compile.`, program.compilerError));
      }
      const onProgress = (message: string): void => progress.report({ message });
      return stress({ ...program, seed: freshSeed(), rounds, tokens: comparesTokens(source), onProgress });
    });
    if (!found) {
      const passed = `${fileNameOf(source)} passed ${counted(rounds, 'round')} of generated data.`;
      return void vscode.window.showInformationMessage(asPlainText(passed));
    }

    if (inputs.all.length === 0) await searchWorkspace(inputs);
    const uri = await saveNewTest(
      models,
      folderForNewTests(inputs.inFolders) ?? parentOf(source),
      'stress',
      found.input,
    );
    await inputs.addFolder(dataFolderOf(uri));
    await vscode.window.showTextDocument(uri, { viewColumn: vscode.ViewColumn.One, preview: false });
    const origin = `${found.explanation.join(' ')} Saved as ${fileNameOf(uri)}.`;
    await tests.run([uri], { source, origin });
  };

  return {
    'wsp.runSolution': runSolution,
    'wsp.runPuzzle': runPuzzle,
    [STRESS]: stressSolution,
    'wsp.chooseSolution': async () => {
      await submission.choose();
    },
  };
}
