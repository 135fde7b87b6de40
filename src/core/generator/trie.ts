import type { Pattern } from '../pattern';

/** Holds every word from both ends, so that one walk along a line finds what runs either way. */
export interface Trie {
  /** By unit. */
  next?: Map<number, Trie>;
  /** The listed word that the path to here spells. */
  forward?: Pattern;
  /** The listed word that the path to here spells backwards. */
  backward?: Pattern;
  /** The path to here spells a blocked word, one way or the other. */
  blocked?: boolean;
}

export interface TrieRoot extends Trie {
  /** The length of the longest word. */
  readonly depth: number;
}

export function backwards(pattern: Pattern): Pattern {
  return pattern.split('').reverse().join('');
}

export function buildTrie(words: readonly Pattern[]): TrieRoot {
  const root = { ...newNode(), depth: words.reduce((most, { length }) => Math.max(most, length), 0) };
  const nodeFor = (pattern: Pattern): Trie =>
    pattern.split('').reduce((node: Trie, unit) => childOf(node, [unit.charCodeAt(0)]), root);
  for (const word of words) {
    nodeFor(word).forward = word;
    nodeFor(backwards(word)).backward = word;
  }
  return root;
}

/** A path lists the units that may stand for each letter of a word. `E`, `É` and `È` then lead to the same node. */
export function buildBlockedTrie(paths: readonly (readonly (readonly number[])[])[]): TrieRoot {
  const root = { ...newNode(), depth: 0 };
  for (const path of paths) {
    root.depth = Math.max(root.depth, path.length);
    path.reduce(childOf, root).blocked = true;
    path.reduceRight(childOf, root).blocked = true;
  }
  return root;
}

/** One shape for every node keeps the walks fast. */
function newNode(): Trie {
  return { next: undefined, forward: undefined, backward: undefined, blocked: false };
}

/** The node that all of these units lead to. */
function childOf(node: Trie, units: readonly number[]): Trie {
  node.next ??= new Map();
  const known = node.next.get(units[0]);
  if (known) return known;
  const child = newNode();
  for (const unit of units) node.next.set(unit, child);
  return child;
}
