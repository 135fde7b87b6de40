import * as vscode from 'vscode';
import { isLayout, LAYOUTS, type Layout } from '../../format/layout';
import { fileNameOf, openNewPuzzleFile } from '../documents';
import { asPlainText } from '../failures';
import { workspaceEditOfChange } from '../providers/changes';
import type { Command } from './command';

const DETAILS: Readonly<Record<Layout, string>> = {
  contest: "Counts, sizes and capitals, as a judge's input. Comments and titles are left out.",
  dash: 'Two lines a puzzle: row-row-row, then word,word.',
  plain: 'A grid and a word list, for people to read.',
};

async function pickLayout(current: Layout): Promise<Layout | undefined> {
  const items = LAYOUTS.map((label) => ({
    label,
    description: label === current ? 'the layout it has now' : undefined,
    detail: DETAILS[label],
  })).sort((a, b) => Number(a.label === current) - Number(b.label === current));
  return (await vscode.window.showQuickPick(items, { placeHolder: 'Convert this file to which layout?' }))
    ?.label;
}

/** Rewrites the file in place, as one step to undo. One that can't be edited is converted into a new file. */
export const convertLayout: Command = async ({ targets, store }, argument, given) => {
  const { document } = await targets.resolve(argument);
  const name = fileNameOf(document.uri);
  const layout =
    typeof given === 'string' && isLayout(given)
      ? given
      : await pickLayout(await store.askLatest(document, 'layoutOf'));
  if (!layout) return;
  const result = await store.askLatest(document, 'conversionChange', layout);
  if ('refusal' in result) throw new Error(`Can't convert ${name} to ${layout}. ${result.refusal}`);

  const { change, notes } = result;
  const isInPlace = await vscode.workspace.applyEdit(workspaceEditOfChange(document, change));
  if (!isInPlace) await openNewPuzzleFile(change.edits.at(0)?.text ?? document.getText());
  const done = `Converted ${name} to the ${layout} layout.`;
  if (notes.length === 0) return void vscode.window.setStatusBarMessage(done, 4000);
  const wayBack = isInPlace ? 'Undo brings the old text back.' : 'The original is unchanged.';
  void vscode.window.showWarningMessage(asPlainText([done, ...notes, wayBack].join(' ')));
};
