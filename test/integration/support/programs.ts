import { scratchFolder, wsp } from './run-wsp';

export const SMALL_INPUT = '1\n3 3\nABC\nDEF\nGHI\n1\nCAB\n';
export const SMALL_ANSWER = 'Word search puzzle #1:\nR 1 3 CAB\n\n';
/** A string literal in any of the languages. */
export const QUOTED_ANSWER = JSON.stringify(SMALL_ANSWER);

let folders = 0;

/** Writes the files to a folder of their own, and runs the first on the small input. Gives its test, and what was printed. */
export function runSolution(files, { flags = [], env = {}, folder = `solution-${folders++}` } = {}) {
  const path = scratchFolder(folder, { ...files, 'test.in': SMALL_INPUT });
  const ran = wsp(
    ['test', `${path}/test.in`, '--json', '--solution', `${path}/${Object.keys(files)[0]}`, ...flags],
    '',
    env,
  );
  return { ...ran, ...(ran.stdout && JSON.parse(ran.stdout).tests[0]), printed: ran.stderr, path };
}

/** A JavaScript solution that is right, unless `body` changes the line of a word. It sees `direction`, `row`, `column` and `wraps`. */
export function javascriptSolution(body = '') {
  return `
    const tokens = require('fs').readFileSync(0, 'utf8').trim().split(/\\s+/);
    const take = (count) => tokens.splice(0, count);
    for (let number = 1, [count] = take(1); number <= count; number++) {
      const [rows, columns] = take(2).map(Number), grid = take(rows);
      console.log('Word search puzzle #' + number + ':');
      for (const word of take(Number(take(1))))
        for (const [direction, down, right] of [['R', 0, 1], ['D', 1, 0], ['L', 0, -1], ['U', -1, 0]])
          for (let cell = 0; cell < rows * columns; cell++) {
            let row = Math.floor(cell / columns), column = cell % columns;
            const at = (i) => grid[(row + down * i + rows * 100) % rows][(column + right * i + columns * 100) % columns];
            if (![...word].every((letter, i) => at(i) === letter)) continue;
            const wraps = !grid[row + down * (word.length - 1)]?.[column + right * (word.length - 1)];
            ${body}
            console.log(direction, row + 1, column + 1, word);
          }
      console.log();
    }`;
}
