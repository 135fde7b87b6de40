import assert from 'node:assert/strict';
import { Random } from '../../../../src/core/random';
import { applyEdits } from '../../../../src/format/text/edit';
import { analyse } from '../../../../src/language/analyse';
import { diagnose } from '../../../../src/language/features/diagnostics';
import { hintsIn } from '../../../../src/language/features/hints';
import { fixesFor } from '../../support/apply-fix';
import { expectProblems } from '../../support/expect-problems';
import { SAMPLE } from '../../support/fixtures';
import { crowdedFile, PARTS, plainFile, TYPOS, withTypo } from '../../support/typos';

const afterFixes = (text, { fixes }) => (fixes?.() ?? []).map(({ edits }) => applyEdits(text, edits));
const codes = (text) => analyse(text).problems.map(({ code }) => code);

/** How many of the typos that are noticed give one problem, are fixed by its first fix, and are undone by it. */
function sweep(files, partNames, kinds) {
  const total = { noticed: 0, single: 0, fixed: 0, undone: 0 };
  for (const { text, parts, random } of files) {
    for (const [part, kind] of partNames.flatMap((name) => kinds.map((kind) => [name, kind]))) {
      const typed = withTypo(text, random.pick(parts[part]), kind, random);
      const { problems } = analyse(typed);
      if (problems.length === 0) continue;
      const fixed = afterFixes(typed, problems[0]);
      const left = fixed.map((version) => analyse(version).problems.length);
      assert.ok(Math.max(...left) <= problems.length, `A fix leaves more problems:\n${typed}`);
      total.noticed++;
      total.single += Number(problems.length === 1);
      total.fixed += Number(left[0] === 0);
      total.undone += Number(fixed[0] === text);
    }
  }
  assert.ok(total.noticed > 0);
  return (what, share) =>
    assert.ok(total[what] >= share * total.noticed, `${what}: ${JSON.stringify(total)}`);
}

/** After the others, no evidence is left of a letter or a line that no word crosses. */
const LOSSLESS = TYPOS.filter((kind) => /repeated|split|swapped|joined|stray character|space/.test(kind));

