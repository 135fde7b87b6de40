/**
 * Groups the listed words into strands, which the generator places as units, and builds the tries with which it
 * recognises listed and blocked words.
 */
import { STEPS, type Direction } from '../direction';
import type { Pattern } from '../pattern';

/** Letters that are placed as one: a word with any words inside it, or several words that overlap on a shared one. */
export interface Strand {
  readonly text: Pattern;
  /** The listed words that the text spells. A word that it spells twice is here twice. */
  readonly words: readonly Pattern[];
}

/** One place where a listed word lies inside a strand, its host. */
interface WordCopy {
  readonly host: Strand;
  /** The host's text, reversed if necessary so that the word reads forward. */
  readonly oriented: Pattern;
  readonly offset: number;
}

/**
 * Groups distinct words so that each is in one strand, once, where that can be done. RAIN can only be in the grid once
 * beside TRAIN and RAINBOW if those two share it, so they become TRAINBOW. SUNNY and SUNSET
 * can't be joined, so SUN is in both.
 */
export function makeStrands(words: readonly Pattern[], directions: readonly Direction[]): Strand[] {
  // STOP always spells POTS too, unless it can run in a direction whose opposite is not allowed.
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

export function backwards(pattern: Pattern): Pattern {
  return pattern.split('').reverse().join('');
}

/** Makes a strand of each text that lies inside no other, longest first, and finds the listed words in those. */
function findCopies(
  texts: readonly Pattern[],
  listed: ReadonlySet<Pattern>,
  twoWay: boolean,
): { strands: Strand[]; copies: Map<Pattern, WordCopy[]> } {
  const trie = buildTrie(texts);
  const strands: Strand[] = [];
  const copies = new Map<Pattern, WordCopy[]>();
  const covered = new Set<Pattern>();
  for (const text of texts.toSorted((a, b) => b.length - a.length)) {
    if (covered.has(text)) continue;
    const host = { text, words: [] as Pattern[] };
    const mirrored = backwards(text);
    const add = (word: Pattern, oriented: Pattern, offset: number): void => {
      covered.add(word);
      if (!listed.has(word)) return;
      const found = copies.get(word) ?? [];
      found.push({ host, oriented, offset });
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

/** For each word with several copies, tries to overlap its first two hosts on it. Each host is joined at most once. */
function joinHosts(repeated: readonly (readonly WordCopy[])[]): Pattern[] {
  const taken = new Set<Strand>();
  return repeated.flatMap(([a, b]) => {
    if (a.host === b.host || taken.has(a.host) || taken.has(b.host)) return [];
    const [first, second] = a.offset >= b.offset ? [a, b] : [b, a];
    const shared = first.oriented.slice(first.offset - second.offset);
    if (!second.oriented.startsWith(shared)) return [];
    taken.add(a.host).add(b.host);
    return [first.oriented + second.oriented.slice(shared.length)];
  });
}

/** A node of a trie that holds each word forwards and backwards, so that one walk along a line finds both. */
export interface TrieNode {
  /** The children, by UTF-16 unit. */
  next?: Map<number, TrieNode>;
  /** The listed word that the path to here spells. */
  forward?: Pattern;
  /** The listed word that the path to here spells backwards. */
  backward?: Pattern;
  /** Set if the path spells a blocked word, either way. A mild one is short and often innocent, such as POT. */
  blocked?: 'mild' | 'serious';
}

export interface TrieRoot extends TrieNode {
  /** The length of the longest word. */
  readonly depth: number;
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

/** Every node has all the properties, so that V8 gives them one hidden class and the walks stay fast. */
function newNode(): TrieNode {
  return { next: undefined, forward: undefined, backward: undefined, blocked: undefined };
}

/** Finds or creates the one child that all of these units lead to. */
function childOf(node: TrieNode, units: readonly number[]): TrieNode {
  node.next ??= new Map();
  const known = node.next.get(units[0]);
  if (known) return known;
  const child = newNode();
  for (const unit of units) node.next.set(unit, child);
  return child;
}
