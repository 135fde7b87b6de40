import assert from 'node:assert/strict';
import { coverage } from '../../../src/contest/coverage';
import { generateEdgeCaseInput, solutionsOf } from '../../../src/contest/data/edge-case-input';
import { shrink } from '../../../src/contest/data/shrink';
import { edgeCasesOf } from '../../../src/contest/edge-cases';
import { judge } from '../../../src/contest/judge/judge';
import { diagnoseFailures } from '../../../src/contest/judge/pattern';
import { packageData } from '../../../src/contest/package-data';
import { contestPuzzles, generateContestData } from '../../../src/contest/test-data';
import type { Contest } from '../../../src/core/contest';
import { writeContest } from '../../../src/format/layouts/contest/layout';
import { writeReport } from '../../../src/format/reports/report';
import { readRules } from '../../../src/format/rules-file';
import { analyse } from '../../../src/language/analyse';
import { solvedAmong } from '../../../src/language/analysis';
import {
  brokenRules,
  CARELESS,
  chancePuzzles,
  CODES,
  defeatedBy,
  placementsIn,
  randomRules,
  readInput,
} from '../support/any-contest';

function contestOf(rules): Contest {
  const contest = readRules(JSON.stringify(rules));
  assert.ok(!('message' in contest), JSON.stringify(contest));
  return contest;
}

const OPEN = {
  puzzles: [1, 20],
  rows: [2, 14],
  columns: [2, 14],
  words: [1, 50],
  wordLength: [2, 12],
  letters: 'any',
  directions: CODES,
  wrap: 'off',
  absentWords: true,
  severalPlacements: true,
};

describe('test data under random rules', () => {
  const seeds = Array.from({ length: 14 }, (_, seed) => seed);
  for (const seed of seeds.filter((seed) => !('message' in readRules(JSON.stringify(randomRules(seed)))))) {
    const rules = randomRules(seed);
    const contest = contestOf(rules);

    it(`is valid, and has the slow solver's answers: ${JSON.stringify(rules)}`, () => {
      const text = generateContestData({ contest, seed });
      assert.deepEqual(brokenRules(rules, text), []);
      const analysis = analyse(text, { contest, strict: true });
      assert.deepEqual(analysis.problems, []);
      assert.deepEqual(
        solvedAmong(analysis).map(({ matches }) =>
          matches.map(
            ({ placements: [at] }) => at && { row: at.row, column: at.column, direction: at.direction },
          ),
        ),
        readInput(text).map(({ grid, words }) => words.map((word) => placementsIn(rules, grid, word)[0])),
      );
    });

    it(`makes a package that misses no edge case and no bug that chance finds: seed ${seed}`, () => {
      const { sample, secret } = packageData(contest, seed);
      const texts = secret.map(({ puzzles }) => writeContest(puzzles));
      for (const text of [writeContest(sample), ...texts])
        assert.deepEqual(brokenRules(rules, text), [], text);
      assert.equal(new Set(texts).size, texts.length);
      assert.match(secret.map(({ name }) => name).join(' '), /^[a-z\d -]+$/);
      assert.deepEqual(coverage(secret.map(({ puzzles }) => solutionsOf(puzzles))).missed, []);
      const defeated = defeatedBy(rules, texts.flatMap(readInput));
      const bugs = defeatedBy(rules, chancePuzzles(rules, seed, 100));
      assert.deepEqual(
        bugs.filter((bug) => !defeated.includes(bug)),
        [],
      );
    });
  }
});

describe('test data at the extremes', () => {
  const ONE_CELL = { rows: [1, 1], columns: [1, 1] };
  for (const [what, changes] of Object.entries({
    'one cell': { ...ONE_CELL, wordLength: [1, 1], absentWords: false },
    'one cell that is lapped': { ...ONE_CELL, wrap: 'on', absentWords: false, words: [11, 11] },
    'no words': { words: [0, 0] },
    'every path listed': {
      rows: [3, 3],
      columns: [3, 3],
      wordLength: [3, 3],
      words: [16, 16],
      absentWords: false,
      severalPlacements: false,
    },
    'words too short to be unique by chance': {
      puzzles: [1, 2],
      rows: [70, 70],
      columns: [70, 70],
      wordLength: [2, 2],
      words: [40, 40],
      absentWords: false,
      severalPlacements: false,
    },
    'room on a wrapping diagonal only': {
      rows: [4, 6],
      columns: [4, 6],
      wordLength: [30, 30],
      wrap: 'once',
      absentWords: false,
    },
  })) {
    it(`is valid with ${what}`, () => {
      const rules = { ...OPEN, puzzles: [2, 4], ...changes };
      assert.deepEqual(brokenRules(rules, generateContestData({ contest: contestOf(rules), seed: 1 })), []);
    });
  }

  it('has the shortest word even where every grid is large', () => {
    const contest = contestOf({ puzzles: [1, 3], rows: [300, 300], columns: [300, 300], directions: 'all' });
    assert.ok(
      contestPuzzles({ contest, seed: 1 }).some(({ words }) => words.some(({ length }) => length === 3)),
    );
  });

  it('says so when no grid has the words that the rules ask for', () => {
    // In one column, a word that runs down also runs down-right, so none is unique.
    const contest = contestOf({ columns: [1, 1], directions: 'all' });
    assert.throws(
      () => generateContestData({ contest, seed: 1 }),
      /Found no grid with 1 word .*"severalPlacements"/,
    );
  });

  it("refuses a count outside the contest's bounds", () => {
    assert.throws(
      () => contestPuzzles({ contest: contestOf(OPEN), count: 21, seed: 1 }),
      /from 1 to 20 puzzles/,
    );
  });
});

