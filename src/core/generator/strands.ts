import { STEPS, type Direction } from '../direction';
import type { Pattern } from '../pattern';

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
  trie: TrieNode,
  visit: (node: TrieNode, start: number, end: number) => void,
): void {
  for (let start = 0; start < text.length; start++) {
    let node: TrieNode | undefined = trie;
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

/** Holds every word from both ends, so that one walk along a line finds what runs either way. */
export interface TrieNode {
  /** By unit. */
  next?: Map<number, TrieNode>;
  /** The listed word that the path to here spells. */
  forward?: Pattern;
  /** The listed word that the path to here spells backwards. */
  backward?: Pattern;
  /** The path to here spells a blocked word, one way or the other. Mild ones are short, and on one list only, such as POT. */
  blocked?: 'mild' | 'serious';
}

export interface TrieRoot extends TrieNode {
  /** The length of the longest word. */
  readonly depth: number;
}

export function backwards(pattern: Pattern): Pattern {
  return pattern.split('').reverse().join('');
}

export function buildTrie(words: readonly Pattern[]): TrieRoot {
  const root = { ...newNode(), depth: words.reduce((most, { length }) => Math.max(most, length), 0) };
  const nodeFor = (pattern: Pattern): TrieNode =>
    pattern.split('').reduce((node: TrieNode, unit) => childOf(node, [unit.charCodeAt(0)]), root);
  for (const word of words) {
    nodeFor(word).forward = word;
    nodeFor(backwards(word)).backward = word;
  }
  return root;
}

interface BlockedPath {
  /** For each letter, the units that may stand for it. `E`, `É` and `È` then lead to the same node. */
  readonly units: readonly (readonly number[])[];
  readonly isMild: boolean;
}

export function buildBlockedTrie(paths: readonly BlockedPath[]): TrieRoot {
  const root = { ...newNode(), depth: 0 };
  for (const { units, isMild } of paths) {
    root.depth = Math.max(root.depth, units.length);
    for (const end of [units.reduce(childOf, root), units.reduceRight(childOf, root)]) {
      end.blocked = isMild ? (end.blocked ?? 'mild') : 'serious';
    }
  }
  return root;
}

/** One shape for every node keeps the walks fast. */
function newNode(): TrieNode {
  return { next: undefined, forward: undefined, backward: undefined, blocked: undefined };
}

/** The node that all of these units lead to. */
function childOf(node: TrieNode, units: readonly number[]): TrieNode {
  node.next ??= new Map();
  const known = node.next.get(units[0]);
  if (known) return known;
  const child = newNode();
  for (const unit of units) node.next.set(unit, child);
  return child;
}
