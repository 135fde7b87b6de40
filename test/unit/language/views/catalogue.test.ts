import assert from 'node:assert/strict';
import { puzzleKey } from '../../../../src/core/game/puzzle-key';
import { analyse } from '../../../../src/language/analyse';
import {
  catalogueOf,
  PUZZLES_LISTED,
  searchKey,
  wordContaining,
} from '../../../../src/language/views/catalogue';
import { SAMPLE } from '../../support/fixtures';

const catalogue = (text) => catalogueOf(analyse(text));

describe('a catalogue', () => {
  it('gives each puzzle its size, its word count and the key of its game', () => {
    const [first, second] = analyse(SAMPLE).puzzles;
    assert.deepEqual(
      catalogue(SAMPLE).puzzles.map(({ size, wordCount, key }) => [size, wordCount, key]),
      [
        ['6×12', 5, puzzleKey(first)],
        ['3×7', 2, puzzleKey(second)],
      ],
    );
  });

  it('counts a problem against its own puzzle, and lists a broken puzzle with its reason', () => {
    const { puzzles, problems } = catalogue(SAMPLE.replace('KNIGHTS', 'KNIGHT'));
    assert.equal(problems, 1);
    assert.deepEqual(
      puzzles.map((puzzle) => puzzle.problems),
      [0, 1],
    );
    assert.match(puzzles[1].gridError, /6 letters/);
  });

  it('says why a binary file has no puzzle, and finds no error with an empty one', () => {
    assert.match(catalogue('MSCF\0\0\0\0\0\0').gridError, /SharePoint/);
    assert.equal(catalogue('').gridError, undefined);
  });

  it('lists only so many puzzles, and counts them all', () => {
    const count = PUZZLES_LISTED + 1;
    const { puzzles, total } = catalogue(`${count}\n${'3 3\nCAT\nXYZ\nQRS\n1\nCAT\n'.repeat(count)}`);
    assert.deepEqual([puzzles.length, total], [PUZZLES_LISTED, count]);
  });

  it('is searched without regard to case, accents or spaces, and never across two words', () => {
    const [puzzle] = catalogue('ABC\nDEF\n@words\ncafé\nice cream\ntea\n').puzzles;
    const find = (query) => wordContaining(puzzle, searchKey(query));
    assert.deepEqual(['Cafe', 'CRÉAM', 'ice-cr', 'tea', 'feice'].map(find), [
      'CAFE',
      'ICECREAM',
      'ICECREAM',
      'TEA',
      undefined,
    ]);
  });
});
