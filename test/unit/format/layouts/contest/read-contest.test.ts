import assert from 'node:assert/strict';
import fc from 'fast-check';
import { Random } from '../../../../../src/core/random';
import { formatDocument } from '../../../../../src/format/edits/format-document';
import { parse } from '../../../../../src/format/parse';
import { applyEdits } from '../../../../../src/format/text/edit';
import { positionFinder } from '../../../../../src/format/text/span';
import { analyse } from '../../../../../src/language/analyse';
import { answersOf } from '../../../../../src/language/views/puzzle-view';
import { expectProblems } from '../../../support/expect-problems';
import { fixture, SAMPLE, SAMPLE_ANSWER } from '../../../support/fixtures';
import { sweep } from '../../../support/sweep';
import { everySingleEdit, smallFile } from '../../../support/typos';

const LINES = SAMPLE.trimEnd().split('\n');
const [FIRST_ANSWER, SECOND_ANSWER] = SAMPLE_ANSWER.split(/(?=Word search)/);
const SECOND_SIZE_LINE = 15;

function edited(line, ...replacement) {
  return `${LINES.toSpliced(line - 1, 1, ...replacement).join('\n')}\n`;
}

function found(text) {
  const positionOf = positionFinder(text);
  return analyse(text).problems.map(({ code, span }) => `${code} ${positionOf(span.start).line + 1}`);
}

