import assert from 'node:assert/strict';
import { describeResult } from '../../../../src/core/game/commentary';
import { applyMove, NEW_GAME } from '../../../../src/core/game/saved-game';
import { FIRST_STATE, reduce, undoable } from '../../../../src/webview/game/state';
import { gamesOf, run } from '../../support/games';

const modes = gamesOf('CAT\nXQZ\nDOG\n@words\nCAT\nDOG\n');
const [CAT, DOG] = [0, 2].map((row) => ({ type: 'select', run: run(row, 0, 'R', 3) }));
const game = (fields = {}, more = {}) => ({
  type: 'game',
  game: { key: 'a', modes, saved: NEW_GAME, canSave: true, ...fields },
  ...more,
});
const after = (...messages) => messages.reduce(reduce, FIRST_STATE);
const found = ({ play }) => [...play.progress.found.keys()];
const elsewhere = (row) =>
  applyMove(NEW_GAME, { mode: 'list', kind: 'find', found: [run(row, 0, 'R', 3)], finished: false });

describe("the game's page", () => {
  it('sends a find as one move, and nothing for a miss', () => {
    assert.deepEqual(after(game(), CAT).played, [
      {
        type: 'played',
        key: 'a',
        count: 1,
        move: { kind: 'find', mode: 'list', found: [CAT.run], finished: false },
      },
    ]);
    const missed = after(game(), CAT, { type: 'select', run: run(1, 0, 'R', 3) });
    assert.deepEqual([missed.played, missed.play.outcome.message], [[], 'XQZ is not on the list.']);
  });

  it('gives hints that tell no more than the list shows', () => {
    const clued = game({ modes: gamesOf('C A T\nX Q Z\nD O G\n@words\ncat: it purrs\ndog: it barks\n') });
    const hint = (start, ...choice) =>
      after(start, ...choice, { type: 'hint' }).play.outcome.message.split(' starts')[0];
    const show = (style) => ({ type: 'showList', style });
    assert.deepEqual(
      [hint(clued), hint(clued, show('words')), hint(clued, show('count')), hint(game(), show('clues'))],
      ['The word for "it purrs"', 'cat', 'A word of 3 letters', 'CAT'],
    );
    assert.deepEqual(after(clued, show('count')).played, []);
  });

  it('keeps its play when the same game comes again, but not when a clue has changed', () => {
    const before = after(game(), CAT);
    const again = reduce(before, game({ modes: structuredClone(modes) }, { title: 'Renamed' }));
    assert.equal(again.play, before.play);
    assert.equal(again.heading.title, 'Renamed');
    const clued = reduce(before, game({ modes: gamesOf('CAT\nXQZ\nDOG\n@words\nCAT: purrs\nDOG: barks\n') }));
    assert.deepEqual([clued.play.game.goal[1].clue, found(clued)], ['barks', ['CAT']]);
  });

  it('sends no progress when the mode is switched', () => {
    const { played } = after(game(), { type: 'choose', mode: 'hunt' });
    assert.deepEqual(
      played.map(({ move }) => move),
      [{ kind: 'choose', mode: 'hunt' }],
    );
  });

  it("takes in another window's finds, and records a finish that they make together", () => {
    const saved = applyMove(elsewhere(2), after(game(), CAT).played[0].move);
    const state = after(game(), CAT, { type: 'saved', key: 'a', count: 1, saved });
    assert.deepEqual([found(state), state.played[0].move.finished], [['DOG', 'CAT'], true]);
  });

  it('ignores a reply that its later moves have overtaken, and the progress in a repeated game', () => {
    const state = after(game(), CAT, DOG, { type: 'saved', key: 'a', count: 1, saved: elsewhere(0) }, game());
    assert.deepEqual(found(state), ['CAT', 'DOG']);
  });

  it('can undo a reset after a reload and further finds', () => {
    const { saved } = after(game(), CAT, { type: 'reset' }).play;
    const later = after(game({ saved }), DOG);
    assert.equal(undoable(later.play), 'reset');
    const undone = reduce(later, { type: 'undo' });
    assert.deepEqual(
      [found(undone).sort(), undone.play.saved.list.finished, undoable(undone.play)],
      [['CAT', 'DOG'], true, undefined],
    );
  });

  it('owns up to a look at the answers', () => {
    const { play } = after(game(), { type: 'giveUp' }, { type: 'undo' }, CAT, DOG);
    assert.match(describeResult(play.game, play.progress), /with a look at the answers\.$/);
  });

  it('starts a hunt without showing the list, and keeps hunting in the next puzzle', () => {
    const messages = [
      game({}, { mode: 'hunt' }),
      game({ key: 'b' }),
      game({ key: 'c', saved: elsewhere(0) }),
    ];
    assert.deepEqual(
      [1, 2, 3].map((count) => after(...messages.slice(0, count)).play.game.mode),
      ['hunt', 'hunt', 'list'],
    );
  });

  it('shows a note in place of the board when the file has gone', () => {
    const { play, note } = after(game(), { type: 'unplayable', reason: 'Gone.' }, { type: 'tick' });
    assert.deepEqual([play, note.text], [undefined, 'Gone.']);
  });
});
