/**
 * Makes the manual's pictures, by following the README and the tutorial in a real VS Code. Run `npm run screenshots`.
 * They go below `docs`, because VS Code's Markdown preview of an installed page loads nothing from outside its folder.
 */
import { readdirSync, readFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { ROOT } from '../../scripts/paths';
import { runScript } from '../../scripts/run-script';
import { editorText, pick } from './support/editor';
import { Player } from './support/player';
import { THEMES } from './support/themes';
import { Workbench } from './support/workbench';

const PLAYGROUND = join(ROOT, 'media', 'playground');
const RUN_KEY = 'ControlOrMeta+Alt+Enter';

const files = Object.fromEntries(
  readdirSync(PLAYGROUND, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name))
    .map((path) => [relative(PLAYGROUND, path), readFileSync(path, 'utf8')]),
);

async function followTheManual(workbench: Workbench) {
  const { page } = workbench;
  const open = (name: string) => workbench.openFile(name, files[name]);
  const status = (text: string) => page.locator('.statusbar').getByText(text);
  const save = (name: string, height?: number) =>
    page.screenshot({
      path: join(ROOT, 'docs', 'images', `${name}.png`),
      animations: 'disabled',
      clip: height === undefined ? undefined : { x: 0, y: 0, width: page.viewportSize().width, height },
    });
  const solve = async (lastWord: string) => {
    await workbench.clickLens('Solve', workbench.webview().locator(`[data-word="${lastWord}"]`));
    await page.mouse.move(0, 0);
  };

  await open('sample.wsp');
  await workbench.lens('Solve').first().waitFor();
  await editorText(page, 'U 4 3').waitFor();
  await save('sample', 560);

  await workbench.goTo(13, 4);
  await page.keyboard.press('Delete');
  await page.keyboard.type('A');
  await page.locator('.squiggly-error').waitFor();
  await page.keyboard.press('ControlOrMeta+.');
  await page.locator('.action-widget .monaco-list-row.focused').waitFor();
  await save('typo', 560);
  await page.keyboard.press('Enter');
  await editorText(page, 'UNDERFUND').waitFor();
  await workbench.execute('workbench.action.files.save');

  await solve('INGESTING');
  await save('solve');
  await workbench.closeAllEditors();

  await open('solution.py');
  await page.getByRole('tab', { name: /^Testing/ }).waitFor();
  await page.keyboard.press(RUN_KEY);
  await pick(page, 'solution.py');
  await page.mouse.move(0, 0);
  await status('1 of 2 tests passed').waitFor();
  await workbench.webview().locator('[data-word="LOOP"]').first().waitFor();
  await save('wrong');
  await workbench.closeAllEditors();

  await workbench.openFile('solution.py', files['solution.py'].replace('c >= columns or ', ''));
  await page.keyboard.press(RUN_KEY);
  await status('2 of 2 tests passed').waitFor();
  await workbench.execute('workbench.action.closePanel');
  await save('passed');
  await workbench.closeAllEditors();

  await open('crowded.wsp');
  await solve('BIKP');
  await save('crowded');
  await workbench.closeAllEditors();

  await workbench.execute('workbench.action.closeSidebar');
  await workbench.openFile(
    'tiny.wsp',
    /file=tiny.wsp\n([^`]*)/.exec(readFileSync(join(ROOT, 'README.md'), 'utf8'))[1],
  );
  await solve('CAT');
  await save('tiny', 440);
  await workbench.closeAllEditors();

  await workbench.execute('wsp.library.focus');
  await workbench.execute('wsp.library.search');
  await page.getByPlaceholder('Type a title').fill('Snakes');
  await pick(page, 'Snakes');
  const player = new Player(workbench);
  await player.click([1, 0], [1, 6], [3, 3], [3, 7], [2, 3], [2, 8], [0, 1], [6, 1]);
  await player.sees('Found viper');
  await save('play');
}

runScript(async () => {
  const settings = {
    'workbench.colorTheme': THEMES.light.id,
    'workbench.secondarySideBar.defaultVisibility': 'hidden',
  };
  const workbench = await Workbench.launch({ files, settings, viewport: { width: 1366, height: 768 } });
  try {
    await followTheManual(workbench);
  } finally {
    await workbench.close();
  }
});
