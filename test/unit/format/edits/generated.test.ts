import assert from 'node:assert/strict';
import { readOrigin, writeGenerated } from '../../../../src/format/edits/generated';
import { parse } from '../../../../src/format/parse';
import { analyse } from '../../../../src/language/analyse';
import { FRUIT, made, shuffled, square } from '../../support/generating';

const CHOICES = {
  title: 'Fruit',
  message: 'Très bien!',
  rules: { directions: ['R', 'U'], wrap: true },
  size: square(10),
};

const textFor = (words, choices) => writeGenerated(made(words, choices).puzzles);

describe('a generated puzzle as text', () => {
  it('reads back with no problem, whatever the script or the shape', () => {
    for (const [words, size] of [
      [['ice cream'], square(8)],
      [['cat', 'ox'], { rows: 1, columns: 7 }],
      [['cat', 'ox'], { rows: 7, columns: 1 }],
      [['Straße', 'año', 'γάτα', 'नमस्ते', 'राजन्'], square(8)],
    ]) {
      const { puzzles, problems } = analyse(textFor(words, { size }));
      assert.deepEqual(problems, [], String(words));
      assert.deepEqual([puzzles[0].words, puzzles[0].grid.rows], [words, size.rows], String(words));
    }
  });

  it('records the seed and the message, without giving the message away', () => {
    const text = textFor(FRUIT, { ...CHOICES, seed: 41, count: 2 });
    const origins = parse(text).puzzles.map((puzzle) => readOrigin(text, puzzle));
    assert.deepEqual(
      origins.map(({ seed, message }) => [seed, message]),
      [
        [41, 'Très bien'],
        [42, 'Très bien'],
      ],
    );
    assert.doesNotMatch(text, /bien/i);
  });

  it("takes no other puzzle's seed for its own", () => {
    const text = `${textFor(FRUIT, CHOICES)}\n---\n\nCAT\nDOG\n\ncat\n`;
    assert.equal(readOrigin(text, parse(text).puzzles[1]), undefined);
  });

  it('shuffles to what the new seed would have made', () => {
    assert.equal(shuffled(textFor(FRUIT, CHOICES), 77), textFor(FRUIT, { ...CHOICES, seed: 77 }));
  });

  it("keeps the user's comments, spacing, line ends and other puzzles", () => {
    const edited = (text) =>
      `CAT\nDOG\n\ncat\n---\n# Mine\n${text}# The end\n`
        .replace(/(?<=\p{Lu}) (?=\p{Lu})/gu, ', ')
        .replaceAll('\n', '\r\n');
    assert.equal(
      shuffled(edited(textFor(FRUIT, CHOICES)), 77, { index: 1 }),
      edited(textFor(FRUIT, { ...CHOICES, seed: 77 })),
    );
  });

  it('keeps the message when the list has been edited, and can take a larger grid', () => {
    const text = textFor(FRUIT, CHOICES).replace('apple', 'pomegranate');
    const larger = { ...CHOICES, seed: 77, size: square(11) };
    assert.equal(shuffled(text, 77, { size: larger.size }), textFor(FRUIT.with(0, 'pomegranate'), larger));
  });
});
