/**
 * The reader's specification: kinds of file that people really have, in small forms of our own. Lines are parted by `/`.
 * The weights and special cases in `src/format` quote the names of the examples that need them.
 */
import { rowTexts } from '../../../src/core/grid';
import { readWordList } from '../../../src/format/list/word-list';
import { parse } from '../../../src/format/parse';

const PACKED = 'MOTHQ/ZAXIV/WASPK/BEERT/';
const SPACED = 'M O T H Q/Z A X I V/W A S P K/B E E R T/';
const LIST = '/moth/wasp/bee/';
const INSECTS = 'MOTHQ-ZAXIV-WASPK-BEERT MOTH,WASP,BEE';
const DIAMOND = '..F..-.OIL.-TUNAS-.ECX.-..H.. FINCH,TUNA';
const FLOWERS = 'SWEETPEA-ROSEQZKV-IRISBQJK ROSE,SWEET PEA,IRIS';

/** What it is, its text, and its puzzles as `rows words`, with each clue in braces. */
const KINDS = [
  ['a key with coordinates', `${SPACED}/Look for: MOTH, WASP, BEE//Key: MOTH E @ (1, 1), WASP E @ (1, 3)`],
  ['a key under a heading', `${SPACED}${LIST}/Answers/moth: row 1, column 1/wasp: row 3, column 1`],
  ['coordinates after each word', `${SPACED}/MOTH(1,1,E)  WASP(1,3,E)/BEE (E,1,4)`],
  ['a key grid of dots', `${SPACED}${LIST}/Answer key/M O T H ./. . . . ./W A S P ./B E E . .`],
  ['a packed key grid with no heading', `${PACKED}${LIST}/MOTH-/-----/WASP-/BEE--`],
  ['a key grid above the puzzle', `M O T H ./. . . . ./W A S P ./B E E . .//${SPACED}${LIST}`],
  ['a key grid in two cases', `${SPACED}${LIST}/SOLUTION//M O T H q/z a x i v/W A S P k/B E E r t`],
  ['more of the list under Answers', `${SPACED}/moth/Answers:/wasp/bee`],
  ['a note on directions', `${SPACED}/Words: moth, wasp, bee/* They run E, S, or SE.`],
  ['thirty hints and a sentence', `${SPACED}/${'Hint: look closely/'.repeat(30)}Find moth, wasp and bee.`],
  ['settings below the list', `${SPACED}${LIST}/Seed: 42/Size: 4x5/Solution on page 58`],
  ['a size in words', `Rows: 4/Columns: 5/${SPACED}${LIST}`],
  ['code', `grid = [/"MOTHQ",/"ZAXIV",/"WASPK",/"BEERT",/]/words = ["moth", "wasp", "bee"]`],
  [
    'code on two lines',
    'const g = ["MOTHQ", "ZAXIV", "WASPK", "BEERT"];/String[] w = {"moth", "wasp", "bee"};',
  ],
  ['a mark after every row', `MOTHQ$/ZAXIV$/WASPK$/BEERT$/${LIST}`],
  ['a mark between the rows', `MOTHQ\\/ZAXIV\\/WASPK\\/BEERT/${LIST}`],
  ['rows joined by spaces', `4 5/MOTHQ ZAXIV WASPK/BEERT/${LIST}`],
  ['several words a line', `${PACKED}/moth wasp/bee`],
  ['three numbers on a line', `4;5;3;;/MOTH;WASP;BEE;;/${SPACED}`],
  ['three numbers on three lines', `4/5/3/moth/wasp/bee/${PACKED.toLowerCase()}`],
  ['one case with no puzzle count', `4 5/${PACKED.toLowerCase()}3${LIST}`],
  ['a NO_WRAP line', `4 5/${PACKED}NO_WRAP/3/MOTH/WASP/BEE`],
  [
    'cases with three numbers each',
    `4 5 3/${PACKED}MOTH/WASP/BEE/2 2 1/AB/CD/AD/0 0 0`,
    `${INSECTS} | AB-CD AD`,
  ],
  ['cases with one size each', '2/2/AB/CD/1/AD/3/EFG/HIJ/KLM/1/EIM', 'AB-CD AD | EFG-HIJ-KLM EIM'],
  ['cases with no words', '2/2 3/abc/def/2 2/gh/ij', 'ABC-DEF | GH-IJ'],
  ['a side and a word count', '4 3/MOTH/ZAXI/WASP/BEER/MOTH/WASP/BEE', 'MOTH-ZAXI-WASP-BEER MOTH,WASP,BEE'],
  ['a shape of spaces', '    F/  O I L/T U N A S/  E C X/    H//finch, tuna', DIAMOND],
  ['a packed shape of spaces', '  F/ OIL/TUNAS/ ECX/  H//finch, tuna', DIAMOND],
  ["a spreadsheet's shape", ',,F,,/,O,I,L,/T,U,N,A,S/,E,C,X,/,,H,,//finch,tuna', DIAMOND],
  ['a shape of underscores', '__F__/_OIL_/TUNAS/_ECX_/__H__//finch/tuna', DIAMOND],
  ['whole rows of dashes', '-----/-OIL-/TUNA-/-----/--H--//oil', '.....-.OIL.-TUNA.-.....-..H.. OIL'],
  ['a phrase among spaced words', 'SWEETPEA/ROSEQZKV/IRISBQJK//ROSE SWEET PEA/IRIS', FLOWERS],
  [
    'numbered clues',
    `${SPACED}/1. moth - flies, at night/2. ant - is small`,
    'MOTHQ-ZAXIV-WASPK-BEERT MOTH{flies, at night},ANT{is small}',
  ],
  ['one clue among bare words', `${SPACED}/moth: flies/wasp/bee`, INSECTS.replace(' MOTH', ' MOTH{flies}')],
  [
    'clues in a column',
    `${SPACED}/moth\tflies at night/bee\tmakes honey`,
    'MOTHQ-ZAXIV-WASPK-BEERT MOTH{flies at night},BEE{makes honey}',
  ],
  ['a shape of hashes', '# # F # #/# O I L #/T U N A S/# E C X #/# # H # #//finch, tuna', DIAMOND],
  ['a packed shape of hashes', '# birds and fish/##F##/#OIL#/TUNAS/#ECX#/##H##//finch, tuna', DIAMOND],
  ['rows that are commented out', `#ABCD/#EFGH/${PACKED}${LIST}`],
  ['a key in a table', `${SPACED}${LIST}/Word  Row  Col/MOTH  1    1/WASP  3    1`],
  ['a legend above a key', `${SPACED}${LIST}/(Over,Down,Direction)/MOTH(1,1,E)/WASP(1,3,E)`],
  ['a key under Word locations', `${SPACED}${LIST}/Word locations:/MOTH - A1 right/WASP - A3 right`],
  ['compass points', `${SPACED}${LIST}/Directions: E, S, W`],
  ['a footer with a time', `${SPACED}${LIST}/Done in 0.03 seconds`],
  ['a footer with no full stop', `${SPACED}${LIST}/Answers on next page`],
  ['a title with numbers above the list', `Grade 2, Week 5${LIST}/${SPACED}`],
  [
    'lists in a list, on one line',
    `b = ${JSON.stringify(PACKED.split('/', 4).map((row) => [...row]))}/${LIST}`,
  ],
  ['a spaced mark after every row', PACKED.replaceAll('/', ' \\/') + LIST],
  ['a dot after every spaced row', SPACED.replaceAll('/', './') + LIST],
  ['a line break written after every row', SPACED.replaceAll('/', '<br>/') + LIST],
  ['NO_WRAP above the grid', `4 5/NO_WRAP/${PACKED}3${LIST}`],
  ['NO_WRAP below the words', `4 5/${PACKED}3${LIST}NO_WRAP`],
  ['one case that a zero ends', `4/MOTH/ZAXI/WASP/BEER${LIST}0`, 'MOTH-ZAXI-WASP-BEER MOTH,WASP,BEE'],
  ['cases with a side and a word count', '2/2 1/AB/CD/AD/3 1/EFG/HIJ/KLM/EIM', 'AB-CD AD | EFG-HIJ-KLM EIM'],
  ['cases with the word count first', '2/1 2 2/AB/CD/AD/1 2 3/EFG/HIJ/EFG', 'AB-CD AD | EFG-HIJ EFG'],
  ['a key in two columns', `${SPACED}/moth   (0,0)(3,0)   wasp   (0,2)(3,2)/bee    (0,3)(2,3)`],
  [
    'clues after = and an arrow, and in brackets',
    `${SPACED}/moth=flies/wasp -> stings/bee (hums (loudly))`,
    'MOTHQ-ZAXIV-WASPK-BEERT MOTH{flies},WASP{stings},BEE{hums (loudly)}',
  ],
  [
    'clues before their words',
    `${SPACED}/Flies at night: moth/Small, and stings: wasp`,
    'MOTHQ-ZAXIV-WASPK-BEERT MOTH{Flies at night},WASP{Small, and stings}',
  ],
  ['a phrase on the only line', 'SWEETPEA/ROSEQZKV/IRISBQJK//ROSE SWEET PEA IRIS', FLOWERS],
  [
    'words that only wrap into each other',
    'QZKVXJ/AIDGUM/QTOHSB//shot gum aid',
    'QZKVXJ-AIDGUM-QTOHSB SHOT,GUM,AID',
  ],
  ['a packed shape with a hole', ' QZX/MO TH/WA SP/ BEE//bee, mo', '.QZX.-MO.TH-WA.SP-.BEE. BEE,MO'],
  [
    'a title and a list that touch a shape',
    'DIAMOND/    F/  O I L/T U N A S/  E C X/    H/FINCH/TUNA',
    DIAMOND,
  ],
  ['a title of two words that touches the list', `GARDEN PESTS/MOTH/WASP/BEE//${SPACED}`],
  ['a closing rule', `${SPACED}${LIST}/*** BEE ***`],
  ['a list in a string', `grid = """/${PACKED}"""/words = "moth wasp bee".split()`],
  ['a key grid of gaps', `${SPACED}${LIST}/Seed: 7//MOTH/Z  I/W  P K/B  R T`],
  [
    'a key page that prints the list again',
    `${SPACED}${LIST}/M O T H ./. . . . ./W A S P ./B E E . ./${LIST}`,
  ],
  ['numbers above and below the columns', `12345/${PACKED}12345/${LIST}`],
  ['four numbers in a header', `1;4;5;3;;/MOTH;WASP;BEE;;/${SPACED}`],
  ['cases with their words first', `2/4 5 3/MOTH/WASP/BEE/${PACKED}2 2 1/AD/AB/CD`, `${INSECTS} | AB-CD AD`],
  ['counted cases of spaced small letters', '2/2 2/a b/c d/1/ad/2 2/e f/g h/1/eh', 'AB-CD AD | EF-GH EH'],
  ['a square on one line', 'MOTHZAXIWASPBEER/moth, mzwb, bee', 'MOTH-ZAXI-WASP-BEER MOTH,MZWB,BEE'],
  ['one row that could be cut into a square', 'MOTHZAXIWASPBEER/moth, bee', 'MOTHZAXIWASPBEER MOTH,BEE'],
  [
    'words that are also rows',
    'ETAR/EKAM/BOLD/INFO/BOLD/MAKE/INFO/RATE',
    'ETAR-EKAM-BOLD-INFO BOLD,MAKE,INFO,RATE',
  ],
  [
    'clues after one space',
    `${SPACED}/MOTH flies at night, mostly/BEE makes honey`,
    'MOTHQ-ZAXIV-WASPK-BEERT MOTH{flies at night, mostly},BEE{makes honey}',
  ],
  ['a spaced key to a packed grid', `${PACKED}${LIST}/Answer key/M O T H ./. . . . ./W A S P ./B E E . .`],
  ['a packed key in two cases', `${PACKED}${LIST}/Solution:/MOTHq/zaxiv/WASPk/BEErt`],
  ['prose that repeats the title', `INSECTS//${PACKED}${LIST}/Find all the insects in the grid.`],
  [
    'a labelled list above a grid that lacks it',
    `Find: gnat, flea//${PACKED}`,
    INSECTS.replace(/ .*/, ' GNAT,FLEA'),
  ],
  ['a missing word that the count would cut up', `${SPACED}/2/GNAT/BEE`, INSECTS.replace(/ .*/, ' GNAT,BEE')],
  [
    'missing phrases under @words',
    `${PACKED}@words/The Lord of the Flies/A Fly in the Ointment`,
    INSECTS.replace(/ .*/, ' THE LORD OF THE FLIES,A FLY IN THE OINTMENT'),
  ],
  ['two titles that touch a packed grid', `GARDEN PESTS/WORD SEARCH/${PACKED}${LIST}`],
  ['a footer under a list that is headed Answers', `${SPACED}/Answers:${LIST}/Page 1 of 1`],
  ['Hebrew with vowel marks', 'ש ל ו ם/ס פ ר ה//שָׁלוֹם', 'שלום-ספרה שָׁלוֹם'],
  ['a rule between a grid and its list', `${PACKED}---${LIST}`],
  ['an underlined title', `Insects/---/${SPACED}${LIST}`],
  [
    'a key page under a long rule',
    `${SPACED}${LIST}/--------/Solution sheet/M O T H ./. . . . ./W A S P ./B E E . .`,
  ],
  ['a key that repeats the list', `${SPACED}${LIST}/Answers:/moth - top/wasp - below it/bee - bottom`],
  ['a footer that touches a bulleted list', `${SPACED}/- moth/- wasp/- bee/Good luck`],
  ['a cheer above capitalised words', `${SPACED}/Go on!/Moth/Wasp/Bee`],
  ['letters for bullets', `${SPACED}/Can you find/a. moth/b. wasp/c. bee`],
  ['Roman numbers for bullets', `${SPACED}/(i) moth/(ii) wasp/(iii) bee`],
  ['bare numbers for bullets', `${SPACED}/1 moth   2 wasp/3 bee`],
  ['numbers that go on from another list', `${SPACED}/11 moth/12 wasp/13 bee`],
  ['numbers with a hash', `${SPACED}/#1 moth/#2 wasp/#3 bee`],
  ['numbers with a hash, on one line', `${SPACED}/#1 moth #2 wasp #3 bee`],
  ["Word's second-level bullets", `${SPACED}/o\tmoth/o\twasp/o\tbee`],
  ["Word's second-level bullets, with one space", `${SPACED}/o moth/o wasp/o bee`],
  ["Word's other bullets", `${SPACED}/Ø\tmoth/Ø\twasp/v\tbee`],
  ['typed arrows for bullets', `${SPACED}/-> moth/-> wasp/-> bee`],
  ['numbers in circles', `${SPACED}/① moth/② wasp/③ bee`],
  ['numbers in square brackets', `${SPACED}/[1] moth/[2] wasp/[3] bee`],
  ['numbers after No.', `${SPACED}/No. 1 moth/No. 2 wasp/No. 3 bee`],
  ['letters and colons for bullets', `${SPACED}/a: moth/b: wasp/c: bee`],
  ['letters that touch their words', `${SPACED}/a)moth/b)wasp/c)bee`],
  ['bare letters for bullets', `${SPACED}/a moth/b wasp/c bee`],
  [
    'bullets that touch their words',
    `${SPACED}/🐝moth/🐝axiv/🐝wasp/🐝beer`,
    INSECTS.replace(/ .*/, ' MOTH,AXIV,WASP,BEER'),
  ],
  ['row letters with full stops', `a. MOTHQ/b. ZAXIV/c. WASPK/d. BEERT/${LIST}`],
  ['arrows for bullets', `${SPACED}/→ moth/→ wasp/→ bee`],
  ['a group that is called Solutions', `${SPACED}/Solutions: moth, wasp/bee`],
  ['a heading in other words', `${SPACED}/Spelling List${LIST}`],
  ['a heading with no bullet', `${SPACED}/Pests/- Moth/- Wasp/- Bee`],
  ['a farewell', `${SPACED}${LIST}/Enjoy`],
  ['a cheer under capitalised words', `${SPACED}/Moth/Wasp/Bee//Bravo!`],
  ['a footer under the grid, with the list above', `${LIST}/${SPACED}/Have fun`],
  ['a heading above words on one line', `${SPACED}/Spelling List/moth wasp bee`],
  ['a size before the words, on one line', `4,5,moth,wasp,bee/${SPACED.replaceAll(' ', ',')}`],
  ["a spreadsheet's column letters", `A B C D E/${SPACED}${LIST}`],
  ['column letters above and below', `A B C D E/${SPACED}A B C D E/${LIST}`],
  ['row letters', `A M O T H Q/B Z A X I V/C W A S P K/D B E E R T/${LIST}`],
  ['row letters beside packed rows', `A MOTHQ/B ZAXIV/C WASPK/D BEERT/${LIST}`],
  ['row letters at the right', `M O T H Q A/Z A X I V B/W A S P K C/B E E R T D/${LIST}`],
  ['row letters on both sides', `a,M,O,T,H,Q,a/b,Z,A,X,I,V,b/c,W,A,S,P,K,c/d,B,E,E,R,T,d/${LIST}`],
  [
    'column letters, and row letters at the right',
    `A B C D E/M O T H Q | A/Z A X I V | B/W A S P K | C/B E E R T | D/${LIST}`,
  ],
  [
    'column numbers, and row letters at the right',
    `1 2 3 4 5/M O T H Q  A/Z A X I V  B/W A S P K  C/B E E R T  D/${LIST}`,
  ],
  [
    'letters on all four sides',
    `  A B C D E/A M O T H Q A/B Z A X I V B/C W A S P K C/D B E E R T D/  A B C D E/${LIST}`,
  ],
  ['row letters at the right of packed rows', `MOTHQ A/ZAXIV B/WASPK C/BEERT D/${LIST}`],
  ['row letters on both sides of packed rows', `A MOTHQ A/B ZAXIV B/C WASPK C/D BEERT D/${LIST}`],
  ['row letters far to the right of packed rows', `MOTHQ   A/ZAXIV   B/WASPK   C/BEERT   D/${LIST}`],
  ['a last column A to D that a word needs', 'S E A/Q X B/Z V C/R E D//sea/red', 'SEA-QXB-ZVC-RED SEA,RED'],
  [
    'a list of vitamins',
    'VITAMINAQ/VITAMINBX/ZVITAMINC/VITAMINDJ//vitamin A/vitamin B/vitamin C/vitamin D',
    'VITAMINAQ-VITAMINBX-ZVITAMINC-VITAMINDJ VITAMIN A,VITAMIN B,VITAMIN C,VITAMIN D',
  ],
  ['row numbers at the right', `M O T H Q 1/Z A X I V 2/W A S P K 3/B E E R T 4/${LIST}`],
  [
    'column letters above numbered rows',
    `A B C D E/1 M O T H Q/2 Z A X I V/3 W A S P K/4 B E E R T/@words${LIST}`,
  ],
  [
    'column numbers on two lines',
    '0 0 0 0 0 0 0 0 0 1/1 2 3 4 5 6 7 8 9 0/M O T H Q Z A X I V/W A S P K B E E R T//moth',
    'MOTHQZAXIV-WASPKBEERT MOTH',
  ],
  ['a year above the grid', `2024/${SPACED}${LIST}`],
  [
    'a packed key below clues',
    `${PACKED}/Moth: it flies/Bee: it hums//MOTH./...../...../BEE..`,
    'MOTHQ-ZAXIV-WASPK-BEERT MOTH{it flies},BEE{it hums}',
  ],
  [
    'a packed shape with a wide hole',
    ' QZXK/MO  TH/WASPXV/JKQZXV/ BEEJ//bee, mo',
    '.QZXK.-MO..TH-WASPXV-JKQZXV-.BEEJ. BEE,MO',
  ],
  [
    'many double-spaced rows',
    `${PACKED}QZXKV/JXQZW/KVZQX/XJQVZ/ZQKXJ/VXZJQ/QJVKZ/WZXQK/`.replaceAll('/', '//') + LIST,
    INSECTS.replace(' ', '-QZXKV-JXQZW-KVZQX-XJQVZ-ZQKXJ-VXZJQ-QJVKZ-WZXQK '),
  ],
  ['the length after each word', `${SPACED}/moth (4)/wasp (4)/bee (3)`],
  [
    'an instruction on two lines',
    `${SPACED}${LIST}/When you have finished/give the sheet to your teacher in the morning/and then sit down`,
  ],
  [
    'a double-spaced list with a missing word',
    `${SPACED}/moth//wasp//gnat//bee`,
    INSECTS.replace('BEE,', '').replace('WASP,', 'WASP,GNAT,'),
  ],
  ['a checklist with a header', `${SPACED}/Word,Found/moth,/wasp,/bee,`],
  [
    'clues above the grid',
    `moth: flies at night/bee: makes honey//${SPACED}`,
    'MOTHQ-ZAXIV-WASPK-BEERT MOTH{flies at night},BEE{makes honey}',
  ],
  ['a title spaced like the grid', `P E S T S//${SPACED}${LIST}`],
  ['a comment under @words that names a word', `${SPACED}@words${LIST}# beer`],
  ['a missing first word WRAP', `${PACKED}/WRAP/MOTH/BEE`, INSECTS.replace(/ .*/, ' WRAP,MOTH,BEE')],
  [
    'a missing name under @words',
    `${SPACED}@words/New York/moth/bee`,
    INSECTS.replace(/ .*/, ' NEW YORK,MOTH,BEE'),
  ],
  [
    'a missing phrase at the end of the list',
    `${SPACED}/Moth/Bee/Fruit fly`,
    INSECTS.replace(/ .*/, ' MOTH,BEE,FRUIT FLY'),
  ],
  [
    'a glossary, of which the grid has one side',
    `${SPACED}/moth\tpolilla/wasp\tavispa/bee\tabeja`,
    'MOTHQ-ZAXIV-WASPK-BEERT MOTH{polilla},WASP{avispa},BEE{abeja}',
  ],
  [
    'a missing word that is also an instruction',
    `${SPACED}/moth - flies/bee - hums/circle - the letters go round`,
    'MOTHQ-ZAXIV-WASPK-BEERT MOTH{flies},BEE{hums},CIRCLE{the letters go round}',
  ],
  [
    'a clue that is made of words of the grid',
    `${SPACED}/moth: flies/wasp: moth, bee/bee: hums`,
    'MOTHQ-ZAXIV-WASPK-BEERT MOTH{flies},WASP{moth, bee},BEE{hums}',
  ],
];

