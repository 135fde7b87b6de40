/** Grade the Solutions in This Folder: runs every student's program on the workspace's tests, and opens the table. */
import * as vscode from 'vscode';
import {
  findSubmissions,
  gradeOf,
  inNameOrder,
  runClass,
  writeGradeCsv,
  writeGradeTable,
  type Grade,
  type Submission,
} from '../../../contest/run/class-grading';
import { UserError } from '../../../core/user-error';
import { counted, listedUpTo } from '../../../core/wording';
import type { GoverningRules } from '../../../format/parsed';
import { Cancelled } from '../../../worker/client';
import type { FinishedTest } from '../../../worker/test-jobs';
import type { Command, CommandContext } from '../../command';
import { fileNameOf, isWithin } from '../../documents/workspace';
import { asPlainText, inBackground } from '../../failures';
import { pickFolder, saveAs } from '../../files/dialogs';
import { readSetting } from '../../settings';
import type { Inputs } from '../data/inputs';
import { withRemedy } from './run-tests';
import type { Solutions } from './solutions';

const SKIPPED_SHOWN = 10;

interface PreparedTest {
  readonly uri: vscode.Uri;
  readonly text: string;
  readonly rules: GoverningRules;
  readonly input: string;
  readonly words: number;
}

export function gradeClassCommand(inputs: Inputs, solutions: Solutions): Command {
  return async (context, argument) => {
    const { runner } = solutions;
    const folder =
      argument instanceof vscode.Uri
        ? argument
        : await pickFolder({ title: 'Choose the Folder of Solutions' });
    if (!folder) return;
    const { submissions, skipped } = await findSubmissions(inputs.files, folder, (name) =>
      solutions.isSourceName(name),
    );
    if (submissions.length === 0)
      throw new UserError(`Found no program of a known language in ${fileNameOf(folder)}.`);
    // Students hand in test files of their own too.
    const files = (await inputs.select([])).inputs.filter((uri) => !isWithin(folder, uri));
    if (files.length === 0) throw new UserError(`Found no word search input outside ${fileNameOf(folder)}.`);
    const question = `Run ${counted(submissions.length, 'program')} on ${counted(files.length, 'test')}?`;
    const detail = 'They run with your own rights, so they can read and change your files.';
    if (!(await vscode.window.showWarningMessage(question, { modal: true, detail }, 'Run'))) return;

    await vscode.workspace.saveAll(false);
    const tests = await Promise.all(files.map((uri) => prepare(context, uri)));
    const words = tests.reduce((sum, test) => sum + test.words, 0);
    const grades: Grade[] = [];
    const options = { location: vscode.ProgressLocation.Notification, title: 'Grading', cancellable: true };
    await vscode.window.withProgress(options, (progress, token) => {
      const controller = new AbortController();
      token.onCancellationRequested(() => controller.abort(new Cancelled()));
      const onGraded = async (
        { path, expected }: Submission<vscode.Uri>,
        outcome: FinishedTest[] | UserError,
      ): Promise<void> => {
        const about = {
          solution: path.path.slice(folder.path.length + 1),
          expected,
          total: tests.length,
          words,
        };
        if (outcome instanceof UserError) grades.push(gradeOf(about, outcome));
        else {
          const { tests: graded, diagnosis } = await context.worker.run('gradeRun', outcome);
          grades.push(
            gradeOf(about, { tests: graded, diagnosis: { ...diagnosis, headline: withRemedy(diagnosis) } }),
          );
        }
        progress.report({
          increment: 100 / submissions.length,
          message: `${grades.length} of ${submissions.length}`,
        });
      };
      return runClass({
        files: inputs.files,
        submissions,
        testCount: tests.length,
        jobs: runner.jobs,
        build: (source, helpers) => solutions.build(source, controller.signal, helpers),
        test: async (index, run): Promise<FinishedTest> => {
          const { uri, text, rules, input } = tests[index];
          return { text, rules, execution: await run(input), tokens: !readSetting('exactOutput', uri) };
        },
        onGraded,
        signal: controller.signal,
      });
    });
    await showGrades(context, folder, inNameOrder(grades), skipped);
  };
}

/** A broken input would fail the whole class, so it stops the grading before anything is run. */
async function prepare(context: CommandContext, uri: vscode.Uri): Promise<PreparedTest> {
  const { models, worker } = context;
  const rules = await context.rules.above(uri);
  const text = await models
    .get(uri)
    .renew()
    .read((snapshot) => snapshot.text);
  const prepared = await worker.run('prepareTest', { text, rules });
  if ('error' in prepared)
    throw new UserError(`${fileNameOf(uri)} has errors, so it has no right output. ${prepared.error}`);
  return { uri, text, rules, ...prepared };
}

async function showGrades(
  context: CommandContext,
  folder: vscode.Uri,
  grades: readonly Grade[],
  skipped: readonly vscode.Uri[],
): Promise<void> {
  const note =
    skipped.length > 0
      ? `Found no program of a known language in ${listedUpTo(SKIPPED_SHOWN, skipped, fileNameOf)}.\n`
      : '';
  const table = await vscode.workspace.openTextDocument({
    language: 'plaintext',
    content: writeGradeTable(grades) + note,
  });
  await vscode.window.showTextDocument(table, { preview: false });
  const message = asPlainText(`Graded ${counted(grades.length, 'solution')} in ${fileNameOf(folder)}.`);
  inBackground(
    vscode.window.showInformationMessage(message, 'Save as CSV...').then(async (choice) => {
      // Without a byte order mark, Excel reads an accented name in the system's code page.
      if (choice) await saveAs(context, folder, 'grades.csv', `\ufeff${writeGradeCsv(grades)}`);
    }),
  );
}
