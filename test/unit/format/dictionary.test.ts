import assert from 'node:assert/strict';
import fc from 'fast-check';
import { scoreAt } from '../../../src/core/dictionary/dictionary';
import { entryCount, wordAt } from '../../../src/core/packed-words';
import { packDictionary, readDictionary, unpackDictionary } from '../../../src/format/dictionary';
import { sweep } from '../support/sweep';

const eachEntry = (dictionary, read) =>
  Array.from({ length: entryCount(dictionary) }, (_, index) => read(index));

function read(text) {
  const { dictionary, problems } = readDictionary(text);
  return {
    entries: eachEntry(dictionary, (index) => `${wordAt(dictionary, index)}=${scoreAt(dictionary, index)}`),
    problems: problems.map(
      ({ span, severity, message }) => `${severity} [${text.slice(span.start, span.end)}] ${message}`,
    ),
  };
}

describe('readDictionary', () => {
  it("passes over a spreadsheet's empty cells", () => {
    const { dictionary, problems } = readDictionary('word,score,\ncat,5,\n,,\ndog,,\n');
    assert.deepEqual([dictionary.text, dictionary.scores[0], problems], ['catdog', 5, []]);
  });

  it('takes what editors and spreadsheets save', () => {
    const text =
      '\ufeffWord,Score\r\n# pets\r\n\r\ncat , 7\r\n"ice cream","2.5"\r\nDOG;50\r\nemu\t-1\r\nbone,\r\na\'s';
    assert.deepEqual(read(text), {
      entries: ["a's=20", 'bone=36', 'cat=7', 'DOG=50', 'emu=-1', 'ice cream=2.5'],
      problems: [],
    });
  });

  it('points at each bad line and keeps the rest', () => {
    assert.deepEqual(read('a\ncat,lots\nAT&T\n,5\nb'), {
      entries: ['a=1', 'b=2'],
      problems: [
        'error [lots] Expected a number as the score; found "lots".',
        'warning [&] Expected a letter; found "&". This line is skipped.',
        'warning [,5] Expected a word; found ",5". This line is skipped.',
      ],
    });
  });

  it('refuses an empty file and a binary one', () => {
    assert.match(read(' \n# none\n').problems.join(), /^error .* has no words\.$/);
    assert.match(read('PK\0\0\0\0\nabc').problems.join(), /^error .* found binary data/);
  });

  it('accounts for any text, with finite scores and problems inside it', () => {
    const pieces = fc.constantFrom(
      'cat',
      'É',
      '字',
      '\u0301',
      ',',
      ';',
      '\t',
      '"',
      '7',
      '.',
      '-',
      ' ',
      '\n',
      '\r\n',
      '#',
      '@',
    );
    const law = fc.property(
      fc.string({ unit: fc.oneof(pieces, pieces, fc.string({ unit: 'binary', maxLength: 1 })) }),
      (text) => {
        const { dictionary, problems } = readDictionary(text);
        assert.ok(entryCount(dictionary) + problems.length > 0);
        assert.ok(eachEntry(dictionary, (index) => scoreAt(dictionary, index)).every(Number.isFinite));
        assert.ok(
          problems.every(({ span }) => 0 <= span.start && span.start <= span.end && span.end <= text.length),
        );
      },
    );
    fc.assert(law, sweep(500));
  });
});

describe('a packed dictionary', () => {
  it('unpacks to its words in order, with their marks', () => {
    const word = fc
      .tuple(fc.constantFrom('', 'A'.repeat(70)), fc.stringMatching(/^[ABZ]{1,5}$/))
      .map((parts) => parts.join(''));
    const law = fc.property(fc.uniqueArray(word), (words) => {
      const common = new Set(words.slice(0, 3));
      const dictionary = unpackDictionary(packDictionary(words, common));
      assert.deepEqual(
        eachEntry(dictionary, (index) => [wordAt(dictionary, index), dictionary.common[index] === 1]),
        words.toSorted().map((word) => [word, common.has(word)]),
      );
    });
    fc.assert(law, { seed: 1 });
  });

  it('is refused when cut short, or when it is some other file', () => {
    const bytes = packDictionary(['CAT', 'DOG'], new Set());
    for (const wrong of [bytes.slice(0, -1), bytes.slice(0, 3), Buffer.from('<html>Not found</html>')]) {
      assert.throws(() => unpackDictionary(wrong), /is damaged/, `${wrong.length} bytes`);
    }
  });
});
