import assert from 'node:assert/strict';
import { checkDashes } from '../../../../src/format/layouts/dash';
import { writeReport } from '../../../../src/format/reports/report';
import { applyEdits } from '../../../../src/format/text/edit';
import { analyse } from '../../../../src/language/analyse';
import { isSolved } from '../../../../src/language/analysis';
import { expectProblems } from '../../support/expect-problems';
import { fixture } from '../../support/fixtures';

describe('the dash layout', () => {
  for (const number of [1, 2, 3, 4, 5]) {
    it(`gives the answers of sample ${number}`, () => {
      const { puzzles } = analyse(fixture('dash', `${number}.wsp`));
      assert.equal(writeReport(puzzles.filter(isSolved), 'positions'), fixture('dash', `${number}.ans`));
    });
  }

  it('takes a line above the grid as its title', () => {
    const { layout, puzzles, problems } = analyse('My puzzle\nabc-def-ghi\nabc');
    assert.deepEqual(
      [layout.name, puzzles[0].title, puzzles[0].words, problems],
      ['dash', 'My puzzle', ['abc'], []],
    );
  });

  it('reads two puzzles with no line between them, and offers to add it', () => {
    const text = 'abc-def-ghi\nabc\n@title Two\nxyzq-uvwp\nxyz';
    const { puzzles, problems } = analyse(text);
    assert.deepEqual(
      puzzles.map(({ title, words }) => [title, words]),
      [
        [undefined, ['abc']],
        ['Two', ['xyz']],
      ],
    );
    assert.deepEqual(
      problems.map(({ code }) => code),
      ['ambiguous-layout'],
    );
    assert.equal(applyEdits(text, problems[0].fixes()[0].edits), text.replace('@', '---\n@'));
  });

  it('keeps a word with hyphens that is in the grid', () => {
    assert.deepEqual(analyse('ping-pong-abcd\nabc\npi-ng\npi').puzzles[0].words, ['abc', 'pi-ng', 'pi']);
  });

  it('keeps a missing phrase that has as many parts as the grid has rows', () => {
    for (const phrase of ['live-and-let-die', 'salt-free-diet-plans']) {
      const { words } = analyse(`catx-dogx-henx-owlx\ncat\n${phrase}\ndog`).puzzles[0];
      assert.deepEqual(words, ['cat', phrase, 'dog']);
    }
  });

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
