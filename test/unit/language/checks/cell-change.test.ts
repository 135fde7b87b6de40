import assert from 'node:assert/strict';
import { analyse } from '../../../../src/language/analyse';
import { fixesFor } from '../../support/apply-fix';
import { expectProblems } from '../../support/expect-problems';

describe('an ambiguous word', () => {
  const text = 'c a t\na x y\nt z w\n@words\ncat\n';

  it("can keep either copy, by a change in the cell's own case", () => {
    assert.deepEqual(fixesFor(text, 'word-ambiguous'), {
      'Keep the one right from row 1, column 1: change row 2, column 1 to C': text.replace('a x', 'c x'),
      'Keep the one down from row 1, column 1: change row 1, column 2 to C': text.replace('c a', 'c c'),
    });
  });

  it('spares the cells that other words need', () => {
    const titles = Object.keys(fixesFor(`${text}axy\ntzw\n`, 'word-ambiguous'));
    assert.deepEqual(titles, ['Keep the one down from row 1, column 1: change row 1, column 2 to C']);
  });

  it('is let be if it lies only inside longer words', () => {
    const grid = 'SUNNYQ\nXZKJWV\nSUNSET\n@words\nsun\nsunny\n';
    assert.deepEqual([analyse(`${grid}sunset\n`).problems.length, analyse(grid).problems.length], [0, 1]);
  });

  it('gives no other word a placement', () => {
    const [kept] = Object.values(fixesFor(`${text}cxy\n`, 'word-ambiguous'));
    assert.equal(analyse(kept).puzzles[0].matches[1].count, 0);
  });
});

describe('a blocked word', () => {
  const blocked = { blockedWords: ['rat'] };
  const text = 'CRQZ\nWXAK\nJVBT\n@words\nCRQZ\n';

  it('is reported at its first cell, only when asked for', () => {
    expectProblems(
      `
      CRQZ
       ^ warning blocked-word: The grid spells RAT by accident, down-right from row 1, column 2.
      WXAK
      JVBT
      `,
      blocked,
    );
    assert.deepEqual(analyse(text).problems, []);
  });

  it('is broken in a cell that no word uses', () => {
    assert.deepEqual(fixesFor(text, 'blocked-word', blocked), {
      'Change row 2, column 3, which no word uses, to C': text.replace('XAK', 'XCK'),
    });
  });

  it('is no accident inside a listed word', () => {
    assert.deepEqual(analyse('CRATE\nWXQKZ\n@words\ncrate\n', blocked).problems, []);
  });
});
