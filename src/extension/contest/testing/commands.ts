/** The commands that run the user's solution: on the tests, on one puzzle, or on generated data until it fails. */
import * as vscode from 'vscode';
import { dataFolderOf } from '../../../contest/data-folder';
import { CompileError } from '../../../contest/run/test-result';
import { freshSeed } from '../../../core/generator/request';
import { UserError } from '../../../core/user-error';
import { counted } from '../../../core/wording';
import { Cancelled, WorkerClient } from '../../../worker/client';
import type { Command } from '../../command';
import { fileNameOf, folderOf } from '../../documents/workspace';
import { asPlainText, inBackground } from '../../failures';
import { readSetting } from '../../settings';
import { folderForNewTests, saveNewTest } from '../data/answers';
import type { Inputs } from '../data/inputs';
import { gradeClassCommand } from './grade-class';
import { withGist, withRemedy } from './run-tests';
import type { Solutions } from './solutions';
import { CANCEL_RUN, offerInputFile, STRESS, type Tests } from './tests';

export function testingCommands(inputs: Inputs, solutions: Solutions, tests: Tests): Record<string, Command> {
  const runSolution: Command = async (_, argument, more) => {
    await tests.run((await inputs.selectForCommand(argument, more)).inputs);
  };

  const runPuzzle: Command = async ({ targets }, argument) => {
    const puzzle = targets.resolve(argument);
    const [index, total] = await puzzle.read(async (snapshot, at) => [
      at,
      (await snapshot.ask.describeFile()).puzzleCount,
    ]);
    await tests.run([puzzle.uri], { index: total > 1 ? index : undefined });
  };

  const stressSolution: Command = async (services) => {
    const source = await solutions.source();
    if (!source) return;
    await inputs.search();
    // A failing case is saved here, so it has to follow the rules of this folder.
    const folder = folderForNewTests(inputs.inFolders) ?? folderOf(source);
    const contest = await services.rules.contestIn(folder);
    const cancellation = tests.supersedeRun();
    const title = asPlainText(`Stress testing ${fileNameOf(source)}`);
    const options = { location: vscode.ProgressLocation.Notification, title, cancellable: true };
    const found = await vscode.window.withProgress(options, async (progress, token) => {
      token.onCancellationRequested(() => cancellation.abort(new Cancelled()));
      await vscode.workspace.saveAll(false);
      // The stress test keeps its state in a worker of its own, because cancelling any other job ends the shared one.
      const worker = new WorkerClient(services.startThread);
      const { signal } = cancellation;
      try {
        const run = await solutions.build(source, signal);
        let step = await worker.run(
          'startStress',
          { contest, seed: freshSeed(), tokens: !readSetting('exactOutput', source) },
          { signal },
        );
        while ('input' in step) {
          progress.report({ message: step.progress });
          step = await worker.run('continueStress', await run(step.input), { signal });
        }
        return step;
      } catch (error) {
        throw error instanceof CompileError ? new UserError(withGist(error.message, error.output)) : error;
      } finally {
        worker.dispose();
      }
    });
    if ('roundsPassed' in found) {
      const passed = `${fileNameOf(source)} passed ${counted(found.roundsPassed, 'round')} of generated data.`;
      return void vscode.window.showInformationMessage(asPlainText(passed));
    }

    if ('diagnosis' in found) {
      inBackground(offerInputFile(String(withRemedy(found.diagnosis))));
      return;
    }

    const uri = await saveNewTest(services, folder, 'stress', found.failingInput);
    await inputs.addFolder(dataFolderOf(inputs.files, uri));
    await vscode.window.showTextDocument(uri, { viewColumn: vscode.ViewColumn.One, preview: false });
    const origin = `${found.explanation} Saved as ${fileNameOf(uri)}.`;
    await tests.run([uri], { source, origin });
  };

  return {
    'wsp.runSolution': runSolution,
    'wsp.runPuzzle': runPuzzle,
    [STRESS]: stressSolution,
    'wsp.gradeClass': gradeClassCommand(inputs, solutions),
    [CANCEL_RUN]: () => Promise.resolve(void tests.supersedeRun()),
    'wsp.chooseSolution': async () => {
      await solutions.choose();
    },
  };
}