describe('one typo', function () {
  this.timeout(120_000);

  it('anywhere in a crowded contest file gives one problem, whose first fix leaves no problem', () => {
    const files = Array.from({ length: 3 }, (_, seed) => crowdedFile(seed + 1));
    const atLeast = sweep(files, PARTS, TYPOS);
    atLeast('single', 0.98);
    atLeast('fixed', 0.97);
    sweep(files, PARTS, LOSSLESS)('undone', 0.93);
  });

  for (const [name, gap] of Object.entries({ packed: '', spaced: ' ' })) {
    it(`in a ${name} plain grid or its list does too`, () => {
      const files = Array.from({ length: 4 }, (_, seed) => plainFile(seed + 1, gap));
      const kinds = [
        'a character repeated',
        'two characters swapped',
        'a line repeated',
        'two lines swapped',
        'two lines joined',
      ];
      for (const part of ['row', 'word']) {
        const atLeast = sweep(files, [part], kinds);
        atLeast('single', 0.95);
        atLeast('undone', 0.85);
      }
    });
  }

  for (const [name, meant, typed, title] of [
    ['a row typed twice', 'CODETRY\n', 'CODETRY\nCODETRY\n', 'Remove row 4'],
    ['a row typed three times', 'KNIGHTS\n', 'KNIGHTS\n'.repeat(3), 'Remove rows 3 and 4'],
    ['a changed letter, before a swap in the grid', 'UNDERFUND', 'UNDARFUND', 'Change the word to UNDERFUND'],
    ['a changed letter, before a swap in the word', '\nWORD', '\nWORA', 'Change the word to WORD'],
    ['a cell under a dictionary word', 'JARWORD', 'JARWXRD', 'Change row 1, column 5 to O'],
    ['a letter after a row', 'KNIGHTS', 'KNIGHTSQ', 'Remove the Q in column 8 (a guess)'],
    ['a digit after a row', 'CODETRY', 'CODETRY1', 'Remove the digit 1'],
    ['a digit for a letter that it does not look like', 'JARWORD', 'JARW1RD', 'Replace with the letter O'],
    ['a letter dropped from a row', 'JARWORD', 'JARWRD', 'Insert O in column 5'],
    ['a letter dropped from a word', 'UNDERFUND', 'UNDRFUND', 'Change the word to UNDERFUND'],
    ['two rows joined by a space', 'KNIGHTS\n', 'KNIGHTS ', 'Split it into two rows'],
    ['two words on a line', 'WORD\nSEARCH', 'WORD SEARCH', 'Split into 2 words'],
    ['two words on a line that is counted once', '5\nWORD\nSEARCH', '4\nWORD SEARCH', 'Split into 2 words'],
    ['a space in a word', 'UNDERFUND', 'UNDER FUND', 'Join into one word'],
    ['a comma after a word', 'AGE', 'AGE,', 'Remove the separator'],
    ['a word broken into two that are in the grid', 'UNDERFUND', 'UNDER\nFUND', 'Join them into UNDERFUND'],
    ['a size broken inside a number', '6 12', '6 1\n2', 'Join the lines'],
    ['a letter that the grid has wrong on every lap', 'JARWORDE', 'JARWORXE', 'Change row 1, column 7 to D'],
  ]) {
    it(`is undone first: ${name}`, () => {
      const text = SAMPLE.replace(meant, typed);
      const { problems } = analyse(text);
      assert.deepEqual([problems.length, problems[0].fixes()[0].title], [1, title]);
      assert.equal(afterFixes(text, problems[0])[0], SAMPLE);
    });
  }

  it('that drops the last letter of a row moves no other cell, and owns up to its filler', () => {
    const text = SAMPLE.replace('KNIGHTS', 'KNIGHT');
    const [problem] = analyse(text).problems;
    assert.equal(problem.fixes()[0].title, 'Add X at the end, as filler');
    assert.equal(afterFixes(text, problem)[0], SAMPLE.replace('KNIGHTS', 'KNIGHTX'));
  });

  it('in a short word of a magazine puzzle is undone in the word, as a guess that the message does not name', () => {
    const meant = 'T Q I V Y B\nV Z U J K W\nK V J M Q I\nH O E Z X V\n\nIVY\nHOE\n';
    const [problem] = analyse(meant.replace('IVY', 'IVV')).problems;
    assert.deepEqual(
      [problem.message, problem.fixes()[0].title],
      ['IVV is not in the grid.', 'Change the word to IVY (a guess)'],
    );
  });

  it('in a word or under it has a message that names what the first fix does', () => {
    const random = new Random(3);
    for (let line = 2; line < 14; line++) {
      for (let round = 0; round < 10; round++) {
        const typed = withTypo(SAMPLE, line, 'a character changed', random);
        for (const { message, fixes } of analyse(typed).problems) {
          const [, word] = /It may be (\w+)/.exec(message) ?? [];
          const [, letter, cell] = /fit with (\w) at (row \d+, column \d+)/.exec(message) ?? [];
          const title = word ? `Change the word to ${word}` : letter && `Change ${cell} to ${letter}`;
          if (title) assert.equal(fixes()[0].title.replace(' (a guess)', ''), title, typed);
          else assert.doesNotMatch(fixes()[0].title, /^Change .*[^)]$/, typed);
        }
      }
    }
  });

  const PLAIN = 'PLANETQ\nZOVBXJK\nMWGCDHF\nYUSIRQZ\n\nplanet\nexdr\nyusi\n';

  it('that repeats the last row of a plain grid is undone first, though it loses no word', () => {
    const text = PLAIN.replace('YUSIRQZ\n', '$&$&');
    const { problems } = analyse(text);
    assert.deepEqual([problems.length, afterFixes(text, problems[0])[0]], [1, PLAIN]);
  });

  it('over a gap of a spaced row is one problem, whose first fix puts the gap back', () => {
    const meant = PLAIN.replace(/[A-Z](?=[A-Z])/g, '$& ');
    for (const { index } of meant.matchAll(/ /g)) {
      for (const typed of 'KV.1') {
        const text = meant.slice(0, index) + typed + meant.slice(index + 1);
        const { problems } = analyse(text);
        assert.deepEqual(
          [problems.length, problems[0] && afterFixes(text, problems[0])[0]],
          [1, meant],
          text,
        );
      }
    }
  });

  const CROSSING = 'PLANETQ\nZOVBXJK\nMWGCDHF\nYUSIRQZ\n@words\nplanet\nexdr\n'.replace('NET', 'NUT');

  it('where words cross is marked in the grid, and links the words', () => {
    expectProblems(`
      PLANUTQ
          ^ warning word-not-found: planet and exdr are not in the grid. The words fit with E at row 1, column 5, which has U.
      ZOVBXJK
      MWGCDHF
      YUSIRQZ
      @words
      planet
      exdr
    `);
    const { related } = analyse(CROSSING).problems[0];
    assert.deepEqual(
      related.map(({ span }) => CROSSING.slice(span.start, span.end)),
      ['planet', 'exdr'],
    );
  });

  it('in the grid is marked at a word while the puzzle is played', () => {
    const [{ span, message }] = diagnose(analyse(CROSSING), 0).problems;
    assert.deepEqual(
      [span.start, message],
      [CROSSING.indexOf('planet'), 'planet is not in the grid. Close the game to see more.'],
    );
  });

  it('that is a second puzzle count is one problem', () => {
    const text = `1${SAMPLE.slice(1).replace('3 7', '1\n3 7')}`;
    assert.deepEqual(codes(text), ['puzzle-count']);
    assert.deepEqual(fixesFor(text, 'puzzle-count'), { 'Make one file of 2 puzzles': SAMPLE });
  });

  it('that loses a row calls no word missing, and is not hidden by a new size', () => {
    const text = SAMPLE.replace('KPEPSORTHGIN\n', '');
    const analysis = analyse(text);
    assert.match(analysis.problems[0].message, /A row seems to be lost below row 2\.$/);
    assert.deepEqual(afterFixes(text, analysis.problems[0]).map(codes), [[]]);
    assert.ok(hintsIn(analysis, { start: 0, end: text.length }).every(({ label }) => label !== 'not found'));
  });
});

