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

const first = (rules, grid, word) => placementsIn(rules, grid, word)[0];
const withRules = (change) => (rules, grid, word) => first({ ...rules, ...change(rules) }, grid, word);
const firstBy = (compare) => (rules, grid, word) => placementsIn(rules, grid, word).sort(compare)[0];
const firstThat = (holds) => (rules, grid, word) =>
  placementsIn(rules, grid, word).find((at) => holds(at, grid, word));
const rank = ({ direction }) => CODES.indexOf(direction);

/** Solutions that are wrong under some rules and right under others. Each gives a placement, or nothing. */
export const CARELESS = {
  'never wraps': withRules(() => ({ wrap: 'off' })),
  'wraps and laps': withRules(() => ({ wrap: 'on' })),
  'wraps for one lap': withRules(() => ({ wrap: 'once' })),
  ...Object.fromEntries(
    CODES.flatMap((code) => [
      [`misses ${code}`, firstThat(({ direction }) => direction !== code)],
      [`allows ${code}`, withRules(({ directions }) => ({ directions: [...directions, code] }))],
    ]),
  ),
  'takes the last placement': (rules, grid, word) => placementsIn(rules, grid, word).at(-1),
  'loops by column': firstBy((a, b) => a.column - b.column),
  'loops by direction': firstBy((a, b) => rank(a) - rank(b)),
  'skips the last row': firstThat(({ row }, grid) => row < grid.length - 1),
  'skips the last column': firstThat(({ column }, grid) => column < grid[0].length - 1),
  'takes the grid for a square': firstThat(({ column }, grid) => column < grid.length),
  'skips the last letter': (rules, grid, word) => first(rules, grid, word.slice(0, -1) || word),
  'minds the case': firstThat(({ row, column }, grid, word) => grid[row][column] === word[0]),
};

/** The names of the careless solutions that get some word of the puzzles wrong. */
export function defeatedBy(rules, puzzles: { grid: string[]; words: string[] }[]): string[] {
  const cases = puzzles.flatMap(({ grid, words }) =>
    words.map((word) => ({ grid, word, right: JSON.stringify(first(rules, grid, word)) })),
  );
  return Object.keys(CARELESS).filter((name) =>
    cases.some(({ grid, word, right }) => JSON.stringify(CARELESS[name](rules, grid, word)) !== right),
  );
}

/** Valid puzzles of one word, found by chance among grids of a few letters. What they defeat is a bug under the rules. */
export function chancePuzzles(rules, seed: number, tries: number) {
  const random = new Random(seed);
  const near = ([least, most]) => random.between(least, Math.min(most, least + 3));
  return Array.from({ length: rules.words[1] > 0 ? tries : 0 }).flatMap(() => {
    const [rows, columns] = [near(rules.rows), near(rules.columns)];
    const letters = (rules.letters === 'lower' ? 'abcde' : 'ABCDE').slice(0, random.between(2, 5));
    const grid = Array.from({ length: rows }, () =>
      Array.from({ length: columns }, () => random.pick(letters)).join(''),
    );
    const [row, column, [down, right]] = [
      random.below(rows),
      random.below(columns),
      STEPS[random.pick(CODES)],
    ];
    const word = Array.from({ length: near(rules.wordLength) }, (_, offset) =>
      grid.at((row + down * offset) % rows).at((column + right * offset) % columns),
    ).join('');
    const input = ['1', `${rows} ${columns}`, ...grid, '1', word, ''].join('\n');
    const isValid = brokenRules({ ...rules, puzzles: [1, 1] }, input).length === 0;
    return isValid ? { grid, words: [word] } : [];
  });
}
