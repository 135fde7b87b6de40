import assert from 'node:assert/strict';
import { Random } from '../../../../src/core/random';
import { applyEdits } from '../../../../src/format/text/edit';
import { analyse, analyseAfterEdit } from '../../../../src/language/analyse';
import { diagnose } from '../../../../src/language/features/diagnostics';
import { fixture, SAMPLE } from '../../support/fixtures';
import { everySingleEdit, smallFile } from '../../support/typos';

/** The analysis of the last version, when each was typed over the one before. */
const afterTyping = (...versions) =>
  versions.reduce((previous, text) => analyseAfterEdit(text, {}, previous), undefined);
const firstFix = ({ problems }, index = 0) => problems[index].fixes()[0];
const fixed = (analysis, index = 0) => applyEdits(analysis.text, firstFix(analysis, index).edits);

describe('a typo made in the editor', () => {
  const random = new Random(1);
  for (const [name, text] of Object.entries({
    'the sample': SAMPLE,
    'a contest file of one puzzle': smallFile(random, 1),
    'a spaced plain puzzle': fixture('plain', 'spaced.wsp'),
    'a packed plain puzzle': fixture('plain', 'packed.wsp'),
    'a dash puzzle': 'catx-qdog-henz\ncat,dog,hen\n',
  })) {
    it(`in ${name} is one problem, and its first fix undoes it exactly`, () => {
      const clean = afterTyping(text);
      const words = clean.puzzles.flatMap((puzzle) => puzzle.words);
      const lacksAWord = (typed) => words.some((word) => typed === text.replace(`\n${word}\n`, '\n'));
      let noticed = 0;
      for (const typed of everySingleEdit(text, '1Q \n').filter(() => random.below(text.length) < 20)) {
        const analysis = analyseAfterEdit(typed, {}, clean);
        if (analysis.problems.length === 0 || lacksAWord(typed)) continue;
        noticed++;
        const undone = applyEdits(typed, analysis.problems[0].fixes?.()[0]?.edits ?? []);
        assert.deepEqual([analysis.problems.length, undone], [1, text], typed);
      }
      assert.ok(noticed > 50);
    });
  }

  for (const [meant, typed, title, cause] of [
    ['\nWORD', '\nWORA', 'Change "A" back to "D"', 'put "A" in place of "D"'],
    ['KNIGHTS', 'KNIGHT', 'Put back "S"', 'deleted "S"'],
    ['KNIGHTS', 'KNIGHTSQ', 'Remove "Q"', 'added "Q"'],
    ['KNIGHTS', 'KNI\nGHTS', 'Remove a line break', 'added a line break'],
    ['CODETRY\n', '', 'Put back the line "CODETRY"', 'deleted the line "CODETRY"'],
    ['KNIGHTS\n', 'KNIGHTS\n'.repeat(3), 'Remove 2 lines', 'added 2 lines'],
  ]) {
    it(`is named alike by its message and its fix, with either line end: ${title}`, () => {
      for (const lineEnd of ['\n', '\r\n']) {
        const versions = [SAMPLE, SAMPLE.replace(meant, typed)].map((text) => text.replaceAll('\n', lineEnd));
        const analysis = afterTyping(...versions);
        assert.deepEqual(
          [firstFix(analysis).title, fixed(analysis)],
          [title, versions[0]],
          JSON.stringify(lineEnd),
        );
        assert.ok(analysis.problems[0].message.endsWith(`The last edit ${cause}.`), JSON.stringify(lineEnd));
      }
    });
  }

  it('is marked where it was typed, unless the puzzle is being played', () => {
    const analysis = afterTyping(SAMPLE, SAMPLE.replace('JARWORD', 'JARWXRD'));
    const places = [undefined, 0].map((played) => diagnose(analysis, played).problems[0].span.start);
    assert.deepEqual(places, [SAMPLE.indexOf('ORDEP'), SAMPLE.indexOf('WORD\n')]);
  });

  it('is undone after several keystrokes, even if the puzzle was clean on the way', () => {
    const row = ['KNIGHTS', 'KNIGHT', 'KNIGH', 'KNIG'].map((typed) => SAMPLE.replace('KNIGHTS', typed));
    const word = ['WORD', 'WOR', 'WORA'].map((typed) => SAMPLE.replace('\nWORD', `\n${typed}`));
    assert.deepEqual([fixed(afterTyping(...row)), fixed(afterTyping(...word))], [SAMPLE, SAMPLE]);
  });

  it('is remembered while other puzzles are edited, in a file that is read again only in part', () => {
    const clean = `40\n${SAMPLE.slice(2).repeat(20)}`;
    const at = clean.indexOf('KNIGHTS', 1000);
    const lower = `${clean.slice(0, at)}NIGHTS${clean.slice(at + 7)}`;
    const both = lower.replace('QEHEZIUSRSTY\n', '');
    const analysis = afterTyping(clean, lower, both);
    assert.deepEqual([fixed(analysis, 0), fixed(analysis, 1)], [lower, clean.replace('QEHEZIUSRSTY\n', '')]);
  });

  it('goes back to the last clean version, not to the first', () => {
    const edited = SAMPLE.replace('KNIGHTS', 'KNIGHTZ');
    assert.equal(fixed(afterTyping(SAMPLE, edited, edited.replace('KNIGHTZ', 'KNIGHT'))), edited);
  });
});

describe('an edit that is no typo', () => {
  for (const [name, text, title] of [
    [
      'a word added that could be half of the next',
      SAMPLE.replace('\nWORD', '\nJAR\nWORD'),
      'word count to 6',
    ],
    [
      'a word added that is not in the grid yet',
      SAMPLE.replace('\nWORD', '\nQUARTZ\nWORD'),
      'word count to 6',
    ],
    ['a word removed', SAMPLE.replace('SEARCH\n', ''), 'word count to 4'],
    ['a puzzle removed', SAMPLE.slice(0, SAMPLE.indexOf('3 7')), 'puzzle count to 1'],
    ['a puzzle copied', SAMPLE.replace(/3 7[^]*/, '$&$&'), 'puzzle count to 3'],
  ]) {
    it(`gets "set the count" first: ${name}`, () =>
      assert.equal(firstFix(afterTyping(SAMPLE, text)).title, `Set the ${title}`));
  }

  const broken = SAMPLE.replace('\nWORD', '\nWORA');
  for (const [name, before, after] of [
    ['a word retyped', SAMPLE, SAMPLE.replace('SEARCH', 'QUARTZ')],
    ['a rule changed', `@wrap on\n${SAMPLE}`, `@wrap off\n${SAMPLE}`],
    ['a change to a puzzle that had problems', broken, broken.replace('MWCORM', 'MWCOR')],
  ]) {
    it(`has the problems that it has without history: ${name}`, () =>
      assert.deepEqual(diagnose(afterTyping(before, after)), diagnose(analyse(after))));
  }
});
