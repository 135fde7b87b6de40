import assert from 'node:assert/strict';
import { NEW_GAME, UNPLAYED } from '../../src/core/game/saved-game';
import { SavedGames } from '../../src/extension/panels/saved-games';

const WIN = { mode: 'list', kind: 'find', found: [], finished: true };
const tick = (mode, seconds) => ({ mode, kind: 'tick', seconds });

function gamesOver(stored) {
  return new SavedGames({
    keys: () => Object.keys(stored),
    get: (name) => stored[name],
    update: async (name, value) => void (stored[name] = value),
  });
}

describe('saved games', () => {
  it('replace damaged state, and tell when a game is finished or reset', async () => {
    const games = gamesOver({ 'game.a': 'junk' });
    const changes = [];
    games.onDidChange(() => changes.push(games.isFinished('a')));
    for (const move of [tick('list', 1), WIN, WIN, { mode: 'list', kind: 'reset' }])
      await games.play('a', move);
    assert.deepEqual(changes, [true, false]);
  });

  it('keep a finish when a second window switches mode, and its clock runs on', async () => {
    const stored = {};
    const [busy, idle] = [gamesOver(stored), gamesOver(stored)];
    await idle.play('a', tick('list', 5));
    await busy.play('a', WIN);
    for (const move of [tick('list', 10), { mode: 'hunt', kind: 'choose' }]) await idle.play('a', move);
    assert.deepEqual(stored, {
      'game.a': { ...NEW_GAME, mode: 'hunt', list: { ...UNPLAYED, finished: true } },
    });
  });

  it('make no record before the first move, yet remember the mode and the time', async () => {
    const stored = {};
    const games = gamesOver(stored);
    for (const move of [{ mode: 'hunt', kind: 'choose' }, tick('hunt', 5)]) await games.play('a', move);
    assert.deepEqual(stored, {});
    assert.deepEqual([games.read('a').mode, games.read('a').hunt.seconds], ['hunt', 5]);
  });

  it('leave what a newer version has saved as it is', async () => {
    const stored = { 'game.a': { version: 2, trophies: 3 } };
    await gamesOver(stored).play('a', WIN);
    assert.deepEqual(stored, { 'game.a': { version: 2, trophies: 3 } });
  });
});
