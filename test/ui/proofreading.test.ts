import assert from 'node:assert/strict';
import { SAMPLE, SAMPLE_ANSWER } from '../unit/support/fixtures';
import { answer } from './support/editor';
import { workbench } from './support/shared-workbench';

const MISCOUNTED = '1\n3 4\nRDWO\nABCE\nFGHI\n3\nWORD\nDBG\n';

const lineWith = (text) => workbench.page.locator('.view-line').filter({ hasText: text });

describe('proofreading in the window', () => {
  beforeEach(() => workbench.closeAllEditors());

  it('applies a quick fix from the light bulb', async () => {
    const { page } = workbench;
    await workbench.openFile('bulb.wsp', MISCOUNTED);
    await page.locator('.squiggly-error').waitFor();
    await lineWith(/^3$/).click();
    await page.locator('.monaco-editor [class*="lightbulb"]').filter({ visible: true }).first().click();
    await page
      .locator('.action-widget')
      .getByText(/count to 2/)
      .waitFor();
    await page.keyboard.press('Enter');
    await page.locator('.squiggly-error').waitFor({ state: 'detached' });
    assert.equal(await lineWith(/^2$/).count(), 1);
  });

  it('dims the lines that were skipped', async () => {
    await workbench.openFile('skipped.wsp', 'C A T\nD O G\n\ncat\n\nSolution on page 58\n');
    const opacityOf = (text) =>
      lineWith(text)
        .locator('span span')
        .first()
        .evaluate((element) => getComputedStyle(element).opacity);
    await workbench.page.waitForFunction(() =>
      [...document.querySelectorAll('.view-line span span')].some(
        (span) => span.textContent.startsWith('Solution') && getComputedStyle(span).opacity !== '1',
      ),
    );
    assert.deepEqual([await opacityOf(/^Solution/), await opacityOf(/^cat/)], ['0.55', '1']);
  });

  it("opens the manual at a problem's code", async () => {
    const { page } = workbench;
    await workbench.openFile('manual.wsp', `${MISCOUNTED}WORD\n`);
    await workbench.execute('workbench.panel.markers.view.focus');
    await page.locator('.markers-panel').getByText('word-duplicate').click();
    const heading = await workbench.webview().locator('h2#word-duplicate').elementHandle();
    const manual = await heading.ownerFrame();
    await manual.waitForFunction((element) => Math.abs(element.getBoundingClientRect().top) < 100, heading);
    await workbench.execute('workbench.action.closePanel');
  });

  it('judges a wrong output, and draws the mistake that the cursor is on', async () => {
    const { page } = workbench;
    await workbench.openFile('judged.wsp', SAMPLE);
    await workbench.openFile('judged.out', SAMPLE_ANSWER.replace('U 4 3', 'U 3 2').replace('D 1 4', 'D 4 1'));
    await workbench.runCommand('Judge an Output...');
    await page.locator('.quick-input-list').getByText('judged.wsp').click();
    await page.locator('.statusbar').getByText('Wrong answer: 2 mistakes').waitFor();
    await workbench.webview().getByText('count from 1, not from 0').waitFor();
    await lineWith('AGE').click();
    await workbench.webview().getByText('The row comes first').waitFor();
    assert.equal(await page.locator('.squiggly-error').count(), 2);
  });

  it('makes contest data, and adds some to a file', async () => {
    await workbench.runCommand('New Contest Test Data...');
    await answer(workbench.page, 'How many', '2');
    await answer(workbench.page, 'Which seed', '1');
    await workbench.lens('Solve all').waitFor();
    await workbench.runCommand('Add Contest Test Data to This File...');
    await answer(workbench.page, 'How many', '20');
    await answer(workbench.page, 'Which seed', '2');
    await lineWith(/^22$/).first().waitFor();
    assert.equal(await workbench.page.locator('.squiggly-error').count(), 0);
  });
});
