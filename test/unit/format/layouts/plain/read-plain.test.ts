import assert from 'node:assert/strict';
import { formatDocument } from '../../../../../src/format/edits/format-document';
import { parse } from '../../../../../src/format/parse';
import { applyEdits } from '../../../../../src/format/text/edit';
import { expectProblems } from '../../../support/expect-problems';
import { meaningOf, problemCodes } from '../../../support/meaning';

/** Lines are parted by `/`. Each puzzle reads as `title: rows words`. */
const linesOf = (text) => text.replaceAll('/', '\n');
const readingOf = (text) =>
  meaningOf(text)
    .map(({ title, rows, words }) =>
      `${title ? `${title}: ` : ''}${rows?.join('-') ?? 'broken'} ${words.join()}`.trim(),
    )
    .join(' | ');
const placesOf = (text) =>
  parse(text).problems.map(({ code, span }) => `${code} ${text.slice(span.start, span.end)}`);
const afterFixes = (text) =>
  parse(text)
    .problems[0].fixes()
    .map(({ edits }) => applyEdits(text, edits));

describe('the plain layout', () => {
  it('survives a line that is only a row label', () => {
    assert.deepEqual(placesOf(linesOf('C A T/D O G/R0')), ['not-a-letter 0']);
  });

  it('does not take a first row that is broken in two for a title', () => {
    const text = linesOf('MAN/GOXQL/PZKVBTWE/EJIDRHFM/AYWCUSNO//Words: yw, dr');
    assert.deepEqual(placesOf(text), ['row-length MAN', 'row-length GOXQL']);
  });

  for (const [what, text, reading] of [
    ['one row', 'CATDOG/cat/dog', 'CATDOG cat,dog'],
    ['a lettered list', 'C A T/D O G//A. cat/B. dog', 'CAT-DOG cat,dog'],
    ['a list written as a sentence', 'C A T/D O G/H E N//Find cat, hen and dog.', 'CAT-DOG-HEN cat,hen,dog'],
    [
      'a sentence with no-break spaces',
      'C A T/D O G/H E N//Find cat, hen and dog.'.replaceAll(' ', '\u00a0'),
      'CAT-DOG-HEN cat,hen,dog',
    ],
    ['a list written as a question', 'C A T/D O G//Can you find the words cat, and dog?', 'CAT-DOG cat,dog'],
    [
      'phrases that look like a sentence',
      'FINDME/UPANDO//Find me, up and o',
      'FINDME-UPANDO Find me,up and o',
    ],
    [
      'a sentence and a cheer',
      'C A T/D O G/H E N//Find cat, dog and hen./Have fun!',
      'CAT-DOG-HEN cat,dog,hen',
    ],
    ['a sentence above the grid', 'Find cat, dog and hen.//C A T/D O G/H E N', 'CAT-DOG-HEN cat,dog,hen'],
    [
      'a sentence below the list',
      'C A T/D O G/H E N//hen, cat, dog//Can you find cat, dog and hen?',
      'CAT-DOG-HEN hen,cat,dog',
    ],
    [
      'a sentence above, and a list below',
      'Find cat, dog and hen.//C A T/D O G/H E N//hen/cat/dog',
      'CAT-DOG-HEN hen,cat,dog',
    ],
    [
      'a list above, and a sentence below',
      'hen, cat, dog//C A T/D O G/H E N//Find cat, dog and hen.',
      'CAT-DOG-HEN hen,cat,dog',
    ],
    [
      'an instruction with commas, and no list',
      'C A T/D O G//Find words across, down and backwards.',
      'CAT-DOG',
    ],
    ['a phrase of single letters', 'C A T/D O G//cat, dog, A and O', 'CAT-DOG cat,dog,A and O'],
    [
      'two sentences',
      'C A T X/D O G Y/H E N Z/O W L Q//Find cat, dog and hen./Find owl, god and neh.',
      'CATX-DOGY-HENZ-OWLQ cat,dog,hen,owl,god,neh',
    ],
    ['a word as long as a row', 'COOK/ARMY/MZAX/PMZB/CAMP', 'COOK-ARMY-MZAX-PMZB CAMP'],
    ['a first word as long as a row', 'CAMP/COOK/ARMY/MZAX/PMZB', 'COOK-ARMY-MZAX-PMZB CAMP'],
    ['the same, all double-spaced', 'COOK//ARMY//MZAX//PMZB//CAMP//ARM', 'COOK-ARMY-MZAX-PMZB CAMP,ARM'],
    ['a row that spells a label', 'RAPXE/WORDS/RZTKH//words', 'RAPXE-WORDS-RZTKH words'],
    ['one column', 'C/A/T/cat', 'C-A-T cat'],
    ['a list that is the larger rectangle', 'CAT/DOG//cat/dog/god/tac/owl', 'CAT-DOG cat,dog,god,tac,owl'],
    ['words as long as rows, under a size line', '3/CAT/DOG/PIG/CAT/GOD', 'CAT-DOG-PIG CAT,GOD'],
    ['a grid on one line, under its size', '2/3/abcdef', 'ABC-DEF'],
    ['a blank line inside a packed grid', 'CATQ/DOGR//XZVW/KLMN//cat', 'CATQ-DOGR-XZVW-KLMN cat'],
    ['a forgotten separator', 'C A T X/D OG Y/P I G Z/cat', 'CATX-DOGY-PIGZ cat'],
    ['letters for both rows and columns', '  A B C/A X Y Z/B Q R S/C T U V/xyz', 'XYZ-QRS-TUV xyz'],
    ['letters joined by hyphens', 'C-A-T/D-O-G//cat', 'CAT-DOG cat'],
    ["Excel's separator line", 'sep=;/C;A;T/D;O;G/cat;;', 'CAT-DOG cat'],
    ['a title with dashes', 'Tic-Tac-Toe/CATX/DOGY//cat', 'Tic-Tac-Toe: CATX-DOGY cat'],
    ['words on both sides', 'cat/dog//C A T/D O G//god', 'CAT-DOG cat,dog,god'],
    ['a first word that could be a label', 'W O R D S/C A T X Y/WORDS/CAT', 'WORDS-CATXY WORDS,CAT'],
    [
      'a sentence that is in the grid',
      'I A M A C A T/X X X D O G Y//dog//I am a cat.',
      'IAMACAT-XXXDOGY dog,I am a cat.',
    ],
    ['a script with no case', '猫犬鳥/魚馬牛//単語：猫犬、魚馬', '猫犬鳥-魚馬牛 猫犬,魚馬'],
    ['a first row that stands apart', 'WHITE//CARVE/XQZVB//white/carve', 'WHITE-CARVE-XQZVB white,carve'],
    ['a last row that stands apart', 'XLOOP/JFZKV//ADUSK//loop/dusk', 'XLOOP-JFZKV-ADUSK loop,dusk'],
    [
      'random letters apart, above @words',
      'MANGOXQL//PZKVBTWE/EJIDRHFM/@words/ejid',
      'MANGOXQL-PZKVBTWE-EJIDRHFM ejid',
    ],
    ['a title on double-spaced rows', 'Pets/SKOFST//NATURE//PEGGKK//peg', 'Pets: SKOFST-NATURE-PEGGKK peg'],
    ['a label on double-spaced rows', 'Words:/peg//Grid:/SKOFST//NATURE//PEGGKK', 'SKOFST-NATURE-PEGGKK peg'],
    ['a packed row above spaced ones', 'MANGO/P Z K V B/E J I D R//mango', 'MANGO-PZKVB-EJIDR mango'],
    ['a title in capitals', 'PETS/CATXQZV/DOGKLMN//cat', 'PETS: CATXQZV-DOGKLMN cat'],
    [
      'a footer that is in the grid',
      'MADEBYME/XASPNETX//ASP.NET//Made by Me',
      'MADEBYME-XASPNETX ASP.NET,Made by Me',
    ],
    ['a Markdown quotation', '> PETS/>/> C A T/> D O G/>/> cat', 'PETS: CAT-DOG cat'],
    ['quoted packed rows', '> CATX/> DOGY//cat', 'CATX-DOGY cat'],
    ["a word processor's line ends", 'CATX\vDOGY\u2028\u2029cat\fdog', 'CATX-DOGY cat,dog'],
    ['a zero-width line and a final Ctrl-Z', 'CATX/DOGY/\u200b/cat/\x1a', 'CATX-DOGY cat'],
    ['one row above a word with a hyphen', 'XPINGPONG/ping-pong/ping', 'XPINGPONG ping-pong,ping'],
    ['two puzzles with no words', 'CAT/DOG/---/CAT/DOG', 'CAT-DOG | CAT-DOG'],
    ['two puzzles parted by a long rule', 'C A/T X/ca/-----/D O/G Y/do', 'CA-TX ca | DO-GY do'],
  ]) {
    it(`reads ${what}`, () => {
      assert.deepEqual([readingOf(linesOf(text)), problemCodes(linesOf(text))], [reading, []]);
    });
  }

  for (const [what, text, place] of [
    ['a short first row', 'XQZ/CATS/DOGS/PIGS/cat', 'row-length XQZ'],
    ['a far shorter first row with a word', 'MANGO/PZKVBTWE/EJIDRHFM//mango', 'row-length MANGO'],
    ['a far longer first row', 'MANGOXQLABC/PZKVBTWE/EJIDRHFM//ejid', 'row-length MANGOXQLABC'],
    ['a short last row', 'CATS/DOGS/PIGS/XQZ/cat/dog', 'row-length XQZ'],
    ['two first rows joined by a space', 'MOTHQ ZAXIV/WASPK/BEERT/XQZJV//wasp', 'row-length MOTHQ ZAXIV'],
    ['two last rows joined by a space', 'MOTHQ/ZAXIV/WASPK/BEERT XQZJV//wasp', 'row-length BEERT XQZJV'],
    ['a row of digits', 'CATS/1234/PIGS//cat', 'not-a-letter 1234'],
    ['a zero that is no row number', '0 W L/C A T/D O G', 'not-a-letter 0'],
    ['a Cyrillic look-alike', 'CАT/DOG//dog', 'not-a-letter А'],
    ['too many rows claimed', '4 4/CATS/DOGS/PIGS/CAT/DOG', 'row-count 4 4'],
    ['too few rows claimed', '2x4/CATS/DOGS/XQZV/cat', 'row-count 2x4'],
    ['a wrong word count', 'C A T/D O G/3/cat/dog', 'word-count 3'],
    ['a field among the words', 'C A T/D O G//cat/date: a fruit/dog', 'skipped-line date: a fruit'],
    [
      'a sentence with two misspellings',
      'C A T/D O G/H E N//Find cot, dog and hem.',
      'skipped-line Find cot, dog and hem.',
    ],
    [
      'a sentence with a word that the list lacks',
      'C A T/D O G/H E N//cat, dog//Find cat, dog and hen.',
      'skipped-line Find cat, dog and hen.',
    ],
    ['a short dash row under a title', 'Pets/catx-dogy-hen-pigz/cat,dog', 'row-length hen'],
    ['a second @words', 'C A/T X/@words/ca/@words/tx', 'directive @words'],
    ['a list with no grid', 'mango/pear/kiwi/plum/lemon', 'not-a-puzzle mango'],
    ['a section with no grid', 'CAT/DOG//cat/---/pig, hen', 'not-a-puzzle pig, hen'],
  ]) {
    it(`gives one problem for ${what}`, () => assert.deepEqual(placesOf(linesOf(text)), [place]));
  }

  it('reports each of several lines that are skipped among the words', () => {
    assert.deepEqual(placesOf(linesOf('C A T/D O G//cat/date: a fruit/time: a clock/dog')), [
      'skipped-line date: a fruit',
      'skipped-line time: a clock',
    ]);
  });

  it('points inside the borders of a numbered grid', () => {
    expectProblems(`
      1 | C A T |
      2 | D 0 G |
            ^ error not-a-letter: Expected a letter; found the digit 0, which looks like the letter O.
      3 | P I |
          ^^^ error row-length: This row has 2 letters; the other rows have 3.
    `);
  });

  it("edits and formats a word processor's lines one by one", () => {
    const text = 'HORSE\v\vCATSX\vDOGSY\v\vcat';
    assert.equal(readingOf(afterFixes(text)[1]), 'HORSE-CATSX-DOGSY cat');
    assert.equal(applyEdits(text, formatDocument(text, parse(text))), 'HORSE\n\nCATSX\nDOGSY\n\ncat\n');
  });

  it('fixes a size line in its own style, and a look-alike in its own case', () => {
    assert.deepEqual(afterFixes('3 x 4\nC A T\nD O G'), ['2 x 3\nC A T\nD O G']);
    assert.deepEqual(afterFixes('c а t\nd o g'), ['c a t\nd o g']);
  });

  for (const [what, text, readings] of [
    ['two equal rectangles', 'CAT/DOG//HEN/OWL', ['CAT-DOG HEN,OWL', 'CAT-DOG-HEN-OWL']],
    ['a missing word or a short row', 'CATS/DOGS/HEN/CAT', ['CATS-DOGS HEN,CAT', 'broken CAT']],
    ['a title or a row', 'MY PET/CATSX/DOGSY//cat', ['MY PET: CATSX-DOGSY cat', 'MYPET-CATSX-DOGSY cat']],
    [
      'a title or a row that stands apart',
      'HORSE//CATSX/DOGSY//cat',
      ['HORSE: CATSX-DOGSY cat', 'HORSE-CATSX-DOGSY cat'],
    ],
    [
      'the same above @words',
      'HORSE//CATSX/DOGSY/@words/cat',
      ['HORSE: CATSX-DOGSY cat', 'HORSE-CATSX-DOGSY cat'],
    ],
    [
      'a first row that could be a title',
      'PESTS/MOTHQ/ZXKIV/WQSPK//moth',
      ['PESTS-MOTHQ-ZXKIV-WQSPK moth', 'PESTS: MOTHQ-ZXKIV-WQSPK moth'],
    ],
    ['a title or a packed row', 'HEN/C A T/D O G//cat', ['HEN: CAT-DOG cat', 'HEN-CAT-DOG cat']],
    ['a row or a header', 'A B C D E F/X C A T S Y/Q D O G S Z', ['ABCDEF-XCATSY-QDOGSZ', 'XCATSY-QDOGSZ']],
    ['a second grid', 'C A/T X/ca//D O/G Y/do', ['CA-TX ca | DO-GY do']],
  ] as const) {
    it(`warns of ${what}, and its fixes settle it`, () => {
      assert.deepEqual(problemCodes(linesOf(text)), ['ambiguous-layout']);
      const fixed = afterFixes(linesOf(text));
      assert.deepEqual(fixed.map(readingOf), readings);
      assert.ok(!fixed.flatMap(problemCodes).includes('ambiguous-layout'));
    });
  }
});
