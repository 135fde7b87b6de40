import { rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { pick } from './support/editor';
import { Player } from './support/player';
import { workbench } from './support/shared-workbench';

const puzzle = (word) => `@title ${word} puzzle\n${word}\nXQZ\n@words\n${word}\n`;
const tab = (name) => workbench.page.getByRole('tab', { name });

describe('what is on screen', () => {
  let player;

  beforeEach(async () => {
    player = new Player(workbench);
    await workbench.closeAllEditors();
  });

  it('says plainly that the file of a game has been deleted', async () => {
    await player.start('doomed.wsp', puzzle('GNU'));
    await rm(join(workbench.folder, 'doomed.wsp'));
    await player.sees('The file of "GNU puzzle" has been deleted or moved.');
  });

  it("moves through the library's files as they are now", async () => {
    const write = (name, word) => writeFile(join(workbench.folder, name), puzzle(word));
    await Promise.all([write('zz-1.wsp', 'YAK'), write('zz-3.wsp', 'ELK')]);
    await workbench.execute('wsp.library.refresh');
    await workbench.execute('wsp.library.search');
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
      await workbench.goTo(1, 6);
      await player.type('7');
      await player.sees('Score 0 / 57');
    } finally {
      await workbench.updateSettings({ 'wsp.dictionary': undefined });
    }
  });
});
