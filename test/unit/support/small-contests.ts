/** Seeded rules and small inputs for them, which are valid, break a rule, or are spoilt by a typo. */
import assert from 'node:assert/strict';
import { DIRECTIONS } from '../../../src/core/direction';
import { gridFromRows } from '../../../src/core/grid';
import { lettersAlong } from '../../../src/core/placement';
import { solve } from '../../../src/core/puzzle';
import { rulesOfContest } from '../../../src/core/rules';
import { writeContest } from '../../../src/format/layouts/contest/layout';
import { readRules } from '../../../src/format/rules-file';

export const AWKWARD_WORDING = {
  heading: '"""); \\n ??/ {{puzzle}} %s $& é1 😀',
  found: "{word}{word} {row},{column}\t{endRow}:{endColumn} { {direction} '\\",
  absent: '*/ # {word} \u202e }',
  directionNames: { R: '{row}', D: '"', UL: '↖' },
};

export function contestOf(rules) {
  const contest = readRules(JSON.stringify(rules));
  assert.equal(contest.message, undefined);
  return contest;
}

export function randomContest(random, rules = {}) {
  return contestOf({
    puzzles: [1, 40],
    rows: [1, 6],
    columns: [1, 6],
    words: [random.below(2), 12],
    wordLength: [random.between(1, 2), 14],
    letters: random.pick(['upper', 'lower', 'any']),
    directions: random.shuffled(DIRECTIONS).slice(0, random.between(1, 8)),
    wrap: random.pick(['on', 'off', 'once']),
    absentWords: random.below(2) === 0,
    severalPlacements: random.below(2) === 0,
    output: {
      ...random.pick([{}, { heading: null }, AWKWARD_WORDING]),
      countFrom: random.below(2),
      blankLine: random.pick(['after', 'between', 'none']),
    },
    ...rules,
  });
}

/** With few letters, words wrap, lap and repeat all the time. They need not be ones that the contest allows. */
export function randomTest(random, contest, { puzzles, mostWords }) {
  return Array.from({ length: puzzles }, (_, index) => {
    const alphabet = random.pick(['A', 'AB', 'ABC', 'ABCDEFGHIJKLMNOPQRSTUVWXYZ']);
    const [rows, columns] = [random.between(1, 6), random.between(1, 6)];
    const row = () => Array.from({ length: columns }, () => random.pick(alphabet)).join('');
    const grid = gridFromRows(Array.from({ length: rows }, row));
    const drawn = Array.from({ length: random.between(1, mostWords) }, () =>
      lettersAlong(grid, {
        row: random.below(rows),
        column: random.below(columns),
        direction: random.pick(random.pick([DIRECTIONS, contest.directions])),
        length: random.pick([1, 2, 3, 3, 4, 7, 14]),
      }).join(''),
    );
    const inCase = (letter) =>
      contest.letters === 'lower' || (contest.letters === 'any' && random.below(2))
        ? letter.toLowerCase()
        : letter;
    const puzzle = {
      grid,
      words: [...new Set(drawn)].map((word) => word.replace(/./g, inCase)),
      rules: rulesOfContest(contest),
    };
    return { ...puzzle, number: index + 1, matches: solve(puzzle, 1) };
  });
}

function spoilt(random, text) {
  const lines = text.split('\n');
  const [at, line] = [random.below(text.length), random.below(lines.length)];
  const inserted = random.pick([
    '',
    ' ',
    '\n',
    '0',
    '1',
    'A',
    'b',
    '\r',
    'é',
    '\t',
    '#',
    '+',
    '-',
    '.',
    '\0',
    '\ufeff',
  ]);
  return random.pick([
    () => text,
    () => text.slice(0, at) + inserted + text.slice(at + random.below(2)),
    () => text.slice(0, at) + inserted + text.slice(at + random.below(2)),
    () => text.slice(0, at),
    () => lines.with(line, random.pick(lines)).join('\n'),
    () => lines.toSpliced(line, 0, random.pick(['', '# note', '@wrap on', lines[line]])).join('\n'),
  ])();
}

const TIGHTER_RULES = [
  {},
  {},
  { rows: [2, 5] },
  { columns: [2, 5] },
  { words: [2, 2] },
  { puzzles: [2, 2] },
  { wordLength: [2, 4] },
];

export function spoiltInputs(random) {
  return Array.from({ length: 30 }, () => {
    const contest = randomContest(random, random.pick(TIGHTER_RULES));
    const test = () => randomTest(random, contest, { puzzles: random.pick([1, 1, 2]), mostWords: 2 });
    return { contest, inputs: Array.from({ length: 50 }, () => spoilt(random, writeContest(test()))) };
  });
}
