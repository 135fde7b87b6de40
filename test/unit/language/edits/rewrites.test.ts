import assert from 'node:assert/strict';
import { generateContestData } from '../../../../src/contest/test-data';
import { applyEdits } from '../../../../src/format/text/edit';
import { analyse } from '../../../../src/language/analyse';
import {
  appendContestPuzzles,
  conversionChange,
  fixAllChange,
  formatChange,
} from '../../../../src/language/edits/rewrites';
import { repairsAt } from '../../../../src/language/features/quick-fixes';
import { SAMPLE } from '../../support/fixtures';

const STRICT = { strict: true };
const WINDOWS = SAMPLE.replaceAll('\n', '\r\n');

describe('changes to a whole file', () => {
  it('switch the line ends instead of editing every line', () => {
    for (const change of [formatChange, fixAllChange]) {
      assert.deepEqual(
        change(analyse(WINDOWS, STRICT), STRICT),
        { edits: [], switchesToLf: true },
        change.name,
      );
    }
  });

  it('join thousands of edits into one', () => {
    const tidy = generateContestData({ count: 200, seed: 1 });
    const untidy = tidy.replaceAll('\n', ' \n');
    const { edits } = formatChange(analyse(untidy), {});
    assert.equal(edits.length, 1);
    assert.equal(applyEdits(untidy, edits), tidy);
  });

  it('tidy a broken puzzle in strict mode only', () => {
    const broken = SAMPLE.replace('KNIGHTS', 'KNIGHT ');
    const formatted = (options) => applyEdits(broken, formatChange(analyse(broken, options), options).edits);
    assert.equal(formatted({}), broken);
    assert.equal(formatted(STRICT), SAMPLE.replace('KNIGHTS', 'KNIGHT'));
  });

  it('convert to LF for the contest layout alone', () => {
    const switches = (layout) => conversionChange(analyse(WINDOWS), layout).change.switchesToLf;
    assert.deepEqual(['contest', 'plain'].map(switches), [true, false]);
  });

  it('append contest puzzles and stay strictly valid, final newline or not', () => {
    for (const text of [SAMPLE, SAMPLE.trimEnd()]) {
      const { edits } = appendContestPuzzles(analyse(text), generateContestData({ count: 20, seed: 1 }));
      const { puzzles, problems } = analyse(applyEdits(text, edits), STRICT);
      assert.deepEqual([puzzles.length, problems], [22, []], JSON.stringify(text));
    }
  });
});

describe('the light bulb', () => {
  const atTop = (text, options) => repairsAt(analyse(text, options), { start: 0, end: 0 });

  it('offers Fix All only when there is more for it to fix', () => {
    const miscounted = SAMPLE.replace('2', '02');
    assert.equal(atTop(miscounted, STRICT).hasMoreSafeFixes, false);
    assert.equal(atTop(miscounted.replace('AGE', 'age'), STRICT).hasMoreSafeFixes, true);
  });

  it('names a remedy for the errors that no edit fixes', () => {
    assert.equal(atTop(SAMPLE, { ...STRICT, hasByteOrderMark: true }).repairs[0].remedy, 'encoding');
    assert.equal(atTop(`# note\n${SAMPLE}`, STRICT).repairs[0].remedy, 'conversion');
  });
});
