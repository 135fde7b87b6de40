import assert from 'node:assert/strict';
import fc from 'fast-check';
import { coverage } from '../../../src/contest/coverage';
import { generateEdgeCaseInput } from '../../../src/contest/data/edge-case-input';
import { edgeCasesOf } from '../../../src/contest/edge-cases';
import { contestPuzzles, generateContestData, MAX_CONTEST_PUZZLES } from '../../../src/contest/test-data';
import { DEFAULT_CONTEST } from '../../../src/core/contest';
import { LIMITS } from '../../../src/format/problems/limits';
import { writeReport } from '../../../src/format/reports/report';
import { analyse } from '../../../src/language/analyse';
import { SAMPLE, SAMPLE_ANSWER } from '../support/fixtures';
import { solutionsOf } from '../support/solutions';
import { BUGS, outputOf, right } from '../support/wrong-solutions';

const EDGE_CASES = edgeCasesOf(DEFAULT_CONTEST);
const missedBy = (text) => coverage([solutionsOf(text)]).missed;

function strictlyRead(text) {
  const { puzzles, problems } = analyse(text, { strict: true });
  assert.deepEqual(problems, []);
  return puzzles;
}

describe('generateContestData', () => {
  const seeds = fc.maxSafeInteger();
  const runs = { seed: 1, numRuns: 25 };

  it('is strictly valid for any count and seed', () => {
    const law = fc.property(fc.integer({ min: 1, max: 25 }), seeds, (count, seed) => {
      assert.equal(strictlyRead(generateContestData({ count, seed })).length, count);
    });
    fc.assert(law, runs);
  });

  it('is strictly valid at any size', () => {
    const sizes = fc.record({
      rows: fc.integer({ min: 3, max: 12 }),
      columns: fc.integer({ min: 3, max: 20 }),
    });
    const law = fc.property(sizes, seeds, ({ rows, columns }, seed) => {
      const puzzles = strictlyRead(generateContestData({ count: 11, seed, size: { rows, columns } }));
      assert.deepEqual(
        puzzles.map(({ grid }) => [grid.rows, grid.columns]),
        Array(11).fill([rows, columns]),
      );
    });
    fc.assert(law, runs);
  });

  it('starts small and grows, and ends with a smaller puzzle than its largest', () => {
    const law = fc.property(seeds, (seed) => {
      const puzzles = contestPuzzles({ seed });
      const sizes = puzzles.map(({ grid, words }) => grid.cells.length + words.join('').length);
      assert.deepEqual([puzzles[0].words.length, puzzles.length > 20], [4, true]);
      assert.ok(sizes.at(-1) < sizes.at(-2) && sizes.at(-2) === Math.max(...sizes));
    });
    fc.assert(law, runs);
  });

  it('covers every edge case with ten puzzles, and every size and wrap with two', () => {
    const law = fc.property(seeds, (seed) => {
      assert.deepEqual(missedBy(generateContestData({ count: 10, seed })), []);
      const left = missedBy(generateContestData({ count: 2, seed }));
      assert.deepEqual(
        left.filter((name) => !['late-decoy', 'false-start'].includes(name)),
        [],
      );
    });
    fc.assert(law, runs);
  });

  it('depends on the seed, and on nothing else', () => {
    const [first, again, other] = [7, 7, 8].map((seed) => generateContestData({ count: 3, seed }));
    assert.equal(first, again);
    assert.notEqual(first, other);
  });

  it('refuses a count that no file could hold, and a size that the contest forbids', () => {
    for (const count of [0, 1.5, MAX_CONTEST_PUZZLES + 1]) {
      assert.throws(
        () => generateContestData({ count, seed: 1 }),
        /Expected from 1 to 40,000 puzzles/,
        `count ${count}`,
      );
    }
    const size = { rows: 20, columns: 12 };
    assert.throws(() => generateContestData({ count: 1, seed: 1, size }), /3 to 12 rows .* found 20×12/);
  });

  it('stays within the limit on a file, at the largest count and size', () => {
    const { length } = generateContestData({ count: 400, seed: 1, size: { rows: 12, columns: 20 } });
    assert.ok((length / 400) * MAX_CONTEST_PUZZLES < LIMITS.fileBytes);
  });

  describe('against solutions', () => {
    const tests = [1, 2].map((seed) => {
      const input = generateContestData({ count: 10, seed });
      return { input, answers: writeReport(solutionsOf(input), 'contest') };
    });

    it('passes a right one', () => {
      for (const { input, answers } of tests) assert.equal(outputOf(right, input), answers, input);
    });

    it('is needed: the sample passes one that never wraps to the right', () => {
      assert.equal(outputOf(BUGS['wrap-R'][0], SAMPLE), SAMPLE_ANSWER);
    });

    for (const { name, bug } of EDGE_CASES) {
      it(`defeats one that ${bug}`, () => {
        for (const { input, answers } of tests) {
          assert.equal(
            BUGS[name].findIndex((solution) => outputOf(solution, input) === answers),
            -1,
            input,
          );
        }
      });
    }
  });
});

describe('generateEdgeCaseInput', () => {
  for (const { name } of EDGE_CASES) {
    it(`covers ${name} with a small, strictly valid file`, () => {
      const text = generateEdgeCaseInput({ edgeCase: name, seed: 1 });
      const puzzles = strictlyRead(text);
      assert.equal(puzzles.length, name === 'repeated-word' ? 2 : 1);
      assert.ok(puzzles[0].words.length <= (name === 'words-200' ? 200 : 2));
      assert.ok(!missedBy(text).includes(name));
    });
  }

  it('names the edge cases when asked for another', () =>
    assert.throws(
      () => generateEdgeCaseInput({ edgeCase: 'wrap', seed: 1 }),
      /No edge case is named wrap\. Choose wrap-R, /,
    ));
});
