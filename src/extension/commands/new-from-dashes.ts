import * as vscode from 'vscode';
import { gridFromRows } from '../../core/grid';
import { checkDashes, DASH_RULES, dashRows } from '../../format/layouts/dash/dashes';
import { writeDash } from '../../format/layouts/dash/write-dash';
import { openNewPuzzleFile } from '../documents/documents';
import { asPlainText } from '../failures';
import type { Command } from './command';
import { typeWords } from './word-sources';

const TITLE = 'New Puzzle from Dashes';

export const newFromDashes: Command = async ({ preview, models }) => {
  const text = await vscode.window.showInputBox({
    title: TITLE,
    prompt: 'The rows of the grid, joined by dashes.',
    placeHolder: 'row-row-row',
    ignoreFocusOut: true,
    validateInput: (typed) => {
      const reason = checkDashes(typed);
      return reason && asPlainText(`Wrong input format. ${reason}`);
    },
  });
  if (text === undefined) return;
  const words = (await typeWords(TITLE, { mayBeEmpty: true }))?.words;
  if (!words) return;

  const grid = gridFromRows(dashRows({ start: 0, end: text.length, text }).map(({ packed }) => packed));
  const { document } = await openNewPuzzleFile(writeDash([{ grid, words, rules: DASH_RULES }]));
  await preview.show(models.puzzleAt({ uri: document.uri, index: 0 }), { message: { type: 'solve' } });
};