/** Small puzzles, each as `title: rows words`. */
const SMALL = [
  ['one row', 'CATDOG/cat/dog', 'CATDOG cat,dog'],
  ['a lettered list', 'C A T/D O G//A. cat/B. dog', 'CAT-DOG cat,dog'],
  ['a list written as a sentence', 'C A T/D O G/H E N//Find cat, hen and dog.', 'CAT-DOG-HEN cat,hen,dog'],
  [
    'a sentence with no-break spaces',
    'C A T/D O G/H E N//Find cat, hen and dog.'.replaceAll(' ', '\u00a0'),
    'CAT-DOG-HEN cat,hen,dog',
  ],
  ['a list written as a question', 'C A T/D O G//Can you find the words cat, and dog?', 'CAT-DOG cat,dog'],
  ['phrases that look like a sentence', 'FINDME/UPANDO//Find me, up and o', 'FINDME-UPANDO Find me,up and o'],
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
  [
    'a numbered title as long as a row',
    'Puzzle 3//LWAPZZ/DQTVDS/NOAHPB/QNQJKV',
    'Puzzle 3: LWAPZZ-DQTVDS-NOAHPB-QNQJKV',
  ],
  [
    'a numbered title above the list',
    '14. In the Garden//cat dog//C A T/D O G',
    '14. In the Garden: CAT-DOG cat,dog',
  ],
  [
    'a last row like a word, that holds a copy of one',
    'EVEX/CATQ/RSUZ/CATY//eve/cat',
    'EVEX-CATQ-RSUZ-CATY eve,cat',
  ],
  [
    'a title nearly as long as a row',
    'GARDEN/MANGOXQL/PZKVBTWE/EJIDRHFM//mango',
    'GARDEN: MANGOXQL-PZKVBTWE-EJIDRHFM mango',
  ],
  [
    'a label as long as a row',
    'GRID:/MOTH/ZAXI/WASP/BEER//moth/wasp/bee',
    'MOTH-ZAXI-WASP-BEER moth,wasp,bee',
  ],
  ['a missing first word WORD', 'C A T/D O G//WORD/CAT/DOG', 'CAT-DOG WORD,CAT,DOG'],
  ['a blank after every word', 'C A T/D O G//cat ___/name ___/dog ___', 'CAT-DOG cat,name,dog'],
  [
    'an indented list that touches a packed grid',
    'Some pets/KCATSQ/XDOGSZ/JHENSV/WQZXKJ/  CATS/  DOGS/  HENS/  KCATSQ',
    'Some pets: KCATSQ-XDOGSZ-JHENSV-WQZXKJ CATS,DOGS,HENS,KCATSQ',
  ],
  [
    'counters that the grid holds as parts of the words',
    'ALISTQ/BMOVIE/@words/A list/B movie',
    'ALISTQ-BMOVIE A list,B movie',
  ],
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
  [
    'a title that mentions words',
    'Vocabulary Word Search//C A T/D O G//cat',
    'Vocabulary Word Search: CAT-DOG cat',
  ],
  ['a title in a field', 'Title: Pets/C A T/D O G//cat', 'Pets: CAT-DOG cat'],
  [
    'a label as wide as the grid',
    'MANGOXQLJ/PZKVBTWEQ/EJIDRHFMX/WORD LIST/MANGO',
    'MANGOXQLJ-PZKVBTWEQ-EJIDRHFMX MANGO',
  ],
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
];

