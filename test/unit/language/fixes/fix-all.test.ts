import assert from 'node:assert/strict';
import fc from 'fast-check';
import { generateContestData } from '../../../../src/contest/test-data';
import { applyEdits } from '../../../../src/format/text/edit';
import { composeEdits } from '../../../../src/language/fixes/compose-edits';
import { fixAll } from '../../../../src/language/fixes/fix-all';
import { SAMPLE } from '../../support/fixtures';

const fixed = (text, options = {}) => applyEdits(text, fixAll(text, options));

describe('fixAll', () => {
  it('has nothing to do in a clean file', () => assert.deepEqual(fixAll(SAMPLE, { strict: true }), []));

  it('fixes counts, case and repeats whose edits collide', () => {
    const text = SAMPLE.replace(/^2/, '9').replace('WORD\n', 'word\nWord\nword\n').replace('3 7', '7 3');
    assert.equal(fixed(text), SAMPLE);
  });

  it('removes repeats from a list on one line', () => {
    assert.equal(fixed('C A T\nD O G\n\ncat, cat, dog, cat, dog\n'), 'C A T\nD O G\n\ncat, dog\n');
  });

  it('fixes more problems than a file shows', () => {
    const clean = generateContestData({ count: 60, seed: 1 });
    const untidy = `\ufeff${clean.toLowerCase().replace(/\d+/g, '0$&').replaceAll('\n', ' \r\n\r\n\t').trimEnd()}`;
    assert.equal(fixed(untidy, { strict: true }), clean);
  });

  it('removes any number of repeats', () => {
    assert.equal(fixed(SAMPLE.replace('2\nAGE\n', `2001\n${'AGE\n'.repeat(2000)}`)), SAMPLE);
  });

  it('reaches a safe fix behind 500 errors that have none', () => {
    const text = `1\n3 3\nABC\nDEF\nGHI\n601\n${'AB?\n'.repeat(600)}abc\n`;
    assert.equal(fixed(text), text.replace('abc', 'ABC'));
  });

  for (const [typo, text] of [
    ['was lost', SAMPLE.replace('CODETRY\n', '')],
    ['was pasted twice', SAMPLE.replace('CODETRY\n', 'CODETRY\nCODETRY\n')],
    ['slipped into the list', SAMPLE.replace('CODETRY\n2\n', '2\nCODETRY\n')],
  ]) {
    it(`does not hide a row that ${typo}`, () => assert.equal(fixed(text), text));
  }
});

describe('composeEdits', () => {
  it('does what two rounds of edits do', () => {
    const steps = fc.array(fc.tuple(fc.nat(3), fc.nat(3), fc.string({ maxLength: 3 })));
    const editsTo = (text, drawn) => {
      let end = 0;
      return drawn
        .map(([skipped, length, inserted]) => ({
          start: (end += skipped),
          end: (end += length),
          text: inserted,
        }))
        .filter((edit) => edit.end <= text.length);
    };
    const law = fc.property(fc.string({ minLength: 12 }), steps, steps, (text, firstSteps, secondSteps) => {
      const first = editsTo(text, firstSteps);
      const middle = applyEdits(text, first);
      const second = editsTo(middle, secondSteps);
      assert.equal(applyEdits(text, composeEdits(first, middle, second)), applyEdits(middle, second));
    });
    fc.assert(law, { seed: 1, numRuns: 1000 });
  });
});
