import assert from 'node:assert/strict';
import { applyEdits } from '../../../../src/format/text/edit';
import { positionFinder } from '../../../../src/format/text/span';
import { analyse } from '../../../../src/language/analyse';
import { expectProblems } from '../../support/expect-problems';
import { SAMPLE } from '../../support/fixtures';

const strict = { strict: true };
const problemsOf = (text, options = {}) => analyse(text, { ...strict, ...options }).problems;

describe('strict mode', () => {
  it('takes clean data, and leaves an empty file alone', () => {
    assert.deepEqual([problemsOf(SAMPLE), problemsOf('\n')], [[], []]);
  });

  it('refuses the marks of pasted text that the readers forgive', () => {
    for (const text of [SAMPLE.replace('\n', '\v'), SAMPLE.replace('\n', '\n\u200b\n'), `${SAMPLE}\x1a\n`]) {
      assert.match(JSON.stringify(problemsOf(text)), /Expected contest data only/, JSON.stringify(text));
    }
  });

  for (const [text, place, found] of [
    [`\ufeff${SAMPLE}`, '1:1', 'a byte order mark (BOM)'],
    [SAMPLE.replaceAll('\n', '\r\n'), '1:2', 'a carriage return (CR) on 21 lines'],
    [SAMPLE.replaceAll('\n', '\r'), '1:2', 'a carriage return (CR) on 21 lines'],
    [`\n${SAMPLE}`, '1:1', '1 blank line'],
    [SAMPLE.replace('3 7', ' \n\n3 7'), '15:1', '2 blank lines'],
    [`${SAMPLE} `, '22:1', '1 blank line'],
    [` ${SAMPLE}`, '1:1', 'a space'],
    [SAMPLE.replace('AGE', '\tAGE'), '20:1', 'a tab'],
    [SAMPLE.replace('AGE', 'AGE  '), '20:4', '2 spaces'],
    [SAMPLE.replace('3 7', '3  7'), '15:2', '2 spaces'],
    [SAMPLE.replace('3 7', '3\u00a07'), '15:2', 'a no-break space'],
    [SAMPLE.replace('3 7', '3 007'), '15:3', 'a leading zero'],
    [`+0${SAMPLE}`, '1:1', 'a plus sign'],
    [SAMPLE.trimEnd(), '21:15', 'the end of the file'],
  ]) {
    it(`names ${found} at ${place}, and fixes it safely`, () => {
      const [{ code, span, message, fixes }, ...others] = problemsOf(text);
      const { line, column } = positionFinder(text)(span.start);
      assert.deepEqual(
        [code, `${line + 1}:${column + 1}`, message.split('; found ')[1], others],
        ['not-strict', place, `${found}.`, []],
      );
      const [{ edits, safe }] = fixes();
      assert.deepEqual([applyEdits(text, edits), safe], [SAMPLE, true]);
    });
  }

  it('lists every error at once, and warnings as errors', () => {
    expectProblems(
      `
      # mine
      ^^^^^^ error not-strict: Expected contest data only; found a comment.
      01
      ^^ error not-strict: Expected a plain number; found a leading zero.
      @title Tiny
      ^^^^^^^^^^^ error not-strict: Expected contest data only; found a directive.
      3 3
      ABC
        DEF
      ^^ error not-strict: Expected no leading space; found 2 spaces.
      GHI
      1
      abc
      ^^^ error lower-case: The contest uses capitals only; found "abc".
      `,
      strict,
    );
  });

  it('reports a byte order mark that the text leaves out, with no edit to offer', () => {
    const [{ message, fixes }] = problemsOf(SAMPLE, { hasByteOrderMark: true });
    assert.match(message, /byte order mark/);
    assert.equal(fixes, undefined);
  });

  it('checks sizes, letters and placements under a rule flag or a directive too', () => {
    const text = '1\n2 3\nABC\nDEF\n4\nAE\nabc\nÉFD\nABA\n';
    const codes = (found) => found.map(({ code }) => code).filter((code) => code !== 'not-strict');
    const expected = ['contest-limit', 'contest-limit', 'lower-case', 'not-a-letter', 'palindrome'];
    for (const flags of [{ directions: ['R', 'DR'] }, { wrap: false }, { wrap: true, laps: false }])
      assert.deepEqual(codes(problemsOf(text, flags)), expected, JSON.stringify(flags));
    assert.deepEqual(codes(problemsOf(`@directions all\n${text}`)), expected);
    assert.deepEqual(problemsOf('1\n3 3\nABC\nDEF\nGHI\n1\nAEI\n', { directions: ['DR'] }), []);
  });

  it('says once that a file has another layout', () => {
    assert.deepEqual(
      problemsOf('C A T \r\nX Y Z \r\n\r\ncat').map(({ message }) => message),
      ['Expected the contest layout; found the plain layout.'],
    );
  });

  it('counts the carriage returns that an editor hides', () => {
    const [{ message }, ...rest] = analyse(SAMPLE, { strict: true, hiddenCarriageReturns: 2 }).problems;
    assert.deepEqual([message.includes('(CR) on 2 lines'), rest], [true, []]);
  });
});
