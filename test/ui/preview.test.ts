import assert from 'node:assert/strict';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { SAMPLE, SAMPLE_ANSWER } from '../unit/support/fixtures';
import { acceptSaveDialog, cursorAt, editorText, pick, pressOk } from './support/editor';
import { workbench } from './support/shared-workbench';

const drawn = (word) => workbench.webview().locator(`[data-word="${word}"]`);
const button = (name) => workbench.webview().getByRole('button', { name, exact: typeof name === 'string' });
const lapsShown = () =>
  workbench
    .webview()
    .locator('.lap-table tbody tr')
    .evaluateAll((rows) => rows.map((row) => row.textContent.replace(/.*[←→]/, '')));
const report = () => workbench.webview().locator('.report').textContent();

describe('solving the contest sample', () => {
  let files = 0;
  beforeEach(async () => {
    await workbench.closeAllEditors();
    await workbench.openFile(`sample-${++files}.wsp`, SAMPLE);
    await workbench.clickLens('Solve', drawn('UNDERFUND'));
  });

  it('draws UNDERFUND across the edge, then squiggles a wrong character and keeps the picture', async () => {
    const { page } = workbench;
    const grid = await workbench.webview().getByRole('grid').boundingBox();
    const capsule = await drawn('UNDERFUND').boundingBox();
    assert.ok(capsule.y < grid.y && capsule.y + capsule.height > grid.y + grid.height);
    assert.equal(await workbench.webview().getByRole('gridcell').count(), 72);
    assert.equal(await report(), SAMPLE_ANSWER.split('\n\n')[0]);

    await workbench.goTo(8, 11);
    await page.keyboard.type('0');
    await page.locator('.squiggly-error').waitFor();
    assert.equal(await page.locator('.squiggly-error').count(), 1);
    await workbench
      .webview()
      .getByText(/Line 8: .*digit 0.*last good picture/)
      .waitFor();
    assert.equal(await drawn('UNDERFUND').count(), 1);

    await workbench.goTo(2);
    await workbench.runCommand('Solve');
    await page
      .locator('.notification-toast')
      .getByText(/can't be read\. Line 8/)
      .waitFor();
    await cursorAt(page, 8, 11);
  });

  it('draws, clears, isolates and reveals words by keyboard', async () => {
    const { keyboard } = workbench.page;
    await button('Reset').click();
    assert.equal(await report(), 'Word search puzzle #1:');
    await keyboard.press('Tab');
    await keyboard.press('ArrowRight');
    assert.deepEqual(await lapsShown(), ['RAES', 'HC']);
    await keyboard.press('Space');
    assert.equal(await report(), 'Word search puzzle #1:\nU 4 3 SEARCH');
    await keyboard.press('Tab');
    await keyboard.press('Enter');
    await workbench.webview().locator('[aria-current]').getByText('SEARCH').waitFor();

    await button('Show all').click();
    assert.equal(await workbench.webview().locator('[data-word]').count(), 5);
    await workbench.webview().getByRole('gridcell').nth(14).click();
    await workbench.webview().locator('.cursor rect').waitFor();
    await workbench.page.locator('.editor-group-container').first().locator('.tab.active').click();
    await cursorAt(workbench.page, 4, 3);
  });

  it('follows the cursor, and moves between puzzles', async () => {
    await button('Random').click();
    await drawn('THETHETHETHETH').getByText('×4').waitFor();
    await workbench.page.locator('.active-line-number', { hasText: /^15$/ }).waitFor();
    await workbench.goTo(10);
    await drawn('WORD').waitFor();
    await button('Previous').click();
    await drawn('THETHETHETHETH').waitFor();
  });

  it('saves the answers byte for byte', async () => {
    await workbench.runCommand('Save Answers...');
    await acceptSaveDialog(workbench.page, `sample-${files}.ans`);
    assert.equal(await readFile(join(workbench.folder, `sample-${files}.ans`), 'utf8'), SAMPLE_ANSWER);
  });

  it("exports one puzzle's picture, and opens its report", async () => {
    const { page, folder } = workbench;
    await button('Export or print').click();
    await pick(page, 'Picture');
    await page.getByText('drawn on the grid').waitFor();
    await pressOk(page);
    const name = await acceptSaveDialog(page, '-1.svg');
    assert.match(await readFile(join(folder, name), 'utf8'), /^<svg.*data-word="UNDERFUND"/);

    await button('Open the report').click();
    await editorText(page, /U\s4\s3\sSEARCH/).waitFor();
    assert.equal(await editorText(page, /#2/).count(), 0);
  });

  it('keeps its state while another tab hides it', async () => {
    await button('Reset').click();
    await button(/^SEARCH/).click();
    await workbench.openFile('over.txt', 'over the preview');
    await workbench.page.getByRole('tab', { name: /^Preview/ }).click();
    await drawn('SEARCH').waitFor();
    assert.equal(await report(), 'Word search puzzle #1:\nU 4 3 SEARCH');
  });

  it('keeps markup as text, and passes axe in every theme', async () => {
    await workbench.openFile('markup.wsp', '@title <img src=x>\n1\n3 3\nABA\nCDE\nFGH\n3\nAAB\n<b>\nCDE\n');
    await workbench.webview().getByRole('heading', { name: '<img src=x>' }).waitFor();
    await button(/^<b> not found/).waitFor();
    assert.equal(await drawn('AAB').locator('.arrowhead').count(), 2);
    for (const theme of ['light', 'hc-light', 'hc-dark', 'dark'] as const) {
      await workbench.setTheme(theme);
      assert.deepEqual(await workbench.axeViolations(), [], theme);
    }
    assert.deepEqual(workbench.outsideRequests, []);
  });
});
