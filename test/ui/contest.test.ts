import assert from 'node:assert/strict';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { generateContestData } from '../../src/contest/test-data';
import { SAMPLE } from '../unit/support/fixtures';
import { RIGHT_PYTHON, WRONG_PYTHON } from '../unit/support/solution-files';
import { chooseFolder, editorText, pick } from './support/editor';
import { Workbench } from './support/workbench';

const RUN_KEY = 'ControlOrMeta+Alt+Enter';
const STORED_BY_A_RELEASE = '../data/User/globalStorage/wsp.wsp-word-search/puzzles/kept.wsp';

// A window of its own, since a data folder stays in use until the window closes.
describe('a window that opens on a problem package', () => {
  let workbench: Workbench;
  const status = (text) => workbench.page.locator('.statusbar').getByText(text);

  before(async () => {
    const files = {
      'data/sample/1.in': SAMPLE,
      'data/secret/1.in': generateContestData({ count: 10, seed: 1 }),
      [STORED_BY_A_RELEASE]: SAMPLE,
    };
    workbench = await Workbench.launch({ files });
  });
  after(() => workbench.close());

  it('runs the data from the source file, and brings over the puzzles that a release stored', async () => {
    const { page, folder } = workbench;
    await workbench.openFile('sol.py', RIGHT_PYTHON);
    await page.getByRole('tab', { name: /^Testing/ }).waitFor();
    await page.keyboard.press(RUN_KEY);
    await pick(page, 'sol.py');
    await status('sol.py: 2 of 2 tests passed').waitFor();
    assert.equal(readFileSync(join(folder, '../my-puzzles/kept.wsp'), 'utf8'), SAMPLE);
  });

  it('names the bug of a wrong program, shrinks it to a new test, and passes the program once it is fixed', async () => {
    const { page, folder } = workbench;
    await workbench.closeAllEditors();
    writeFileSync(join(folder, 'sol.py'), WRONG_PYTHON);
    await workbench.openFile('data/sample/1.in', SAMPLE);
    await workbench.lens('Run').first().waitFor();

    await page.keyboard.press(RUN_KEY);
    await status(/sol\.py: [01] of 2 tests passed/).waitFor();
    await workbench.webview().locator('[data-word]').first().waitFor();

    // Beside the first wrong word. The notification says it too, but hides itself after a while.
    await page
      .locator('.part.editor')
      .getByText(/All \d+ failures run left and wrap/)
      .first()
      .waitFor();

    await workbench.runCommand('Stress Test My Solution');
    await status('sol.py: 0 of 1 test passed').waitFor();
    assert.match(
      readFileSync(join(folder, 'data', 'secret', 'stress-1.in'), 'utf8'),
      /^1\n3 3\n(...\n){3}1\n...\n$/,
    );

    // Left unsaved, for the key to save.
    await workbench.openFile('sol.py', WRONG_PYTHON);
    await page.keyboard.press('ControlOrMeta+A');
    await page.evaluate((text) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData('text/plain', text);
      document.activeElement.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }));
    }, RIGHT_PYTHON);
    await page.locator('.tab.active.dirty').waitFor();
    await page.keyboard.press(RUN_KEY);
    await status('sol.py: 3 of 3 tests passed').waitFor();
    // The bell has a dot while a notification is left.
    await page.locator('.statusbar .codicon-bell').waitFor();
  });

  it('runs a puzzle that is open with the data, and alone from its lens', async () => {
    await workbench.openFile('sample.wsp', SAMPLE);
    await workbench.page.keyboard.press(RUN_KEY);
    await status('sol.py: 4 of 4 tests passed').waitFor();
    await workbench.clickLens('Run', status('sol.py: 1 of 1 test passed, 3 not run'));
  });

  it('cancels a run from the status bar, and offers the setting to a program that reads a file', async () => {
    const { page, folder } = workbench;
    await workbench.openFile('slow.py', 'while True: pass');
    await page.keyboard.press(RUN_KEY);
    await pick(page, 'slow.py');
    await status('slow.py: running').click();
    await status('slow.py: cancelled').waitFor();

    writeFileSync(join(folder, 'slow.py'), `import sys\nsys.stdin = open('search.txt')\n${RIGHT_PYTHON}`);
    await page.keyboard.press(RUN_KEY);
    await page.getByRole('button', { name: 'Name the Files...' }).waitFor();
    await workbench.updateSettings({ 'wsp.inputFile': 'search.txt' });
    await page.keyboard.press(RUN_KEY);
    await status(/slow\.py: (\d) of \1 tests passed/).waitFor();
  });

  it('grades a class in a folder, and opens the table', async () => {
    const { page, folder } = workbench;
    mkdirSync(join(folder, 'class'));
    const programs = { 'ana.py': RIGHT_PYTHON, 'bo.py': WRONG_PYTHON, 'cy.py': 'print(' };
    for (const [name, source] of Object.entries(programs)) writeFileSync(join(folder, 'class', name), source);
    await workbench.runCommand('Grade the Solutions in a Folder...');
    await chooseFolder(page, 'class', 'OK');
    await page.getByRole('dialog').getByRole('button', { name: 'Run', exact: true }).click();
    await editorText(page, /bo\.py\s+wrong.*run\sleft/).waitFor();
    await editorText(page, /cy\.py\s+compile-error/).waitFor();
  });
});
