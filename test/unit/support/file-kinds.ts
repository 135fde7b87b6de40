/** Kinds of file that people really have, in small forms of our own. Lines are parted by `/`. */
const PACKED = 'MOTHQ/ZAXIV/WASPK/BEERT/';
const SPACED = 'M O T H Q/Z A X I V/W A S P K/B E E R T/';
const LIST = '/moth/wasp/bee/';
const INSECTS = 'MOTHQ-ZAXIV-WASPK-BEERT MOTH,WASP,BEE';
const DIAMOND = '..F..-.OIL.-TUNAS-.ECX.-..H.. FINCH,TUNA';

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
  [
    'a phrase among spaced words',
    'SWEETPEA/ROSEQZKV/IRISBQJK//ROSE SWEET PEA/IRIS',
    'SWEETPEA-ROSEQZKV-IRISBQJK ROSE,SWEET PEA,IRIS',
  ],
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
  ['Hebrew with vowel marks', 'ש ל ו ם/ס פ ר ה//שָׁלוֹם', 'שלום-ספרה שָׁלוֹם'],
];

export const FILE_KINDS = KINDS.map(([what, text, reading = INSECTS]) => ({
  what,
  text: text.replaceAll('/', '\n'),
  reading,
}));
