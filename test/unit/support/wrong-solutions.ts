/** Contestants' solutions, sharing no code with ours. Each takes puzzles, and gives a line or nothing for each word. */
const STRAIGHT = { R: [0, 1], D: [1, 0], L: [0, -1], U: [-1, 0] };
const DIAGONAL = { DR: [1, 1], DL: [1, -1], UR: [-1, 1], UL: [-1, -1] };

const backwards = (text) => [...text].reverse().join('');
const eachWord = (solve) => (puzzles) =>
  puzzles.map(({ grid, words }) => words.map((word) => solve(grid, word)));

/** Every match, in reading order. Each option is one bug. */
function matches(grid, word, { steps = STRAIGHT, crossings = {}, skips = () => false } = {}) {
  const [rows, columns] = [grid.length, grid[0].length];
  const found = [];
  for (let row = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++) {
      if (grid[row][column] !== word[0] && !skips(0, word, grid)) continue;
      for (const [code, [down, right]] of Object.entries(steps)) {
        const agrees = (offset) => {
          const [r, c] = [row + down * offset, column + right * offset];
          const crossed = Math.abs(Math.floor(r / rows)) + Math.abs(Math.floor(c / columns));
          if (crossed > (crossings[code] ?? Infinity)) return false;
          return skips(offset, word, grid) || grid.at(r % rows).at(c % columns) === word[offset];
        };
        let offset = 0;
        while (offset < word.length && agrees(offset)) offset++;
        if (offset === word.length) found.push({ code, row, column });
      }
    }
  }
  return found;
}

const byCell = (options) => eachWord((grid, word) => matches(grid, word, options)[0]);
export const right = byCell({});

/** A bug that adds matches shows only if one of them is reported: the first or the last, by rows or by columns. */
function inAnyOrder(options) {
  const orders = [() => 0, (a, b) => a.column - b.column];
  return orders.flatMap((order) =>
    [0, -1].map((chosen) => eachWord((grid, word) => matches(grid, word, options).sort(order).at(chosen))),
  );
}

const only = (keeps) => eachWord((grid, word) => matches(grid, word).find((at) => keeps(grid, word, at)));

/** Looks in the text of each line. Only the lines that run `buggy` are searched with `indexIn`. */
function byLine(buggy, indexIn) {
  return eachWord((grid, word) => {
    const [at] = matches(grid, word);
    if (at.code !== buggy) return at;
    const line = 'RL'.includes(buggy) ? grid[at.row] : grid.map((row) => row[at.column]).join('');
    return indexIn('RD'.includes(buggy) ? line : backwards(line), word) >= 0 ? at : undefined;
  });
}

/** `fallBack` gives how much is still matched after a mismatch. */
const scanning = (fallBack) => (line, word) => {
  let matched = 0;
  for (const letter of line.repeat(word.length / line.length + 3)) {
    matched = letter === word[matched] ? matched + 1 : fallBack(word, matched, letter);
    if (matched === word.length) return 0;
  }
  return -1;
};

/** Knuth-Morris-Pratt with `if` for `while`. */
function fallsBackOnce(word, matched, letter) {
  let border = Math.max(0, matched - 1);
  while (!word.slice(0, matched).endsWith(word.slice(0, border))) border--;
  return letter === word[border] ? border + 1 : 0;
}

/** Loses a word that another of its list hides, if that one comes on the given side of it. */
function hiding(hides) {
  return [-1, 1].map((side) => (puzzles) => {
    const answers = right(puzzles);
    return puzzles.map(({ words }, p) =>
      words.map((word, w) => {
        const isHiddenBy = (other, o) =>
          Math.sign(o - w) === side && hides(other, word, answers[p][o], answers[p][w]);
        return words.some(isHiddenBy) ? undefined : answers[p][w];
      }),
    );
  });
}

const cachedBy = (keyOf) => (puzzles) => {
  const cache = {};
  return eachWord((grid, word) => (cache[keyOf(grid, word)] ??= matches(grid, word)[0]))(puzzles);
};

const flattened = (find) =>
  eachWord((grid, word) => {
    const { length } = grid[0];
    const [truth] = matches(grid, word);
    const at = grid.join('')[find](word);
    const isMetFirst = at >= 0 && at < truth.row * length === (find === 'indexOf');
    return isMetFirst ? { code: 'R', row: Math.floor(at / length), column: at % length } : truth;
  });

