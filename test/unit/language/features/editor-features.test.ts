import assert from 'node:assert/strict';
import fc from 'fast-check';
import { generateContestData } from '../../../../src/contest/test-data';
import { sameCell } from '../../../../src/core/grid';
import { cellsOf } from '../../../../src/core/placement';
import { cellSpanFinder } from '../../../../src/format/grid/cell-spans';
import { analyse } from '../../../../src/language/analyse';
import { completionsAfter } from '../../../../src/language/features/completion';
import { diagnose } from '../../../../src/language/features/diagnostics';
import { hintsIn } from '../../../../src/language/features/hints';
import { hoverAt } from '../../../../src/language/features/hover';
import { wordCellsAt } from '../../../../src/language/features/locate';
import { foldsOf, outlineOf } from '../../../../src/language/features/outline';
import { repairsAt } from '../../../../src/language/features/quick-fixes';
import { SAMPLE } from '../../support/fixtures';

const whole = (text) => ({ start: 0, end: text.length });
const labelsIn = (text, hidden) => hintsIn(analyse(text), whole(text), hidden).map(({ label }) => label);

describe('hints', () => {
  it('say where a word starts, or that it has no one place', () => {
    assert.deepEqual(labelsIn('C A T\nA O X\nT Y W\n\n@words\ncow\ncat\nemu\nox\n'), [
      '↘ r1 c1',
      '2 places',
      'not found',
      '→ r2 c2',
    ]);
  });

  it('cover only the words that end in the span', () => {
    const span = { start: SAMPLE.indexOf('SEARCH'), end: SAMPLE.indexOf('KNIGHTRO') };
    assert.deepEqual(hintsIn(analyse(SAMPLE), span), [{ offset: span.end - 1, label: 'U 4 3 · wraps once' }]);
  });
});

describe("a word's cells", () => {
  it('are each given once, though the word laps them', () => {
    const { firstCells, otherCells } = wordCellsAt(analyse(SAMPLE), SAMPLE.indexOf('THETHE'));
    assert.equal([...firstCells, ...otherCells].map(({ start }) => SAMPLE[start]).join(''), 'THE');
  });
});

describe('the hover on a cell', () => {
  it('lists a word just when one of its placements covers the cell', () => {
    const row = fc.stringMatching(/^[AB]{4}$/);
    const cell = fc.record({ row: fc.nat(2), column: fc.nat(3) });
    const law = (rows, word, at) => {
      const text = `@wrap on\n${rows.join('\n')}\n@words\n${word}\n`;
      const analysis = analyse(text);
      const [{ grid, matches, source }] = analysis.puzzles;
      const covered = matches[0].placements.flatMap((placement) => cellsOf(grid, placement));
      const { items } = hoverAt(analysis, cellSpanFinder(text, source)(at).start);
      assert.equal(items.length, Number(covered.some((other) => sameCell(other, at))));
    };
    fc.assert(fc.property(fc.tuple(row, row, row), fc.stringMatching(/^[AB]{4,7}$/), cell, law), { seed: 1 });
  });
});

describe('the outline and the folds', () => {
  it('stay small for a very long file, and the outline says what it leaves out', () => {
    const analysis = analyse(generateContestData({ count: 600, seed: 1 }));
    const outline = outlineOf(analysis);
    assert.deepEqual(
      [outline.length, outline[0].children, outline.at(-1).name],
      [501, [], '100 more puzzles'],
    );
    assert.equal(foldsOf(analysis).length, 600);
  });
});

describe('completion', () => {
  const labelsAfter = (line) => completionsAfter(line).items.map(({ label }) => label);

  it('offers nothing in a row, a title or after a whole value', () => {
    assert.deepEqual(['A B ', '@title ', '@wrap on ', '@directions all '].flatMap(labelsAfter), []);
  });

  it('offers the direction codes that are not yet listed', () => {
    assert.deepEqual(labelsAfter('@directions r, D L U D'), ['DR', 'DL', 'UR', 'UL']);
    assert.equal(completionsAfter('@directions r, D L U D').typed, 1);
  });
});

describe('a puzzle that is being played', () => {
  const text = SAMPLE.replace('SEARCH', 'SEARCX');
  const analysis = analyse(text);
  const word = text.indexOf('KNIGHTRO');

  it("gives no word's place away", () => {
    assert.equal(wordCellsAt(analysis, word, 0), undefined);
    assert.equal(hoverAt(analysis, word, 0), undefined);
    assert.deepEqual(hoverAt(analysis, text.indexOf('WORD'), 0).items, []);
    assert.deepEqual(new Set(outlineOf(analysis, 0)[0].children.map(({ detail }) => detail)), new Set(['']));
  });

  it('has problems that name no cell and offer no fix', () => {
    const [{ message, related, span }] = diagnose(analysis, 0).problems;
    assert.deepEqual(
      [message, related],
      ['SEARCX is not in the grid. Close the game to see more.', undefined],
    );
    assert.deepEqual(repairsAt(analysis, span, 0).repairs[0].fixes, []);
  });

  it("leaves the file's other puzzles as they were", () => {
    assert.deepEqual(labelsIn(text, 0), labelsIn(text).slice(5));
    assert.deepEqual(diagnose(analysis, 1), diagnose(analysis));
  });
});
