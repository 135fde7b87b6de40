import assert from 'node:assert/strict';
import { readdirSync } from 'node:fs';
import { fixture, fixturePath } from '../../../support/fixtures';
import { meaningOf, problemCodes } from '../../../support/meaning';

const ROWS = ['MANGOXQL', 'PZKVBTWE', 'EJIDRHFM', 'AYWCUSNO', 'RTIQLZVN', 'MULPXKDB'];
const WORDS = ['mango', 'pear', 'kiwi', 'plum', 'lemon'];
const TITLES = {
  'directives.wsp': 'Fruit',
  'title-above.wsp': 'Fruit Word Search',
  'csv-quoted.wsp': 'Fruit',
  'markdown-fence.wsp': 'Fruit',
  'printed-list-beside.wsp': 'Fruit',
  'spanish.wsp': 'Sopa de letras: frutas',
  'web-page.wsp': 'F R U I T',
  'worksheet.wsp': 'Fruit Word Search',
};

describe('one puzzle, as people save it', () => {
  for (const folder of ['plain', 'saved']) {
    for (const name of readdirSync(fixturePath(folder))) {
      it(name, () => {
        const text = fixture(folder, name);
        const read = meaningOf(text).map(({ title, rows, words }) => [
          title,
          rows,
          words.map((word) => word.toLowerCase()),
        ]);
        assert.deepEqual([read, problemCodes(text)], [[[TITLES[name], ROWS, WORDS]], []]);
      });
    }
  }
});
