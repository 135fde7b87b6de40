import type { Pattern } from '../pattern';

/** Holds every word from both ends, so that one walk along a line finds what runs either way. */
export interface Trie {
  /** By unit. */
  next?: Map<number, Trie>;
  /** The listed word that the path to here spells. */
  forward?: Pattern;
  /** The listed word that the path to here spells backwards. */
  backward?: Pattern;
  /** The path to here spells a blocked word, one way or the other. Mild ones are short, and on one list only, such as POT. */
  blocked?: 'mild' | 'serious';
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

export interface BlockedPath {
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
function newNode(): Trie {
  return { next: undefined, forward: undefined, backward: undefined, blocked: undefined };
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
