import assert from 'node:assert/strict';
import { formatDocument } from '../../../../../src/format/edits/format-document';
import { parse } from '../../../../../src/format/parse';
import { applyEdits } from '../../../../../src/format/text/edit';
import { expectProblems } from '../../../support/expect-problems';
import { AMBIGUOUS } from '../../../support/file-kinds';
import { meaningOf, problemCodes } from '../../../support/meaning';

/** Lines are parted by `/`. Each puzzle reads as `title: rows words`. */
const linesOf = (text) => text.replaceAll('/', '\n');
const readingOf = (text) =>
  meaningOf(text)
    .map(({ title, rows, words }) =>
      `${title ? `${title}: ` : ''}${rows?.join('-') ?? 'broken'} ${words.join()}`.trim(),
    )
    .join(' | ');
const placesOf = (text) =>
  parse(text).problems.map(({ code, span }) => `${code} ${text.slice(span.start, span.end)}`);
const afterFixes = (text) =>
  parse(text)
    .problems[0].fixes()
    .map(({ edits }) => applyEdits(text, edits));

describe('the plain layout', () => {
  it('survives a line that is only a row label', () => {
    assert.deepEqual(placesOf(linesOf('C A T/D O G/R0')), ['not-a-letter 0']);
  });

  it('does not take a first row that is broken in two for a title', () => {
    const text = linesOf('MAN/GOXQL/PZKVBTWE/EJIDRHFM/AYWCUSNO//Words: yw, dr');
    assert.deepEqual(placesOf(text), ['row-length MAN', 'row-length GOXQL']);
  });

  it('reports each of several lines that are skipped among the words', () => {
    assert.deepEqual(placesOf(linesOf('C A T/D O G//cat/date: a fruit/time: a clock/dog')), [
      'skipped-line date: a fruit',
      'skipped-line time: a clock',
    ]);
  });

  it('points inside the borders of a numbered grid', () => {
    expectProblems(`
      1 | C A T |
      2 | D 0 G |
            ^ error not-a-letter: Expected a letter; found the digit 0, which looks like the letter O.
      3 | P I |
          ^^^ error row-length: This row has 2 letters; the other rows have 3.
    `);
  });

  it("edits and formats a word processor's lines one by one", () => {
    const text = 'HORSE\v\vCATSX\vDOGSY\v\vcat';
    assert.equal(readingOf(afterFixes(text)[1]), 'HORSE-CATSX-DOGSY cat');
    assert.equal(applyEdits(text, formatDocument(text, parse(text))), 'HORSE\n\nCATSX\nDOGSY\n\ncat\n');
  });

  it('fixes a size line in its own style, and a look-alike in its own case', () => {
    assert.deepEqual(afterFixes('3 x 4\nC A T\nD O G'), ['2 x 3\nC A T\nD O G']);
    assert.deepEqual(afterFixes('c а t\nd o g'), ['c a t\nd o g']);
  });

  for (const [what, text, readings] of AMBIGUOUS) {
    it(`warns of ${what}, and its fixes settle it`, () => {
      assert.deepEqual(problemCodes(linesOf(text)), ['ambiguous-layout']);
      const fixed = afterFixes(linesOf(text));
      assert.deepEqual(fixed.map(readingOf), readings);
      assert.ok(!fixed.flatMap(problemCodes).includes('ambiguous-layout'));
    });
  }
});
