import assert from 'node:assert/strict';
import fc from 'fast-check';
import { solve } from '../../../../src/core/puzzle';
import { convert } from '../../../../src/format/edits/convert';
import { LAYOUT_NAMES } from '../../../../src/format/layouts/names';
import { LAYOUTS } from '../../../../src/format/layouts/registry';
import { parse } from '../../../../src/format/parse';
import { anyValidFile } from '../../support/any-plain';
import { sweep } from '../../support/sweep';

const converted = (text, target) => convert(text, parse(text), LAYOUTS[target]);
const PETS = '# easy\nPets\n\nc a t\nd o g\n\nWords: cat, dog\n';

describe('convert', () => {
  it('never changes an answer', () => {
    const answers = (text) => parse(text).puzzles.map((puzzle) => solve(puzzle));
    fc.assert(
      fc.property(anyValidFile, fc.constantFrom(...LAYOUT_NAMES), ({ text }, target) => {
        const result = converted(text, target);
        assert.deepEqual([parse(result.text).layout.name, answers(result.text)], [target, answers(text)]);
      }),
      sweep(80),
    );
  });

  it('keeps rules, titles and other text where the layout can', () => {
    assert.equal(
      converted(PETS, 'dash').text,
      '# easy\n# Words:\n@title Pets\n@directions all\nCAT-DOG\ncat,dog\n',
    );
  });

  it("says what a judge's bytes leave out", () => {
    assert.deepEqual(converted(PETS, 'contest'), {
      text: '1\n@directions all\n@wrap off\n2 3\nCAT\nDOG\n2\nCAT\nDOG\n',
      notes: [
        'Left out 1 title.',
        'Left out 1 comment.',
        'Left out 1 line of other text, such as labels.',
        'Changed small letters to capitals.',
        "Kept the rules as directives, which a judge's validator refuses.",
      ],
    });
  });

  it('converts a huge file whole, and still reads back its unusual puzzles', () => {
    const text = `10002\n${'2 3\nCAT\nXYZ\n1\nCAT\n'.repeat(10_002)}`;
    const file = parse(text);
    assert.equal(convert(text, file, LAYOUTS.dash).text.match(/^CAT-XYZ$/gm).length, 10_002);
    const puzzles = file.puzzles.with(-1, { ...file.puzzles.at(-1), words: ['A;B'] });
    assert.match(convert(text, { ...file, puzzles }, LAYOUTS.dash).refusal, /^Puzzle 10002 would change/);
  });

  const CONTEST_RULES = '@directions straight\n@wrap on\n';
  for (const [text, target, reason] of [
    ['C A T', 'dash', /has one row/],
    ['C A T\nD O G\nX-ray\ncat', 'contest', /"X-ray", but a contest word holds letters only/],
    [`${CONTEST_RULES}C A F E\nD O G S\ncafé`, 'contest', /A to Z, and it lists "café"/],
    [`${CONTEST_RULES}A Ñ O\nD O G`, 'contest', /its grid has others/],
    [`${CONTEST_RULES}E V E\nD O G\neve`, 'contest', /no palindromes/],
    ['İ L K\nD O G\nilk', 'contest', /would change its meaning/],
    ['C A T\nD O\nP I G', 'plain', /error to fix first. This row has 2 letters/],
    ['', 'plain', /no puzzle/],
  ] as const) {
    it(`refuses with ${reason}`, () => assert.match(converted(text, target).refusal, reason));
  }
});
