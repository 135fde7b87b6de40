import { STEPS } from '../../src/core/direction';
import { contains } from '../../src/core/grid';
import { cellAlong, reversed, roomAhead } from '../../src/core/placement';

const AXES = ['R', 'D', 'DR', 'DL'];

const backwards = (word) => word.split('').reverse().join('');

/** Every line in a direction, from the edge where it starts. */
function linesOf(grid, direction) {
  const { rows, columns, cells } = grid;
  const { down, right } = STEPS[direction];
  const lines = [];
  for (let row = 0; row < rows; row++) {
    const isFirstRow = !contains(grid, { row: row - down, column: 0 });
    if (!isFirstRow && right === 0) continue;
    const starts = isFirstRow ? Array(columns).keys() : [right > 0 ? 0 : columns - 1];
    for (const column of starts) {
      const units = new Array(roomAhead(grid, { row, column }, direction));
      for (let step = 0; step < units.length; step++) {
        units[step] = cells.charCodeAt((row + down * step) * columns + column + right * step);
      }
      lines.push({ row, column, direction, text: String.fromCharCode(...units) });
    }
  }
  return lines;
}

/**
 * Each word's placements, in no order, by running a peer over the grid's lines. The peer gets the
 * cheaper of two ways to read backwards: reversed words, or reversed lines. Diagonals don't wrap.
 */
export function peerSearch(peer, { grid, words, rules }) {
  const reverseWords = !rules.wrap && words.length * 100 < grid.cells.length;
  const found = new Map();
  const add = (word, placement) => found.get(word)?.push(placement) ?? found.set(word, [placement]);
  const listed = new Set(reverseWords ? words : []);
  const match = peer(reverseWords ? [...new Set([...words, ...words.map(backwards)])] : words);
  const overlap = rules.wrap ? Math.max(...words.map(({ length }) => length)) - 1 : 0;

  for (const direction of reverseWords ? AXES : rules.directions) {
    for (const line of linesOf(grid, direction)) {
      const { text } = line;
      match(text.padEnd(text.length + overlap, text), (key, offset) => {
        if (offset >= text.length) return;
        const { row, column } = cellAlong(grid, line, offset);
        const placement = { row, column, direction, length: key.length };
        if (!reverseWords || listed.has(key)) add(key, placement);
        if (reverseWords && listed.has(backwards(key))) add(backwards(key), reversed(grid, placement));
      });
    }
  }
  return found;
}
