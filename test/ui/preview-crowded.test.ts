import assert from 'node:assert/strict';
import { fixture } from '../unit/support/fixtures';
import { editorText } from './support/editor';
import { workbench } from './support/shared-workbench';

const CROWDED = fixture('contest', 'crowded.wsp');
const ROW = 'ABCDEFGHIJKLMNOP';
/** Twelve words from one cell. */
const PILED = `1\n3 16\n${ROW}\n${'Q'.repeat(16)}\n${'R'.repeat(16)}\n12\n${Array.from({ length: 12 }, (_, extra) => ROW.slice(0, 3 + extra)).join('\n')}\n`;

const find = (selector) => workbench.webview().locator(selector);
const button = (name) => workbench.webview().getByRole('button', { name });
const drawn = (word) => find(`[data-word="${word}"]`);

/** Where the browser has put the labels and the letters, and the smallest label's size in pixels. */
function measure() {
  return find('.field').evaluate((field) => {
    const { x, y } = field.getBoundingClientRect();
    const texts = [...field.querySelectorAll('svg text')];
    const sizes = texts.map((text) => Number(text.getAttribute('font-size')) * text.getScreenCTM().a);
    const cells = [...field.querySelectorAll('[role=gridcell]')].map((cell) => cell.getBoundingClientRect());
    return {
      smallest: Math.min(...sizes),
      cells: cells.map((cell) => [cell.x - x, cell.y - y].map(Math.round)),
    };
  });
}

