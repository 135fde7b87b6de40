import assert from 'node:assert/strict';
import fc from 'fast-check';
import { coverage } from '../../../src/contest/coverage';
import { judge } from '../../../src/contest/judge/judge';
import { generateContestData, MAX_CONTEST_PUZZLES } from '../../../src/contest/test-data';
import { TRAPS } from '../../../src/contest/traps';
import { analyse } from '../../../src/language/analyse';
import { SAMPLE } from '../support/fixtures';
import { solutionsOf } from '../support/solutions';

const STRAIGHT = { R: [0, 1], D: [1, 0], L: [0, -1], U: [-1, 0] };
const DIAGONAL = { DR: [1, 1], DL: [1, -1], UR: [-1, 1], UL: [-1, -1] };

/** A contestant's solution, sharing no code with ours. Each override below is one bug. */
const RIGHT = {
  steps: STRAIGHT,
  crossings: {},
  fits: () => true,
  starts: (size) => size,
  compared: (word) => word,
  chosen: 0,
};

const withoutLast = (word) => word.slice(0, -1);
const BUGS = {
  'wrap-R': [{ crossings: { R: 0 } }],
  'wrap-D': [{ crossings: { D: 0 } }],
  'wrap-L': [{ crossings: { L: 0 } }],
  'wrap-U': [{ crossings: { U: 0 } }],
  'laps-row': [{ crossings: { R: 1 } }, { crossings: { L: 1 } }],
  'laps-column': [{ crossings: { D: 1 } }, { crossings: { U: 1 } }],
  'last-row': [{ starts: ([rows, columns]) => [rows - 1, columns] }],
  'last-column': [{ starts: ([rows, columns]) => [rows, columns - 1] }],
  decoy: [0, -1].map((chosen) => ({ compared: withoutLast, chosen })),
  diagonal: [0, -1].map((chosen) => ({ steps: { ...STRAIGHT, ...DIAGONAL }, chosen })),
  'rows-3': [{ fits: (grid) => grid.length > 3 }],
  'rows-12': [{ fits: (grid) => grid.length < 12 }],
  'columns-3': [{ fits: (grid) => grid[0].length > 3 }],
  'columns-20': [{ fits: (grid) => grid[0].length < 20 }],
  'length-3': [{ fits: (_, word) => word.length > 3 }],
  'length-100': [{ fits: (_, word) => word.length < 100 }],
};

function answer({ steps, crossings, fits, starts, compared, chosen }, grid, word) {
  const [rows, columns] = [grid.length, grid[0].length];
  const [startRows, startColumns] = starts([rows, columns]);
  const found = [];
  for (let row = 0; row < startRows && fits(grid, word); row++) {
    for (let column = 0; column < startColumns; column++) {
      for (const [code, [down, right]] of Object.entries(steps)) {
        const matches = (letter, offset) => {
          const [r, c] = [row + down * offset, column + right * offset];
          const crossed = Math.abs(Math.floor(r / rows)) + Math.abs(Math.floor(c / columns));
          return crossed <= (crossings[code] ?? Infinity) && grid.at(r % rows).at(c % columns) === letter;
        };
        if ([...compared(word)].every(matches)) found.push(`${code} ${row + 1} ${column + 1} ${word}\n`);
      }
    }
  }
  return found.at(chosen) ?? '';
}

function verdictOn(input, bug) {
  const tokens = input.split(/\s+/);
  let output = '';
  for (let number = 1, count = Number(tokens.shift()); number <= count; number++) {
    const grid = tokens.splice(0, Number(tokens.splice(0, 2)[0]));
    const answers = tokens
      .splice(0, Number(tokens.shift()))
      .map((word) => answer({ ...RIGHT, ...bug }, grid, word));
    output += `Word search puzzle #${number}:\n${answers.join('')}\n`;
  }
  return judge(solutionsOf(input), output).verdict;
}

describe('generateContestData', () => {
  const seeds = fc.maxSafeInteger();

  it('is strictly valid for any count and seed', () => {
    const law = fc.property(fc.integer({ min: 1, max: 25 }), seeds, (count, seed) => {
      const { puzzles, problems } = analyse(generateContestData({ count, seed }), { strict: true });
      assert.deepEqual([puzzles.length, problems], [count, []]);
    });
    fc.assert(law, { seed: 1 });
  });

  it('covers every trap with two puzzles or more', () => {
    const law = fc.property(fc.integer({ min: 2, max: 10 }), seeds, (count, seed) => {
      assert.deepEqual(coverage(solutionsOf(generateContestData({ count, seed }))).missed, []);
    });
    fc.assert(law, { seed: 1 });
  });

  it('depends on the seed, and on nothing else', () => {
    const [first, again, other] = [7, 7, 8].map((seed) => generateContestData({ count: 3, seed }));
    assert.equal(first, again);
    assert.notEqual(first, other);
  });

  it('refuses a count that no file could hold', () => {
    for (const count of [0, 1.5, MAX_CONTEST_PUZZLES + 1]) {
      assert.throws(() => generateContestData({ count, seed: 1 }), /Expected from 1 to 40,000 puzzles/);
    }
  });

  describe('against solutions', () => {
    const inputs = [1, 2, 3].map((seed) => generateContestData({ count: 10, seed }));

    it('passes a right one', () => {
      for (const input of inputs) assert.equal(verdictOn(input, {}), 'accepted');
    });

    it('is needed: the sample passes one that never wraps to the right', () => {
      assert.equal(verdictOn(SAMPLE, BUGS['wrap-R'][0]), 'accepted');
    });

    for (const { name, bug: description } of TRAPS) {
      it(`defeats one that ${description}`, () => {
        for (const input of inputs)
          for (const bug of BUGS[name]) assert.equal(verdictOn(input, bug), 'wrong');
      });
    }
  });
});
