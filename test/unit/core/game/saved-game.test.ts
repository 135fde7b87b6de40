import assert from 'node:assert/strict';
import fc from 'fast-check';
import { withHint } from '../../../../src/core/game/hints';
import { credit, NO_PROGRESS, restoreProgress, saveProgress } from '../../../../src/core/game/progress';
import {
  hasBeenPlayed,
  isFinishedInAnyMode,
  isFromNewerVersion,
  NEW_GAME,
  readSavedGame,
  withSeconds,
} from '../../../../src/core/game/saved-game';
import { wordsSelected } from '../../../../src/core/game/selection';
import { dictionaryOf, gamesOf, PETS, PETS_GRID, run, toPlay } from '../../support/games';

const { list } = gamesOf(PETS);
const progress = {
  ...withHint(credit(NO_PROGRESS, wordsSelected(list, run(5, 0, 'U', 4))), list.goal[0]),
  seconds: 42,
};
const VERSION_1 = {
  version: 1,
  mode: 'list',
  list: {
    found: [run(2, 0, 'D', 4)],
    hints: [{ word: 'FELINE', step: 1 }],
    seconds: 42,
    gaveUp: false,
    finished: false,
  },
};

describe('a saved game', () => {
  it('is written and read in the documented form', () => {
    assert.deepEqual(saveProgress(list, progress), VERSION_1.list);
    assert.deepEqual(restoreProgress(list, readSavedGame(VERSION_1).list), progress);
  });

  it('starts afresh in the mode that is damaged, whatever the damage', () => {
    const fields = fc.constantFrom(...Object.keys(VERSION_1.list));
    const law = fc.property(fields, fc.jsonValue(), (field, junk) => {
      const saved = readSavedGame({ ...VERSION_1, hunt: { ...VERSION_1.list, [field]: junk } });
      assert.deepEqual(saved.list, VERSION_1.list);
      assert.ok(restoreProgress(list, saved.hunt).seconds >= 0);
      assert.deepEqual(readSavedGame(junk), NEW_GAME);
    });
    fc.assert(law, { seed: 1, numRuns: 500 });
  });

  it('credits no find that the grid does not bear out', () => {
    const found = [run(0, 0, 'D', 4), run(8, 0, 'D', 4), run(0, 0, 'R', 1e12), run(2, 0, 'D', 4)];
    assert.deepEqual([...restoreProgress(list, { ...VERSION_1.list, found }).found.keys()], ['BONE']);
  });

  it('keeps its finds and its finish under another dictionary', () => {
    const [home, away] = ['BONE', 'LINE'].map((word) => gamesOf(PETS_GRID, dictionaryOf(word)).hunt);
    const won = saveProgress(home, credit(NO_PROGRESS, wordsSelected(home, run(2, 0, 'D', 4))));
    assert.equal(won.finished, true);
    const visit = restoreProgress(away, won);
    assert.equal(visit.found.size, 0);
    assert.deepEqual(saveProgress(away, visit), won);

    const both = saveProgress(away, credit(visit, wordsSelected(away, run(0, 2, 'R', 4))));
    assert.deepEqual([...restoreProgress(home, both).found.keys()], ['BONE']);
    assert.deepEqual([...restoreProgress(away, both).found.keys()], ['LINE']);
  });

  it('counts as played after a find, a hint or giving up, but not after time alone', () => {
    const { found, hints } = VERSION_1.list;
    const idle = saveProgress(list, { ...NO_PROGRESS, seconds: 9 });
    const games = [{}, { found }, { hints }, { gaveUp: true }].map((move) => ({
      ...NEW_GAME,
      hunt: { ...idle, ...move },
    }));
    assert.deepEqual(games.map(hasBeenPlayed), [false, true, true, true]);
  });

  it('takes a later time from the clock, unless the game is over', () => {
    const after = (seconds, state = {}) =>
      withSeconds({ ...NEW_GAME, list: { ...VERSION_1.list, ...state } }, 'list', seconds).list.seconds;
    assert.deepEqual(
      [after(50), after(7), after(50, { finished: true }), after(50, { gaveUp: true })],
      [50, 42, 42, 42],
    );
  });

  it('is known to be from a newer version, and is not read', () => {
    const newer = { ...VERSION_1, version: 2 };
    assert.deepEqual([newer, VERSION_1, { version: 'x' }, null].map(isFromNewerVersion), [
      true,
      false,
      false,
      false,
    ]);
    assert.deepEqual(readSavedGame(newer), NEW_GAME);
  });

  it('is finished once either mode is', () => {
    const won = saveProgress(
      list,
      credit(
        NO_PROGRESS,
        list.goal.map((word) => ({ word, placement: word.placement })),
      ),
    );
    assert.deepEqual([VERSION_1, { ...VERSION_1, hunt: won }].map(readSavedGame).map(isFinishedInAnyMode), [
      false,
      true,
    ]);
  });
});

describe('puzzleKey', () => {
  const keyOf = (text) => toPlay(text).key;
  const PLAIN = 'CAT\nDOG\n@words\nCAT, DOG';

  it('stays what saved games are stored under', () => {
    assert.equal(keyOf(PLAIN), 'adac332ac1819a8e');
  });

  it('ignores the title, the layout, letter case and the order of words', () => {
    assert.equal(keyOf('@title Pets\n@directions all\ncat-dog\ndog,cat'), keyOf(PLAIN));
  });

  it('changes with a letter, the shape, a word or a rule', () => {
    const others = [
      PLAIN.replace('G', 'T'),
      'CA\nTD\nOG\n@words\nCAT, DOG',
      `${PLAIN}, GO`,
      `@wrap on\n${PLAIN}`,
      `@directions R\n${PLAIN}`,
    ];
    assert.equal(new Set([PLAIN, ...others].map(keyOf)).size, 6);
  });
});
