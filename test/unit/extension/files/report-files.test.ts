import assert from 'node:assert/strict';
import fc from 'fast-check';
import { isClosedUntitled } from '../../../../src/extension/documents/file-models';
import { stemOf } from '../../../../src/extension/documents/workspace';
import { analyse } from '../../../../src/language/analyse';
import { answersOf } from '../../../../src/language/views/puzzle-view';
import { FakeWindow, settle, useFakeTime } from '../../support/fake-window';
import { inWorkspace, parseUri } from '../../support/fake-workspace';
import { sweep } from '../../support/sweep';

/** A contest input with one puzzle for each word. A word with a digit makes a broken grid. */
const input = (...words) =>
  `${words.length}\n${words.map((word) => `3 3\n${word}\nQXZ\nJVK\n1\n${word.replace(/\d/, 'A')}\n`).join('')}`;
const answers = (text, index?) => answersOf(analyse(text), index);
const [ROUND_1, ROUND_2] = ['round1.wsp', 'round2.wsp'].map(inWorkspace);

describe('a report on screen', () => {
  let window, workspace;
  const showPuzzle = (index) => window.showReport(window.models.puzzleAt({ uri: ROUND_1, index }));

  /** Checks the tabs now, and again after a reload. */
  async function assertTabsLast(...expected) {
    await assertTabs(...expected);
    window.reload();
    await assertTabs(...expected);
  }

  async function assertTabs(...expected) {
    await settle();
    assert.deepEqual(window.reportTabs, expected);
  }

  useFakeTime();
  beforeEach(async () => {
    ({ workspace } = window = new FakeWindow());
    await workspace.writeOnDisk(ROUND_1, input('CAT', 'DOG', 'PIG'));
    await workspace.open(ROUND_1);
  });

  it('goes with the editor at Save As, and leaves the old file behind', async () => {
    await window.showReport(window.models.get(ROUND_1));
    await workspace.saveAs(ROUND_1, ROUND_2);
    await workspace.open(ROUND_1);
    await workspace.edit(ROUND_2, input('HEN'));
    await workspace.edit(ROUND_1, input('OWL'));
    await window.showReport(window.models.get(ROUND_1));
    await assertTabsLast(['round1.ans', answers(input('OWL'))], ['round2.ans', answers(input('HEN'))]);
  });

  it('takes the name of a renamed file, and of an untitled one that is saved', async () => {
    const untitled = await workspace.openUntitled(input('HEN'));
    await window.showReport(window.models.get(untitled));
    await showPuzzle(1);
    await workspace.rename(ROUND_1, ROUND_2);
    await workspace.saveAs(untitled, inWorkspace('hen.wsp'));
    await assertTabsLast(
      ['hen.ans', answers(input('HEN'))],
      ['round2-2.ans', answers(input('CAT', 'DOG'), 1)],
    );
  });

  it('stays with its puzzle, and takes its new number, even from another report', async () => {
    await showPuzzle(1);
    await showPuzzle(2);
    for (const text of [input('HEN', 'CAT', 'DOG', 'PIG'), input('HEN', 'CAT', 'PIG', 'DOG')]) {
      await workspace.edit(ROUND_1, text);
      await assertTabs(['round1-3.ans', answers(text, 2)], ['round1-4.ans', answers(text, 3)]);
    }
    await showPuzzle(2);
    assert.equal(window.reportTabs.length, 2);
  });

  it('says that its puzzle has been removed, until it is back', async () => {
    await showPuzzle(1);
    await workspace.edit(ROUND_1, input('CAT', 'PIG'));
    await assertTabs(['round1-removed.ans', '', 'This puzzle is no longer in round1.wsp']);
    await workspace.edit(ROUND_1, input('CAT', 'PIG', 'DOG'));
    await assertTabsLast(['round1-3.ans', answers(input('CAT', 'PIG', 'DOG'), 2)]);
  });

  it('says beside its text that a puzzle is broken or played, or that the file has gone', async () => {
    await window.showReport(window.models.get(ROUND_1));
    await workspace.edit(ROUND_1, input('CAT', 'D0G'));
    await assertTabs(['round1.ans', answers(input('CAT')), 'Incomplete: puzzle 2 has a broken grid']);
    assert.deepEqual([...workspace.screen.values()][0].notes[0].cause.location.range.start, {
      line: 8,
      column: 1,
    });
    await workspace.edit(ROUND_1, input('CAT', 'DOG'));
    window.hiddenAnswers.puzzle = window.models.puzzleAt({ uri: ROUND_1, index: 1 });
    await assertTabs(['round1.ans', answers(input('CAT')), 'Puzzle 2 is left out until you close its game']);
    await workspace.delete(ROUND_1);
    await assertTabsLast(['round1.ans', '', 'round1.wsp has been deleted or moved.']);
  });

  it('is not taken for the report of the next untitled file', async () => {
    const untitled = await workspace.openUntitled(input('HEN'));
    await window.showReport(window.models.get(untitled));
    await workspace.close(untitled);
    await workspace.openUntitled(input('OWL'));
    await assertTabs(['Untitled-1 (closed).ans', answers(input('HEN'))]);
    window.reload();
    await assertTabs(['Untitled-1 (closed).ans', '', 'Untitled-1 has been closed.']);
  });

  it('stops following its file when its tab is closed', async () => {
    await window.showReport(window.models.get(ROUND_1));
    await workspace.close(parseUri([...workspace.screen.keys()][0]));
    assert.equal(workspace.watches.size, 0);
  });
});

