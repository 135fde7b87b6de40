/**
 * A Bloom filter of words, as a string with six bits in each character, so that it is used just as it is bundled.
 * About one other word in 300 passes too, which is good enough to rank fixes with no dictionary file at hand.
 */

const BITS_PER_WORD = 12;
const PROBES = 8;
const BITS_PER_CHARACTER = 6;
const ZERO = '0'.charCodeAt(0);

export function makeFilter(words: readonly string[]): string {
  const characters = new Uint8Array(Math.ceil((words.length * BITS_PER_WORD) / BITS_PER_CHARACTER));
  for (const word of words) for (const [at, bit] of probes(word, characters.length)) characters[at] |= bit;
  return Array.from(characters, (bits) => String.fromCharCode(ZERO + bits)).join('');
}

export function filterHas(filter: string, word: string): boolean {
  return probes(word, filter.length).every(([at, bit]) => ((filter.charCodeAt(at) - ZERO) & bit) !== 0);
}

/**
 * The positions of a word's bits. They come from the FNV-1a hash of its letters, which is mixed again for each one.
 */
function probes(word: string, length: number): [at: number, bit: number][] {
  const stir = (hash: number, value: number): number => Math.imul(hash ^ value, 0x01000193) >>> 0;
  let hash = 0x811c9dc5;
  for (let at = 0; at < word.length; at++) hash = stir(hash, word.charCodeAt(at));
  return Array.from({ length: PROBES }, () => {
    hash = stir(hash, hash >>> 15);
    return [Math.floor(hash / BITS_PER_CHARACTER) % length, 1 << (hash % BITS_PER_CHARACTER)];
  });
}
