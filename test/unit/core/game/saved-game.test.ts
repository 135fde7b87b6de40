import assert from 'node:assert/strict';
import fc from 'fast-check';
import { restoreProgress } from '../../../../src/core/game/progress';
import {
  applyMove,
  hasBeenPlayed,
  isFinishedInAnyMode,
  isFromNewerVersion,
  NEW_GAME,
  readSavedGame,
  UNPLAYED,
} from '../../../../src/core/game/saved-game';
import { dictionaryOf, gamesOf, PETS, PETS_GRID, run } from '../../support/games';
import { sweep } from '../../support/sweep';

const { list } = gamesOf(PETS);
const find = (placement, finished = false) => ({ kind: 'find', found: [placement], finished });
const after = (moves, saved = NEW_GAME) =>
  moves.reduce((game, move) => applyMove(game, { mode: 'list', ...move }), saved);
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
    const moves = [
      find(run(2, 0, 'D', 4)),
      { kind: 'hint', word: 'FELINE', step: 1 },
      { kind: 'tick', seconds: 42 },
    ];
    assert.deepEqual(after(moves), VERSION_1);
    const { found, hints, seconds } = restoreProgress(list, readSavedGame(VERSION_1).list);
    assert.deepEqual([[...found.keys()], [...hints], seconds], [['BONE'], [['FELINE', 1]], 42]);
  });

  it('starts afresh in the mode that is damaged, whatever the damage', () => {
    const fields = fc.constantFrom(...Object.keys(VERSION_1.list));
    const law = fc.property(fields, fc.jsonValue(), (field, junk) => {
      const saved = readSavedGame({ ...VERSION_1, hunt: { ...VERSION_1.list, [field]: junk } });
      assert.deepEqual(saved.list, VERSION_1.list);
      assert.ok(restoreProgress(list, saved.hunt).seconds >= 0);
      assert.deepEqual(readSavedGame(junk), NEW_GAME);
    });
    fc.assert(law, sweep(500));
  });

  it('credits no find that the grid does not bear out', () => {
    const found = [run(0, 0, 'D', 4), run(8, 0, 'D', 4), run(0, 0, 'R', 1e12), run(2, 0, 'D', 4)];
    assert.deepEqual([...restoreProgress(list, { ...VERSION_1.list, found }).found.keys()], ['BONE']);
  });

  it('keeps its finds and its finish under another dictionary', () => {
    const [home, away] = ['BONE', 'LINE'].map((word) => gamesOf(PETS_GRID, dictionaryOf(word)).hunt);
    const won = after([find(run(2, 0, 'D', 4), true)]);
    assert.equal(restoreProgress(away, won.list).found.size, 0);
    const both = after([find(run(0, 2, 'R', 4))], won).list;
    assert.equal(both.finished, true);
    assert.deepEqual([...restoreProgress(home, both).found.keys()], ['BONE']);
    assert.deepEqual([...restoreProgress(away, both).found.keys()], ['LINE']);
  });

  it('counts as played after a find, a hint or giving up, but not after time alone', () => {
    const { found, hints } = VERSION_1.list;
    const idle = { ...UNPLAYED, seconds: 9 };
    const games = [{}, { found }, { hints }, { gaveUp: true }].map((move) => ({
      ...NEW_GAME,
      hunt: { ...idle, ...move },
    }));
    assert.deepEqual(games.map(hasBeenPlayed), [false, true, true, true]);
  });

  it('takes a later time from the clock, unless the game is over', () => {
    const timeAfter = (seconds, state = {}) =>
      after([{ kind: 'tick', seconds }], { ...NEW_GAME, list: { ...VERSION_1.list, ...state } }).list.seconds;
    assert.deepEqual(
      [timeAfter(50), timeAfter(7), timeAfter(50, { finished: true }), timeAfter(50, { gaveUp: true })],
      [50, 42, 42, 42],
    );
  });

  it('loses no find, hint or finish to any move but a reset, which can be undone after any others', () => {
    const anyMove = fc
      .tuple(
        fc.constantFrom('list', 'hunt'),
        fc.oneof(
          fc.constantFrom('choose', 'giveUp', 'resume').map((kind) => ({ kind })),
          fc.nat(5).map((row) => find(run(row, 0, 'R', 4))),
          fc.integer({ min: 1, max: 3 }).map((step) => ({ kind: 'hint', word: 'FELINE', step })),
          fc.nat(99).map((seconds) => ({ kind: 'tick', seconds })),
        ),
      )
      .map(([mode, move]) => ({ mode, ...move }));
    const won = after([{ kind: 'hint', word: 'FELINE', step: 2 }, find(run(2, 0, 'D', 4), true)]);
    const law = fc.property(fc.array(anyMove), fc.boolean(), (moves, isReset) => {
      const played = after([...(isReset ? [{ kind: 'reset' }, { kind: 'reset' }] : []), ...moves], won);
      assert.equal(isFinishedInAnyMode(played), !isReset);
      const { list: kept } = after(
        [{ kind: 'undoReset' }],
        readSavedGame(JSON.parse(JSON.stringify(played))),
      );
      assert.ok(kept.finished && kept.hints[0].step >= 2 && restoreProgress(list, kept).found.has('BONE'));
    });
    fc.assert(law, { seed: 1 });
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
    const won = { ...UNPLAYED, finished: true };
    assert.deepEqual([VERSION_1, { ...VERSION_1, hunt: won }].map(readSavedGame).map(isFinishedInAnyMode), [
      false,
      true,
    ]);
  });
});
