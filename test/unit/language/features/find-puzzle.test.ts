import assert from 'node:assert/strict';
import { analyse } from '../../../../src/language/analyse';
import { findPuzzle } from '../../../../src/language/features/find-puzzle';

const [CAT, DOG, PIG, HEN] = ['CAT', 'DOG', 'PIG', 'HEN'].map((word) => `${word}\nXYZ\n@words\n${word}\n`);
const fileOf = (...puzzles) => analyse(puzzles.join('---\n'));
const dog = findPuzzle(fileOf(CAT, DOG, PIG), { index: 1 });

describe('finding a puzzle again', () => {
  it('goes by content before place', () => {
    assert.equal(findPuzzle(fileOf(HEN, PIG, DOG, CAT), { ...dog, offset: 0 }).index, 2);
  });

  it('goes by the grid when the words have changed, unless a true copy is left', () => {
    const edited = `${DOG}GOD\n`;
    assert.equal(findPuzzle(fileOf(HEN, PIG, edited), dog).index, 2);
    assert.equal(findPuzzle(fileOf(HEN, edited, DOG), dog).index, 2);
  });

  it('takes the nearest of several copies', () => {
    assert.equal(
      findPuzzle(fileOf(DOG, CAT, PIG, HEN, DOG), { ...dog, offset: undefined, index: 3 }).index,
      4,
    );
  });

  it('goes by place when the grid itself has changed, and to the last puzzle when that place is gone', () => {
    assert.equal(findPuzzle(fileOf(CAT, HEN, PIG), dog).index, 1);
    assert.equal(findPuzzle(fileOf(CAT), { ...dog, offset: undefined }).index, 0);
  });

  it('stays with a copy that is being edited', () => {
    const copy = findPuzzle(fileOf(DOG, DOG), { index: 1 });
    for (const edited of [DOG.replace('XYZ', 'XYQ'), DOG.replace('XYZ', 'XY'), `${DOG}GOD\n`])
      assert.equal(findPuzzle(fileOf(DOG, edited), copy).index, 1, edited);
  });

  it('follows a puzzle that is cut, and then pasted elsewhere', () => {
    assert.equal(findPuzzle(fileOf(CAT, PIG, DOG), findPuzzle(fileOf(CAT, PIG), dog)).index, 2);
  });

  it('remembers the puzzle while the file is empty', () => {
    assert.equal(findPuzzle(fileOf(CAT, HEN, DOG), findPuzzle(fileOf(), dog)).index, 2);
  });
});
