import { STEPS, type Direction } from '../direction';
import type { Pattern } from '../pattern';
import { backwards, buildTrie, type Trie } from './trie';

/** A run of letters that is placed as one: a word and those inside it, or words joined where they share one. */
export interface Strand {
  readonly text: Pattern;
  /** The listed words that it spells, once for each place. */
  readonly words: readonly Pattern[];
}

interface Copy {
  readonly host: Strand;
  /** The host's text, turned so that the word reads forward. */
  readonly reading: Pattern;
  readonly offset: number;
}

/**
 * Groups distinct words so that each is in one strand, once, where that can be done. RAIN can only be in the grid once
 * beside TRAIN and RAINBOW if those two share it, so they become TRAINBOW. SUNNY and SUNSET
 * can't be joined, so SUN is in both.
 */
export function makeStrands(words: readonly Pattern[], directions: readonly Direction[]): Strand[] {
  // Where some direction is one-way, STOP can run that way without spelling POTS.
  const twoWay = directions.every((direction) => directions.includes(STEPS[direction].opposite));
  for (let texts = words; ;) {
    const { strands, copies } = findCopies(texts, new Set(words), twoWay);
    const joined = joinHosts([...copies.values()].filter((found) => found.length > 1));
    if (joined.length === 0) return strands;
    texts = [...new Set([...texts, ...joined])];
  }
}

export function letterCount(strands: readonly Strand[]): number {
  return strands.reduce((sum, { text }) => sum + text.length, 0);
}

/** The texts that lie inside no other, longest first, and where the listed words are in them. */
function findCopies(
  texts: readonly Pattern[],
  listed: ReadonlySet<Pattern>,
  twoWay: boolean,
): { strands: Strand[]; copies: Map<Pattern, Copy[]> } {
  const trie = buildTrie(texts);
  const strands: Strand[] = [];
  const copies = new Map<Pattern, Copy[]>();
  const covered = new Set<Pattern>();
  for (const text of texts.toSorted((a, b) => b.length - a.length)) {
    if (covered.has(text)) continue;
    const host = { text, words: [] as Pattern[] };
    const mirrored = backwards(text);
    const add = (word: Pattern, reading: Pattern, offset: number): void => {
      covered.add(word);
      if (!listed.has(word)) return;
      const found = copies.get(word) ?? [];
      found.push({ host, reading, offset });
      copies.set(word, found);
      host.words.push(word);
    };
    forEachWord(text, trie, ({ forward, backward }, start, end) => {
      if (forward) add(forward, text, start);
      // A palindrome read from the other end is the same copy.
      if (backward && twoWay && backward !== forward) add(backward, mirrored, text.length - end);
    });
    strands.push(host);
  }
  return { strands, copies };
}

function forEachWord(
  text: Pattern,
  trie: Trie,
  visit: (node: Trie, start: number, end: number) => void,
): void {
  for (let start = 0; start < text.length; start++) {
    let node: Trie | undefined = trie;
    for (let end = start + 1; node && end <= text.length; end++) {
      node = node.next?.get(text.charCodeAt(end - 1));
      if (node?.forward ?? node?.backward) visit(node, start, end);
    }
  }
}

/** Joins pairs of hosts on the word that they share, each host at most once. */
function joinHosts(crowded: readonly (readonly Copy[])[]): Pattern[] {
  const taken = new Set<Strand>();
  return crowded.flatMap(([a, b]) => {
    if (a.host === b.host || taken.has(a.host) || taken.has(b.host)) return [];
    const [first, second] = a.offset >= b.offset ? [a, b] : [b, a];
    const shared = first.reading.slice(first.offset - second.offset);
    if (!second.reading.startsWith(shared)) return [];
    taken.add(a.host).add(b.host);
    return [first.reading + second.reading.slice(shared.length)];
  });
}
