import assert from 'node:assert/strict';
import fc from 'fast-check';
import { PRESETS } from '../../../../src/core/generator/request';
import { rowLetters } from '../../../../src/core/grid';
import { convert } from '../../../../src/format/edits/convert';
import { formatDocument } from '../../../../src/format/edits/format-document';
import { LAYOUTS } from '../../../../src/format/layouts/registry';
import { parse } from '../../../../src/format/parse';
import { applyEdits } from '../../../../src/format/text/edit';
import { analyse } from '../../../../src/language/analyse';
import { editsToAddWords, editsToSetRules } from '../../../../src/language/edits/puzzle-edits';
import { standalone } from '../../../../src/language/edits/standalone';
import { fixAll } from '../../../../src/language/fixes/fix-all';
import { SAMPLE } from '../../support/fixtures';
import { made, shuffled, square } from '../../support/generating';
import { sweep } from '../../support/sweep';

const BARE_WORDS = ['otter', 'heron', 'badger', 'swift', 'robin', 'stoat', 'vole'];
const ANY_WORDS = [...BARE_WORDS, 'el año', '¿Qué tal?', "o'clock", 'Straße'];
const CLUES = [
  'tall wading bird',
  'red, in front',
  'a "fast" flier',
  'like this: quick',
  'small - and shy',
  undefined,
];
const RULES = [...PRESETS.map(({ rules }) => rules), { ...PRESETS[3].rules, laps: false }];

const rowsOf = (grid, gap) => Array.from({ length: grid.rows }, (_, row) => rowLetters(grid, row).join(gap));
const ruleLines = ({ rules }) => [
  `@directions ${rules.directions.join(' ')}`,
  `@wrap ${rules.laps === false ? 'once' : rules.wrap ? 'on' : 'off'}`,
];

/** Ways that people write one puzzle. The first three can hold anything. */
const FORMS = {
  written: (puzzle) =>
    LAYOUTS.plain
      .write([{ ...puzzle, title: 'Wildlife', note: 'Find them.' }])
      .trim()
      .split('\n'),
  packed: (puzzle) => [...ruleLines(puzzle), ...rowsOf(puzzle.grid, ''), '', ...puzzle.words],
  sized: (puzzle) => [
    ...ruleLines(puzzle),
    '8 x 8',
    ...rowsOf(puzzle.grid, ' '),
    '',
    'Words:',
    ...puzzle.words,
  ],
  numbered: (puzzle) => [
    ...ruleLines(puzzle),
    ...rowsOf(puzzle.grid, ' ').map((row, at) => `${at + 1} | ${row}`),
    '',
    ...puzzle.words,
  ],
  beside: (puzzle) => [
    ...ruleLines(puzzle),
    ...rowsOf(puzzle.grid, ' ').map((row, at) => `${row}      ${puzzle.words[at] ?? ''}`),
  ],
  dash: (puzzle) => [...ruleLines(puzzle), rowsOf(puzzle.grid, '').join('-'), puzzle.words.join(',')],
  contest: ({ grid, words }) => [
    '8 8',
    ...rowsOf(grid, ''),
    words.length,
    ...words.map((word) => word.toUpperCase()),
  ],
};

function anyPuzzle(form) {
  const isRich = form === 'written';
  return fc
    .record({
      words: fc.shuffledSubarray(isRich ? ANY_WORDS : BARE_WORDS, { minLength: 3, maxLength: 5 }),
      clues: isRich
        ? fc.option(fc.shuffledSubarray(CLUES, { minLength: 5 }), { nil: undefined, freq: 2 })
        : fc.constant(undefined),
      shape: fc.constantFrom(undefined, ...(isRich ? ['circle'] : [])),
      rules: fc.constantFrom(...(form === 'contest' ? [PRESETS[3].rules] : RULES)),
      seed: fc.nat(99),
    })
    .map(({ words, ...choices }) => made(words, { ...choices, size: square(8) }).puzzle);
}

/** Each puzzle has comments above it and below it, which carry its number. */
const anyFile = fc.constantFrom(...Object.keys(FORMS)).chain((form) =>
  fc
    .tuple(fc.array(anyPuzzle(form), { minLength: 1, maxLength: 3 }), fc.constantFrom('\n', '\r\n'))
    .map(([puzzles, lineEnd]) => {
      const isContest = form === 'contest';
      const parts = puzzles.map((puzzle, index) =>
        [`# above ${index}`, ...FORMS[form](puzzle), ...(isContest ? [] : [`# below ${index}`])].join('\n'),
      );
      const text = isContest ? [puzzles.length, ...parts].join('\n') : parts.join('\n---\n');
      return `${text}\n`.replaceAll('\n', lineEnd);
    }),
);

