import assert from 'node:assert/strict';
import { NEW_GAME } from '../../src/core/game/saved-game';
import { SavedGames } from '../../src/extension/panels/game/saved-games';

const WON = { ...NEW_GAME, list: { found: [], hints: [], seconds: 9, gaveUp: false, finished: true } };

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
    games.onDidChange((key) => changes.push(games.isFinished(key)));
    for (const game of [NEW_GAME, WON, WON, NEW_GAME]) await games.write('a', game);
    assert.deepEqual(changes, [true, false]);
  });

  it("take only the time from an idle window's clock", async () => {
    const stored = {};
    const [busy, idle] = [gamesOver(stored), gamesOver(stored)];
    const hinted = { ...WON.list, finished: false, hints: [{ word: 'CAT', step: 1 }] };
    await idle.writeSeconds('a', 'list', 5);
    await busy.write('a', { ...NEW_GAME, list: hinted });
    await idle.writeSeconds('a', 'list', 10);
    assert.deepEqual(stored, { 'game.a': { ...NEW_GAME, list: { ...hinted, seconds: 10 } } });
  });

  it('make no record before the first move, yet remember the mode and the time', async () => {
    const stored = {};
    const games = gamesOver(stored);
    await games.write('a', { ...NEW_GAME, mode: 'hunt' });
    await games.writeSeconds('a', 'hunt', 5);
    assert.deepEqual(stored, {});
    assert.deepEqual([games.read('a').mode, games.read('a').hunt.seconds], ['hunt', 5]);
  });

  it('leave what a newer version has saved as it is', async () => {
    const stored = { 'game.a': { version: 2, trophies: 3 } };
    await gamesOver(stored).write('a', WON);
    assert.deepEqual(stored, { 'game.a': { version: 2, trophies: 3 } });
  });
});
