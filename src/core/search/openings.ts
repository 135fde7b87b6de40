import type { PackedWords } from '../word-list';

/** A few letters, packed into one number. Some letters share their bits, so equal runs only hint at a match. */
export type PackedLetters = number;

export const LONGEST_RUN = 6;

/** What a run keeps of each letter. */
export const RUN_LETTER = { bits: 5, mask: 0b11111 } as const;

const END = -1;
/** At most 512 KB, which stays in the processor's cache. */
const FILTER_INDEX_BITS = { fewest: 14, most: 17 };

function openingsOf(text: string, starts: Uint32Array, entries: Int32Array, length: number): Int32Array {
  const runs = new Int32Array(entries.length);
  for (let place = 0; place < entries.length; place++) {
    let run = 0;
    for (let at = starts[entries[place]], end = at + length; at < end; at++) {
      run = (run << RUN_LETTER.bits) | (text.charCodeAt(at) & RUN_LETTER.mask);
    }
    runs[place] = run;
  }
  return runs;
}

export function reverseRun(run: PackedLetters, length: number): PackedLetters {
  let reverse = 0;
  for (let rest = run, left = length; left > 0; left--, rest >>= RUN_LETTER.bits) {
    reverse = (reverse << RUN_LETTER.bits) | (rest & RUN_LETTER.mask);
  }
  return reverse;
}

/** The high bits are the best mixed. */
function hashRun(run: PackedLetters): number {
  return Math.imul(run, 0x2c1b3c6d);
}

/** A Bloom filter: it has every run that was added, and a few others. */
export class RunFilter {
  private readonly words: Int32Array;
  private readonly shift: number;

  constructor(expected: number) {
    const bits = Math.min(
      FILTER_INDEX_BITS.most,
      Math.max(FILTER_INDEX_BITS.fewest, 33 - Math.clz32(expected)),
    );
    this.words = new Int32Array(2 ** bits);
    this.shift = 32 - bits;
  }

  add(run: PackedLetters): void {
    const hash = hashRun(run);
    this.words[hash >>> this.shift] |= (1 << (hash >> 10)) | (1 << (hash >> 5)) | (1 << hash);
  }

  /** 1 or 0, so that several answers join without a branch. */
  has(run: PackedLetters): number {
    const hash = hashRun(run);
    const word = this.words[hash >>> this.shift];
    return (word >> (hash >> 10)) & (word >> (hash >> 5)) & (word >> hash) & 1;
  }
}

/** A hash table of some of a list's patterns, by their first letters. A place is an index of `entries`. */
export class Openings {
  /** Holds each opening and its reverse, so that four axes serve eight directions. */
  readonly filter: RunFilter;

  private readonly runs: Int32Array;
  // In a sorted list, neighbours often open alike. Only the first of them joins a chain.
  private readonly chains: Int32Array;
  private readonly nextInChain: Int32Array;
  private readonly chainShift: number;

  constructor(
    readonly patterns: PackedWords,
    readonly entries: Int32Array,
    /** Of an opening. No pattern among `entries` is shorter. */
    readonly length: number,
  ) {
    this.filter = new RunFilter(entries.length * 2);
    this.runs = openingsOf(patterns.text, patterns.starts, entries, length);
    this.nextInChain = new Int32Array(entries.length);
    this.chainShift = Math.clz32(entries.length | 1);
    this.chains = new Int32Array(2 ** (32 - this.chainShift)).fill(END);
    const { runs } = this;
    for (let place = 0; place < runs.length; place++) {
      if (place === 0 || runs[place] !== runs[place - 1]) this.add(runs[place], place);
    }
  }

  private add(run: PackedLetters, place: number): void {
    this.filter.add(run);
    this.filter.add(reverseRun(run, this.length));
    const chain = hashRun(run) >>> this.chainShift;
    this.nextInChain[place] = this.chains[chain];
    this.chains[chain] = place;
  }

  /** The entries that open with this run. */
  entriesWith(run: PackedLetters): number[] {
    const { runs, entries } = this;
    const found: number[] = [];
    for (
      let first = this.chains[hashRun(run) >>> this.chainShift];
      first !== END;
      first = this.nextInChain[first]
    ) {
      for (let place = first; place < runs.length && runs[place] === run; place++) found.push(entries[place]);
    }
    return found;
  }
}
