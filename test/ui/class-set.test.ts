import assert from 'node:assert/strict';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { textOfPages } from '../unit/support/pdf';
import { makeClassSet } from './support/class-set';
import { acceptSaveDialog, pick, pressOk } from './support/editor';
import { workbench } from './support/shared-workbench';

describe('a class set', () => {
  beforeEach(() => workbench.closeAllEditors());

  it('goes from a list with clues to one PDF of sheets and keys', async () => {
    const pages = textOfPages(await makeClassSet(workbench, 6)).map((page) => page.join(' '));
    assert.equal(pages.length, 8);
    assert.match(pages[5], /^San Valentín 6 .*Lee cada pista.*Dulce hecho de cacao/);
    assert.doesNotMatch(pages[5], /CHOCOLATE/);
    assert.match(pages[7], /San Valentín 5 .*CHOCOLATE.*San Valentín 6 /);
  });

  it('warns of a word in the grid twice, and offers HTML for letters that the font lacks', async () => {
    const { page, folder } = workbench;
    await workbench.openFile('pets.wsp', '小 猫 山\n小 猫 水\n大 狗 火\n@words\n小猫\n大狗\n');
    await workbench.lens('Solve').waitFor();
    await workbench.runCommand('Export or Print...');
    await pick(page, 'PDF');
    await page.getByText('小猫 is in the grid more than once.').waitFor();
    await page.getByRole('button', { name: 'Export Anyway' }).click();
    await page.getByText('Letter paper').waitFor();
    await pressOk(page);
    await page.getByRole('button', { name: 'Export as HTML' }).click();
    assert.match(await readFile(join(folder, await acceptSaveDialog(page, 'pets.html')), 'utf8'), />大狗</);
  });

  it('is played by its clues, its words or a count', async () => {
    const view = workbench.webview();
    await workbench.openFile('clues.wsp', 'C A T\nX Q Z\nD O G\n@words\ncat: it purrs\ndog: it barks\n');
    await workbench.clickLens('Play', view.getByText('it purrs'));
    assert.equal(await view.locator('.spelling', { hasText: 'cat' }).count(), 0);
    await view.getByRole('button', { name: 'Words', exact: true }).click();
    await view.locator('.spelling', { hasText: 'cat' }).waitFor();
    await view.getByRole('button', { name: 'Count' }).click();
    await view.getByText('2 words to find.').waitFor();
  });
});
