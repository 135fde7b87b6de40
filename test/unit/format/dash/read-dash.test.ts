import assert from 'node:assert/strict';
import { checkDashes } from '../../../../src/format/dash/dashes';
import { writeReport } from '../../../../src/format/reports/report';
import { analyse, isSolved } from '../../../../src/language/analysis';
import { expectProblems } from '../../support/expect-problems';
import { fixture } from '../../support/fixtures';

describe('the dash layout', () => {
  for (const number of [1, 2, 3, 4, 5]) {
    it(`gives the answers of sample ${number}`, () => {
      const { puzzles } = analyse(fixture('dash', `${number}.wsp`));
      assert.equal(writeReport(puzzles.filter(isSolved), 'positions'), fixture('dash', `${number}.ans`));
    });
  }

  it('gives each mistake one problem, in its own puzzle', () => {
    expectProblems(`
      abcd-efg-hijk
           ^^^ error row-length: This row has 3 letters; the other rows have 4.
      abc
      ---
      abcdef
      ^^^^^^ error row-count: Expected rows joined by dashes, such as "abc-def-ghi"; found no dash in "abcdef".
      abc
      ---
      abc - def
      abc,fed
    `);
  });
});

describe('checkDashes', () => {
  it('takes even rows of any script', () => assert.equal(checkDashes(' añb-где '), undefined));

  it('says what is wrong, and in which row', () => {
    assert.match(checkDashes('abcdef'), /found no dash/);
    assert.equal(checkDashes('abc-d?f'), 'Row 2: Expected a letter; found "?".');
    assert.equal(checkDashes('abc-def-'), 'Row 3 has 0 letters; the other rows have 3.');
  });
});
