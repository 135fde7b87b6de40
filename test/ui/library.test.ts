import assert from 'node:assert/strict';
import { mkdir, readdir, readFile, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { SAMPLE } from '../unit/support/fixtures';
import { answer, pick } from './support/editor';
import { retry } from './support/retry';
import { workbench } from './support/shared-workbench';

const row = (text) => workbench.page.locator('.part.sidebar').getByRole('treeitem', { name: text });
const tab = (name) => workbench.page.locator('.tab').filter({ hasText: name });
const place = (label) => workbench.webview().getByText(label);
const toast = (text) => workbench.page.locator('.notification-toast').getByText(text);
const showLibrary = () => workbench.runCommand('Focus on Library View');

/** VS Code drops a choice made while the row is redrawn, so this chooses until `effect` shows. */
function chooseFromMenu(text, action, effect) {
  return retry(`"${action}" has not shown ${effect}.`, async (timeout) => {
    if (await effect.isVisible()) return;
    await workbench.page.keyboard.press('Escape');
    await row(text).click({ button: 'right' });
    // A menu ignores a click in its first moments.
    await workbench.page.getByRole('menuitem', { name: action }).hover({ timeout });
    await workbench.page.keyboard.press('Enter');
    await effect.waitFor({ timeout });
  });
}

/** Only rows in view are in the page, and other tests leave many files in the workspace. */
async function showMyPuzzles() {
  await showLibrary();
  for (const source of [row(/^Built in/), row(/^Workspace/)]) {
    await retry('The source is still open.', async (timeout) => {
      if ((await source.getAttribute('aria-expanded')) === 'true') await source.click({ timeout });
      await source.and(workbench.page.locator('[aria-expanded=false]')).waitFor({ timeout });
    });
  }
}

async function copyAllTo(folderName) {
  const folder = workbench.page.getByRole('option', { name: folderName });
  await workbench.runCommand('Copy My Puzzles to a Folder...');
  await folder.click();
  await folder.waitFor({ state: 'detached' });
  await workbench.page.getByRole('button', { name: 'Copy Here' }).click();
}

describe('the library', () => {
  beforeEach(async () => {
    await workbench.closeAllEditors();
    await showLibrary();
  });

  after(() => workbench.runCommand('View: Show Explorer'));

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
    await workbench.runCommand('Search the Library...');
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

  it("keeps a preview among the workspace's files after a reload", async () => {
    for (const name of ['one', 'two'])
      await workbench.openFile(`${name}.wsp`, `@title Reload ${name}\nAB\nCD\n`);
    await workbench.closeAllEditors();
    await workbench.runCommand('Search the Library...');
    await workbench.page.getByPlaceholder('Type a title or a word').fill('reload two');
    const result = workbench.page.getByRole('option', { name: /Reload two/ });
    await result.hover();
    await result.getByLabel('Preview with Answers').click();
    await place(/^Workspace \d+ of/).waitFor();
    await workbench.reload();
    await place(/^Workspace \d+ of/).waitFor({ timeout: 60_000 });
  });

  it('keeps a saved puzzle over a restart, and ticks it once its game is finished', async () => {
    await showMyPuzzles();
    await workbench.openFile('library-saved.wsp', '@title Kept Safe\nOWLS\nXQZJ\n@words\nowls\n');
    await workbench.runCommand('Save to My Puzzles');
    await row(/^Kept Safe/).waitFor();
    await workbench.closeAllEditors();
    await workbench.restart();
    await showMyPuzzles();

    await row(/^Kept Safe, 2×4 · 1 word/).click();
    for (const letter of [0, 3]) await workbench.webview().getByRole('gridcell').nth(letter).click();
    await row(/^Kept Safe.*Finished/).waitFor();
  });

  it('renames a saved puzzle, copies it to a folder, and deletes it after asking', async () => {
    const { page, folder } = workbench;
    await workbench.openFile('library-untitled.wsp', 'abc-def\nabc\n');
    await workbench.runCommand('Save to My Puzzles');
    await chooseFromMenu(/^library-untitled,/, 'Rename...', page.getByText('Rename Puzzle'));
    await page.locator('.quick-input-box input').fill('A/B: renamed');
    await page.keyboard.press('Enter');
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

    const confirm = page.getByRole('button', { name: 'Delete', exact: true });
    await chooseFromMenu(/^A\/B: renamed/, 'Delete...', confirm);
    await confirm.click();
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

  async function press(step, button) {
    await workbench.page.locator('.getting-started-step').getByText(step, { exact: true }).click();
    await workbench.page.getByRole('button', { name: button, exact: true }).click();
  }

  async function openWalkthrough() {
    await workbench.runCommand('Welcome: Open Walkthrough...');
    await workbench.page.getByRole('option', { name: /Word Search Puzzles/ }).click();
  }

  it('has a walkthrough whose buttons need no open file', async () => {
    const { page } = workbench;
    await openWalkthrough();
    await press('Make a mistake, and fix it', 'Misspell a Word for Me');
    await page.locator('.squiggly-error').waitFor();
    await press('Solve it', 'Solve the Sample');
    await tab('Preview Untitled').waitFor();
    assert.equal(await page.locator('.tab.dirty').count(), 1);
  });

  it('solves the sample beside its one copy, however quickly the walkthrough is clicked', async () => {
    const { page } = workbench;
    await openWalkthrough();
    await page.locator('.getting-started-step').getByText('Solve it', { exact: true }).click();
    await page.getByRole('button', { name: 'Solve the Sample', exact: true }).dblclick();
    await page.locator('.getting-started-step').getByText('Play', { exact: true }).click();
    await workbench.webview().locator('[data-word="SEARCH"]').first().waitFor();
    assert.equal(await page.locator('.tab.dirty').count(), 1);
    assert.equal(await page.locator('.tab.dirty.active').count(), 1);
  });

  it('keeps the walkthrough in view beside a puzzle that is made from it', async () => {
    const { page } = workbench;
    await openWalkthrough();
    await press('Make a puzzle', 'Make a Puzzle');
    await pick(page, 'Type the words...');
    await answer(page, 'otter, sea lion', 'heron, swift');
    await pick(page, 'Easy');
    await workbench.lens(/2 of 2 found/).waitFor();
    assert.ok(
      await page.locator('.getting-started-step').getByText('Make a puzzle', { exact: true }).isVisible(),
    );
  });
});
