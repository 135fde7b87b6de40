/** A reload costs as much as several tests, so each group sets up all that it can at once, and reloads once. */
import assert from 'node:assert/strict';
import { join } from 'node:path';
import { SAMPLE, SAMPLE_ANSWER } from '../unit/support/fixtures';
import { editorText, pick, pressOk } from './support/editor';
import { libraryRow, showMyPuzzles } from './support/library';
import { petsWith, Player } from './support/player';
import { workbench } from './support/shared-workbench';

const CAT_PUZZLE = 'CAT\nXYZ\n@words\nCAT\n---\n';

const tab = (name) => workbench.page.getByRole('tab', { name });
const answers = () => workbench.page.locator('.editor-instance .view-lines').getByText(/r\d\sc\d/);
const solveSample = () =>
  workbench.clickLens('Solve', workbench.webview().locator('[data-word="UNDERFUND"]'));

/** After a reload, VS Code restores the page of a tab only when that tab is shown. */
async function hideAllTabsBehind(name) {
  await workbench.execute('workbench.action.joinAllGroups');
  await tab(name).click();
}

describe('after a reload, with a game and a preview behind another tab', () => {
  let player;

  before(async () => {
    player = new Player(workbench);
    await workbench.closeAllEditors();
    await workbench.execute('workbench.view.explorer');
    await workbench.openFile('previewed.wsp', SAMPLE);
    await solveSample();
    await hideAllTabsBehind(/^previewed/);
    await player.start('0-dozing.wsp', `${petsWith('Q')}\n---\nDOG\nXYZ\n@words\nDOG\n`);
    await player.drag([2, 0], [5, 0]);
    await player.sees('Score 36 / 374');
    await hideAllTabsBehind(/^0-dozing/);
    await workbench.reload();
  });

  it('the game follows an edit and a rename, and has its score', async () => {
    const { page } = workbench;
    await answers().first().waitFor();
    await workbench.goTo(1);
    await page.keyboard.insertText(CAT_PUZZLE);
    await editorText(page, /^CAT.*r1\sc1/).waitFor();
    await workbench.execute('workbench.action.files.save');
    await page.getByRole('treeitem', { name: '0-dozing.wsp' }).click();
    await page.keyboard.press('F2');
    await page.locator('.explorer-folders-view input').fill('moved.wsp');
    await page.keyboard.press('Enter');
    await tab(/^moved/).waitFor();
    await tab(/^Play/).click();
    await tab(/^Play moved/).waitFor();
    await player.sees('Puzzle 2 of 3');
    await player.sees('Score 36 / 374');
  });

  it('a new preview replaces the old one', async () => {
    await tab(/^previewed/).click();
    await solveSample();
    assert.equal(await tab(/^Preview /).count(), 1);
  });
});

describe('after a reload, with a game behind a preview from the library', () => {
  const place = () => workbench.webview().getByText(/^Workspace \d+ of/);

  before(async () => {
    const { page } = workbench;
    const player = new Player(workbench);
    await workbench.closeAllEditors();
    await workbench.openFile('listed.wsp', '@title Listed Once\nAB\nCD\n');
    await workbench.closeAllEditors();
    await player.start('behind.wsp', CAT_PUZZLE + petsWith('J'));
    await player.press('Next');
    await player.sees('Puzzle 2 of 2');
    await hideAllTabsBehind(/^behind/);

    await workbench.execute('wsp.library.search');
    await page.getByPlaceholder('Type a title or a word').fill('listed once');
    const result = page.getByRole('option', { name: /Listed Once/ });
    await result.hover();
    await result.getByLabel('Preview with Answers').click();
    await place().waitFor();
    await workbench.reload();
  });

  it("the preview is still among the workspace's files", () => place().waitFor());

  it("the game's answers stay hidden until its tab is closed", async () => {
    await tab(/^behind/).click();
    await answers().first().waitFor();
    assert.equal(await answers().count(), 1);
    await tab(/^Play/).click({ button: 'middle' });
    await answers().nth(7).waitFor();
  });
});

