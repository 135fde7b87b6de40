import * as vscode from 'vscode';
import { dataFolderOf } from '../../../contest/data-folder';
import { freshSeed } from '../../../core/generator/request';
import { UserError } from '../../../core/user-error';
import { counted } from '../../../core/wording';
import { Cancelled, WorkerClient } from '../../../worker/client';
import type { Command } from '../../commands/command';
import { fileNameOf } from '../../documents/documents';
import { folderOf } from '../../documents/workspace';
import { asPlainText } from '../../failures';
import { folderForNewTests, saveNewTest } from '../data/answers';
import type { Inputs } from '../data/inputs';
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
    await tests.run((await inputs.selectForCommand(argument, more)).inputs);
  };

  const runPuzzle: Command = async ({ targets }, argument) => {
    const puzzle = targets.resolve(argument);
    const [index, total] = await puzzle.read(async (snapshot, at) => [
      at,
      await snapshot.ask('countPuzzles'),
    ]);
    await tests.run([puzzle.uri], { index: total > 1 ? index : undefined });
  };

  const stressSolution: Command = async (services) => {
    const source = await submission.source();
    if (!source) return;
    const turn = tests.takeTurn();
    const title = asPlainText(`Stress testing ${fileNameOf(source)}`);
    const options = { location: vscode.ProgressLocation.Notification, title, cancellable: true };
    const found = await vscode.window.withProgress(options, async (progress, token) => {
      token.onCancellationRequested(() => turn.abort(new Cancelled()));
      const program = await submission.build(source, turn.signal);
      if ('compilerError' in program) {
        throw new UserError(withGist(`${fileNameOf(source)} does not compile.`, program.compilerError));
      }
      // A worker of its own holds the test, so that cancelling some other job doesn't end it.
      const worker = new WorkerClient(services.startThread);
      const { signal } = turn;
      try {
        let step = await worker.run(
          'startStress',
          { seed: freshSeed(), tokens: comparesTokens(source) },
          { signal },
        );
        while ('input' in step) {
          progress.report({ message: step.progress });
          step = await worker.run('continueStress', await program.run(step.input), { signal });
        }
        return step;
      } finally {
        worker.dispose();
      }
    });
    if ('roundsPassed' in found) {
      const passed = `${fileNameOf(source)} passed ${counted(found.roundsPassed, 'round')} of generated data.`;
      return void vscode.window.showInformationMessage(asPlainText(passed));
    }

    await inputs.search();
    const uri = await saveNewTest(
      services,
      folderForNewTests(inputs.inFolders) ?? folderOf(source),
      'stress',
      found.failingInput,
    );
    await inputs.addFolder(dataFolderOf(inputs.files, uri));
    await vscode.window.showTextDocument(uri, { viewColumn: vscode.ViewColumn.One, preview: false });
    const origin = `${found.explanation} Saved as ${fileNameOf(uri)}.`;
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
