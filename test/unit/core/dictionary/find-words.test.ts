import assert from 'node:assert/strict';
import fc from 'fast-check';
import { makeDictionary } from '../../../../src/core/dictionary/dictionary';
import { findWords } from '../../../../src/core/dictionary/find-words';
import { DIRECTIONS } from '../../../../src/core/direction';
import { gridFromRows } from '../../../../src/core/grid';
import { patternMaker } from '../../../../src/core/pattern';
import { anySearch } from '../../support/any-search';
import { scanEveryCell } from '../../support/scan';
import { sweep } from '../../support/sweep';

const ALL = { directions: DIRECTIONS, wrap: false };
const dictionaryOf = (words) => makeDictionary(words.map((word) => ({ word })));
const wordsIn = (rows, words, options = { min: 1 }, rules = ALL) =>
  findWords(gridFromRows(rows), rules, dictionaryOf(words), options).map(({ word }) => word);

describe('findWords', () => {
  it('finds what a cell-by-cell scan finds for each entry', () => {
    const law = fc.property(anySearch, ({ grid, patterns, rules }) => {
      const words = [...new Set(patterns)];
      const scanned = scanEveryCell(grid, words.map(patternMaker(grid, rules)), rules);
      const found = findWords(grid, rules, dictionaryOf(patterns), { min: 1 });
      assert.deepEqual(
        new Map(found.map(({ word, count, placements }) => [word, { count, placements }])),
        new Map(words.map((word, index) => [word, scanned[index]]).filter(([, { count }]) => count > 0)),
      );
    });
    fc.assert(law, sweep(300));
  });

  it('counts exactly where long words are everywhere', () => {
    const grid = gridFromRows(Array(200).fill('A'.repeat(200)));
    const found = findWords(grid, { ...ALL, wrap: true }, dictionaryOf(['a'.repeat(500), 'aaaaaab', 'aa']), {
      min: 2,
      limit: 3,
    });
    assert.deepEqual(
      found.map(({ word, count, placements }) => [word.length, count, placements.length]),
      [
        [2, 320_000, 3],
        [500, 320_000, 3],
      ],
    );
  });

  it('takes six letters or more unless told otherwise', () => {
    const words = ['nomadic', 'nomad', 'nom'];
    assert.deepEqual(wordsIn(['NOMADIC'], words, {}), ['NOMADIC']);
    assert.deepEqual(wordsIn(['NOMADIC'], words, { min: 3, max: 5 }), ['NOM', 'NOMAD']);
  });

  it('drops only the accents that the grid lacks, and none under contest rules', () => {
    assert.deepEqual(wordsIn(['STRASSECAFE'], ['Straße', 'cafe\u0301']), ['CAFÉ', 'STRAẞE']);
    assert.deepEqual(wordsIn(['MANANAÑ'], ['mañana']), []);
    assert.deepEqual(wordsIn(['CAFE'], ['café'], { min: 1 }, { ...ALL, contest: true }), []);
  });

  it('searches any script', () => {
    assert.deepEqual(wordsIn(['ТЕВИРПИ'], ['привет', 'й']), ['ПРИВЕТ']);
    assert.deepEqual(wordsIn(['किताबें'], ['ताबें', 'कता']), ['ताबें']);
    assert.deepEqual(wordsIn(['KIRKİR'], ['kır', 'kir']), ['KIR', 'KİR']);
  });

  it('lists phrases and accented words where a reader would look for them', () => {
    const words = ['zoo', 'ice cream', 'éa', 'iceb'];
    assert.deepEqual(wordsIn(['ICECREAM', 'ZOOICEBX'], words), ['ÉA', 'ICEB', 'ICE CREAM', 'ZOO']);
  });

  it('reports the copies of a word once, by its plainest spelling', () => {
    assert.deepEqual(wordsIn(['CATS'], ["cat's", 'Cats', 'cats']), ['CATS']);
  });

  it('reports progress that only rises, and ends at 1', () => {
    const heard = [];
    findWords(gridFromRows(['AB'.repeat(6000)]), ALL, dictionaryOf(['ababab']), {}, (done) =>
      heard.push(done),
    );
    assert.deepEqual(
      heard,
      heard.toSorted((a, b) => a - b),
    );
    assert.equal(heard.at(-1), 1);
  });
});
