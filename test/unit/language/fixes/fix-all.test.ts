import assert from 'node:assert/strict';
import { readdirSync } from 'node:fs';
import fc from 'fast-check';
import { generateContestData } from '../../../../src/contest/test-data';
import { Random } from '../../../../src/core/random';
import { applyEdits, composeEdits } from '../../../../src/format/text/edit';
import { analyse } from '../../../../src/language/analyse';
import { fixAll } from '../../../../src/language/fixes/fix-all';
import { fixture, fixturePath, SAMPLE } from '../../support/fixtures';
import { sweep } from '../../support/sweep';
import { everySingleEdit, smallFile } from '../../support/typos';

const fixed = (text, options = {}) => applyEdits(text, fixAll(text, options));

describe('fixAll', () => {
  it('has nothing to do in a clean file', () => assert.deepEqual(fixAll(SAMPLE, { strict: true }), []));

  it('fixes counts, case and repeats whose edits collide', () => {
    const text = SAMPLE.replace(/^2/, '1')
      .replace('5\nWORD\n', '7\nword\nWord\nword\n')
      .replace('3 7', '7 3');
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

  const BATS = 'BATX\nQDOG\nHENZ\n\n';
  for (const [loss, text] of [
    ['a file that was cut short', SAMPLE.slice(0, SAMPLE.indexOf('UNDERFUND'))],
    ['a lost word', SAMPLE.replace('SEARCH\n', '')],
    ['a lost puzzle', SAMPLE.replace('2', '3')],
    ['a lost column', '1\n3 5\nABCD\nEFGH\nIJKL\n1\nABC\n'],
    ['a lost column of a plain grid', `3x5\n${BATS}bat\n`],
    ['a lost word of a plain list', `${BATS}3\nbat\ndog\n`],
    ['a second clue', `${BATS}bat: flies at night\ndog: barks\nbat: hits a ball\n`],
    ['the only clue', `${BATS}bat\ndog: barks\nbat: hits a ball\n`],
    ['a second spelling', `${BATS}bat\ndog\nb-at\n`],
    ['half of a contest word', '1\n3 3\nABC\nDEF\nGHI\n1\nABC\nABC\n'],
    ['half of a plain word', 'B O N B O N\nQ D O G X Z\n\ndog\nbon\nbon\n'],
  ]) {
    it(`leaves ${loss} as it is`, () => {
      assert.equal(fixed(text), text);
      assert.ok(analyse(text).problems[0].fixes().length > 0);
    });
  }

  it('removes the spare copies beside one that has a clue of its own', () => {
    const kept = `${BATS}bat: flies\ndog: barks\nbat: hits\n`;
    assert.equal(fixed(`${kept}dog: barks\nbat\n`), kept);
  });

  it('never drops a line of letters that has no copy, nor lowers a number but for a copy, after any single edit', () => {
    const random = new Random(2);
    const letterLines = (text) => text.toUpperCase().match(/^[A-Z]+$/gm);
    const total = (text) => text.match(/\d+/g).reduce((sum, number) => sum + Number(number), 0);
    const files = [1, 1, 2].map((count) => smallFile(random, count));
    for (const typed of files.flatMap((text) => everySingleEdit(text, '19q \n'))) {
      const after = fixed(typed);
      assert.deepEqual(new Set(letterLines(after)), new Set(letterLines(typed)), typed);
      const copiesRemoved = letterLines(typed).length - letterLines(after).length;
      assert.ok(total(after) >= total(typed) - copiesRemoved, typed);
    }
  });

  it('removes a repeat without touching the rest of the puzzle, however it was saved', () => {
    for (const name of readdirSync(fixturePath('saved'))) {
      const text = fixture('saved', name);
      for (const { start, end } of analyse(text).puzzles[0].source.words.slice(0, 3)) {
        const typed = `${text.slice(0, end)}\n${text.slice(start)}`;
        const repeats = analyse(typed).problems.filter(({ code }) => code === 'word-duplicate');
        for (const { edits } of repeats.flatMap(({ fixes }) => fixes()))
          assert.match(edits.map((edit) => edit.text).join(''), /^(?:\d+|,|- |\s+@words)*$/, typed);
      }
    }
  });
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
    fc.assert(law, sweep(300));
  });
});
