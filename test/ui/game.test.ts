import assert from 'node:assert/strict';
import { SAMPLE } from '../unit/support/fixtures';
import { PETS } from '../unit/support/games';
import { petsWith, Player } from './support/player';
import { workbench } from './support/shared-workbench';

const times = (count, key) => Array(count).fill(key);

describe('the game', () => {
  let player;

  beforeEach(async () => {
    player = new Player(workbench);
    await workbench.closeAllEditors();
  });

  it('is played to 374 of 374 in both modes', async () => {
    await player.start('pets.wsp', PETS);
    await player.sees('Score 0 / 374');
    assert.deepEqual(await player.drawn(), []);
    await player.drag([2, 0], [5, 0]);
    await player.sees('Score 36 / 374');
    await player.drag([0, 5], [0, 0]);
    await player.drag([0, 0], [4.2, 3.7]);
    await player.swipe([1, 0], [1, 5]);
    await player.click([0, 2], [0, 5], [1, 5], [1, 2], [4, 0], [4, 3], [5, 0], [5, 4]);
    await player.sees('Score 374 / 374');
    await player.find('[role=status]').getByText('Puzzle complete!').waitFor({ state: 'attached' });
    assert.deepEqual(await workbench.axeViolations(), []);

    await player.press('Word hunt');
    await player.sees('Score 0 / 374');
    assert.doesNotMatch(await player.find('.side').innerHTML(), /FELINE|BONE/);
    await player.drag([0, 0], [0, 5]);
    await player.sees('Found FELINE (51 points) and LINE (40 points).');
    await player.click([2, 0], [3, 0], [4, 0]);
    assert.equal(await player.find('.selected').textContent(), 'BON');
    assert.deepEqual(await workbench.axeViolations(), []);
    await player.click([5, 0], [0, 0], [4, 4]);
    for (const row of [1, 4, 5]) await player.drag([row, 5], [row, 0]);
    await player.sees('Score 374 / 374');
  });

  it('plays a lapping word by mouse and by keyboard alone', async () => {
    const found = 'Found THETHETHETHETH';
    await player.start('laps.wsp', SAMPLE);
    await player.press('Next');
    await player.sees('Puzzle 2 of 2');
    await player.hold([2, 4], [-1, 4]);
    await player.find('.selected').getByText('THETHETHETHETH', { exact: true }).waitFor();
    await player.release();
    await player.sees(found);

    await player.press('Reset');
    await player.click([1, 4], [2, 4]);
    await player.sees(found);

    await player.press('Reset');
    await workbench.closeAllEditors();
    await workbench.openFile('laps-by-key.wsp', SAMPLE);
    await player.type('ControlOrMeta+End');
    await workbench.runCommand('Word Search: Play');
    await player.sees('0 of 2 words');
    await player.find('[role=grid]:focus').waitFor();
    await player.type('ArrowUp', ...times(4, 'ArrowRight'), 'Enter', ...times(13, 'ArrowUp'), 'Enter');
    await player.sees(found);
  });

  it('hints in steps, and takes back giving up', async () => {
    await player.start('hints.wsp', petsWith('H'));
    for (const hint of ['starts at the F', 'runs right from the F', 'runs right from row 1']) {
      assert.deepEqual(await player.drawn(), []);
      await player.press('Hint');
      await player.sees(`FELINE ${hint}`);
    }
    await player.press('Give up');
    assert.equal((await player.drawn()).length, 8);
    assert.deepEqual(await workbench.axeViolations(), []);
    await player.press('Undo');
    assert.deepEqual(await player.drawn(), ['FELINE']);
  });

  it('stays with its puzzle, and hides its answers, when another is typed above it', async () => {
    const editor = workbench.page.locator('.editor-instance .view-lines');
    await player.start('edits.wsp', petsWith('E'));
    await player.drag([2, 0], [5, 0]);
    await editor.click();
    await player.type('ControlOrMeta+Home');
    await workbench.page.keyboard.insertText('CAT\nXYZ\n@words\nCAT\n---\n');
    await player.sees('Puzzle 2 of 2');
    await player.sees('Score 36 / 374');
    const answers = editor.getByText(/r\d\sc\d/);
    await answers.first().waitFor();
    assert.equal(await answers.count(), 1);
  });

  it('shows the whole of every blank in a hunt', async () => {
    const words = ['ELEPHANT', 'WONDERFUL', 'CHOCOLATES', 'BUTTERFLIES', 'UNDERSTANDING'];
    const rows = words.map((word) => [...word.padEnd(13, 'QZX')].join(' '));
    await player.start('blanks.wsp', [...rows, '', ...words].join('\n'));
    await player.press('Word hunt');
    await player.sees('Hidden words');
    const hiddenWidths = await player
      .find('.spelling:has(.blanks)')
      .evaluateAll((blanks) => blanks.map(({ scrollWidth, clientWidth }) => scrollWidth - clientWidth));
    assert.deepEqual(hiddenWidths, [0, 0, 0, 0, 0]);
  });
});
