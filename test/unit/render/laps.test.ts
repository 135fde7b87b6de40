import assert from 'node:assert/strict';
import { gridFromRows } from '../../../src/core/grid';
import { lapsOf, spellingIn } from '../../../src/render/laps';

const GRID = gridFromRows(['ABCD', 'EFGH', 'IJKL']);

function written({ positions, rows }) {
  return rows.map(({ letters: lap }) =>
    positions.map((position) => lap.get(position)?.letter ?? ' ').join(''),
  );
}

describe('a word lap by lap', () => {
  it('has one row for laps that repeat, but not for one with a wrong letter', () => {
    const wrapsOf = (word) =>
      lapsOf(GRID, { row: 0, column: 3, direction: 'R', length: word.length }, [...word]).rows.map(
        ({ firstWrap, lastWrap }) => `${firstWrap}-${lastWrap}`,
      );
    assert.deepEqual(wrapsOf(`D${'ABCD'.repeat(7)}A`), ['0-0', '1-7', '8-8']);
    assert.deepEqual(wrapsOf(`D${'ABCD'.repeat(3)}ABXD${'ABCD'.repeat(3)}`), [
      '0-0',
      '1-3',
      '4-4',
      '5-6',
      '7-7',
    ]);
  });

  it('puts each letter under its cell, with a row for each pass', () => {
    const laps = lapsOf(GRID, { row: 1, column: 1, direction: 'L', length: 7 }, [...'FEHGFEH']);
    assert.deepEqual(written(laps), ['EF  ', 'EFGH', '   H']);
    assert.equal(laps.difference, undefined);
  });

  it('goes by rows in a column, and by columns on a diagonal', () => {
    assert.deepEqual(written(lapsOf(GRID, { row: 2, column: 0, direction: 'D', length: 3 }, [...'IAE'])), [
      '  I',
      'AE ',
    ]);
    assert.deepEqual(written(lapsOf(GRID, { row: 1, column: 0, direction: 'DR', length: 4 }, [...'EJCH'])), [
      'EJ  ',
      '  CH',
    ]);
  });

  it('marks the first letter that differs', () => {
    const { difference } = lapsOf(GRID, { row: 0, column: 3, direction: 'R', length: 4 }, [...'DAXY']);
    assert.deepEqual(difference, { letter: 'X', offset: 2, cell: { row: 0, column: 1 } });
  });

  it('shows only the used part of a long line, and the start of a very long word', () => {
    const long = gridFromRows(['A'.repeat(500)]);
    const start = { row: 0, column: 499, direction: 'R', length: 3 };
    assert.deepEqual(lapsOf(long, start, [...'AAA']).positions, [0, 1, 499]);
    const { omitted, difference } = lapsOf(long, start, [...'A'.repeat(1200), 'B']);
    assert.deepEqual([omitted, difference.offset], [201, 1200]);
  });

  it('spells a word as the grid would', () => {
    assert.equal(spellingIn(GRID, { directions: ['R'], wrap: false }, 'dé-jà 1').join(''), 'DEJA1');
  });
});
