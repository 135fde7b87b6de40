import assert from 'node:assert/strict';
import { readWordList } from '../../../../src/format/list/word-list';

describe('readWordList', () => {
  for (const text of [
    '\ufeffcat\r\nice cream\r\nX-ray',
    '# pets\n3\ncat\n\nice cream\nX-ray\n',
    'Words to find: cat, ice cream, and X-ray.',
    'Word Bank\n1. cat 2. ice cream\n3) X-ray',
    '☐ cat ☐ ice cream ☐ X-ray',
    '| Word | Found |\n|---|---|\n| cat | |\n| ice cream | |\n| X-ray | |',
    '1,"cat"\n2,"ice cream"\n3,"X-ray"',
  ]) {
    it(`reads ${JSON.stringify(text)}`, () => {
      const { words, sources, problems } = readWordList(text);
      assert.deepEqual([words, problems], [['cat', 'ice cream', 'X-ray'], []]);
      assert.deepEqual(
        sources.map(({ start, end }) => text.slice(start, end)),
        words,
      );
    });
  }

  it('parts one line at its spaces only when it has no other separator', () => {
    assert.deepEqual(readWordList('ice cream').words, ['ice', 'cream']);
    assert.deepEqual(readWordList('ice cream,').words, ['ice cream']);
  });

  for (const text of [
    'cat: a pet\ndate: sweet, sticky\nwords: what you say',
    'cat - a pet\ndate - sweet, sticky\nwords - what you say',
    'Word,Clue\ncat,a pet\ndate,"sweet, sticky"\nwords,what you say',
  ]) {
    it(`reads the clues of ${JSON.stringify(text)}`, () => {
      const { words, clues, problems } = readWordList(text);
      assert.deepEqual(
        [words, clues, problems],
        [['cat', 'date', 'words'], ['a pet', 'sweet, sticky', 'what you say'], []],
      );
    });
  }

  it('keeps words that could be labels', () => {
    assert.deepEqual(readWordList('words\nname\ndate').words, ['words', 'name', 'date']);
  });

  for (const words of [
    ['ASP.NET', 'java', 'amazon.com'],
    ['¿Cómo estás?', 'Buenos días', '¡Hola!'],
    ['las palabras', 'el libro', 'la mesa'],
    ['made with love', 'card', 'rose'],
    ['circle the wagons', 'rose', 'Circle the square'],
  ]) {
    it(`keeps all of ${words.join(', ')}`, () => {
      for (const text of [words.join('\n'), `${words.slice(0, 2).join(', ')}, pen\n${words[2]}`]) {
        const list = readWordList(text);
        assert.deepEqual([list.words.filter((word) => word !== 'pen'), list.problems], [words, []], text);
      }
    });
  }

  it('warns of each skipped line that is no label, and keeps it after a bullet', () => {
    const text = 'Circle each animal.\n\nPets:\ncat\ndog\nMade with Love\n\nwww.example.com';
    const { words, problems } = readWordList(text);
    assert.deepEqual(words, ['cat', 'dog']);
    assert.deepEqual(
      problems.map(({ code, span }) => `${code} ${text.slice(span.start, span.end)}`),
      ['skipped-line Circle each animal.', 'skipped-line Made with Love', 'skipped-line www.example.com'],
    );
    assert.deepEqual(readWordList('cat\n- Made with Love').words, ['cat', 'Made with Love']);
  });

  it('reports what is no word', () => {
    const codes = (text) => readWordList(text).problems.map(({ code }) => code);
    assert.deepEqual(codes('cat\nd0g\n...\n@wrap on'), ['not-a-letter', 'not-a-letter', 'directive']);
    assert.deepEqual(codes('\0\0\0\0\0'), ['not-a-puzzle']);
  });
});
