import { rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { SAMPLE, SAMPLE_ANSWER } from '../unit/support/fixtures';
import { editorText, goTo, pick } from './support/editor';
import { Player } from './support/player';
import { workbench } from './support/shared-workbench';
import { Workbench } from './support/workbench';

const puzzle = (word) => `@title ${word} puzzle\n${word}\nXQZ\n@words\n${word}\n`;
const tab = (name) => workbench.page.getByRole('tab', { name });

describe('what is on screen', () => {
  let player;

  beforeEach(async () => {
    player = new Player(workbench);
    await workbench.closeAllEditors();
  });

  it('is a report under the name that Save As gave its file, and says what it lacks, after a reload too', async () => {
    const { page } = workbench;
    await workbench.openFile('round1.wsp', SAMPLE);
    await workbench.clickLens('Solve all', tab(/^round1.ans/));
    await tab(/^round1.wsp/).click();
    await workbench.runCommand('File: Save As...');
    await page.locator('.quick-input-list').getByText('round1.wsp').waitFor();
    await page.locator('.quick-input-box input').fill(join(workbench.folder, 'round2.wsp'));
    await page.locator('.quick-input-widget').getByRole('button', { name: 'OK' }).click();
    await tab(/^round2.ans/).waitFor();
    await tab(/^round1.ans/).waitFor({ state: 'detached' });
    await workbench.reload();
    await editorText(page, /D.1.4.AGE/).waitFor();
    await editorText(page, /^KNIGHTS/).click();
    await page.keyboard.type('5');
    await workbench.lens(/Incomplete: puzzle 2/).waitFor();
  });

  it('says plainly that the file of a game has been deleted', async () => {
    await player.start('doomed.wsp', puzzle('GNU'));
    await rm(join(workbench.folder, 'doomed.wsp'));
    await player.sees('doomed.wsp has been deleted or moved.');
  });

  it("moves through the library's files as they are now", async () => {
    const write = (name, word) => writeFile(join(workbench.folder, name), puzzle(word));
    await Promise.all([write('zz-1.wsp', 'YAK'), write('zz-3.wsp', 'ELK')]);
    await workbench.runCommand('Refresh the Library');
    await workbench.runCommand('Search the Library...');
    await workbench.page.getByPlaceholder('Type a title').fill('zz-1');
    await pick(workbench.page, 'YAK puzzle');
    const place = player.find('.place').filter({ hasText: 'Workspace' });
    const [, at, total] = /(\d+) of (\d+)/.exec(await place.textContent());
    await write('zz-2.wsp', 'ASP');
    await player.sees(`Workspace ${at} of ${Number(total) + 1}`);
    await player.press('Next');
    await player.sees('ASP puzzle');
  });

  it('scores by the dictionary as it is being edited', async () => {
    await workbench.openFile('scores.txt', 'owl,5');
    await workbench.updateSettings({ 'wsp.dictionary': 'scores.txt' });
    try {
      await player.start('scored.wsp', puzzle('OWL'));
      await player.sees('Score 0 / 5');
      await tab(/^scores.txt/).click();
      await goTo(workbench.page, 1, 6);
      await player.type('7');
      await player.sees('Score 0 / 57');
    } finally {
      await workbench.updateSettings({ 'wsp.dictionary': undefined });
    }
  });

  it('is still judged after a reload', async () => {
    const verdict = () => workbench.page.locator('.statusbar').getByText('Wrong answer');
    await workbench.openFile('reloaded.wsp', SAMPLE);
    await workbench.openFile('reloaded.out', SAMPLE_ANSWER.replace('U 4 3', 'U 3 2'));
    await workbench.runCommand('Judge an Output...');
    await pick(workbench.page, 'reloaded.wsp');
    await verdict().waitFor();
    await workbench.reload();
    await workbench.page.locator('.squiggly-error').waitFor();
    await verdict().waitFor();
  });

  it('comes back after a reload at the address that npm start prints', async function () {
    this.timeout(300_000);
    const started = await Workbench.launch({ sample: SAMPLE });
    const word = () => started.webview().locator('[data-word="UNDERFUND"]').first();
    await started.lens('Solve').first().waitFor({ timeout: 60_000 });
    await started.clickLens('Solve', word());
    await started.reload();
    await started.page.getByRole('tab', { name: /^Preview sample/ }).waitFor();
    await word().waitFor({ timeout: 60_000 });
    await started.close();
  });
});
