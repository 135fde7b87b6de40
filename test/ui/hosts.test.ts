import assert from 'node:assert/strict';
import { rowTexts } from '../../src/core/grid';
import { largePuzzle } from '../bench/workloads';
import { SAMPLE } from '../unit/support/fixtures';
import { textOfPages } from '../unit/support/pdf';
import { makeClassSet } from './support/class-set';
import { Workbench } from './support/workbench';

describe('the web host, in Restricted Mode', () => {
  let workbench: Workbench;
  before(async () => (workbench = await Workbench.launch({ webHost: true, restricted: true })));
  after(() => workbench.close());

  it('solves a huge grid in its worker, shows only the cells in view, and jumps to a word', async () => {
    const view = workbench.webview();
    const rows = rowTexts(largePuzzle(600).grid);
    const word = rows[590].slice(580, 592);
    await workbench.openFile('huge.wsp', `${rows.join('\n')}\n\n${word}\n`);
    await workbench.clickLens('Solve', view.locator(`[data-word="${word}"]`));
    assert.ok((await view.getByRole('gridcell').count()) < 4000);
    await view.getByText('591,581 to 591,592').click();
    assert.equal(await view.locator('[aria-rowindex="591"] [aria-colindex="581"]').textContent(), word[0]);
  });

  it('recognises a contest input, and says that it can run no solution', async () => {
    await workbench.closeAllEditors();
    await workbench.openFile('data/1.in', '1\n3 3\nABC\nDEF\nGHI\n1\nCAB\n');
    await workbench.lens(/1 of 1 found/).waitFor();
    await workbench.runCommand('Run My Solution');
    await workbench.page.locator('.notification-toast').getByText("A browser can't run programs").waitFor();
    await workbench.execute('notifications.clearAll');
  });

  it('makes a class set as a PDF', async () => {
    await workbench.closeAllEditors();
    assert.match(textOfPages(await makeClassSet(workbench, 2))[1].join(' '), /^San Valentín 2 .*el corazón/);
    await workbench.closeAllEditors();
  });

  it('searches the built-in dictionary, and never calls out', async () => {
    await workbench.openFile('small.wsp', 'F E L I N E\nB F N Y Z W\n');
    await workbench.clickLens('Find words', workbench.webview().getByRole('button', { name: /^FELINE/ }));
    assert.deepEqual(workbench.outsideRequests, []);
  });
});

describe("Node's host, in Restricted Mode, at the address that npm start prints", () => {
  let workbench: Workbench;
  before(async () => (workbench = await Workbench.launch({ sample: SAMPLE, restricted: true })));
  after(() => workbench.close());

  it('brings the preview back after a reload, as it was left', async () => {
    const view = workbench.webview();
    await workbench.clickLens('Solve', view.locator('[data-word="UNDERFUND"]'));
    await view.getByRole('button', { name: 'Next', exact: true }).click();
    await view.getByRole('button', { name: /^AGE/ }).click();
    await view.locator('[data-word="AGE"]').waitFor({ state: 'detached' });
    await workbench.reload();
    await view.locator('[data-word="THETHETHETHETH"]').waitFor();
    assert.equal(await view.locator('.report').textContent(), 'Word search puzzle #2:\nU 3 5 THETHETHETHETH');
  });

  it('never runs a solution, though the inputs are recognised', async () => {
    const { page } = workbench;
    await workbench.closeAllEditors();
    await workbench.openFile('data/1.in', SAMPLE);
    await workbench.lens('Solve').first().waitFor();
    assert.equal(await workbench.lens('Run').count(), 0);
    await page.keyboard.press('ControlOrMeta+Alt+Enter');
    await page.locator('.notification-toast').getByText('Nothing is run in Restricted Mode').waitFor();
  });
});