describe('a grid that is still being typed', () => {
  for (const [rows, message] of [
    ['CATXY\n', 'The size line says 3 rows: 2 more rows to go.'],
    ['CATXY\nDO', 'The size line says 5 columns: 3 more letters to go in this row, then 1 more row.'],
    ['CATXY\nDOGXY\nHENX', 'The size line says 5 columns: 1 more letter to go in this row.'],
  ]) {
    it(`says what comes after ${JSON.stringify(rows)}`, () =>
      assert.deepEqual(
        analyse(`1\n3 5\n${rows}`).problems.map((problem) => problem.message),
        [message],
      ));
  }
});

describe('a word that is still being typed', () => {
  it('gives at most one problem, whether or not it is counted', () => {
    for (const word of ['ZASFCOFABEMW', 'EEL', 'QUARTZ', 'SEARCHING']) {
      for (let length = 1; length <= word.length; length++) {
        for (const count of [5, 6]) {
          const text = SAMPLE.replace('5\n', `${count}\n`).replace('3 7', `${word.slice(0, length)}\n3 7`);
          assert.ok(codes(text).length <= 1, `${word.slice(0, length)}: ${codes(text)}`);
        }
      }
    }
  });
});

describe('several typos', () => {
  it('near the top spoil no other puzzle', () => {
    const { layout, puzzles, problems } = analyse(SAMPLE.slice(2).replace('5\n', ''));
    assert.deepEqual([layout.name, problems.length, puzzles[1].matches[0].count], ['contest', 2, 1]);
  });

  it('in one grid have a fix each', () => {
    const text = SAMPLE.replace('JARWORD', 'JARWWORD').replace('MWCORM', 'MWC7ORM');
    assert.deepEqual(
      analyse(text).problems.map((problem) => problem.fixes()[0].title),
      ['Remove the W in column 5', 'Remove the digit 7'],
    );
  });

  it('get no fix that leaves more problems', () => {
    const text = SAMPLE.replace('6 12', '7 12').replace('WORD\nSEARCH', 'QUIZZICALJUMBLE\nJAZZYXYLOPHONES');
    const [problem] = analyse(text).problems;
    assert.equal(problem.message, 'The size line says 7 rows, but the grid has 6.');
    assert.deepEqual(problem.fixes(), []);
  });

  it('that would each put a count right have a fix each', () => {
    const { problems } = analyse(SAMPLE.replace('AGE', 'AG\nQ'));
    assert.deepEqual(
      problems.map((problem) => problem.fixes()[0].title),
      ['Remove AG', 'Remove Q'],
    );
  });

  it('behind a stray character are shown, so that its fix is not blamed for them', () => {
    const text = SAMPLE.replace('ELTOS', 'ELT0S').replace('WORD\nSEARCH', 'QUIZZICAL\nXYLOPHONE');
    assert.deepEqual(codes(text), ['not-a-letter', 'word-not-found', 'word-not-found']);
    assert.equal(analyse(text).problems[0].fixes()[0].title, 'Replace with the letter O');
  });

  it('past the budget still have their fixes', () => {
    const body = SAMPLE.slice(2).replace('CODETRY\n', 'CODETRY\nCODETRY\n');
    const { problems } = analyse(`800\n${body.repeat(400)}`);
    assert.deepEqual([problems.length, problems[399].fixes()[0].title], [400, 'Remove row 4']);
  });
});

describe('a palindrome', () => {
  it('is called one even if it is not in the grid', () =>
    assert.deepEqual(codes(SAMPLE.replace('AGE', 'LEVEL')), ['palindrome']));
});