const inEachDirection = (make) => Object.fromEntries(Object.keys(STRAIGHT).flatMap((code) => make(code)));

/** For each edge case, solutions with the bug that it is for. */
export const BUGS = {
  ...inEachDirection((code) => [
    [`wrap-${code}`, [byCell({ crossings: { [code]: 0 } })]],
    [`short-line-${code}`, [byLine(code, (line, word) => line.repeat(33).indexOf(word))]],
    [
      `long-line-${code}`,
      [
        byLine(code, (line, word) =>
          line
            .repeat(40)
            .slice(0, 'RL'.includes(code) ? 118 : 110)
            .indexOf(word),
        ),
        byLine(code, (line, word) => line.repeat(word.length / line.length + 1).indexOf(word)),
        byLine(code, (line, word) => line.repeat(Math.ceil(word.length / line.length)).indexOf(word)),
      ],
    ],
  ]),
  'laps-row': ['R', 'L'].map((code) => byCell({ crossings: { [code]: 1 } })),
  'laps-column': ['D', 'U'].map((code) => byCell({ crossings: { [code]: 1 } })),
  'last-row': [only((grid, _, { row }) => row < grid.length - 1)],
  'last-column': [only((grid, _, { column }) => column < grid[0].length - 1)],
  decoy: [
    ...inAnyOrder({ skips: (offset, word) => offset === word.length - 1 }),
    ...[0, 1, 10, 19].map((skipped) => byCell({ skips: (offset) => offset === skipped })),
  ],
  diagonal: inAnyOrder({ steps: { ...STRAIGHT, ...DIAGONAL } }),
  'rows-3': [only((grid) => grid.length > 3)],
  'rows-12': [only((grid) => grid.length < 12)],
  'columns-3': [only((grid) => grid[0].length > 3)],
  'columns-20': [only((grid) => grid[0].length < 20)],
  'length-3': [only((_, word) => word.length > 3)],
  'length-100': [only((_, word) => word.length < 100)],
  'words-200': [(puzzles) => right(puzzles.map(({ grid, words }) => ({ grid, words: words.slice(0, 300) })))],
  'late-decoy': [
    ...inAnyOrder({ skips: (offset) => offset >= 28 }),
    byCell({ skips: (offset, _, grid) => offset >= 2 * Math.min(grid.length, grid[0].length) }),
  ],
  'false-start': Object.keys(STRAIGHT).flatMap((code) =>
    [() => 0, (word, _, letter) => Number(letter === word[0]), fallsBackOnce].map((fallBack) =>
      byLine(code, scanning(fallBack)),
    ),
  ),
  'next-row': ['indexOf', 'lastIndexOf'].map(flattened),
  prefix: [
    ...hiding((other, word) => word.startsWith(other)),
    ...hiding((other, word) => other.startsWith(word)),
  ],
  suffix: [
    ...hiding((other, word) => word.endsWith(other)),
    ...hiding((other, word) => other.endsWith(word)),
  ],
  reversal: hiding((other, word) => other.length === word.length && other === backwards(word)),
  'shared-start': hiding((_, __, a, b) => a.row === b.row && a.column === b.column && a.code !== b.code),
  'repeated-word': [
    cachedBy((_, word) => word),
    cachedBy((grid, word) => [grid.length, grid[0].length, word]),
  ],
};

/** What a solution prints for a contest input. */
export function outputOf(solution, input) {
  const tokens = input.split(/\s+/);
  const puzzles = Array.from({ length: Number(tokens.shift()) }, () => ({
    grid: tokens.splice(0, Number(tokens.splice(0, 2)[0])),
    words: tokens.splice(0, Number(tokens.shift())),
  }));
  const sections = solution(puzzles).map((answers, index) => {
    const lines = answers.map((at, w) =>
      at ? `${at.code} ${at.row + 1} ${at.column + 1} ${puzzles[index].words[w]}\n` : '',
    );
    return `Word search puzzle #${index + 1}:\n${lines.join('')}\n`;
  });
  return sections.join('');
}
