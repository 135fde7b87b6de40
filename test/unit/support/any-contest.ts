/** Random rules, and the slow, obvious meaning of any rules. It shares no code with ours. */
import { Random } from '../../../src/core/random';

const STEPS = {
  R: [0, 1],
  D: [1, 0],
  L: [0, -1],
  U: [-1, 0],
  DR: [1, 1],
  DL: [1, -1],
  UR: [-1, 1],
  UL: [-1, -1],
};
const LETTERS = { upper: /^[A-Z]+$/, lower: /^[a-z]+$/, any: /^[A-Za-z]+$/ };
export const CODES = Object.keys(STEPS);

/** The content of a `wsp.json`, with every key but the wording. Some can't be met. */
export function randomRules(seed: number) {
  const random = new Random(seed);
  const bounds = (leasts, spans) => {
    const least = random.pick<number>(leasts);
    return [least, least + random.pick<number>(spans)];
  };
  const chosen = CODES.filter(() => random.below(2) === 0);
  return {
    puzzles: bounds([1, 1, 1, 2, 5], [0, 3, 19, 19, 40]),
    rows: bounds([1, 2, 3, 5], [0, 1, 4, 9]),
    columns: bounds([1, 2, 3, 6], [0, 2, 5, 12]),
    words: bounds([0, 1, 1, 4], [0, 2, 10, 40]),
    wordLength: bounds([1, 2, 3, 5], [0, 2, 6, 25]),
    letters: random.pick(Object.keys(LETTERS)),
    directions: random.pick([
      CODES,
      CODES,
      CODES.slice(0, 4),
      [random.pick(CODES)],
      chosen.length > 0 ? chosen : CODES,
    ]),
    wrap: random.pick(['on', 'off', 'once']),
    absentWords: random.below(2) === 0,
    severalPlacements: random.below(2) === 0,
  };
}

/** Every placement, by row, column and direction. */
export function placementsIn({ directions, wrap }, grid: string[], word: string) {
  const [rows, columns] = [grid.length, grid[0].length];
  const [letters, wanted] = [grid.join('').toUpperCase(), word.toUpperCase()];
  const found = [];
  for (let start = letters.indexOf(wanted[0]); start >= 0; start = letters.indexOf(wanted[0], start + 1)) {
    const [row, column] = [Math.floor(start / columns), start % columns];
    for (const direction of CODES.filter((code) => directions.includes(code))) {
      const used = new Set();
      const spells = [...wanted].every((letter, offset) => {
        const [r, c] = [row + STEPS[direction][0] * offset, column + STEPS[direction][1] * offset];
        const cell = (((r % rows) + rows) % rows) * columns + (((c % columns) + columns) % columns);
        if (wrap === 'off' && (r < 0 || r >= rows || c < 0 || c >= columns)) return false;
        if (wrap === 'once' && used.has(cell)) return false;
        used.add(cell);
        return letters[cell] === letter;
      });
      if (spells) found.push({ row, column, direction });
    }
  }
  return found;
}

export function readInput(text: string) {
  const lines = text.split('\n');
  const puzzles = Array.from({ length: Number(lines.shift()) }, () => {
    const [rows, columns] = lines.shift().split(' ').map(Number);
    return { columns, grid: lines.splice(0, rows), words: lines.splice(0, Number(lines.shift())) };
  });
  if (lines.length !== 1 || lines[0] !== '') throw new Error('The counts do not match the lines.');
  return puzzles;
}

/** The keys of the rules that the input breaks. */
export function brokenRules(rules, text: string): string[] {
  const broken = new Set<string>();
  const check = (key, holds) => holds || broken.add(key);
  const within = (key, count) => check(key, rules[key][0] <= count && count <= rules[key][1]);
  const puzzles = readInput(text);
  within('puzzles', puzzles.length);
  for (const { grid, columns, words } of puzzles) {
    within('rows', grid.length);
    within('columns', columns);
    within('words', words.length);
    check(
      'columns',
      grid.every((row) => row.length === columns),
    );
    check('letters', LETTERS[rules.letters].test([...grid, ...words].join('')));
    check('words', new Set(words.map((word) => word.toUpperCase())).size === words.length);
    for (const word of words) {
      const { length: count } = placementsIn(rules, grid, word);
      const isPalindrome = word.toUpperCase() === [...word.toUpperCase()].reverse().join('');
      within('wordLength', word.length);
      check('absentWords', rules.absentWords || count > 0);
      check('severalPlacements', rules.severalPlacements || (count <= 1 && !isPalindrome));
    }
  }
  return [...broken];
}
