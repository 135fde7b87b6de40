import assert from 'node:assert/strict';
import { stress } from '../../../../src/contest/run/stress';
import { analyse } from '../../../../src/language/analyse';
import { BUGS, outputOf, right } from '../../support/wrong-solutions';

/** Also checks that the program is only ever given strictly valid input. */
function stressed(solution, changes = () => ({})) {
  const run = (input) => {
    assert.deepEqual(analyse(input, { strict: true }).problems, []);
    const output = outputOf(solution, input);
    return { end: 'finished', status: '', errors: '', seconds: 0, output, ...changes(input) };
  };
  const steps = stress({ seed: 1, rounds: 2, tokens: true });
  let step = steps.next();
  while (!step.done) step = steps.next(run(step.value.input));
  return step.value;
}

describe('stress', () => {
  it('finds nothing in a right solution', () => assert.equal(stressed(right), undefined));

  for (const [bug, ...shapes] of [
    ['wrap-L', '3×3 3'],
    ['laps-row', '3×3 5'],
    ['rows-12', '12×3 3'],
    ['prefix', '3×3 3,4'],
    ['reversal', '3×3 3,3'],
    ['repeated-word', '3×3 3', '3×3 3'],
  ]) {
    it(`shrinks a failure of ${bug} to ${shapes.join(' and ')}`, () => {
      const { puzzles, input } = stressed(BUGS[bug][0]);
      const shapeOf = ({ grid, words }) =>
        `${grid.rows}×${grid.columns} ${words.map(({ length }) => length)}`;
      assert.deepEqual(puzzles.map(shapeOf), shapes);
      assert.notEqual(outputOf(BUGS[bug][0], input), outputOf(right, input));
    });
  }

  it('keeps to the first verdict, so that one bug does not turn into another', () => {
    const crashes = (input) => (/^\d+ 20$/m.test(input) ? { end: 'crash' } : {});
    const { result, puzzles } = stressed(BUGS['wrap-L'][0], crashes);
    assert.deepEqual([result.verdict, puzzles.map(({ grid }) => grid.columns)], ['crash', [20]]);
  });

  it('stops shrinking for a program that hangs, and says so', () => {
    const { explanation } = stressed(right, () => ({ end: 'timeout', seconds: 10 }));
    assert.match(explanation.at(-1), /Shrinking stopped/);
  });
});
