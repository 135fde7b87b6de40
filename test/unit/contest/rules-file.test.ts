import assert from 'node:assert/strict';
import { CONTEST_TEMPLATES, rulesThatFit, writeRules } from '../../../src/contest/contest-templates';
import { judge } from '../../../src/contest/judge/judge';
import { DEFAULT_CONTEST } from '../../../src/core/contest';
import { convert } from '../../../src/format/edits/convert';
import { LAYOUTS } from '../../../src/format/layouts/registry';
import { readRules, spanOfKey } from '../../../src/format/rules-file';
import { applyEdits } from '../../../src/format/text/edit';
import { analyse } from '../../../src/language/analyse';
import { completeWord } from '../../../src/language/features/completion';
import { hintsIn } from '../../../src/language/features/hints';
import { fixAll } from '../../../src/language/fixes/fix-all';
import { answersOf } from '../../../src/language/views/puzzle-view';
import schema from '../../../syntaxes/wsp.schema.json';

function contestOf(keys) {
  const contest = readRules(typeof keys === 'string' ? keys : JSON.stringify(keys));
  assert.equal(contest.message, undefined);
  return contest;
}

/** A `/` is a line end. */
const lines = (text) => `${text.replaceAll('/', '\n')}\n`;
const under = (keys, text, options) => analyse(lines(text), { contest: contestOf(keys), ...options });
const codes = (analysis) => analysis.problems.map(({ code }) => code);

const CITIES = {
  rows: [2, 30],
  letters: 'any',
  directions: 'all',
  wrap: 'off',
  absentWords: true,
  severalPlacements: true,
  output: {
    heading: 'Case {puzzle}:',
    found: '{word} {row} {column} {direction}',
    absent: '{word} NOT FOUND',
    countFrom: 0,
    directionNames: { R: 'E', L: 'W' },
    blankLine: 'between',
  },
};
const CITIES_INPUT = '1/2 4/roMe/OLSO/3/Rome/oslo/Paris';

describe('wsp.json', () => {
  it('means the default contest when it is empty', () => {
    assert.deepEqual(contestOf('\ufeff{}\r\n'), DEFAULT_CONTEST);
  });

  for (const [text, key, message] of [
    ['{"colums": [3, 9]}', 'colums', /Did you mean "columns"/],
    ['{"rows": [9, 3]}', 'rows', /the least and then the most/],
    ['{"rows": 5}', 'rows', /found 5/],
    ['{"wrap": true}', 'wrap', /"on", "off" or "once"/],
    ['{"output": {"found": "{col}"}}', 'output.found', /no placeholder \{col\}/],
    ['{"output": {"heading": "a\\nb"}}', 'output.heading', /one line/],
    ['{"output": {"directionNames": {"N": "up"}}}', 'output.directionNames.N', /not a key/],
    ['{"wrap": "off", "wordLength": [21, 30]}', 'wordLength', /room for only 20 letters/],
    ['{"wordLength": [1, 1]}', 'wordLength', /palindrome/],
    ['{"rows": [3, 9]', '', /Expected JSON/],
    ['[]', '', /an object/],
  ]) {
    it(`refuses ${text}, and names the key`, () => {
      const mistake = readRules(text);
      assert.equal(mistake.key, key);
      assert.match(mistake.message, message);
    });
  }

  it('has a schema with every key, and with defaults that it takes', () => {
    const defaultsOf = ({ properties }) =>
      Object.fromEntries(
        Object.entries(properties)
          .filter(([key]) => key !== '$schema')
          .map(([key, value]) => [key, value.properties ? defaultsOf(value) : value.default]),
      );
    const defaults = defaultsOf(schema);
    assert.deepEqual(Object.keys(defaults).sort(), ['name', ...Object.keys(DEFAULT_CONTEST)].sort());
    assert.deepEqual(contestOf(defaults).output, DEFAULT_CONTEST.output);
  });

  for (const { label, rules, input } of CONTEST_TEMPLATES) {
    it(`starts "${label}" with a strictly valid input`, () => {
      assert.deepEqual(analyse(input, { contest: contestOf(writeRules(rules)), strict: true }).problems, []);
    });
  }
});

