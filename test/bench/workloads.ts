import { DIRECTIONS } from '../../src/core/direction';
import { gridFromRows, rowTexts } from '../../src/core/grid';
import { lettersAlong, wraps } from '../../src/core/placement';
import { solve, type Puzzle } from '../../src/core/puzzle';
import { Random } from '../../src/core/random';
import { CONTEST_RULES } from '../../src/core/rules';

export const EIGHT_DIRECTIONS = { directions: DIRECTIONS, wrap: false };

const A_TO_Z = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ';
const PER_THOUSAND = [
  82, 15, 28, 43, 127, 22, 20, 61, 70, 2, 8, 40, 24, 67, 75, 19, 1, 60, 63, 91, 28, 10, 24, 2, 20, 1,
];
const ENGLISH_LETTERS = PER_THOUSAND.map((share, index) => A_TO_Z[index].repeat(share)).join('');

function randomGrid(random, rows, columns, letters) {
  const row = () => Array.from({ length: columns }, () => random.pick(letters)).join('');
  return gridFromRows(Array.from({ length: rows }, row));
}

/** Reads different words off the grid at random. */
function withWords(random, grid, rules, count, [shortest, longest], accept = (word) => word !== ''): Puzzle {
  const words = new Set<string>();
  while (words.size < count) {
    const placement = {
      row: random.below(grid.rows),
      column: random.below(grid.columns),
      direction: random.pick(rules.directions),
      length: random.between(shortest, longest),
    };
    const word = lettersAlong(grid, placement).join('');
    if ((rules.wrap || !wraps(grid, placement)) && accept(word)) words.add(word);
  }
  return { grid, rules, words: [...words] };
}

export function contestPuzzles(count, wordsEach = 20): Puzzle[] {
  const random = new Random(1);
  return Array.from({ length: count }, () => {
    const grid = randomGrid(random, 12, 20, A_TO_Z);
    const occursOnce = (word) => solve({ grid, rules: CONTEST_RULES, words: [word] })[0].count === 1;
    return withWords(random, grid, CONTEST_RULES, wordsEach, [3, 100], occursOnce);
  });
}

export function largePuzzle(side = 1000): Puzzle {
  const random = new Random(2);
  return withWords(random, randomGrid(random, side, side, A_TO_Z), EIGHT_DIRECTIONS, 1000, [5, 20]);
}

export function worstCasePuzzle(): Puzzle {
  const grid = gridFromRows(Array(1000).fill('A'.repeat(1000)));
  return { grid, rules: EIGHT_DIRECTIONS, words: [`${'A'.repeat(99)}B`] };
}

export function englishGrid(side) {
  return randomGrid(new Random(3), side, side, ENGLISH_LETTERS);
}

export function contestText(puzzles: Puzzle[]) {
  const lines = puzzles.flatMap(({ grid, words }) => [
    `${grid.rows} ${grid.columns}`,
    ...rowTexts(grid),
    words.length,
    ...words,
  ]);
  return [puzzles.length, ...lines, ''].join('\n');
}

export function plainText({ grid, words }: Puzzle) {
  return [...rowTexts(grid), '', ...words, ''].join('\n');
}
