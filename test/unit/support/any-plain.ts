import fc from 'fast-check';
import { characters } from '../../../src/core/letters';
import { mayBeWord } from '../../../src/format/layouts/plain/classify';

const ALPHABETS = ['ABCDEFGHIJKLMNOPQRSTUVWXYZ', 'АБВГДЕЖЗИЙКЛМНОПРСТУФХЦЧШ', 'ABCDEFGHIJLMNÑOPQRSTUVÉ'];

/** Evenly random letters, which fast-check's own shrinking towards `AAAA` would not give. */
function randomRows(seed, height, width, alphabet) {
  let state = seed;
  const next = () =>
    alphabet[Math.floor(((state = (state * 48271) % 2147483647) / 2147483647) * alphabet.length)];
  next();
  return Array.from({ length: height }, () => Array.from({ length: width }, next).join(''));
}

/** A grid, and different words cut from its rows and columns. Each is shorter than a row. */
const anyPuzzle = fc
  .record({
    seed: fc.integer({ min: 1, max: 2 ** 30 }),
    height: fc.integer({ min: 4, max: 12 }),
    width: fc.integer({ min: 6, max: 14 }),
    alphabet: fc.constantFrom(...ALPHABETS),
    cuts: fc.array(
      fc.record({ line: fc.nat(), length: fc.integer({ min: 3, max: 5 }), isDown: fc.boolean() }),
      { minLength: 1, maxLength: 8 },
    ),
  })
  .map(({ seed, height, width, alphabet, cuts }) => {
    const rows = randomRows(seed, height, width, alphabet);
    const lineOf = ({ line, isDown }) =>
      isDown ? rows.map((row) => row[line % width]).join('') : rows[line % height];
    return { rows, words: [...new Set(cuts.map((cut) => lineOf(cut).slice(0, cut.length)))] };
  })
  // A first or last row that is spelt like a word would rightly be in doubt.
  .filter(({ rows }) => !mayBeWord(rows[0]) && !mayBeWord(rows.at(-1)));

const LISTS = [
  (words) => words,
  (words) => words.map((word) => `- ${word}`),
  (words) => words.map((word, index) => `${index + 1}. ${word}`),
  (words) => words.map((word) => `  [ ] ${word}`),
  (words) => words.map((word) => `"${word}",,,`),
  ...[', ', ',', ';', '\t', '   ', ' ', ' | '].map((separator) => (words) => [words.join(separator)]),
  (words) => [words.slice(0, 3).join('   '), words.slice(3).join('   ')].filter(Boolean),
];

const anyForm = fc.record({
  separator: fc.constantFrom('', '', '', ' ', '  ', '\t', ',', ', ', ';', ' | ', '\u00a0'),
  isLowerGrid: fc.boolean(),
  isLowerList: fc.boolean(),
  indent: fc.constantFrom('', '  ', '\t'),
  size: fc.constantFrom(undefined, undefined, undefined, ' ', 'x', ',', ' × '),
  title: fc.constantFrom(undefined, 'Autumn Fruit', 'Puzzle 3'),
  frame: fc.constantFrom('none', 'none', 'numbers', 'border', 'both'),
  list: fc.nat(LISTS.length - 1),
  label: fc.constantFrom(undefined, undefined, 'Words to find:', 'Word Bank'),
  hasBlankLine: fc.boolean(),
  isListFirst: fc.boolean(),
  lineEnd: fc.constantFrom('\n', '\r\n'),
  mark: fc.constantFrom('', '\ufeff'),
  ending: fc.constantFrom(0, 1, 2),
});

function gridLines(rows, { separator, isLowerGrid, indent, frame, size }) {
  const isNumbered = frame === 'numbers' || frame === 'both';
  const hasBorder = frame === 'border' || frame === 'both';
  const lines = rows.map((row, index) => {
    const cells = characters(isLowerGrid ? row.toLowerCase() : row).join(separator);
    return `${indent}${isNumbered ? `${index + 1} ` : ''}${hasBorder ? `| ${cells} |` : cells}`;
  });
  const border = hasBorder ? [`+${'-'.repeat(rows[0].length)}+`] : [];
  const header = Array.from(rows[0], (_, column) => (separator ? column + 1 : (column + 1) % 10));
  return [
    ...(size ? [`${rows.length}${size}${rows[0].length}`] : []),
    ...(isNumbered ? [`  ${header.join(separator)}`] : []),
    ...border,
    ...lines,
    ...border,
  ];
}

/** A puzzle, and its text in some mix of the forms that people save. */
export const anyPlainFile = fc.tuple(anyPuzzle, anyForm).map(([puzzle, form]) => {
  const words = puzzle.words.map((word) => (form.isLowerList ? word.toLowerCase() : word));
  const list = [...(form.label ? [form.label] : []), ...LISTS[form.list](words)];
  const grid = gridLines(puzzle.rows, form);
  const [first, second] = form.isListFirst ? [list, grid] : [grid, list];
  const lines = [
    ...(form.title ? [form.title, ''] : []),
    ...first,
    ...(form.hasBlankLine ? [''] : []),
    ...second,
  ];
  const text = form.mark + lines.join(form.lineEnd) + form.lineEnd.repeat(form.ending);
  return { text, rows: puzzle.rows, words, title: form.title };
});

const anyDashFile = anyPuzzle.map(({ rows, words }) => ({
  text: `${rows.join('-')}\n${words.join(',')}\n`,
}));

export const anyContestFile = fc
  .tuple(
    fc.array(
      anyPuzzle.filter(({ rows }) => /^[A-Z]+$/.test(rows.join(''))),
      { minLength: 1, maxLength: 3 },
    ),
    fc.constantFrom('\n', '\r\n', ' \n\n\t'),
  )
  .map(([puzzles, lineEnd]) => {
    const bodies = puzzles.flatMap(({ rows, words }) => [
      `${rows.length}  ${rows[0].length}`,
      ...rows,
      `0${words.length}`,
      ...words,
    ]);
    return { text: [`+${puzzles.length}`, ...bodies].join(lineEnd) };
  });

export const anyValidFile = fc.oneof({ arbitrary: anyPlainFile, weight: 4 }, anyDashFile, anyContestFile);

const PIECES = [
  ...[
    'ABC',
    'DEFG',
    'cat',
    'A B C',
    'd,e,f',
    'A',
    'é',
    'कि',
    '\u0301',
    '😀',
    'abc-def',
    'Words:',
    'Find the words.',
    'Name: ___',
  ],
  ...[
    '1',
    '2',
    '3 3',
    '1 2 3',
    '1.',
    '0',
    '---',
    '-----',
    '@words',
    '@wrap on',
    '@layout dash',
    '@layout plain',
    '# note',
    '@',
  ],
  ...[' ', '  ', '\t', ',', '|', '"', '*', '-', '.', ':', '?', '\u00a0', '\ufeff', '\r', '\r\n', '\n\n'],
];

/** Scraps of puzzles in no order. */
export const anyScraps = fc
  .array(
    fc.oneof(
      { arbitrary: fc.constantFrom(...PIECES), weight: 3 },
      { arbitrary: fc.constant('\n'), weight: 2 },
    ),
    { size: 'medium' },
  )
  .map((pieces) => pieces.join(''));
