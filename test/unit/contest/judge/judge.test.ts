import assert from 'node:assert/strict';
import fc from 'fast-check';
import { judge } from '../../../../src/contest/judge/judge';
import { minimalInput } from '../../../../src/contest/test-input';
import { writeReport } from '../../../../src/format/reports/report';
import { fixture, SAMPLE, SAMPLE_ANSWER } from '../../support/fixtures';
import { solutionsOf } from '../../support/solutions';
import { sweep } from '../../support/sweep';

const sample = solutionsOf(SAMPLE);
const SEARCH = 'U 4 3 SEARCH\n';
const HEADING = 'Word search puzzle #2:\n';
const [FIRST, SECOND] = SAMPLE_ANSWER.split(/(?=Word search)/);
const edited = (from, to) => SAMPLE_ANSWER.replace(from, to);

function summary(output, solutions = sample) {
  const { verdict, mistakes } = judge(solutions, output);
  return [verdict, ...mistakes.map(({ line, kind, puzzle, word }) => `${line} ${kind} ${puzzle} ${word}`)];
}

describe('judge', () => {
  it('accepts the right output', () => assert.deepEqual(summary(SAMPLE_ANSWER), ['accepted']));

  for (const [line, kind] of [
    ['U 3 2 SEARCH', 'zero-based'],
    ['U 3 4 SEARCH', 'swapped'],
    ['L 3 4 SEARCH', 'swapped'],
    ['D 5 3 SEARCH', 'reversed'],
    ['U 5 3 SEARCH', 'reversed'],
    ['L 4 3 SEARCH', 'direction'],
    ['N 4 3 SEARCH', 'direction'],
    ['R 99 -1 SEARCH', 'other'],
    ['u 4 3 SEARCH', 'other'],
    ['U 04 3 SEARCH', 'other'],
    ['U 43 SEARCH', 'other'],
    ['U 4 3 SEARCX', 'other'],
    ['NOT FOUND SEARCH', 'other'],
    ['SEARCH (4,3) up', 'other'],
  ]) {
    it(`calls "${line}" ${kind}`, () => {
      assert.deepEqual(summary(edited(SEARCH, `${line}\n`)), ['wrong', `3 ${kind} 1 SEARCH`]);
    });
  }

  it('gives both paths, and what the claimed one spells', () => {
    assert.deepEqual(judge(sample, edited(SEARCH, 'U 3 2 SEARCH\n')).mistakes, [
      {
        puzzle: 1,
        word: 'SEARCH',
        wordIndex: 1,
        line: 3,
        span: { start: 34, end: 46 },
        kind: 'zero-based',
        message:
          'Rows and columns count from 1, not from 0. SEARCH runs up from row 4, column 3, wrapping once. ' +
          'The path up from row 3, column 2 spells PWAWEA.',
        expected: { row: 3, column: 2, direction: 'U', length: 6 },
        claimed: { row: 2, column: 1, direction: 'U', length: 6 },
      },
    ]);
  });

  it('gives no claimed path outside the grid', () => {
    const [{ claimed, message }] = judge(sample, edited(SEARCH, 'U 7 3 SEARCH\n')).mistakes;
    assert.equal(claimed, undefined);
    assert.match(message, /The 6×12 grid has no row 7, column 3\.$/);
  });

  for (const [typo, output, ...mistakes] of [
    ['a lost answer', edited(SEARCH, ''), '3 missing 1 SEARCH'],
    ['a lost heading', edited(HEADING, ''), '8 missing 2 null'],
    ['a lost first puzzle', SECOND, '1 missing 1 null'],
    ['a lost last puzzle', FIRST, '8 missing 2 null'],
    ['no output', '', '1 missing 1 null', '1 missing 2 null'],
    ['a repeated answer', edited(SEARCH, SEARCH + SEARCH), '4 extra 1 SEARCH'],
    ['a repeated puzzle', FIRST + FIRST + SECOND, '8 extra 1 null'],
    ['a puzzle too many', SAMPLE_ANSWER + SECOND.replace('#2', '#3'), '12 extra 2 null'],
    ['debugging lines', edited(SEARCH, `i=1\ni=2\n${SEARCH}`), '3 extra 1 null'],
    ['a prompt', `Enter the count:\n${SAMPLE_ANSWER}`, '1 extra null null'],
    ['another heading', edited(HEADING, 'Case 2:\n'), '8 other 2 null'],
    ['a heading in capitals', edited(HEADING, HEADING.toUpperCase()), '8 other 2 null'],
    ['a number that never rises', edited('#2', '#1'), '8 other 2 null'],
    ['numbers from 0', edited('#1', '#0').replace('#2', '#1'), '1 other 1 null', '8 other 2 null'],
    ['a moved answer', edited('R 1 4 WORD\n', '').replace('\n\n', '\nR 1 4 WORD\n\n'), '6 other 1 WORD'],
    ['swapped puzzles', SECOND + FIRST, '1 other 2 null'],
  ]) {
    it(`counts ${typo} once`, () => assert.deepEqual(summary(output), ['wrong', ...mistakes]));
  }

  for (const [typo, output, ...mistakes] of [
    ['CRLF', SAMPLE_ANSWER.replaceAll('\n', '\r\n'), '1 format null null'],
    ['a byte order mark', `\ufeff${SAMPLE_ANSWER}`, '1 format null null'],
    ['a trailing space', edited('SEARCH', 'SEARCH '), '3 format 1 SEARCH'],
    ['a leading space', edited(SEARCH, ` ${SEARCH}`), '3 format 1 SEARCH'],
    ['a tab', edited('U 4', 'U\t4'), '3 format 1 SEARCH'],
    ['a spaced heading', edited('#2', '# 2'), '8 format 2 null'],
    ['no blank lines', SAMPLE_ANSWER.replaceAll('\n\n', '\n'), '7 format 1 null', '10 format 2 null'],
    ['a blank line too many', edited(SEARCH, `${SEARCH}\n`), '4 format 1 null'],
    ['lines run together', SAMPLE_ANSWER.replaceAll('\n', ''), '1 format null null'],
  ]) {
    it(`calls ${typo} a matter of format`, () => assert.deepEqual(summary(output), ['format', ...mistakes]));
  }

  it('escapes control characters that it quotes', () => {
    assert.match(judge(sample, `\x1b[2J\n${SAMPLE_ANSWER}`).mistakes[0].message, /"\\u001b\[2J"/);
  });

  it('makes one mistake of endless debugging lines', () => {
    assert.deepEqual(summary(SAMPLE_ANSWER + 'x\n'.repeat(300_000)), ['wrong', '12 extra 2 null']);
  });

  const body = SAMPLE.slice(2);
  for (const [name, input] of [
    ['crowded data', fixture('contest', 'crowded.wsp')],
    ['puzzles that share their words', `6\n${body.repeat(3)}`],
    ['a word listed twice', '1\n3 3\nABC\nDEF\nGHI\n3\nABC\nDEF\nABC\n'],
  ]) {
    it(`finds one mistake for any one line or puzzle lost from the output of ${name}`, () => {
      const solutions = solutionsOf(input);
      const right = writeReport(solutions, 'contest');
      for (const parts of [right.split(/(?<=\n)/), right.split(/(?=Word search)/)]) {
        for (const [index, part] of parts.entries()) {
          const kinds = judge(solutions, parts.toSpliced(index, 1).join('')).mistakes.map(({ kind }) => kind);
          assert.deepEqual(kinds, [part === '\n' ? 'format' : 'missing'], `without part ${index}: ${part}`);
        }
      }
    });
  }

  it('accepts only the right text, and places a mistake in any other', () => {
    const piece = fc.oneof(
      fc.constantFrom(...SAMPLE_ANSWER.split(/(?<=\n)/), '\r', ' '),
      fc.string({ unit: 'binary' }),
    );
    const splice = fc.tuple(fc.nat(SAMPLE_ANSWER.length), fc.nat(60), fc.array(piece, { maxLength: 6 }));
    const law = fc.property(splice, ([at, removed, pieces]) => {
      const output = SAMPLE_ANSWER.slice(0, at) + pieces.join('') + SAMPLE_ANSWER.slice(at + removed);
      const { verdict, mistakes } = judge(sample, output);
      assert.equal(verdict === 'accepted', output === SAMPLE_ANSWER);
      assert.equal(verdict === 'accepted', mistakes.length === 0);
      assert.equal(
        verdict === 'wrong',
        mistakes.some(({ kind }) => kind !== 'format'),
      );
      for (const { span } of mistakes) assert.ok(span.start <= span.end && span.end <= output.length);
    });
    fc.assert(law, sweep(1000));
  });
});

