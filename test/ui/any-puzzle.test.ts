import assert from 'node:assert/strict';
import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { fixture } from '../unit/support/fixtures';
import { acceptSaveDialog, answer, editorText, pick, pressOk } from './support/editor';
import { workbench } from './support/shared-workbench';

const drawn = (word) => workbench.webview().locator(`[data-word="${word}"]`);

describe('any word search', () => {
  beforeEach(() => workbench.closeAllEditors());

  it('solves a pasted, spaced, lower-case puzzle, and changes its rules from the lens', async () => {
    const { page } = workbench;
    await workbench.openFile('pasted.wsp', '');
    await page.keyboard.insertText(fixture('plain', 'spaced-no-blank-line.wsp'));
    await workbench.clickLens('Solve', drawn('kiwi'));
    await workbench.clickLens('6×8 · all directions · 5 of 5 found', page.getByText('Rules of puzzle 1'));
    await pick(page, 'Forward');
    await editorText(page, /@directions\sforward/).waitFor();
    await workbench
      .webview()
      .getByRole('button', { name: /^plum not found/ })
      .waitFor();
  });

  it('finds dictionary words, draws one and adds it to the list', async () => {
    const view = workbench.webview();
    await workbench.openFile('find.wsp', 'F E L I N E\nC A N I N E\nB F N Y Z W\nO O O C R E\n');
    await workbench.clickLens('Find words', view.getByRole('button', { name: /^CANINE/ }));
    await view.getByLabel('Fewest letters').fill('4');
    await view.getByLabel('Filter').fill('lin');
    await view.getByRole('button', { name: /^LINE 40 pts/ }).click();
    await drawn('LINE').waitFor();
    assert.deepEqual(await workbench.axeViolations(), []);
    await view.getByRole('button', { name: 'Save these words' }).click();
    const saved = await acceptSaveDialog(workbench.page, 'find-words.txt');
    assert.match(await readFile(join(workbench.folder, saved), 'utf8'), /^line from \(0,2\) to \(0,5\)$/m);
    await view.getByRole('button', { name: 'Add 1 to list' }).click();
    await workbench.lens(/1 of 1 found/).waitFor();
  });

  it('adds the words of a second file, but not those that are listed', async () => {
    await writeFile(join(workbench.folder, '0-more.txt'), 'cat, dog, hen\n');
    await workbench.openFile('short.wsp', 'C A T\nD O G\n\ncat\n');
    await workbench.runCommand('Add Words from File...');
    await pick(workbench.page, '0-more.txt');
    await workbench.lens(/2 of 3 found/).waitFor();
  });

  it('names the encoding of a word file that is not UTF-8', async () => {
    await writeFile(join(workbench.folder, '0-legacy.txt'), Buffer.from('año\n', 'latin1'));
    await workbench.openFile('legacy.wsp', 'A Ñ O\nD O G\n\ndog\n');
    await workbench.runCommand('Add Words from File...');
    await pick(workbench.page, '0-legacy.txt');
    await workbench.page
      .locator('.statusbar')
      .getByText(/0-legacy.txt .* read as windows-1252/)
      .waitFor();
    await workbench.lens(/2 of 2 found/).waitFor();
  });

  it('shows a report rightly whatever the default encoding is', async () => {
    await workbench.openFile('encoded.wsp', '\ufeffA Ñ O\nB C D\n\naño\n');
    await workbench.updateSettings({ 'files.encoding': 'windows1252' });
    await workbench.runCommand('Solve All');
    await editorText(workbench.page, /Found\saño/).waitFor();
    await workbench.updateSettings({ 'files.encoding': 'utf16le' });
    await workbench.openFile('ascii.wsp', '\ufeffO W L\nB C D\n\nowl\n');
    await workbench.runCommand('Solve All');
    await editorText(workbench.page, /Found\sowl/).waitFor();
    await workbench.updateSettings({ 'files.encoding': undefined });
  });

  it("names the file and line of a dictionary's mistake", async () => {
    await writeFile(join(workbench.folder, 'mine.txt'), 'araña,9\nperro,x\n');
    await workbench.updateSettings({ 'wsp.dictionary': 'mine.txt' });
    await workbench.openFile('spanish.wsp', 'A R A Ñ A\nB C D F G\n');
    await workbench.clickLens(
      'Find words',
      workbench.webview().getByText(/mine\.txt, line 2: Expected a number/),
    );
    await workbench.webview().getByLabel('Most letters').fill('5');
    await workbench.page.keyboard.press('Enter');
    await workbench
      .webview()
      .getByRole('button', { name: /^ARAÑA 9 pts/ })
      .waitFor();
    await workbench.updateSettings({ 'wsp.dictionary': undefined });
  });

  it('asks for dashes until they are right, and opens the result solved', async () => {
    const { page } = workbench;
    await workbench.runCommand('New Puzzle from Dashes...');
    await answer(page, 'row-row-row', 'cat-do');
    await page
      .getByText(/Wrong input format\. Row \d has/)
      .first()
      .waitFor();
    await answer(page, 'row-row-row', 'cat-dog');
    await answer(page, 'otter', 'cat, god');
    await drawn('god').waitFor();

    await workbench.closeAllEditors();
    await workbench.openFile('after.wsp', 'C A T\nD O G\n');
    await workbench.lens('Solve').waitFor();
    assert.deepEqual(
      await page.locator('.tab').allTextContents(),
      ['after.wsp'],
      'the closed file came back',
    );
  });

  it('asks what the columns of a glossary hold, and shows the words as it read them', async () => {
    const { page } = workbench;
    const widget = page.locator('.quick-input-widget');
    await workbench.openFile('glossary.txt', 'Spanish\tEnglish\nperro\tdog\ngato\tcat\nvaca\tcow\n');
    await workbench.runCommand('New Puzzle from Words...');
    await pick(page, 'Use this file');
    await pick(page, 'Words, then their clues');
    await widget.getByText('New Puzzle: 3 Words and 3 Clues').waitFor();
    await widget.getByText('Skipped: glossary.txt, line 1').first().waitFor();
    await pick(page, 'vaca');
    await pressOk(page);
    await pick(page, 'Easy');
    await editorText(page, /gato:\scat/).waitFor();
    await workbench.lens(/2 of 2 found/).waitFor();
  });

  it('makes a puzzle from a selection, shuffles it and exports it', async () => {
    const { page } = workbench;
    await workbench.openFile('animals.txt', 'otter\nsea lion\nwalrus\nnarwhal\n');
    await page.keyboard.press('ControlOrMeta+A');
    await workbench.runCommand('New Puzzle from Words...');
    await page.getByText('New Puzzle: 4 Words').waitFor();
    await pressOk(page);
    await pick(page, 'Title...');
    await answer(page, 'The title above the puzzle', 'Sea Life');
    await pick(page, 'Wrapping');
    await drawn('sea lion').waitFor();
    const seed = await editorText(page, /seed/).textContent();
    await workbench.clickLens('Shuffle', editorText(page, /seed/).filter({ hasNotText: seed }));
    await workbench.lens(/wraps · 4 of 4 found/).waitFor();

    await workbench.webview().getByRole('button', { name: 'Export or print' }).click();
    await pick(page, 'Printable page');
    await page.getByText('Large print').waitFor();
    await pressOk(page);
    const name = await acceptSaveDialog(page, 'sea-life.html');
    assert.match(await readFile(join(workbench.folder, name), 'utf8'), /data-word="sea lion"/);
  });
});