describe('any sequence of actions on files', () => {
  const FILES = [
    'file:/contest/a.wsp',
    'file:/contest/b.wsp',
    'file:/contest/deep/c.wsp',
    'file:/outside/d.wsp',
  ].map(parseUri);
  const anyText = fc
    .array(fc.constantFrom('CAT', 'DOG', 'PIG', 'HEN', 'C4T'), { maxLength: 4 })
    .map((words) => (words.length > 0 ? input(...words) : ''));

  /** Each takes the first file from `pick` on that it can act on, and does nothing if there is none. */
  function actionsIn(window, { pick, text }) {
    const { workspace, models } = window;
    const oneOf = (uris) => uris[pick % uris.length];
    const tabs = [...workspace.tabs].map(parseUri);
    const texts = tabs.filter(({ scheme }) => scheme !== 'wsp-report');
    const [tab, open, any] = [tabs, texts, FILES].map(oneOf);
    const saved = oneOf(FILES.filter((uri) => workspace.disk.has(String(uri))));
    const unused = oneOf(FILES.filter((uri) => !workspace.disk.has(String(uri))));
    const tabless = oneOf(FILES.filter((uri) => !workspace.tabs.has(String(uri))));
    const uri = open ?? saved;
    return {
      open: () => saved && workspace.open(saved),
      openUntitled: () => workspace.openUntitled(text),
      edit: () => open && workspace.edit(open, text),
      save: () => open?.scheme === 'file' && workspace.save(open),
      saveAs: () => open && tabless && workspace.saveAs(open, tabless),
      rename: () => saved && unused && workspace.rename(saved, unused),
      delete: () => saved && workspace.delete(saved),
      writeOnDisk: () => workspace.writeOnDisk(any, text),
      close: () => tab && workspace.close(tab),
      reload: () => settle().then(() => window.reload()),
      showPanel: () => uri && window.showPanel(models.puzzleAt({ uri, index: pick % 3 })),
      reportFile: () => uri && window.showReport(models.get(uri)),
      reportPuzzle: () => uri && window.showReport(models.puzzleAt({ uri, index: pick % 3 })),
    };
  }

  /** Goes by the tab's name alone, as a user does. */
  function assertTrueToName(workspace, [name, text, ...warnings]) {
    const [, stem, number, isClosed] = /^(Untitled-\d+|\w)(?:-(\w+))?( \(closed\))?\.ans$/.exec(name);
    if (text === '') assert.ok(warnings.length > 0, `${name} is blank, and does not say why`);
    if (isClosed) return;
    const source = workspace.textOf(
      FILES.find((uri) => stemOf(uri) === stem) ?? parseUri(`untitled:${stem}`),
    );
    if (source === undefined || number === 'removed') return assert.equal(text, '', name);
    const index = number && Number(number) - 1;
    assert.equal(text, answers(source, index), name);
    const puzzles = analyse(source).puzzles.filter((_, at) => (index ?? at) === at);
    assert.equal(
      warnings.length === 0,
      puzzles.length > 0 && puzzles.every(({ grid }) => grid),
      `${name}: ${warnings}`,
    );
  }

  useFakeTime();

  it('leaves every report and panel equal to a fresh computation for the file and the puzzle that it names', async function () {
    this.timeout(60_000);
    const anyStep = fc.record({
      action: fc.constantFrom(...Object.keys(actionsIn(new FakeWindow(), { pick: 0, text: '' }))),
      pick: fc.nat(11),
      text: anyText,
      // The next action then comes before the reports have caught up.
      isHurried: fc.boolean(),
    });
    let checked = 0;
    await fc.assert(
      fc.asyncProperty(fc.array(anyStep, { minLength: 1, maxLength: 30, size: 'max' }), async (steps) => {
        const window = new FakeWindow();
        const { workspace, models } = window;
        await workspace.writeOnDisk(FILES[0], input('CAT', 'DOG', 'PIG'));
        await workspace.open(FILES[0]);
        await window.showReport(models.get(FILES[0]));
        await window.showReport(models.puzzleAt({ uri: FILES[0], index: 1 }));
        for (const step of steps) {
          await actionsIn(window, step)[step.action]();
          if (step.isHurried && step !== steps.at(-1)) continue;
          await settle();
          assert.equal(
            window.reportTabs.length,
            [...workspace.tabs].filter((tab) => tab.startsWith('wsp-report:')).length,
          );
          for (const tab of window.reportTabs) assertTrueToName(workspace, tab);
          for (const { shown } of window.panels) {
            // A closed untitled file has no text left to compare with.
            if (isClosedUntitled(shown.uri)) continue;
            const source = workspace.textOf(shown.uri);
            assert.equal(shown.answers, source && answers(source, shown.index), `the panel of ${shown.uri}`);
          }
          checked += window.reportTabs.length;
        }
        await settle();
        for (const panel of window.panels) panel.close();
        for (const tab of [...workspace.tabs]) await workspace.close(parseUri(tab));
        await settle();
        assert.equal(workspace.watches.size, 0, 'A file is still followed, though every tab is closed');
      }),
      sweep(60),
    );
    assert.ok(checked > 500, `Only ${checked} reports were checked`);
  });
});
