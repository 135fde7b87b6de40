import type { Pattern } from '../pattern';

/** 32 MB. States that get no row in the table are deep ones, which a search seldom reaches. */
const TABLE_ENTRIES = 8_000_000;

export function longest(patterns: readonly Pattern[]): number {
  return patterns.reduce((most, { length }) => Math.max(most, length), 0);
}

/**
 * An Aho-Corasick automaton that reads its keys backwards, so that it reports each at its first
 * letter. States are numbered by depth from 0, the start. Equal keys share one ending; endings are
 * numbered by length from 1, and 0 means none.
 */
export class Automaton {
  /** For each key; then, with `bothWays`, for each key's reverse. */
  readonly endingOfKey: Int32Array;
  /** For each state, the longest key that has just been read. */
  readonly endingOfState: Int32Array;
  /** For each ending, the longest other key that is read whenever it is. */
  readonly shorterEnding: number[] = [0];
  readonly longestKey: number;
  readonly codeOfUnit: Uint16Array;
  /** The next state, at `state * width + code`, for the states below `tableStates`. */
  readonly table: Uint16Array | Int32Array;
  readonly width: number;
  /** The table has every state. */
  readonly fitsTable: boolean;

  private readonly tableStates: number;

  private readonly fallback: Int32Array;
  // Beyond the table most states have one child. `otherChildren` holds the rest, by their place in an endless table.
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

  /** Adds one letter of every key at a time, so that whatever a new state falls back on is complete. */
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
    // A shallower state in the table is inherited, not a child.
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

/** The letters of some patterns, numbered from 1 so that they can index a table. */
interface LetterCodes {
  /** By UTF-16 unit; 0 for a letter that no pattern has. */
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
