/** The commands that generate contest test data, in a new file or at the end of an existing one. */
import * as vscode from 'vscode';
import { puzzleCountsOf, usualPuzzleCount } from '../../contest/test-data';
import type { Contest } from '../../core/contest';
import { UserError } from '../../core/user-error';
import { counted, formatNumber } from '../../core/wording';
import { LAYOUTS } from '../../format/layouts/registry';
import { RULES_FILE_NAME } from '../../format/rules-file';
import type { Command, CommandContext } from '../command';
import { LANGUAGE, openDocument, openNewPuzzleFile } from '../documents/documents';
import { editFile } from '../documents/edits';
import type { FileModel } from '../documents/file-model';
import { folderOnDisk } from '../documents/rules-files';
import { fileNameOf } from '../documents/workspace';
import { runLongJob } from '../long-job';

const SUGGESTED_SEEDS = 10_000;

/**
 * Uses the rules of the active file, or else of the workspace. The new file opens in that folder, so that the same
 * rules check it.
 */
export const newContestData: Command = async (context) => {
  const active = vscode.window.activeTextEditor?.document.uri;
  const folder = (active && folderOnDisk(active)) ?? vscode.workspace.workspaceFolders?.at(0)?.uri;
  const rulesFile = folder && (await context.rules.fileAbove(vscode.Uri.joinPath(folder, RULES_FILE_NAME)));
  await generate(context, await context.rules.contestIn(folder), (text) =>
    openNewPuzzleFile(text, rulesFile && { folder, stem: 'data' }),
  );
};

export const addContestData: Command = async (context, argument) => {
  // The active file is passed explicitly, because an empty `.in` file may not have been given our language yet.
  const { file } = context.targets.resolve(argument ?? vscode.window.activeTextEditor?.document.uri);
  const canAdd = await file.read(
    async (snapshot) =>
      snapshot.text.trim() === '' || LAYOUTS[(await snapshot.ask.describeFile()).layout].isJudgeInput,
  );
  if (!canAdd) throw notContest(file);
  await generate(context, await context.rules.contestIn(folderOnDisk(file.uri)), async (text) => {
    await appendPuzzles(file, text);
    await vscode.languages.setTextDocumentLanguage(await openDocument(file.uri), LANGUAGE);
  });
};

/** Appends puzzles to a contest file, and updates its puzzle count. */
export async function appendPuzzles(file: FileModel, text: string): Promise<void> {
  await editFile(file, async (snapshot) => {
    const change = await snapshot.ask.appendContestPuzzles(text);
    if (!change) throw notContest(file);
    return change;
  });
}

/** Asks for the count and the seed, generates the data, and passes it to `use`. */
async function generate(
  { worker }: CommandContext,
  contest: Contest,
  use: (text: string) => Promise<unknown>,
): Promise<void> {
  const { min, max } = puzzleCountsOf(contest);
  const count = await askNumber(
    {
      title: 'Contest test data (1/2)',
      prompt:
        'How many puzzles? The first are aimed at the bounds and the edge cases, and the rest are random.',
      value: String(usualPuzzleCount(contest)),
    },
    min,
    max,
  );
  if (count === undefined) return;
  const seed = await askNumber(
    {
      title: 'Contest test data (2/2)',
      prompt: 'Which seed? The same seed always gives the same data.',
      value: String(Math.floor(Math.random() * SUGGESTED_SEEDS)),
    },
    0,
    Number.MAX_SAFE_INTEGER,
  );
  if (seed === undefined) return;

  const puzzles = counted(count, 'puzzle');
  const text = await runLongJob(worker, `Making ${puzzles}`, 'generateContestData', { contest, count, seed });
  await use(text);
  vscode.window.setStatusBarMessage(`Made ${puzzles} from seed ${seed}`, 10_000);
}

async function askNumber(
  options: { title: string; prompt: string; value: string },
  min: number,
  max: number,
): Promise<number | undefined> {
  const isValid = (typed: string): boolean => /^\s*\d+\s*$/.test(typed) && +typed >= min && +typed <= max;
  const warning = `Type a whole number from ${min} to ${formatNumber(max)}.`;
  const typed = await vscode.window.showInputBox({
    ...options,
    validateInput: (value) => (isValid(value) ? undefined : warning),
  });
  return typed === undefined ? undefined : Number(typed);
}

function notContest({ uri }: FileModel): UserError {
  return new UserError(
    `Can't add to ${fileNameOf(uri)}: it does not start with a contest file's puzzle count.`,
  );
}