describe('minimalInput', () => {
  it('is that puzzle with that one word', () => {
    assert.equal(minimalInput(sample[1], 'AGE'), '1\n3 7\nUCFAEHT\nKNIGHTS\nCODETRY\n1\nAGE\n');
  });
});

describe('judge, by tokens', () => {
  const byTokens = (output) => {
    const { verdict, mistakes } = judge(sample, output, { tokens: true });
    return [verdict, ...mistakes.map(({ line, kind, word }) => `${line} ${kind} ${word}`)];
  };
  const untidy = (text) => `\ufeff${text.toLowerCase().replaceAll('\n\n', '\n').replaceAll('\n', ' \r\n')}`;

  it('ignores case and the amount of white space', () => {
    for (const output of [untidy(SAMPLE_ANSWER), SAMPLE_ANSWER.replace(/\s+/g, '\t')]) {
      assert.deepEqual(byTokens(output), ['accepted'], JSON.stringify(output));
    }
  });

  it('names only the real mistakes, wherever the line ends are', () => {
    const wrong = edited('U 4 3', 'U 3 2');
    assert.deepEqual(byTokens(untidy(wrong)), ['wrong', '3 zero-based SEARCH']);
    assert.deepEqual(byTokens(wrong.replace(/\s+/g, ' ')), ['wrong', '1 zero-based SEARCH']);
  });

  it('refuses tokens that run together, and a no-break space', () => {
    assert.deepEqual(byTokens(edited('U 4 3', 'U4 3')), ['wrong', '3 format SEARCH']);
    assert.deepEqual(byTokens(edited(SEARCH, 'U 4 3 SEARCH\u00a0\n')), ['wrong', '3 other null']);
  });
});