describe('crowded contest data', () => {
  let files = 0;
  const solve = async (text, word) => {
    await workbench.closeAllEditors();
    await workbench.openFile(`crowded-${++files}.wsp`, text);
    await workbench.clickLens('Solve', drawn(word));
  };

  it('has labels that can be read, moves nothing when a word is cleared, and writes a word out', async () => {
    await solve(CROWDED, 'BIKP');
    const before = await measure();
    assert.ok(before.smallest >= 9, `${before.smallest} px`);
    assert.equal(await drawn('BIKP').locator('.track').count(), 1);
    assert.equal(await drawn('QDGTXVPS').locator('.band').count(), 1);
    const bystander = await drawn('KWZ').elementHandle();
    await button(/^BIKP/).click();
    await drawn('BIKP').waitFor({ state: 'detached' });
    assert.ok(await bystander.evaluate((group) => group.isConnected), 'other words are not drawn again');
    assert.deepEqual((await measure()).cells, before.cells);

    await button(/10,17 to 10,18 22 letters wraps once/).click();
    await find('.scroller').evaluate((scroller) => scroller.scrollTo(0, 0));
    assert.deepEqual(await find('.lap-table tbody tr').allTextContents(), [
      'start →PTKJ',
      'wrap 1 →EOANTEWJIOPHTWQQPT',
    ]);
    for (const theme of ['light', 'hc-light', 'hc-dark', 'dark'] as const) {
      await workbench.setTheme(theme);
      assert.deepEqual(await workbench.axeViolations(), [], theme);
    }
  });

  it('scrolls to a word that is chosen, and not to one that is only pointed at', async () => {
    const scrolled = () => find('.scroller').evaluate(({ scrollLeft, scrollTop }) => scrollLeft + scrollTop);
    await solve(CROWDED, 'BIKP');
    for (let step = 0; step < 3; step++) await button(/^Zoom in/).click();
    await find('.scroller').evaluate((scroller) => scroller.scrollTo(0, 0));
    await button(/^QDGTXVPS/).hover();
    await find('.singled-out [data-word="QDGTXVPS"]').waitFor({ state: 'attached' });
    assert.equal(await scrolled(), 0);
    await button(/11,13 to 11,20/).click();
    await find('.lap-table').waitFor();
    assert.ok((await scrolled()) > 0);
  });

  it('names the word whose arrowhead is pointed at', async () => {
    await solve(CROWDED, 'BIKP');
    // Forced, because the letters lie over the picture and take the event.
    await drawn('KWZ').locator('.arrowhead').hover({ force: true });
    await find('.field[title="16. KWZ"]').waitFor();
  });

  it("offers Find Words and Play in the editor's title menu, since its lenses don't", async () => {
    const { page } = workbench;
    const pick = async (title) => {
      await editorText(page, /^12$/).click();
      await page.locator('.editor-group-container.active .editor-actions').getByLabel('More Actions').click();
      await page.getByRole('menuitem', { name: title }).hover();
      await page.keyboard.press('Enter');
    };
    await workbench.closeAllEditors();
    await workbench.openFile('title-menu.wsp', PILED);
    await workbench.lens('Solve').waitFor();
    assert.equal(await workbench.lens(/Play|Find words/).count(), 0);
    await pick('Find Words');
    await workbench
      .webview()
      .getByText(/^From the built-in/)
      .waitFor();
    await pick('Play');
    await page.getByRole('tab', { name: /^Play/ }).waitFor();
  });

  it("marks a near miss's first wrong letter", async () => {
    await solve(CROWDED.replace('\nQDGTXVPS', '\nQDGTAVPS'), 'BIKP');
    await workbench.goTo(18);
    await workbench.webview().getByText('Letter 5 is A, but row 11, column 17 has X.').waitFor();
    assert.equal(await find('td.differs').textContent(), 'A');
    assert.deepEqual(await workbench.axeViolations(), []);
  });

  it('adds a word that is dragged out and given a length, with its count, as one step to undo', async () => {
    const { page } = workbench;
    await solve(PILED, 'ABC');
    await find('#cell-0-2').dragTo(find('#cell-0-0'));
    await find('.dock h2').getByText('CBA', { exact: true }).waitFor();
    await workbench.webview().getByLabel('Length').fill('20');
    await workbench.webview().getByText('It is in the grid once, and the rules allow it.').waitFor();
    assert.deepEqual(await workbench.axeViolations(), []);
    await button('Add to list').click();
    await drawn('CBAPONMLKJIHGFEDCBAP').waitFor({ state: 'attached' });
    await editorText(page, /^13$/).waitFor();

    // The preview is still the active editor, and becomes it again.
    await page.keyboard.press('ControlOrMeta+Z');
    await editorText(page, /^12$/).waitFor();
    assert.equal(await editorText(page, /CBAPON/).count(), 0);
    await page
      .locator('.editor-group-container.active')
      .getByRole('tab', { name: /^Preview/ })
      .waitFor();
    await workbench.execute('redo');
    await editorText(page, /^13$/).waitFor();
  });

  it('adds no word from a row that the grid lacks, or while a row is broken', async () => {
    await solve(PILED, 'ABC');
    await button('Write a word from the grid').click();
    const row = workbench.webview().getByLabel('Start row');
    await row.fill('9');
    await row.press('Enter');
    await workbench.webview().getByText('The grid has no row 9. Give a row from 1 to 3.').waitFor();
    assert.ok(await button('Add to list').isDisabled());

    await row.fill('1');
    await workbench.goTo(4, 2);
    await workbench.page.keyboard.type('0');
    await workbench
      .webview()
      .getByText(/^Fix the grid first/)
      .waitFor();
    assert.ok(await button('Add to list').isDisabled());
    await editorText(workbench.page, /^12$/).waitFor();
  });

  it('adds the drawn dictionary word once, though the filter hides it and the button is clicked twice', async () => {
    const { page } = workbench;
    await solve('1\n3 8\nGARDENQQ\nPLANETQQ\nABCQQQQQ\n1\nABC\n', 'ABC');
    await workbench.runCommand('Find Words');
    await button(/^GARDEN/).click();
    await workbench.webview().getByLabel('Filter').fill('PLAN');
    await workbench.webview().getByText('The filter hides 1 word that you drew.').waitFor();
    await button('Add 1 to list').dblclick();
    await editorText(page, /^GARDEN(?!Q)/).waitFor();
    await editorText(page, /^2$/).waitFor();
    // Edits take turns, so a second one would come before this.
    await page.keyboard.press('ControlOrMeta+Z');
    await editorText(page, /^2$/).waitFor({ state: 'detached' });
    assert.equal(await page.locator('.notification-toast', { hasText: /changed|already/ }).count(), 0);
  });

  it('completes a run in the text to its word, with its count, as one step to undo', async () => {
    const { page } = workbench;
    await solve(PILED, 'ABC');
    await workbench.goTo(7, 4);
    await page.keyboard.type('\nL 1 3 20');
    await page.locator('.suggest-widget').getByText('20 letters, in the grid once').first().waitFor();
    await page.keyboard.press('Tab');
    await editorText(page, /^CBAPONMLKJIHGFEDCBAP/).waitFor();
    await editorText(page, /^13$/).waitFor();
    await workbench.execute('undo');
    await editorText(page, /L\s1\s3\s20/).waitFor();
    await editorText(page, /^12$/).waitFor();
  });
});