/** What each puzzle says. Its comments are found without the code under test: by the dashes, or by the grid below them. */
function said(text) {
  const { puzzles, layout } = parse(text);
  const parts = layout.isJudgeInput
    ? puzzles.map((puzzle, index) =>
        text.slice(index && puzzles[index - 1].source.span.end, puzzle.source.span.end),
      )
    : text.split(/^---\s*$/m);
  return puzzles.map(({ words, clues, rules }, index) => ({
    entries: words.map((word, at) => [word.toUpperCase(), clues?.[at]]),
    rules: [rules.directions, rules.wrap, rules.laps],
    comments: parts[index].match(/(?<=# )(above|below) \d/g),
  }));
}

function holds(rewrite) {
  fc.assert(
    fc.property(anyFile, fc.nat(), (text, pick) => void rewrite(text, pick % parse(text).puzzles.length)),
    sweep(20),
  );
}

describe('a rewrite reads back as the same words, clues, rules and comments', () => {
  for (const name of ['plain', 'dash', 'contest']) {
    it(`Convert to ${name}, unless it refuses`, () => {
      let converted = 0;
      holds((text) => {
        const result = convert(text, parse(text), LAYOUTS[name]);
        if (result.refusal) return assert.notEqual(name, 'plain', result.refusal);
        converted++;
        if (name !== 'contest') return assert.deepEqual(said(result.text), said(text));
        assert.deepEqual(
          said(result.text),
          said(text).map((puzzle) => ({ ...puzzle, comments: null })),
        );
        assert.match(result.notes.join(' '), /Left out \d comment/);
      });
      assert.ok(converted > 10);
    });
  }

  for (const size of [square(8), { rows: 9, columns: 11 }]) {
    it(`Shuffle to ${size.rows}×${size.columns}`, () => {
      holds((text, index) => {
        const after = shuffled(text, 1000, { index, size });
        assert.equal(after.refusal, undefined);
        assert.deepEqual(said(after), said(text));
        const [was, now] = [analyse(text), analyse(after)];
        assert.deepEqual([now.layout.name, now.puzzles[index].grid.columns], [was.layout.name, size.columns]);
        assert.notEqual(now.puzzles[index].grid.cells, was.puzzles[index].grid.cells);
        assert.ok(now.puzzles[index].matches.every(({ count }) => count === 1));
      });
    });
  }

  it('Format Document and Fix All', () => {
    holds((text) => {
      assert.deepEqual(said(applyEdits(text, formatDocument(text, parse(text)))), said(text));
      assert.deepEqual(said(applyEdits(text, fixAll(text, {}))), said(text));
    });
  });

  it('Add Words, but for the new word', () => {
    holds((text, index) => {
      const expected = said(text);
      expected[index].entries.push(['MINK', undefined]);
      assert.deepEqual(
        said(applyEdits(text, editsToAddWords(analyse(text), index, ['mink']).edits)),
        expected,
      );
    });
  });

  it('Add Words, but for the new words and their clues', () => {
    holds((text, index) => {
      const analysis = analyse(text);
      const expected = said(text);
      expected[index].entries.push(
        ['MINK', analysis.layout.isJudgeInput ? undefined : 'sleek, and brown'],
        ['ELK', undefined],
      );
      const { edits } = editsToAddWords(analysis, index, ['mink', 'elk'], ['sleek, and brown']);
      assert.deepEqual(said(applyEdits(text, edits)), expected);
    });
  });

  it('Change Rules, but for the new rule', () => {
    holds((text, index) => {
      const expected = said(text);
      expected[index].rules[0] = ['R', 'UL'];
      assert.deepEqual(
        said(applyEdits(text, editsToSetRules(analyse(text), index, { directions: ['R', 'UL'] }))),
        expected,
      );
    });
  });

  it('one puzzle saved on its own', () => {
    holds((text, index) =>
      assert.deepEqual(said(standalone(analyse(text), index, 'Mine').text), [said(text)[index]]),
    );
  });
});

describe('a rewrite refuses', () => {
  it("a Shuffle past the contest's limits", () => {
    assert.match(shuffled(SAMPLE, 1, { size: square(13) }).refusal, /allows 3 to 12 rows/);
  });

  it('clues in the contest layout', () => {
    const text = 'C A T\nD O G\nP I G\n\ncat: purrs\ndog: barks\n';
    assert.match(convert(text, parse(text), LAYOUTS.contest).refusal, /has a clue for "cat"/);
  });
});
