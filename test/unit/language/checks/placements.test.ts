import assert from 'node:assert/strict';
import { Random } from '../../../../src/core/random';
import { analyse } from '../../../../src/language/analyse';
import { repairsAt } from '../../../../src/language/features/quick-fixes';
import { fixesFor } from '../../support/apply-fix';
import { SAMPLE } from '../../support/fixtures';

const GRID = 'PLANETQ\nZOVBXJK\nMWGCDHF\nYUSIRQZ\nKJXVCBW\n';
const plain = (words, directives = '') => `${directives}${GRID}@words\n${words.join('\n')}\n`;
const messages = (text, options = {}) => analyse(text, options).problems.map(({ message }) => message);
const PLACE = 'Place it in the grid';

/** The fixes that follow from the explanation. */
function fixes(text, options = {}) {
  const all = Object.entries(fixesFor(text, 'word-not-found', options));
  return Object.fromEntries(all.filter(([title]) => !title.startsWith(PLACE)));
}

describe('a word that is not found', () => {
  it('names the one letter that differs, and offers to change either', () => {
    const text = SAMPLE.replace('QEHEZ', 'QEXEZ');
    assert.deepEqual(messages(text), [
      'SEARCH is not in the grid. The words fit with H at row 5, column 3, which has X.',
    ]);
    assert.deepEqual(fixes(text), {
      'Change row 5, column 3 to H': SAMPLE,
      'Change the word to SEARCX': text.replace('SEARCH', 'SEARCX'),
      'Change the word to SEARC': text.replace('SEARCH', 'SEARC'),
    });
  });

  it("keeps the word's case and punctuation", () => {
    assert.equal(fixes(plain(['Pla-nit']))['Change the word to Pla-net'], plain(['Pla-net']));
  });

  it('does not offer to change a cell that another word needs', () => {
    assert.deepEqual(Object.keys(fixes(plain(['planit', 'EXDR']))), ['Change the word to planet']);
  });

  it('takes no lead from another listed word', () => {
    assert.deepEqual(messages(plain(['planet', 'planit'])), ['planit is not in the grid.']);
  });

  it('names a look-alike in a word of any length, and keeps it out of the grid', () => {
    const inWord = plain(['L\u0410N']);
    assert.match(
      messages(inWord)[0],
      /column 3 has the Latin letter A, but the word has the Cyrillic letter А \(U\+0410\)\.$/,
    );
    assert.deepEqual(fixes(inWord), { 'Change the word to LAN': plain(['LAN']) });
  });

  it('fixes a look-alike in the grid', () => {
    const clean = `@wrap off\n1\n5 7\n${GRID}1\nLAN\n`;
    assert.deepEqual(fixes(clean.replace('PLA', 'PL\u0410')), { 'Change row 1, column 3 to A': clean });
  });

  it('says when it runs in a direction that is off', () => {
    const text = plain(['pogic'], '@directions straight\n');
    assert.deepEqual(messages(text), [
      'pogic is not in the grid. It runs down-right from row 1, column 1, but the directions are straight.',
    ]);
    assert.deepEqual(fixes(text), { 'Set @directions all': plain(['pogic'], '@directions all\n') });
    assert.deepEqual(fixes(text, { directions: ['R'] }), {});
  });

  it('says when it needs to wrap', () => {
    assert.match(messages(plain(['etqpl']))[0], /wrapping once, but wrap is off\.$/);
    assert.deepEqual(fixes(plain(['etqpl'])), { 'Set @wrap on': plain(['etqpl'], '@wrap on\n') });
  });

  it('offers no directive in strict mode', () => {
    const text = `1\n5 7\n${GRID}1\nPOGIC\n`;
    assert.match(messages(text, { strict: true })[0], /but the contest has no diagonals\.$/);
    assert.deepEqual(fixes(text, { strict: true }), {});
  });

  it('splits several words on one line', () => {
    const text = plain(['- YUSI', '- planet pogic']);
    assert.match(messages(text)[0], /planet and pogic are run together\.$/);
    assert.deepEqual(fixes(text), { 'Split into 2 words': plain(['- YUSI', '- planet', '- pogic']) });
  });

  it('can be placed, leaving the other words where they are', () => {
    const text = plain(['planet', 'pogic', 'moon']);
    const [before, after] = [text, Object.values(fixesFor(text, 'word-not-found')).at(-1)].map((version) =>
      analyse(version),
    );
    assert.deepEqual(after.problems, []);
    assert.deepEqual(after.puzzles[0].matches.slice(0, 2), before.puzzles[0].matches.slice(0, 2));
  });

  it('names the cells that placing it changes, after any near miss', () => {
    assert.deepEqual(
      Object.keys(fixesFor(plain(['planet', 'zvb']), 'word-not-found')).at(0),
      'Change the word to zovb (a guess)',
    );
    const text = 'ABCDE\nFGHIJ\n@words\nabcde\nfxyzj\n';
    assert.deepEqual(fixesFor(text, 'word-not-found'), {
      [`${PLACE}: change row 2, columns 2 to 4`]: text.replace('GHI', 'XYZ'),
    });
  });

  it('is placed with its accents in a generated puzzle, and without them in a grid that has none', () => {
    const placed = (text) =>
      analyse(Object.values(fixesFor(text, 'word-not-found')).at(-1)).puzzles[0].grid.cells;
    assert.match(placed(plain(['- el año'], '# Generated with seed 1\n')), /Ñ/);
    assert.doesNotMatch(placed(plain(['- el año'])), /Ñ/);
  });

  it('is never placed in an empty cell', () => {
    assert.deepEqual(fixesFor('A B C D\n. E F .\n. G H .\n@words\nabcd\nwxyz\n', 'word-not-found'), {});
  });

  it('names its near miss when the list is a file of its own, for whichever puzzle lacks it', () => {
    const grids = `${GRID.replace('NET', 'NUT')}---\n${GRID}`;
    assert.deepEqual(messages(`${grids}planet\n`, { wordListAt: grids.length }), [
      'planet is not in the grid. The words fit with E at row 1, column 5, which has U.',
    ]);
  });

  it('is offered a shuffle only where there is no room', () => {
    const remedyFor = (text) =>
      repairsAt(analyse(text), { start: text.length - 1, end: text.length - 1 }).repairs[0].remedy;
    assert.deepEqual([plain(['rhinoceros']), plain(['moon'])].map(remedyFor), ['shuffle', undefined]);
  });

  it('is not offered the same change twice', () => {
    assert.deepEqual(Object.keys(fixesFor(plain(['planit']), 'word-not-found')), [
      'Change the word to planet',
      'Change row 1, column 5 to I',
    ]);
  });

  describe('in a large grid', () => {
    const random = new Random(1);
    const letters = (length) =>
      Array.from({ length }, () => random.pick('ABCDEFGHIJKLMNOPQRSTUVWXYZ')).join('');
    const rows = Array.from({ length: 60 }, () => letters(60));
    const messagesFor = (words) => messages(`${rows.join('\n')}\n@words\n${words.join('\n')}\n`);

    it('gives no lead for short words, which chance brings close', () => {
      const leads = messagesFor(Array.from({ length: 200 }, (_, index) => letters(3 + (index % 3))));
      assert.deepEqual(
        leads.filter((message) => message.includes('differs')),
        [],
      );
    });

    it('finds a wrong letter anywhere in a long word', () => {
      const words = rows.map((row, index) =>
        [...row.slice(0, 9)].with(index % 9, row[index % 9] === 'A' ? 'B' : 'A').join(''),
      );
      assert.deepEqual(
        messagesFor(words).map((message) => /at (row \d+)/.exec(message)[1]),
        rows.map((_, index) => `row ${index + 1}`),
      );
    });
  });
});
