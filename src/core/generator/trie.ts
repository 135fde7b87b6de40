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

export function buildTrie(words: readonly Pattern[], blocked: readonly Pattern[] = []): TrieRoot {
  const root = { depth: [...words, ...blocked].reduce((most, { length }) => Math.max(most, length), 0) };
  for (const word of words) {
    nodeFor(root, word).forward = word;
    nodeFor(root, backwards(word)).backward = word;
  }
  for (const word of blocked) {
    nodeFor(root, word).blocked = true;
    nodeFor(root, backwards(word)).blocked = true;
  }
  return root;
}

function nodeFor(root: TrieRoot, pattern: Pattern): Trie {
  let node: Trie = root;
  for (let offset = 0; offset < pattern.length; offset++) {
    const unit = pattern.charCodeAt(offset);
    node.next ??= new Map();
    // One shape for every node keeps the walks fast.
    const child = node.next.get(unit) ?? {
      next: undefined,
      forward: undefined,
      backward: undefined,
      blocked: false,
    };
    node.next.set(unit, child);
    node = child;
  }
  return node;
}
