import assert from 'node:assert/strict';
import { judge } from '../../../../src/contest/judge/judge';
import { diagnoseFailures } from '../../../../src/contest/judge/pattern';
import { generateContestData } from '../../../../src/contest/test-data';
import { Random } from '../../../../src/core/random';
import { SAMPLE, SAMPLE_ANSWER } from '../../support/fixtures';
import { solutionsOf } from '../../support/solutions';
import { BUGS, outputOf, right } from '../../support/wrong-solutions';

const DATA = generateContestData({ count: 10, seed: 1 });

function diagnose(output, input = DATA) {
  const solutions = solutionsOf(input);
  return diagnoseFailures([{ solutions, mistakes: judge(solutions, output, { tokens: true }).mistakes }]);
}

describe('the failure pattern', () => {
  for (const [bug, ...traits] of [
    ['wrap-L', 'L', 'wraps'],
    ['laps-column', 'D', 'laps'],
    ['last-row', 'last-row'],
    ['length-100', 'long'],
    ['rows-3', 'few-rows'],
    ['words-200', 'late-in-list'],
    ['short-line-U', 'U', 'many-laps'],
    ['repeated-word', 'repeated-word'],
  ]) {
    it(`is ${traits.join(' and ')} for a solution that fails ${bug}`, () =>
      assert.deepEqual(diagnose(outputOf(BUGS[bug][0], DATA)).pattern.traits, traits));
  }

  it('is the shape of the grid for a solution that is right only in square ones', () => {
    const input = [
      [5, 5],
      [4, 7],
      [7, 4],
      [8, 8],
      [5, 6],
      [6, 5],
      [3, 3],
    ].map(([rows, columns], seed) =>
      generateContestData({ count: 1, seed, size: { rows, columns } }).replace(/^1\n/, ''),
    );
    const data = `${input.length}\n${input.join('')}`;
    const solutions = solutionsOf(data);
    let puzzle = -1;
    const output = outputOf(right, data).replace(/^.*\n/gm, (line) => {
      if (!/^[RDLU] /.test(line)) {
        if (line.trim()) puzzle++;
        return line;
      }
      return solutions[puzzle].grid.rows === solutions[puzzle].grid.columns ? line : '';
    });
    assert.deepEqual(diagnose(output, data).pattern.traits, ['oblong-grid']);
  });

  it('counts the words on both sides', () => {
    const input = '1\n3 3\nABC\nDEF\nGHI\n5\nACB\nDFE\nIHG\nBCA\nADG\n';
    assert.equal(
      diagnose(outputOf(BUGS['wrap-L'][0], input), input).headline,
      'Both failures run left and wrap; the other 3 words pass.',
    );
  });

  it('is none for failures that share nothing', () => {
    const random = new Random(1);
    for (const share of [0.005, 0.05, 0.5]) {
      const output = outputOf(right, DATA).replace(/^[RDLU] .*\n/gm, (line) =>
        random.fraction() < share ? '' : line,
      );
      assert.deepEqual(diagnose(output), { pattern: null, headline: undefined }, `share ${share}`);
    }
  });

  it('is none if all words pass or all fail, though a shared cause is named', () => {
    assert.deepEqual(diagnose(SAMPLE_ANSWER, SAMPLE), { pattern: null, headline: undefined });
    const { pattern, headline } = diagnose(
      SAMPLE_ANSWER.replace(/ \d+/g, (n) => ` ${n - 1}`),
      SAMPLE,
    );
    assert.equal(pattern, null);
    assert.match(headline, /^All 7 wrong answers make one mistake\. Rows and columns count from 1/);
  });

  it('is not hinted at if it fits much of what passes', () => {
    const random = new Random(1);
    const output = outputOf(right, DATA).replace(/^[RD] .*\n/gm, (line) =>
      random.fraction() < 0.35 ? '' : line,
    );
    assert.deepEqual(diagnose(output), { pattern: null, headline: undefined });
  });

  it('names the direction in which a shared mistake is made', () => {
    const { headline } = diagnose(outputOf(right, DATA).replace(/^U (\d+) (\d+)/gm, 'U $2 $1'));
    assert.match(headline, /^All \d+ failures run up; .* The row comes first/);
  });

  it('is only hinted at if some words with the traits pass', () => {
    const { pattern, headline } = diagnose(outputOf(BUGS.reversal[0], DATA));
    assert.equal(pattern, null);
    assert.match(
      headline,
      /spell another listed word backwards; so do only \d+ of the \d+ words that pass\.$/,
    );
  });
});