/** Files that get one problem: its code, and the text that it marks. */
const FAULTY = [
  ['a short first row', 'XQZ/CATS/DOGS/PIGS/cat', 'row-length XQZ'],
  ['a far shorter first row with a word', 'MANGO/PZKVBTWE/EJIDRHFM//mango', 'row-length MANGO'],
  ['a far longer first row', 'MANGOXQLABC/PZKVBTWE/EJIDRHFM//ejid', 'row-length MANGOXQLABC'],
  ['a short last row', 'CATS/DOGS/PIGS/XQZ/cat/dog', 'row-length XQZ'],
  ['two first rows joined by a space', 'MOTHQ ZAXIV/WASPK/BEERT/XQZJV//wasp', 'row-length MOTHQ ZAXIV'],
  ['two last rows joined by a space', 'MOTHQ/ZAXIV/WASPK/BEERT XQZJV//wasp', 'row-length BEERT XQZJV'],
  ['a short last row above @words', `${PACKED}XQ/@words${LIST}`, 'row-length XQ'],
  [
    'a missing word that touches numbered rows',
    '1 MOTHQ/2 ZAXIV/3 WASPK/4 BEERT/SPHYNX/MOTH',
    'ambiguous-layout 4 BEERT',
  ],
  [
    'a row that is broken in two',
    'MANGOXQL/PZKVBTWE/EJIDRHFM/AYWC/USNO//mango',
    'row-length AYWC row-length USNO',
  ],
  [
    'a letter typed over a separator',
    'M O T H Q/Z A X I V/WXA S P K/B E E R T//moth',
    'row-length WXA S P K',
  ],
  ['a larger second grid', `C A T/D O G/H E N//cat//${SPACED}${LIST}`, 'ambiguous-layout M O T H Q'],
  ['a field that the grid holds', 'N A M E/C A T X//cat//Name: ____', 'skipped-line Name: ____'],
  [
    'a missing word above the grid, and more words below',
    `Pests//gnat//${SPACED}${LIST}`,
    'skipped-line gnat',
  ],
  ['a row of digits', 'CATS/1234/PIGS//cat', 'not-a-letter 1234'],
  ['a zero that is no row number', '0 W L/C A T/D O G', 'not-a-letter 0'],
  ['a Cyrillic look-alike', 'CАT/DOG//dog', 'not-a-letter А'],
  ['too many rows claimed', '4 4/CATS/DOGS/PIGS/CAT/DOG', 'row-count 4 4'],
  ['too few rows claimed', '2x4/CATS/DOGS/XQZV/cat', 'row-count 2x4'],
  ['columns, then rows, on lines of their own', `5/4/${PACKED}2/MOTH/BEE`, 'row-count 5\n4'],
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
  ['a word as the title', `Beer//${SPACED}/moth/wasp`, 'skipped-line Beer'],
  ['a word in a comment', `${SPACED}/moth/wasp/# beer`, 'skipped-line # beer'],
  [
    'a word in a remark',
    `${SPACED}/moth/wasp//Also look for beer in the grid.`,
    'skipped-line Also look for beer in the grid.',
  ],
  ['a missing name at the end of the list', `${SPACED}${LIST}Cape Ant`, 'skipped-line Cape Ant'],
  ['a missing word with no bullet', `${SPACED}/- moth/gnat/- bee`, 'skipped-line gnat'],
  ['a missing word that stands apart', `${SPACED}${LIST}/gnat`, 'skipped-line gnat'],
  ['a short footer that the grid holds by chance', `${SPACED}${LIST}/H.I.P.`, 'skipped-line H.I.P.'],
  ['text that gives no words', `${SPACED}/GNAT (1, 1, E)`, 'skipped-line GNAT (1, 1, E)'],
  ['a number that starts a name', `${SPACED}${LIST}7 Up`, 'not-a-letter 7'],
  ['a missing first word as long as a row', `${PACKED}MIDGE/MOTH/WASP/BEE`, 'ambiguous-layout MIDGE'],
  ['a doubled top row', `4 5/MOTHQ/${PACKED}${LIST}`, 'ambiguous-layout MOTHQ'],
  ['a doubled last row', `${PACKED}BEERT/${LIST}`, 'ambiguous-layout BEERT'],
  ['column letters above packed rows', `ABCDE/${PACKED}${LIST}`, 'ambiguous-layout ABCDE'],
  ['column letters and no list', `A B C D E/${SPACED}`, 'ambiguous-layout A B C D E'],
  ['a key grid and no list', `${SPACED}/M O T H ./. . . . ./W A S P ./B E E . .`, 'skipped-line M O T H .'],
  ['column letters below the rows', `${SPACED}A B C D E/${LIST}`, 'ambiguous-layout A B C D E'],
  ['a spaced title that touches the grid', `P E S T S/${SPACED}${LIST}`, 'ambiguous-layout P E S T S'],
  ['two grids and one list', `${PACKED}/QZXKV/CATJW/DOGHF/${LIST}`, 'ambiguous-layout QZXKV'],
];

