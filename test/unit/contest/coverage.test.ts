import assert from 'node:assert/strict';
import { coverage, writeCoverageReport } from '../../../src/contest/coverage';
import { SAMPLE } from '../support/fixtures';
import { solutionsOf } from '../support/solutions';

function coveredIn(word, directive = '') {
  const text = `1\n${directive}4 5\nABCDE\nFGHIJ\nKLMNO\nGMABX\n1\n${word}\n`;
  return coverage(solutionsOf(text)).hit.filter((name) => !name.startsWith('length'));
}

describe('coverage', () => {
  for (const [word, ...traps] of [
    ['HIJ'],
    ['IJF', 'wrap-R'],
    ['IJFGHIJ', 'wrap-R'],
    ['IJFGHIJF', 'wrap-R', 'laps-row'],
    ['GFJ', 'wrap-L'],
    ['NBD', 'wrap-D'],
    ['DBNIDB', 'wrap-U', 'laps-column'],
    ['XOJ', 'last-row', 'last-column'],
    ['ABC', 'decoy'],
    ['GMA', 'last-row'],
    ['QQQ'],
  ]) {
    it(`finds that ${word} covers ${traps.join(' and ') || 'nothing'}`, () =>
      assert.deepEqual(coveredIn(word), traps));
  }

  it('finds a diagonal copy', () => {
    assert.ok(coverage(solutionsOf('1\n3 4\nABCD\nEBFG\nHICJ\n1\nABC\n')).hit.includes('diagonal'));
  });

  it('leaves out puzzles under other rules, and says so', () => {
    assert.deepEqual(coveredIn('IJF', '@directions all\n'), []);
    assert.match(
      writeCoverageReport(coverage(solutionsOf(`@wrap off\n${SAMPLE}`))),
      /Left out.*: 2 puzzles\./,
    );
  });

  it('names the bug that the sample lets through', () => {
    assert.match(
      writeCoverageReport(coverage(solutionsOf(SAMPLE))),
      /Missed:\n {2}wrap-R +Passes a solution that never wraps going right\.\n +Add a word that crosses the edge going right\./,
    );
  });
});
