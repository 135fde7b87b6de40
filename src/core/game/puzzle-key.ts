/** The key under which a puzzle's game is saved. */
import { characters, foldLetter, isWordJoiner, PLAIN_LETTERS } from '../letters';
import type { Puzzle } from '../puzzle';

/** FNV-1a's prime, and a second odd multiplier, so that the two halves of a key are unrelated. */
const MULTIPLIERS = [0x01000193, 0x5bd1e995];

/**
 * Hashes a puzzle's letters, words and rules. Its file, layout, title, letter case and word order don't matter. Any
 * change to the result would lose every saved game.
 */
export function puzzleKey({ grid, words, rules }: Puzzle): string {
  const list = [...new Set(words.map(keyOfWord))].sort();
  const content = [
    grid.columns,
    grid.cells,
    grid.clusters,
    list,
    rules.directions,
    rules.laps === false ? 'once' : rules.wrap,
  ].join('\n');
  return MULTIPLIERS.map((multiplier) => hash(content, multiplier)).join('');
}

/** Unlike `wordKey`, this keeps punctuation such as `!`, because the keys of saved games were made that way. */
function keyOfWord(word: string): string {
  if (PLAIN_LETTERS.test(word)) return word.toUpperCase();
  return characters(word)
    .filter((character) => !isWordJoiner(character))
    .map(foldLetter)
    .join('');
}

function hash(text: string, multiplier: number): string {
  let bits = 0x811c9dc5;
  for (let index = 0; index < text.length; index++) {
    bits = Math.imul(bits ^ text.charCodeAt(index), multiplier);
    bits ^= bits >>> 15;
  }
  return (bits >>> 0).toString(16).padStart(8, '0');
}