/** Files that get `ambiguous-layout`, and how each of its fixes makes them read. */
export const AMBIGUOUS = [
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
  [
    'a row or a header',
    'A B C D E F/X C A T S Y/Q D O G S Z',
    ['ABCDEF-XCATSY-QDOGSZ', 'A B C D E F: XCATSY-QDOGSZ'],
  ],
  ['a second grid', 'C A/T X/ca//D O/G Y/do', ['CA-TX ca | DO-GY do']],
] as const;

const PETS = 'cat{a pet},dog{it barks},hen{lays eggs}';

/** Lists on their own: their words and clues, then `?` and the guess at their columns, then each problem. */
const LISTS = [
  [
    'clues that start with a number',
    'Word,Definition/week,7 days/year,12 months',
    'week{7 days},year{12 months}',
  ],
  [
    'a header in other words',
    'Term,Meaning/cat,a pet/dog,it barks/hen,lays eggs',
    `${PETS} skipped-line Term,Meaning`,
  ],
  [
    'a header in small letters',
    'mot;sens/cat;a pet/dog;it barks/hen;lays eggs',
    `${PETS} skipped-line mot;sens`,
  ],
  ['a named column of clues first', 'clue,word/a pet,cat/it barks,dog/lays eggs,hen', PETS],
  [
    'a title above the header',
    'farm,/word,clue/cat,a pet/dog,it barks/hen,lays eggs',
    `${PETS} skipped-line farm,`,
  ],
  [
    'a title of two cells above a header',
    'Farm,Week B/Term,Meaning/cat,a pet/dog,it barks/hen,lays eggs',
    `${PETS} skipped-line Farm,Week B skipped-line Term,Meaning`,
  ],
  [
    'a Markdown table',
    '| Word | Clue |/|---|---|/| cat | a pet |/| dog | it barks |/| hen | lays eggs |',
    PETS,
  ],
  [
    'more columns, and an empty clue',
    'No,Word,Clue,Level/1,cat,"a ""pet""",easy/2,dog,,hard',
    'cat{a "pet"},dog',
  ],
  ['a line break in a cell', 'word,clue/cat,"a/pet"/dog,it barks/hen,lays eggs', PETS],
  ['short clues with no header', 'cat,a pet/dog,it barks/hen,lays eggs', `${PETS} ?word,clue`],
  [
    'long clues with no header',
    'cat,it sits on mats/dog,big, and it barks',
    'cat{it sits on mats},dog{big, and it barks}',
  ],
  ['clues before a colon', 'a pet: cat/it barks: dog/lays eggs: hen', `${PETS} ?clue,word`],
  ['a glossary', 'perro\tdog/gato\tcat', 'perro,dog,gato,cat ?words'],
  [
    'a glossary under a header',
    'Palabra\tPista/perro\tladra/gato\tmaúlla',
    'perro{ladra},gato{maúlla} ?word,clue skipped-line Palabra\tPista',
  ],
  [
    'a header above words with colons',
    'Term: Meaning/cat: a pet/dog: it barks/hen: lays eggs',
    `${PETS} skipped-line Term: Meaning`,
  ],
  [
    'a header that is written as its rows are',
    'Term,What it is/Cat,A pet/Dog,It barks',
    'Cat{A pet},Dog{It barks} skipped-line Term,What it is',
  ],
  [
    'a title row with no header',
    'Farm,/cat,a pet/dog,it barks/hen,lays eggs',
    `${PETS} ?word,clue skipped-line Farm,`,
  ],
  [
    'clue as a word to hide',
    'spy,a secret agent/clue,a small sign/alibi,a good excuse',
    'spy{a secret agent},clue{a small sign},alibi{a good excuse} ?word,clue',
  ],
  ['clues of two parts', 'cat: small, furry/dog: big, loud', 'cat{small, furry},dog{big, loud}'],
  ['a group or a clue', 'Cat: small, furry', 'small,furry skipped-line Cat:'],
  ['groups with no grid', 'Pets: cat, dog, rat/Farm: hen, cow, pig', 'cat,dog,rat,hen,cow,pig'],
  ['numbered words in two columns', '1. cat   2. dog/3. hen   4. owl', 'cat,dog,hen,owl'],
  ['pairs on one line', 'cat: a pet, dog: it barks, hen: lays eggs', PETS],
  ['pairs in brackets on one line', 'cat (a pet), dog (it barks), hen (lays eggs)', PETS],
  [
    'clues with blanks and numbers',
    'cat: The ___ sat/ten: after 8, 9/hen: lays',
    'cat{The ___ sat},ten{after 8, 9},hen{lays}',
  ],
  ['a name with a number', '7 Up/cola/tea', '7 Up,cola,tea not-a-letter 7'],
  ['a name with an initial', 'e. coli/d. rerio', 'e. coli,d. rerio'],
  [
    'a list with a heading and a footer',
    'Spelling List/cat/dog//Have fun',
    'cat,dog skipped-line Spelling List skipped-line Have fun',
  ],
  ["a spreadsheet's one column", 'Word/cat/dog', 'cat,dog skipped-line Word'],
  ['a noun with its article first', 'las palabras/el gato/la casa', 'las palabras,el gato,la casa'],
  ['a name of two words first', 'New York/Paris/Rome', 'New York,Paris,Rome'],
  ['a group that is called Solutions, with no grid', 'cat/Solutions: dog, hen/owl', 'cat,dog,hen,owl'],
  ['a key on its own', 'MOTH (1, 1, E)/WASP (1, 3, E)', 'MOTH,WASP'],
];

