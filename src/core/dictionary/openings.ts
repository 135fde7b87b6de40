import { entryCount, type WordList } from './dictionary';
import { hashOfRunAt } from './runs';

export const END = -1;

/** A Bloom filter of 256 KB stays in the processor's cache, and turns most runs away before the table is read. */
const FILTER_INDEX_BITS = 16;

function filterIndex(hash: number): number {
  return hash >>> (32 - FILTER_INDEX_BITS);
}

function filterMask(hash: number): number {
  return (1 << (hash >>> 11)) | (1 << (hash >>> 6)) | (1 << (hash >>> 1));
}

/** A hash table of patterns, by their first six letters. */
export class Openings {
  /** By entry. */
  readonly hashes: Int32Array;
  /** By entry, the next in its chain. */
  readonly after: Int32Array;

  private readonly chains: Int32Array;
  private readonly filter = new Int32Array(2 ** FILTER_INDEX_BITS);
  private readonly chainShift: number;

  constructor(patterns: WordList, entries: Int32Array) {
    this.hashes = new Int32Array(entryCount(patterns));
    this.after = new Int32Array(entryCount(patterns));
    this.chainShift = Math.clz32(entries.length | 1);
    this.chains = new Int32Array(2 ** (32 - this.chainShift)).fill(END);

    const { hashes, after, chains, filter, chainShift } = this;
    for (let index = 0; index < entries.length; index++) {
      const entry = entries[index];
      const hash = hashOfRunAt(patterns.text, patterns.starts[entry]);
      filter[filterIndex(hash)] |= filterMask(hash);
      hashes[entry] = hash;
      after[entry] = chains[hash >>> chainShift];
      chains[hash >>> chainShift] = entry;
    }
  }

  /** The index of the first of `runs`, from `from` on, that may be an opening. */
  nextLikely(runs: Int32Array, from: number): number {
    const { filter } = this;
    for (let index = from; index < runs.length; index++) {
      const mask = filterMask(runs[index]);
      if ((filter[filterIndex(runs[index])] & mask) === mask) return index;
    }
    return END;
  }

  /** The first entry in the chain that holds those with this hash. */
  first(hash: number): number {
    return this.chains[hash >>> this.chainShift];
  }
}
