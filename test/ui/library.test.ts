import assert from 'node:assert/strict';
import { mkdir, readdir, readFile, rename, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { SAMPLE } from '../unit/support/fixtures';
import { answer, chooseFolder, pick, pressOk } from './support/editor';
import { libraryRow as row, showLibrary, showMyPuzzles } from './support/library';
import { workbench } from './support/shared-workbench';

const tab = (name) => workbench.page.locator('.tab').filter({ hasText: name });
const place = (label) => workbench.webview().getByText(label);
const toast = (text) => workbench.page.locator('.notification-toast').getByText(text);

let markers = 0;

/**
 * VS Code drops a choice made while the row is redrawn, and the file watcher causes a late redraw after each
 * change. It reports changes in order, so once a newer file has its row, no redraw is left to come.
 */
async function whenMyPuzzlesAreDrawn() {
  const title = `Marker ${++markers}`;
  const draft = join(workbench.folder, '..', 'marker.wsp');
  await writeFile(draft, `@title ${title}\nAB\nCD\n`);
  await rename(draft, join(workbench.folder, '..', 'my-puzzles', `marker-${markers}.wsp`));
  await row(title).waitFor();
}

async function chooseFromMenu(text, action) {
  await row(text).waitFor();
  await whenMyPuzzlesAreDrawn();
  await row(text).click({ button: 'right' });
  // A menu ignores a click in its first moments.
  await workbench.page.getByRole('menuitem', { name: action }).hover();
  await workbench.page.keyboard.press('Enter');
}

async function copyAllTo(folderName) {
  await workbench.page.getByRole('treeitem', { name: /^My puzzles/ }).hover();
  await workbench.page.getByRole('button', { name: 'Copy My Puzzles to a Folder...' }).click();
  await chooseFolder(workbench.page, folderName, 'Copy Here');
}

describe('the library', () => {
  beforeEach(async () => {
    await workbench.closeAllEditors();
    await showLibrary();
  });

  after(() => workbench.execute('workbench.view.explorer'));

  it('plays a built-in puzzle, and moves on with Next and Random', async () => {
    await row(/^At the Beach/).click();
    await place('Built in 1 of 24').waitFor();
    await workbench.webview().getByRole('button', { name: /^Next/ }).click();
    await place('Built in 2 of 24').waitFor();
    await workbench
      .webview()
      .getByRole('button', { name: /Random/i })
      .click();
    await place(/Built in (?!2 )\d+ of 24/).waitFor();
  });

  it('finds a puzzle by one of its words', async () => {
    await workbench.execute('wsp.library.search');
    await workbench.page.getByPlaceholder('Type a title or a word').fill('anacond');
    await workbench.page.getByRole('option', { name: /Snakes.*has ANACONDA/ }).click();
    await workbench.webview().getByRole('heading', { name: 'Snakes' }).waitFor();
  });

  it("follows the workspace's files, and says why one can't be read", async () => {
    await row(/^Built in/).click();
    const folder = join(workbench.folder, '0-library');
    await mkdir(folder);
    await writeFile(join(folder, 'pair.wsp'), SAMPLE);
    await writeFile(join(folder, 'archive.wsp'), 'MSCF\0\0\0\0\0\0');
    await row(/^0-library/).click();
    await row(/^archive.wsp.*SharePoint/).waitFor();
    await row(/^pair.wsp, 2 puzzles/).click();
    await writeFile(join(folder, 'pair.wsp'), SAMPLE.replace('AGE', 'AXE'));
    await row(/^Puzzle 2, 3×7 · 2 words · 1 problem/).click();
    await tab('pair.wsp').waitFor();
    await rm(folder, { recursive: true });
    await row(/^0-library/).waitFor({ state: 'detached' });
    await row(/^Workspace/).click();
  });

  it('renames a saved puzzle, copies it to a folder, and deletes it after asking', async () => {
    const { page, folder } = workbench;
    await showMyPuzzles();
    await workbench.openFile('library-untitled.wsp', 'abc-def\nabc\n');
    await workbench.runCommand('Save to My Puzzles');
    await chooseFromMenu(/^library-untitled,/, 'Rename...');
    await answer(page, 'Rename Puzzle', 'A/B: renamed');
    await row(/^A\/B: renamed/).waitFor();

    const backup = join(folder, 'library-backup');
    await mkdir(backup);
    await copyAllTo('library-backup');
    await toast(/^Copied/).waitFor();
    const copy = (await readdir(backup)).find((name) => name.startsWith('a-b-renamed-'));
    assert.equal(await readFile(join(backup, copy), 'utf8'), '@title A/B: renamed\nabc-def\nabc\n');

    await writeFile(join(backup, copy), 'edited since');
    await copyAllTo('library-backup');
    await page.getByRole('button', { name: 'Skip' }).click();
    await toast(/^Copied 0 files/).waitFor();
    assert.equal(await readFile(join(backup, copy), 'utf8'), 'edited since');

    await chooseFromMenu(/^A\/B: renamed/, 'Delete...');
    await page.getByRole('button', { name: 'Delete', exact: true }).click();
    await row(/^A\/B: renamed/).waitFor({ state: 'detached' });
  });
});

describe('the first minute', () => {
  beforeEach(() => workbench.closeAllEditors());

  it('offers a puzzle under New File', async () => {
    await workbench.runCommand('Create: New File...');
    await workbench.page.getByRole('option', { name: /Word search puzzle/ }).click();
    await workbench.lens(/5 of 5 found/).waitFor();
  });

  const step = (name) => workbench.page.locator('.getting-started-step').getByText(name, { exact: true });

  async function press(name, button) {
    await step(name).click();
    await workbench.page.getByRole('button', { name: button, exact: true }).click();
  }

  async function openWalkthrough() {
    await workbench.runCommand('Welcome: Open Walkthrough...');
    await workbench.page.getByRole('option', { name: /Word Search Puzzles/ }).click();
  }

  /** Tabs can't be counted, since VS Code gives an unsaved file a second one in the background if it is slow to appear. */
  async function unsavedFiles() {
    const tabs = await workbench.page.locator('.tab.dirty').all();
    return [...new Set(await Promise.all(tabs.map((one) => one.getAttribute('data-resource-name'))))];
  }

  it('has a walkthrough whose buttons need no open file', async () => {
    const { page } = workbench;
    await openWalkthrough();
    await press('Make a mistake, and fix it', 'Misspell a Word for Me');
    await page.locator('.squiggly-error').waitFor();
    await press('Solve it', 'Solve the Sample');
    await tab('Preview Untitled').waitFor();
    assert.deepEqual(await unsavedFiles(), ['Untitled-1']);
    assert.ok(await step('Solve it').isVisible());
  });

  it('solves the sample beside its one copy, however quickly the walkthrough is clicked', async () => {
    const { page } = workbench;
    await openWalkthrough();
    await step('Solve it').click();
    await page.getByRole('button', { name: 'Solve the Sample', exact: true }).dblclick();
    await step('Play').click();
    await workbench.webview().locator('[data-word="SEARCH"]').first().waitFor();
    assert.deepEqual(await unsavedFiles(), ['Untitled-1']);
    assert.equal(await page.locator('.tab.dirty.active').count(), 1);
  });

  it('keeps the walkthrough in view beside a puzzle that is made from it', async () => {
    const { page } = workbench;
    await openWalkthrough();
    await press('Make a puzzle', 'Make a Puzzle');
    await pick(page, 'Type the words...');
    await answer(page, 'otter, sea lion', 'heron, swift');
    await page.getByPlaceholder('The ticked words').waitFor();
    await pressOk(page);
    await pick(page, 'Easy');
    await workbench.lens(/2 of 2 found/).waitFor();
    assert.ok(await step('Make a puzzle').isVisible());
  });
});
