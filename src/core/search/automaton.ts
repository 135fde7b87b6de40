/**
 * An Aho-Corasick automaton, which finds many keys in one pass over a text. It is a trie of the keys in which each
 * state also has a fallback: the state of its longest proper suffix that is in the trie too.
 *
 * This one stores its keys backwards, and is fed a line backwards, so it reports a key at the key's first letter.
 * For CAT and CATS, the trie has the paths T-A-C and S-T-A-C. Reading the row CATS from the right leads to the
 * state STAC, where CATS ends. Its fallback is TAC, where CAT ends, so both words start at the C.
 */
import type { Pattern } from '../pattern';

/**
 * Limits the transition table to 32 MB. The states that get no row in it are deep ones, which a search seldom
 * reaches.
 */
const TABLE_ENTRIES = 8_000_000;

/**
 * States are numbered in order of depth, and 0 is the start. An "ending" is the number of a distinct key, so equal
 * keys share one. Endings are numbered from 1 in order of length, and 0 means that no key ends here.
 */
export class Automaton {
  /** The ending of each key. With `bothWays`, the endings of the reversed keys follow. */
  readonly endingOfKey: Int32Array;
  /** For each state, the ending of the longest key that has just been read. */
  readonly endingOfState: Int32Array;
  /** For each ending, the next longest key that is read along with it. In the example, CATS leads to CAT. */
  readonly shorterEnding: number[] = [0];
  readonly longestKey: number;
  /** Gives each UTF-16 unit its column in the table. */
  readonly codeOfUnit: Uint16Array;
  /** The transition table. The next state is at `state * width + code`, for the states below `tableStates`. */
  readonly table: Uint16Array | Int32Array;
  readonly width: number;
  /** Whether every state has a row in the table, so that a caller may read the table instead of calling `next`. */
  readonly fitsTable: boolean;

  private readonly tableStates: number;

  private readonly fallback: Int32Array;
  // Most states beyond the table have one child, which is kept here. `otherChildren` holds any others, by `state *
  // width + code`.
  private readonly firstChild: Int32Array;
  private readonly codeOfState: Uint16Array;
  private readonly otherChildren = new Map<number, number>();
  private stateCount = 1;

  constructor(keys: readonly Pattern[], bothWays: boolean, tableEntries = TABLE_ENTRIES) {
    const { codeOfUnit, codeCount } = codeLetters(keys);
    const ways = bothWays ? 2 : 1;
    const mostStates = keys.reduce((sum, { length }) => sum + length * ways, 1);
    this.longestKey = longest(keys);
    this.codeOfUnit = codeOfUnit;
    this.width = codeCount;
    this.tableStates = Math.min(mostStates, Math.ceil(tableEntries / codeCount));
    // The narrower table stays in the processor's cache.
    this.table = new (mostStates <= 0x10000 ? Uint16Array : Int32Array)(this.tableStates * codeCount);
    this.fallback = new Int32Array(mostStates);
    this.firstChild = new Int32Array(mostStates);
    this.codeOfState = new Uint16Array(mostStates);
    this.endingOfState = new Int32Array(mostStates);
    this.endingOfKey = new Int32Array(keys.length * ways);
    this.addKeys(keys);
    this.fitsTable = this.stateCount <= this.tableStates;
  }

  /** The state after reading one more letter. */
  next(from: number, code: number): number {
    let state = from;
    for (; state >= this.tableStates; state = this.fallback[state]) {
      const child = this.childBeyondTable(state, code);
      if (child !== 0) return child;
    }
    return this.table[state * this.width + code];
  }

  private childBeyondTable(state: number, code: number): number {
    const first = this.firstChild[state];
    if (first === 0 || this.codeOfState[first] === code) return first;
    return this.otherChildren.get(state * this.width + code) ?? 0;
  }

  /**
   * Builds the trie breadth first, one letter of every key at a time, so that a new state's fallback is already
   * complete.
   */
  private addKeys(keys: readonly Pattern[]): void {
    const stateOfKey = new Int32Array(this.endingOfKey.length);
    const unfinished = stateOfKey.map((_, index) => index);
    for (let depth = 0, left = unfinished.length; left > 0; depth++) {
      const firstOfDepth = this.stateCount;
      let kept = 0;
      for (let at = 0; at < left; at++) {
        const index = unfinished[at];
        const isReverse = index >= keys.length;
        const key = keys[isReverse ? index - keys.length : index];
        if (key === '') continue;
        const code = this.codeOfUnit[key.charCodeAt(isReverse ? depth : key.length - 1 - depth)];
        stateOfKey[index] = this.childOf(stateOfKey[index], code, firstOfDepth);
        if (depth + 1 < key.length) unfinished[kept++] = index;
        else this.endingOfKey[index] = this.endAt(stateOfKey[index]);
      }
      for (let state = firstOfDepth; state < this.stateCount; state++) this.inheritFromFallback(state);
      left = kept;
    }
  }

  private childOf(parent: number, code: number, firstOfDepth: number): number {
    const inTable = parent < this.tableStates;
    const known = inTable ? this.table[parent * this.width + code] : this.childBeyondTable(parent, code);
    // A table row starts as a copy of its fallback's row. Only a state of the new depth is a real child.
    if (known >= firstOfDepth) return known;

    const child = this.stateCount++;
    this.fallback[child] = parent === 0 ? 0 : this.next(this.fallback[parent], code);
    this.codeOfState[child] = code;
    if (inTable) this.table[parent * this.width + code] = child;
    else if (this.firstChild[parent] === 0) this.firstChild[parent] = child;
    else this.otherChildren.set(parent * this.width + code, child);
    return child;
  }

  private endAt(state: number): number {
    this.endingOfState[state] ||= this.shorterEnding.push(this.endingOfState[this.fallback[state]]) - 1;
    return this.endingOfState[state];
  }

  private inheritFromFallback(state: number): void {
    const { width, table, endingOfState } = this;
    const fallback = this.fallback[state];
    endingOfState[state] ||= endingOfState[fallback];
    if (state < this.tableStates) table.copyWithin(state * width, fallback * width, (fallback + 1) * width);
  }
}

export function longest(patterns: readonly Pattern[]): number {
  return patterns.reduce((most, { length }) => Math.max(most, length), 0);
}

/** The letters of some patterns, numbered from 1 so that they can index a table. */
interface LetterCodes {
  /** The code of each UTF-16 unit, or 0 for a letter that no pattern has. */
  readonly codeOfUnit: Uint16Array;
  /** One more than the highest code. */
  readonly codeCount: number;
}

function codeLetters(patterns: readonly Pattern[]): LetterCodes {
  const letters = patterns.join('');
  const codeOfUnit = new Uint16Array(0x10000);
  let codeCount = 1;
  for (let index = 0; index < letters.length; index++) codeOfUnit[letters.charCodeAt(index)] ||= codeCount++;
  return { codeOfUnit, codeCount };
}