describe('the edge cases of other rules', () => {
  const contest = contestOf(OPEN);
  const puzzles = contestPuzzles({ contest, seed: 1 });
  const solutions = solutionsOf(puzzles);

  it('come from the rules', () => {
    const has = (rules, ...names) =>
      names.map((name) => edgeCasesOf(contestOf(rules)).some((edgeCase) => edgeCase.name === name));
    assert.deepEqual(has(OPEN, 'wrap-R', 'false-wrap', 'to-corner-UL', 'near-miss', 'diagonal'), [
      false,
      true,
      true,
      true,
      false,
    ]);
    assert.deepEqual(
      has(
        { wrap: 'once', directions: 'forward' },
        'wrap-UR',
        'wrap-L',
        'forbidden-L',
        'laps-row',
        'false-lap',
        'absent',
      ),
      [true, false, true, false, true, false],
    );
  });

  it('are all in the generated file', () => {
    assert.deepEqual(
      coverage([solutions]).hit,
      edgeCasesOf(contest).map(({ name }) => name),
    );
  });

  it('leave out one that no input could have', () => {
    const narrow = contestOf({ rows: [1, 1], wrap: 'off' });
    const { missed } = coverage([solvedAmong(analyse('1\n1 3\nABC\n1\nABC\n', { contest: narrow }))]);
    assert.deepEqual([missed.includes('edge-L'), missed.includes('edge-D')], [true, false]);
  });

  it('each give a small case', () => {
    const text = generateEdgeCaseInput({ contest, edgeCase: 'near-miss', seed: 1 });
    assert.deepEqual(brokenRules(OPEN, text), []);
    assert.match(text, /^1\n2 2\n\w\w\n\w\w\n1\n\w\w\w?\n$/);
  });

  for (const [edgeCase, changes] of Object.entries({
    'repeated-word': { puzzles: [1, 2], words: [1, 2] },
    'rows-64': { puzzles: [1, 1], rows: [64, 66], columns: [64, 66], words: [1, 3] },
  })) {
    it(`give a case of ${edgeCase} where one file has no room for them all`, () => {
      const rules = { ...OPEN, ...changes };
      const contest = contestOf(rules);
      const text = generateEdgeCaseInput({ contest, edgeCase, seed: 1 });
      assert.deepEqual(brokenRules(rules, text), []);
      assert.ok(coverage([solvedAmong(analyse(text, { contest }))]).hit.includes(edgeCase));
    });
  }

  /** What the judge makes of a careless solution's output. */
  function judged(bug: string) {
    const claims = solutions.map((solution) => {
      const [{ grid }] = readInput(writeContest([solution]));
      const matches = solution.words.map((word) => {
        const at = CARELESS[bug](OPEN, grid, word);
        return { count: Number(at !== undefined), placements: at ? [{ ...at, length: word.length }] : [] };
      });
      return { ...solution, matches };
    });
    const { mistakes } = judge(solutions, writeReport(claims, 'contest'), { report: 'contest' });
    return { mistakes, ...diagnoseFailures([{ solutions, mistakes }]) };
  }

  for (const [bug, trait] of [
    ['misses UL', 'UL'],
    ['takes the last placement', 'several'],
    ['loops by column', 'column-order'],
    ['loops by direction', 'direction-order'],
    ['wraps and laps', 'false-wrap'],
  ]) {
    it(`name the pattern of a solution that ${bug}`, () =>
      assert.deepEqual(judged(bug).pattern?.traits, [trait]));
  }

  it('explain a later placement, and a word that is found only by wrapping', () => {
    assert.match(
      judged('takes the last placement').headline,
      /one mistake\. Of several placements, the answer is the first/,
    );
    assert.match(
      judged('wraps and laps').mistakes[0].message,
      /only by wrapping, and words don't wrap here\./,
    );
  });

  it('stay valid while a failure is shrunk, down to the least counts', () => {
    const rules = { ...OPEN, puzzles: [2, 6], words: [3, 8] };
    let smallest = writeContest([]);
    const proposals = shrink(contestPuzzles({ contest: contestOf(rules), seed: 1 }));
    for (let step = proposals.next(); !step.done;) {
      const text = writeContest(step.value);
      assert.deepEqual(brokenRules(rules, text), []);
      const fails = readInput(text).some(({ grid, words }) =>
        words.some((word) => placementsIn(rules, grid, word)[0]?.direction === 'UL'),
      );
      if (fails) smallest = text;
      step = proposals.next(fails);
    }
    assert.deepEqual(
      readInput(smallest).map(({ words }) => words.length),
      [3, 3],
    );
  });
});