describe('an input under a wsp.json', () => {
  const GRID = '3 4/ABCD/EFGH/IJKL';
  for (const [keys, text, expected, message] of [
    [CITIES, CITIES_INPUT, []],
    [{ puzzles: [2, 5] }, `1/${GRID}/1/ABC`, ['contest-limit'], /2 to 5 puzzles; this file has 1/],
    [{ words: [1, 1] }, `1/${GRID}/2/ABC/EFG`, ['contest-limit'], /exactly 1 word; this puzzle has 2/],
    [{ words: [0, 1] }, `1/${GRID}/0`, []],
    [{ rows: [4, 4] }, `1/${GRID}/1/ABC`, ['contest-limit'], /exactly 4 rows and 3 to 20 columns/],
    [{ wordLength: [2, 2] }, `1/${GRID}/2/AB/EFG`, ['contest-limit'], /EFG has 3 letters/],
    [{ letters: 'lower' }, `1/${GRID}/1/abc`, ['lower-case'], /small letters only; found a grid in capitals/],
    [{ wrap: 'off' }, `1/${GRID}/1/CDAB`, ['word-not-found'], /words don't wrap/],
    [{ wrap: 'once' }, `1/${GRID}/1/ABCDA`, ['word-not-found']],
    [{}, `1/${GRID}/3/AFK/BGL/DGJ`, ['word-not-found', 'word-not-found', 'word-not-found']],
    [{ directions: 'R' }, '1/3 4/ABAD/EFGH/IJKL/1/ABA', ['palindrome']],
    [{ absentWords: true }, `1/${GRID}/2/XYZ/XYX`, ['palindrome']],
    [{ severalPlacements: true }, '1/3 4/ABAD/EFGH/EFGL/2/ABA/EFG', []],
    [{ rows: [1, 1], columns: [1, 1], wordLength: [1, 1], severalPlacements: true }, '1/1 1/A/1/A', []],
  ]) {
    it(`${text} under ${JSON.stringify(keys).slice(0, 50)} gives [${expected}]`, () => {
      const analysis = under(keys, text, { strict: true });
      assert.deepEqual(codes(analysis), expected);
      if (message) assert.match(analysis.problems[0].message, message);
    });
  }

  it('keeps the limits when a directive or a flag changes the directions', () => {
    assert.deepEqual(codes(under({ rows: [4, 9] }, `@directions all/1/${GRID}/1/AFK`)), ['contest-limit']);
    assert.deepEqual(codes(under({ rows: [4, 9] }, `1/${GRID}/1/ABC`, { wrap: false })), ['contest-limit']);
  });

  it('is not read by the default rules when the file is wrong', () => {
    const analysis = analyse(lines(CITIES_INPUT), { rulesError: 'wsp.json: wrong' });
    assert.deepEqual([codes(analysis), analysis.puzzles], [['rules'], []]);
  });

  it('leaves a plain puzzle alone', () => {
    assert.deepEqual(codes(analyse(lines('C A T/D O G//cat/dog'), { rulesError: 'wsp.json: wrong' })), []);
  });

  it('words the answers and the hints', () => {
    const analysis = under(CITIES, CITIES_INPUT);
    assert.equal(answersOf(analysis), 'Case 1:\nRome 0 0 E\noslo 1 3 W\nParis NOT FOUND\n');
    assert.deepEqual(
      hintsIn(analysis, { start: 0, end: Infinity }).map(({ label }) => label),
      ['0 0 E', '1 3 W', 'not found'],
    );
  });

  it('judges by that wording, with or without headings and words', () => {
    const bare = {
      ...CITIES,
      output: { heading: null, found: '({row},{column})', absent: '-', blankLine: 'none' },
    };
    for (const [keys, right, wrong] of [
      [CITIES, '1 3 W', '1 3 E'],
      [bare, '(2,4)', '(2,1)'],
    ]) {
      const analysis = under(keys, CITIES_INPUT);
      const output = answersOf(analysis);
      assert.equal(judge(analysis.puzzles, output).verdict, 'accepted', JSON.stringify(keys));
      const { verdict, mistakes } = judge(analysis.puzzles, output.replace(right, wrong));
      assert.deepEqual(
        [verdict, mistakes.map(({ word }) => word)],
        ['wrong', ['oslo']],
        JSON.stringify(keys),
      );
    }
  });

  describe('of small letters', () => {
    const contest = contestOf({ letters: 'lower' });
    const clean = lines('1/3 7/ucfaeht/knights/codetry/3/age/knight/code');

    it('gets fixes in small letters', () => {
      for (const [right, typo] of [
        ['\nknight\n', '\nknigxt\n'],
        ['codetry', 'codetr'],
        ['knights\n', ''],
        ['\nage', '\nAGE'],
      ]) {
        const text = clean.replace(right, typo);
        const fixes = analyse(text, { contest }).problems.flatMap((problem) => problem.fixes?.() ?? []);
        assert.notEqual(fixes.length, 0, typo);
        for (const { edits, title } of fixes) assert.doesNotMatch(applyEdits(text, edits), /[A-Z]/, title);
      }
      const shouted = clean.toUpperCase();
      assert.equal(applyEdits(shouted, fixAll(shouted, { contest })), clean);
    });

    it('gets a word from the grid in small letters', () => {
      const text = `${clean}R 3 5 3`;
      assert.equal(completeWord(analyse(text, { contest }), text.length).word, 'try');
    });
  });

  it('is what a conversion to the contest layout writes', () => {
    const contest = contestOf({ letters: 'lower', directions: 'all', wrap: 'off' });
    const text = lines('C A T/X O X/X X W//cat/cow');
    const { text: written } = convert(text, analyse(text), LAYOUTS.contest, contest);
    assert.equal(written, lines('1/3 3/cat/xox/xxw/2/cat/cow'));
  });

  it("can be written for another judge's file, which then has no problems", () => {
    const filler = 'BCDEFGIJKLNOPQTUVWXYZ';
    const rows = [...'MARSH'].map((letter, row) => filler.slice(0, row) + letter + filler.slice(row));
    const text = lines(`1/5 22/${rows.join('/')}/1/MARSH`);
    const analysis = analyse(text);
    assert.deepEqual(codes(analysis), ['other-rules']);
    const keys = rulesThatFit(analysis);
    assert.deepEqual(JSON.parse(keys), { directions: 'all', wrap: 'off', columns: [3, 22] });
    assert.deepEqual(analyse(text, { contest: contestOf(keys), strict: true }).problems, []);
  });
});

describe('the place of a key in wsp.json', () => {
  it('is not that of a value, or of a key of the same name in another object', () => {
    const text = '{ "name": "rows", "output": { "name": "{", "rows": 1 }, "rows" : [3, 1] }';
    const startOf = (key) => spanOfKey(text, key).start;
    assert.deepEqual(
      ['name', 'output.name', 'output.rows', 'rows', 'words'].map(startOf),
      [2, 30, 43, 56, 0],
    );
  });
});
