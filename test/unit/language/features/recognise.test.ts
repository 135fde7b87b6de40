import assert from 'node:assert/strict';
import { generateContestData } from '../../../../src/contest/test-data';
import { analyse } from '../../../../src/language/analyse';
import { HEAD_LENGTH, likenessOf } from '../../../../src/language/features/recognise';
import { SAMPLE } from '../../support/fixtures';

describe('likenessOf', () => {
  for (const [likeness, name, text] of [
    ['yes', 'the sample, from Windows', `\ufeff${SAMPLE.replaceAll('\n', '\r\n')}`],
    ['yes', 'data too long to read whole', generateContestData({ count: 200, seed: 1 })],
    ['yes', 'data with a mistake', SAMPLE.replace('AGE', 'AXE')],
    ['yes', 'a dash file', 'cat-efg-ijk\ncat,gfe\n'],
    ['maybe', 'an empty file', '\n'],
    ['maybe', 'one broken grid', '1\n3 3\nABC\nDE\nGHI\n1\nABC\n'],
    ['maybe', "another problem's strings", '2\n3 3\nABC\nDEF\nGHI\n2\nYES\nNOPE\n'],
    ['no', 'a makefile', 'CC = @CC@\n\nall: main.o\n\t$(CC) -o main main.o\n'],
    ['no', 'a manifest', 'include README.md\nrecursive-include docs *.txt\n'],
    ['no', 'numbers', '2\n3 3\n1 2 3\n4 5 6\n7 8 9\n'],
    ['no', 'a maze', '1\n3 4\n#..#\nS.#E\n.#..\n'],
  ]) {
    it(`says ${likeness} to ${name}`, () =>
      assert.equal(likenessOf(analyse(text.slice(0, HEAD_LENGTH))), likeness));
  }
});