describe('the contest layout', () => {
  for (const [name, text] of Object.entries({
    'as it is': SAMPLE,
    'as pasted': fixture('contest', 'sample-pasted.wsp'),
    'from Windows': `\ufeff${SAMPLE.trimEnd().replaceAll('\n', '\r\n')}`,
    'with blank lines, tabs and comments': `# mine\n${SAMPLE.replaceAll('\n', '\n\n').replace('3 7', '@title Two\n3\t7')}`,
  })) {
    it(`solves the sample ${name}`, () => {
      assert.deepEqual(found(text), []);
      assert.equal(answersOf(analyse(text)), SAMPLE_ANSWER);
    });
  }

  it('points at the short row, and at nothing else', () => {
    expectProblems(`
      1
      3 4
      WORD
      ABC
      ^^^ error row-length: This row has 3 letters; the size line says 4.
      EFGH
      1
      WORD
    `);
  });

  it('names a character that only looks like a letter', () => {
    expectProblems(`
      1
      3 4
      WORD
      АBCD
      ^ error not-a-letter: Expected a letter from A to Z; found the Cyrillic letter А (U+0410), which looks like the letter A.
      EFGH
      1
      W0RD
       ^ error not-a-letter: Expected a letter from A to Z; found the digit 0, which looks like the letter O.
    `);
  });

  it('gives a directive to the puzzle below it, or from above the count to all', () => {
    const { puzzles } = analyse(`@wrap off\n${SAMPLE.replace('3 7', '@directions all\n3 7')}`);
    assert.deepEqual(
      puzzles.map(({ rules }) => [rules.directions.length, rules.wrap]),
      [
        [4, false],
        [8, false],
      ],
    );
  });

  const MISTAKES = [
    ['a heading above the count', 1, ['Sample Input', '2'], 'puzzle-count 1'],
    ['a puzzle count in words', 1, ['two'], 'puzzle-count 1'],
    ['no puzzle count', 1, [], 'puzzle-count 1'],
    ['rows and columns swapped', 2, ['12 6'], 'row-count 2'],
    ['a size line in words', 2, ['six twelve'], 'size-line 2'],
    ['half a size line', 15, ['3'], 'size-line 15'],
    ['no first size line', 2, [], 'size-line 2'],
    ['no second size line', 15, [], 'size-line 15'],
    ['a size line twice', 15, ['3 7', '3 7'], 'row-count 15'],
    ['a lost row', 3, [], 'row-count 2'],
    ['a row of digits', 5, ['123456789012'], 'not-a-letter 5'],
    ['a spaced row', 5, ['K P E P S O R T H G I N'], 'not-a-letter 5'],
    ['a row broken in two', 5, ['KPEPS', 'ORTHGIN'], 'row-length 5'],
    ['no word count', 9, [], 'word-count 9'],
    ['no last word count', 19, [], 'word-count 19'],
    ['a word count in words', 9, ['five'], 'word-count 9'],
    ['two numbers as the word count', 9, ['5 5'], 'word-count 9'],
    ['a word of digits', 11, ['123'], 'not-a-letter 11'],
    ['a lost word', 11, [], 'word-count 9'],
  ];
  for (const [name, line, replacement, problem] of MISTAKES) {
    it(`gives one problem for ${name}`, () =>
      assert.deepEqual(found(edited(line, ...replacement)), [problem]));
  }

  it('is never taken for another layout after a single edit, even in a file of one small puzzle', () => {
    const random = new Random(1);
    const files = ['1\n3 3\nABC\nDEF\nGHI\n1\nBCA\n', '1\n3 4\nABCD\nEFGH\nIJKL\n1\nABC\n'];
    for (let made = 0; made < 4; made++) files.push(smallFile(random, made % 5 === 0 ? 2 : 1));
    for (const typed of files.flatMap((text) => everySingleEdit(text)))
      assert.equal(parse(typed).layout.name, 'contest', typed);
  });

  it('gives at most one problem for any one keystroke, and solves the other puzzle', () => {
    const keystroke = fc.record({
      line: fc.integer({ min: 2, max: LINES.length }),
      at: fc.nat(),
      removed: fc.nat(1),
      typed: fc.constantFrom('', '0', '7', ' ', 'Q', '-', '?', ',', 'é'),
    });
    const law = fc.property(keystroke, ({ line, at, removed, typed }) => {
      const old = LINES[line - 1];
      const column = at % (old.length + 1);
      const changed = old.slice(0, column) + typed + old.slice(column + removed);
      // Another letter in the grid is no format mistake, and may lose several words.
      fc.pre(!(typed === 'Q' && changed.length === old.length));
      const text = edited(line, changed);
      const analysis = analyse(text);
      assert.equal(analysis.layout.name, 'contest');
      assert.ok(analysis.problems.length <= 1, `${changed}: ${found(text)}`);
      assert.ok(answersOf(analysis).includes(line < SECOND_SIZE_LINE ? SECOND_ANSWER : FIRST_ANSWER));
    });
    fc.assert(law, sweep(600));
  });

  it('gives one problem, whose fix restores the file, for a typo of a line beside a number', () => {
    const isNumeric = (line) => /\d/.test(line);
    const typos = LINES.slice(1).flatMap((next, at) => {
      const line = LINES[at];
      const stray = [line, '0', next];
      const beside = [[`${line} ${next}`], [line + next], [next, line]];
      const replacements = isNumeric(line) || isNumeric(next) ? [stray, ...beside] : [stray];
      return replacements.map((lines) => `${LINES.toSpliced(at, 2, ...lines).join('\n')}\n`);
    });
    for (const text of [...typos, SAMPLE.replace('6 12', '6\n12'), SAMPLE.replace('3 7', '3\n7')]) {
      const analysis = analyse(text);
      assert.equal(analysis.problems.length, 1, text + found(text));
      assert.equal(answersOf(analysis), SAMPLE_ANSWER, text);
      assert.deepEqual(formatDocument(text, analysis), [], text);
      assert.equal(applyEdits(text, analysis.problems[0].fixes()[0].edits), SAMPLE, text);
    }
  });

  it('gives one problem, whose fix restores the file, for a word line that is doubled, joined or broken', () => {
    const typos = [9, 10, 11, 12].flatMap((at) => {
      const [word, next] = LINES.slice(at);
      return [[word, word, next], [word + next], [word.slice(0, 2), word.slice(2), next]].map(
        (lines) => `${LINES.toSpliced(at, 2, ...lines).join('\n')}\n`,
      );
    });
    for (const text of typos) {
      assert.match(found(text).join(), /^word-count 1[0-4]$/, text);
      assert.equal(applyEdits(text, analyse(text).problems[0].fixes()[0].edits), SAMPLE, text);
    }
  });

  it('keeps a comment between the halves of a broken word', () => {
    const word = LINES[9];
    const text = `${LINES.toSpliced(9, 1, word.slice(0, 2), '# note', word.slice(2)).join('\n')}\n`;
    const fixed = applyEdits(text, analyse(text).problems[0].fixes()[0].edits);
    assert.equal(fixed, `${LINES.toSpliced(10, 0, '# note').join('\n')}\n`);
  });

  it('does not call a good word the second copy of an invalid one', () => {
    const word = LINES[9];
    const text = `${LINES.toSpliced(9, 0, `${word.slice(0, 2)}-${word.slice(2)}`).join('\n')}\n`;
    assert.ok(found(text).some((problem) => problem.startsWith('not-a-letter')));
    assert.doesNotMatch(analyse(text).problems[0].message, /listed twice/);
  });

  it('has one problem at the end of each line while the sample is being typed', () => {
    for (let typed = 1; typed < LINES.length; typed++) {
      const text = `${LINES.slice(0, typed)
        .join('\n')
        .replace(/^2/, typed < SECOND_SIZE_LINE ? '1' : '2')}\n`;
      assert.equal(found(text).length, typed === SECOND_SIZE_LINE - 1 ? 0 : 1, text);
    }
  });

  it('has one problem in the middle of a row, and before the last puzzles are written', () => {
    assert.deepEqual(found('1\n3 4\nABCD\nEF'), ['row-length 4']);
    assert.deepEqual(found(LINES.slice(0, 11).join('\n')), ['word-count 9']);
  });

  it('treats counts as claims, and shows only the first 500 problems', () => {
    const { problems, moreProblems } = analyse(`1\n999999999999 3\n${'A?C\n'.repeat(2000)}1\nABC\n`);
    assert.deepEqual([problems.length, moreProblems, problems[0].code], [500, 1501, 'row-count']);
  });
});
