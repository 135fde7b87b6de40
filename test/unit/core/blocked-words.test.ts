import assert from 'node:assert/strict';
import { builtInBlockedWords, findBlockedWords } from '../../../src/core/blocked-words';
import { gridFromRows } from '../../../src/core/grid';

function blockedIn(rows, extra, { words = [], wrap = false } = {}) {
  const puzzle = { grid: gridFromRows(rows), words, rules: { directions: ['R'], wrap } };
  return findBlockedWords(puzzle, extra).map(
    ({ word, placement }) => `${word} ${placement.direction} ${placement.row},${placement.column}`,
  );
}

describe('blocked words', () => {
  it('has a built-in list that leaves everyday words alone', () => {
    const list = builtInBlockedWords();
    assert.ok(list.length > 500);
    for (const word of ['KUMQUAT', 'WELFARE', 'SPIT', 'JIG', 'ESCORT', 'GOD'])
      assert.ok(!list.includes(word), word);
  });

  it('finds a built-in word with no list given', () => {
    const word = builtInBlockedWords().find((entry) => entry.length === 3);
    assert.deepEqual(blockedIn([word], []), [`${word} R 0,0`]);
  });

  it("looks in all eight directions, whatever the puzzle's own", () => {
    assert.deepEqual(blockedIn(['MQQ', 'QUQ', 'QQG'], ['gum']), ['GUM UL 2,2']);
  });

  it('crosses the edge only when the puzzle wraps', () => {
    const rows = ['UMQG', 'QQQQ', 'QQQQ'];
    assert.deepEqual(blockedIn(rows, ['gum']), []);
    assert.deepEqual(blockedIn(rows, ['gum'], { wrap: true }), ['GUM R 0,3']);
  });

  it('reports a palindrome, or a word given twice, once', () => {
    assert.deepEqual(blockedIn(['QMUMQ'], ['mum', 'MUM']), ['MUM R 0,1']);
  });

  it('leaves out a word inside a listed word, but not one that spans two', () => {
    assert.deepEqual(blockedIn(['LEGUME'], ['gum', 'mug'], { words: ['legume'] }), []);
    assert.deepEqual(blockedIn(['LEGUMP'], ['gum'], { words: ['leg', 'ump'] }), ['GUM R 0,2']);
  });
});