const linesOf = (text) => text.replaceAll('/', '\n');
const withClues = ({ words, clues }) => words.map((word, at) => word + (clues?.[at] ? `{${clues[at]}}` : ''));
const placesIn = (text, { problems }) =>
  problems.map(({ code, span }) => `${code} ${text.slice(span.start, span.end)}`);
const joined = (...parts) => parts.flat().filter(Boolean).join(' ');

function readPuzzles(text, describe) {
  const file = parse(text);
  return joined(file.puzzles.map(describe).join(' | '), placesIn(text, file));
}
const rowsOf = ({ grid }) => (grid ? rowTexts(grid).join('-') : 'broken');
const inCapitals = (puzzle) =>
  withClues({ ...puzzle, words: puzzle.words.map((word) => word.toUpperCase()) });
const readKind = (text) => readPuzzles(text, (puzzle) => joined(rowsOf(puzzle), inCapitals(puzzle).join()));
const readSmall = (text) =>
  readPuzzles(text, (puzzle) =>
    joined(puzzle.title && `${puzzle.title}:`, rowsOf(puzzle), puzzle.words.join()),
  );
const readProblems = (text) => joined(placesIn(text, parse(text)));
const readCodes = (text) => joined(parse(text).problems.map(({ code }) => code));

function readAlone(text) {
  const list = readWordList(text);
  return joined(
    withClues(list).join(),
    list.columnGuess && `?${list.columnGuess.order}`,
    placesIn(text, list),
  );
}

const examples = (table, read, usual?) =>
  table.map(([what, text, wanted = usual]) => ({ what, text: linesOf(text), wanted, read }));

export const FILE_KINDS = examples(KINDS, readKind, INSECTS);

/** Each holds if `read(text)` is `wanted`. */
export const EXAMPLES = [
  ...FILE_KINDS,
  ...examples(SMALL, readSmall),
  ...examples(FAULTY, readProblems),
  ...examples(
    AMBIGUOUS.map(([what, text]) => [what, text]),
    readCodes,
    'ambiguous-layout',
  ),
  ...examples(LISTS, readAlone),
];
