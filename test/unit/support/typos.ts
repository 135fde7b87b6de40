import { generateContestData } from '../../../src/contest/test-data';
import { rowTexts } from '../../../src/core/grid';
import { Random } from '../../../src/core/random';
import { analyse } from '../../../src/language/analyse';
import { made, square } from './generating';

const LETTERS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ';
const DIGITS = '0123456789';

const alike = (random, line) =>
  random.pick(/\d/.test(line) ? DIGITS : /[a-z]/.test(line) ? LETTERS.toLowerCase() : LETTERS);
const unlike = (random, line) => random.pick(/\d/.test(line) ? `${LETTERS},-` : `${DIGITS}?`);
const put = (line, at, removed, added) => [line.slice(0, at) + added + line.slice(at + removed)];

/** Each gives the lines that were typed for one line. `at` is a place in it. */
const IN_A_LINE = {
  'a character added': (line, at, random) => put(line, at, 0, alike(random, line)),
  'a stray character added': (line, at, random) => put(line, at, 0, unlike(random, line)),
  'a space added': (line, at) => put(line, at, 0, ' '),
  'a character dropped': (line, at) => put(line, at, 1, ''),
  'a character changed': (line, at, random) => put(line, at, 1, alike(random, line)),
  'a character changed to a stray': (line, at, random) => put(line, at, 1, unlike(random, line)),
  'a character repeated': (line, at) => put(line, at, 0, line[at]),
  'two characters swapped': (line, at) => put(line, at, 2, line.charAt(at + 1) + line[at]),
  'a line split': (line, at) => [line.slice(0, at), line.slice(at)],
  'a line dropped': () => [],
  'a line repeated': (line) => [line, line],
  'a line added': (line, _, random) => [line, line.replace(/\w/g, () => alike(random, line))],
};

const OF_TWO_LINES = {
  'two lines joined': (first, second) => [first + second],
  'two lines joined by a space': (first, second) => [`${first} ${second}`],
  'two lines swapped': (first, second) => [second, first],
};

export const TYPOS = [...Object.keys(IN_A_LINE), ...Object.keys(OF_TWO_LINES)];
export const PARTS = ['puzzle count', 'size', 'row', 'word count', 'word'];

/** The text with one typo of a kind, at a line. */
export function withTypo(text, line, kind, random) {
  const lines = text.trimEnd().split('\n');
  const typed = IN_A_LINE[kind]
    ? lines.toSpliced(line, 1, ...IN_A_LINE[kind](lines[line], random.below(lines[line].length), random))
    : lines.toSpliced(line, 2, ...OF_TWO_LINES[kind](lines[line], lines[line + 1] ?? ''));
  return `${typed.join('\n')}\n`;
}

/** Crowded contest input, and the lines of each part. */
export function crowdedFile(seed, count = 3) {
  const text = generateContestData({ count, seed });
  const parts = Object.fromEntries(PARTS.map((part) => [part, []]));
  let part = 'puzzle count';
  for (const [index, line] of text.trimEnd().split('\n').entries()) {
    if (line.includes(' ')) part = 'size';
    else if (/\d/.test(line)) part = index === 0 ? part : 'word count';
    else part = { size: 'row', 'word count': 'word' }[part] ?? part;
    parts[part].push(index);
  }
  return { text, parts, random: new Random(seed) };
}

const ANIMALS =
  'badger beaver camel donkey falcon ferret gerbil heron jaguar lizard monkey otter parrot rabbit salmon turtle walrus weasel'.split(
    ' ',
  );

/** A full plain puzzle, with this between its cells, and the lines of its rows and words. */
export function plainFile(seed, gap) {
  const { grid } = made(ANIMALS, { seed, size: square(12) }).puzzle;
  const rows = rowTexts(grid).map((row) => [...row].join(gap));
  const parts = { row: [...rows.keys()], word: ANIMALS.map((_, index) => rows.length + 1 + index) };
  return { text: `${[...rows, '', ...ANIMALS].join('\n')}\n`, parts, random: new Random(seed) };
}

/** Every text that one keystroke, or one edit of whole lines, makes of this one. */
export function everySingleEdit(text, keys = '0123456789Qq \n-,#@') {
  const typed = new Set();
  for (let at = 0; at <= text.length; at++) {
    const [before, after] = [text.slice(0, at), text.slice(at)];
    typed.add(before + after.slice(1)).add(before + after.charAt(1) + after.charAt(0) + after.slice(2));
    for (const key of keys) typed.add(before + key + after).add(before + key + after.slice(1));
  }
  const lines = text.split(/^/m);
  for (const [at, line] of lines.entries()) {
    typed.add(lines.toSpliced(at, 1).join('')).add(lines.toSpliced(at, 0, line).join(''));
    typed.add(lines.toSpliced(at, 2, lines[at + 1] ?? '', line).join(''));
  }
  typed.delete(text);
  return [...typed];
}

/** A valid contest file of random letters, whose numbers are small enough to equal each other often. */
export function smallFile(random, count) {
  const between = (least, most) => least + random.below(most - least + 1);
  const puzzle = () => {
    const [height, width] = [between(3, 5), between(3, 5)];
    const rows = Array.from({ length: height }, () =>
      Array.from({ length: width }, () => random.pick(LETTERS)).join(''),
    );
    const columns = [...rows[0]].map((_, column) => rows.map((row) => row[column]).join(''));
    const word = () =>
      random
        .pick([...rows, ...columns])
        .repeat(4)
        .slice(random.below(3))
        .slice(0, between(3, 5));
    const words = Array.from({ length: between(1, 4) }, word);
    return `${height} ${width}\n${rows.join('\n')}\n${words.length}\n${words.join('\n')}\n`;
  };
  for (;;) {
    const text = `${count}\n${Array.from({ length: count }, puzzle).join('')}`;
    if (analyse(text, { layout: 'contest' }).problems.length === 0) return text;
  }
}
