import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { fixture } from '../../unit/support/fixtures';
import { acceptSaveDialog, answer, pick, pressOk } from './editor';
import type { Workbench } from './workbench';

/** Goes from a Spanish list with clues to a saved PDF of hearts with their keys, and gives its bytes. */
export async function makeClassSet(workbench: Workbench, sheets: number) {
  const { page } = workbench;
  const widget = page.locator('.quick-input-widget');
  const accept = async (row: string) => {
    await widget.getByText(row).waitFor();
    await pressOk(page);
  };

  await workbench.openFile('amor.txt', fixture('spanish-clues.txt'));
  await workbench.runCommand('New Puzzle from Words...');
  await pick(page, 'Use this file');
  await widget.getByPlaceholder('The ticked words').waitFor();
  await pressOk(page);
  await pick(page, 'Title...');
  await answer(page, 'The title above the puzzle', 'San Valentín');
  await pick(page, 'Instructions...');
  await answer(page, 'Your own instructions', 'Lee cada pista, escribe la palabra y búscala en el corazón.');
  await pick(page, 'Shape...');
  await pick(page, 'Heart');
  await pick(page, 'Class set...');
  await answer(page, 'How many sheets?', String(sheets));
  await widget.getByPlaceholder('Tick the levels').waitFor();
  await pick(page, 'Medium');
  await accept('Words run in all eight directions');
  await accept('Four keys to a page');
  const name = await acceptSaveDialog(page, '.pdf');
  return readFile(join(workbench.folder, name));
}
