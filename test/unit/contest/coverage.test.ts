import assert from 'node:assert/strict';
import { coverage, missedInReport, writeCoverageReport } from '../../../src/contest/coverage';
import { SAMPLE } from '../support/fixtures';
import { solutionsOf } from '../support/solutions';

const hitBy = (...texts) => coverage(texts.map(solutionsOf)).hit;

function coveredIn(word, directive = '') {
  const text = `1\n${directive}4 5\nABCDE\nFGHIJ\nKLMNO\nGMABX\n1\n${word}\n`;
  return hitBy(text).filter((name) => !/^(length|next-row)/.test(name));
}

describe('coverage', () => {
  for (const [word, ...edgeCases] of [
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
    it(`finds that ${word} covers ${edgeCases.join(' and ') || 'nothing'}`, () =>
      assert.deepEqual(coveredIn(word), edgeCases));
  }

  it('asks for every edge case of the default contest', () => {
    assert.equal(coverage([]).missed.length, 33);
  });

  it('finds a diagonal copy', () => {
    assert.ok(hitBy('1\n3 4\nABCD\nEBFG\nHICJ\n1\nABC\n').includes('diagonal'));
  });

  for (const [edgeCase, hit, near] of [
    ['false-start', ['AAB'], ['ABC']],
    ['prefix', ['DEF', 'DEFG'], ['DEF', 'EFG']],
    ['suffix', ['EFG', 'DEFG'], ['DEF', 'DEFG']],
    ['reversal', ['DEF', 'FED'], ['DEF', 'GFED']],
    ['shared-start', ['DEF', 'DHG'], ['DEF', 'DEFG']],
    ['next-row', ['HIJ'], ['IJK']],
  ]) {
    it(`finds ${edgeCase} in ${hit.join(' and ')}, and not in ${near.join(' and ')}`, () => {
      const covers = (words) =>
        hitBy(`1\n3 5\nAAABC\nDEFGH\nIJKLH\n${words.length}\n${words.join('\n')}\n`).includes(edgeCase);
      assert.deepEqual([covers(hit), covers(near)], [true, false]);
    });
  }

  it('counts a repeated word only within one file, and in another place', () => {
    const [here, there] = ['ABC\nDEF', 'DEF\nABC'].map((rows) => `3 3\n${rows}\nGHI\n1\nABC\n`);
    const inputs = [[`2\n${here}${there}`], [`2\n${here}${here}`], [`1\n${here}`, `1\n${there}`]];
    assert.deepEqual(
      inputs.map((files) => hitBy(...files).includes('repeated-word')),
      [true, false, false],
    );
  });

  it('finds the missed edge cases again in its report', () => {
    const found = coverage([solutionsOf(SAMPLE)]);
    assert.deepEqual(
      missedInReport(writeCoverageReport(found)).map(({ name }) => name),
      found.missed,
    );
  });

  it('leaves out puzzles under other rules, and says so', () => {
    assert.deepEqual(coveredIn('IJF', '@directions all\n'), []);
    assert.match(
      writeCoverageReport(coverage([solutionsOf(`@wrap off\n${SAMPLE}`)])),
      /Left out.*: 2 puzzles\./,
    );
  });

  it('names the bug that the sample lets through', () => {
    assert.match(
      writeCoverageReport(coverage([solutionsOf(SAMPLE)])),
      /Missed:\n {2}wrap-R +May pass a solution that never wraps going right\.\n +Add a word that crosses the edge going right\./,
    );
  });
});