describe('after Save As and a reload, with no puzzle open', () => {
  const report = () => editorText(workbench.page, /D.1.4.AGE/);
  const coverage = () => editorText(workbench.page, /edge\scases\scovered/);

  before(async () => {
    const { page, folder } = workbench;
    await workbench.closeAllEditors();
    await workbench.openFile('round1.wsp', SAMPLE);
    await workbench.clickLens('Solve all', report());
    await workbench.goTo(1);
    await workbench.runCommand('File: Save As...');
    await page.locator('.quick-input-list [role=option]').first().waitFor();
    await page.waitForFunction(() =>
      document.querySelector<HTMLInputElement>('.quick-input-box input').value.endsWith('round1.wsp'),
    );
    await page.locator('.quick-input-box input').fill(join(folder, 'round2.wsp'));
    await pressOk(page);
    await tab(/^round2.ans/).waitFor();
    await tab(/^round1.ans/).waitFor({ state: 'detached' });

    await workbench.goTo(1);
    await workbench.runCommand('Show Test Coverage');
    await coverage().waitFor();
    await tab(/^round2.wsp/).click({ button: 'middle' });
    await tab(/^round2.wsp/).waitFor({ state: 'detached' });
    await workbench.reload();
  });

  it('the report and the coverage come back', async () => {
    await report().waitFor();
    await coverage().waitFor();
  });

  it('the report follows the file under its new name, and says what it lacks', async () => {
    const { page } = workbench;
    await workbench.openFile('round2.wsp', SAMPLE);
    await editorText(page, /^KNIGHTS/).click();
    await page.keyboard.type('5');
    await tab(/^round2.ans/).click();
    await workbench.lens(/Incomplete: puzzle 2/).waitFor();
  });
});

describe('after a restart', () => {
  const verdict = () => workbench.page.locator('.statusbar').getByText('Wrong answer');
  let player;

  before(async () => {
    player = new Player(workbench);
    await workbench.closeAllEditors();
    await showMyPuzzles();
    await workbench.openFile('library-saved.wsp', '@title Kept Safe\nOWLS\nXQZJ\n@words\nowls\n');
    await workbench.runCommand('Save to My Puzzles');
    await libraryRow(/^Kept Safe/).waitFor();

    await player.start('kept.wsp', petsWith('K'));
    await player.press('Word hunt');
    await player.drag([0, 0], [0, 5]);
    await player.sees('Score 91 / 374');
    await hideAllTabsBehind(/^kept/);

    await workbench.openFile('restarted.wsp', SAMPLE);
    await workbench.openFile('restarted.out', SAMPLE_ANSWER.replace('U 4 3', 'U 3 2'));
    await workbench.runCommand('Judge an Output...');
    await pick(workbench.page, 'restarted.wsp');
    await verdict().waitFor();
    await workbench.webview().getByText('count from 1, not from 0').waitFor();
    await workbench.restart();
  });

  after(() => workbench.execute('workbench.view.explorer'));

  it('an output is still judged', async () => {
    await workbench.page.locator('.squiggly-error').waitFor();
    await verdict().waitFor();
  });

  it('a copy of a puzzle has its progress, and replaces the game that was behind another tab', async () => {
    await tab(/^Preview /).click({ button: 'middle' });
    await player.start('kept-copy.wsp', `@title A copy\n${petsWith('K')}`);
    await player.sees('Score 91 / 374');
    assert.deepEqual(await player.drawn(), ['FELINE', 'LINE']);
    await tab(/^Play A copy/).waitFor();
    assert.equal(await tab(/^Play/).count(), 1);
  });

  it('a saved puzzle is in the library, and is ticked once its game is finished', async () => {
    await showMyPuzzles();
    await libraryRow(/^Kept Safe, 2×4 · 1 word/).click();
    await workbench.webview().getByRole('heading', { name: 'Kept Safe' }).waitFor();
    await player.click([0, 0], [0, 3]);
    await libraryRow(/^Kept Safe.*Finished/).waitFor();
  });
});
