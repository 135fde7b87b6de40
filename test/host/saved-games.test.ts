import assert from 'node:assert/strict';
import { NEW_GAME } from '../../src/core/game/saved-game';
import { SavedGames } from '../../src/extension/game/saved-games';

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

  it('leave what a newer version has saved as it is', async () => {
    const stored = { 'game.a': { version: 2, trophies: 3 } };
    await gamesOver(stored).write('a', WON);
    assert.deepEqual(stored, { 'game.a': { version: 2, trophies: 3 } });
  });
});