describe('judge, on the positions report', () => {
  const solutions = solutionsOf('@wrap on\ntxca-efgh-ijkl\ncat fe dog\n\nabc-def-ghi\nadg\n');
  const right = writeReport(solutions, 'positions');
  const changed = (from, to) => summary(right.replace(from, to), solutions);

  it('accepts either report', () => {
    assert.equal(solutions.length, 2);
    for (const output of [right, writeReport(solutions, 'contest')]) {
      assert.deepEqual(summary(output, solutions), ['accepted'], JSON.stringify(output));
    }
  });

  it('names each kind of mistake once', () => {
    assert.deepEqual(changed('(1,1)-(1,0)', '(2,2)-(2,1)'), ['wrong', '5 one-based 1 fe']);
    assert.deepEqual(changed('(1,1)-(1,0)', '(1,0)-(1,1)'), ['wrong', '5 reversed 1 fe']);
    assert.deepEqual(changed('going R', 'going L'), ['wrong', '4 direction 1 cat']);
    assert.deepEqual(changed('dog does not exist.\n', ''), ['wrong', '6 missing 1 dog']);
    assert.deepEqual(changed('def', 'dxf'), ['wrong', '8 other 2 null']);
    assert.deepEqual(changed(/\n/g, '\r\n'), ['format', '1 format null null']);
    assert.deepEqual(changed('\n\n', '\n'), ['format', '7 format 1 null']);
  });
});
