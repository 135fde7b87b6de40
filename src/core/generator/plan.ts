/**
 * Prepares a request for the search: drops repeated words, turns the rest into strands, and picks the filler
 * letters.
 */
import { gridFromLetters, MAX_CLUSTERS, type Grid } from '../grid';
import { characters, foldLetter, isLetter, wordKey, wordLetters } from '../letters';
import { patternMaker, type Pattern } from '../pattern';
import type { Rules } from '../rules';
import { readsRightToLeft } from '../unused-letters';
import { formatNumber } from '../wording';
import { noteInnerWords, noteRepeats } from './explain';
import { makeFiller, type Filler } from './fill';
import type { GeneratorRequest, Refusal } from './request';
import { buildTrie, makeStrands, type Strand, type TrieRoot } from './strands';
import { wordsToAvoid } from './words-to-avoid';

const ALPHABETS: readonly (readonly [script: RegExp, letters: string])[] = [
  [/^\p{Script=Latin}/u, 'ABCDEFGHIJKLMNOPQRSTUVWXYZ'],
  [/^\p{Script=Greek}/u, 'ΑΒΓΔΕΖΗΘΙΚΛΜΝΞΟΠΡΣΤΥΦΧΨΩ'],
  // These are only the letters that the languages written in Cyrillic have in common.
  [/^\p{Script=Cyrillic}/u, 'АБВГДЕЖЗКЛМНОПРСТУФХЦЧШ'],
];

/** Unicode's blocks start at multiples of 16, so the 16 code points around a letter are of the same script. */
const BLOCK_ALIGNMENT = 16;

/** Everything about one level of a request that depends on neither the size nor the seed. */
export interface Plan {
  /** The words as typed, without repeats. */
  readonly words: readonly string[];
  readonly clues: GeneratorRequest['clues'];
  /** The word that each pattern was typed as. */
  readonly typed: ReadonlyMap<Pattern, string>;
  readonly rules: Rules;
  readonly strands: readonly Strand[];
  readonly message: Pattern;
  /** For each letter of the message, the index of the word that it is in. */
  readonly messageWords: readonly number[];
  readonly isRightToLeft: boolean;
  readonly filler: Filler;
  readonly clusters: Grid['clusters'];
  /** A trie of the listed words. */
  readonly listed: TrieRoot;
  /** A trie of the words that the grid must not spell. */
  readonly blocked: TrieRoot;
  readonly notes: readonly string[];
}

export function makePlan(request: GeneratorRequest, { directions, wrap, laps }: Rules): Plan | Refusal {
  const rules = { directions, wrap, ...(laps === false && { laps }) };
  const { words, clues, notes } = dropRepeats(request);
  // Spaces go between the letters, so that two that were apart can't combine into one character.
  const message = (request.message ?? '')
    .split(/\s+/)
    .map((word) => characters(word).filter(isLetter).join(' '));

  // A pattern depends on the grid's letters. A one-row grid of every letter that may be used gives the same
  // patterns as the finished grid will.
  const letters = words.flatMap(wordLetters);
  const spare = spareLetters(letters);
  const usable = [...new Set([...letters, ...spare, ...message.flatMap(wordLetters)])];
  const alphabet = gridFromLetters(usable, usable.length);
  if (alphabet.clusters.length > MAX_CLUSTERS) {
    return {
      reason: `A grid can hold at most ${formatNumber(MAX_CLUSTERS)} different compound letters.`,
      misfits: [],
    };
  }
  const spell = patternMaker(alphabet, rules);

  const typed = new Map(words.map((word) => [spell(word), word]));
  const patterns = [...typed.keys()];
  const strands = makeStrands(patterns, rules.directions);
  return {
    words,
    clues,
    typed,
    rules,
    strands,
    message: message.map(spell).join(''),
    messageWords: message.flatMap((word, index) => Array<number>(spell(word).length).fill(index)),
    isRightToLeft: readsRightToLeft(alphabet),
    filler: makeFiller(patterns, spare.map(spell)),
    clusters: alphabet.clusters,
    listed: buildTrie(patterns),
    blocked: wordsToAvoid(alphabet, request.blocked),
    notes: [...notes, ...noteInnerWords(strands, typed)],
  };
}

/** The first spelling of a repeated word stays, and gets the clues of them all. */
function dropRepeats({ words, clues }: GeneratorRequest): Pick<Plan, 'words' | 'clues' | 'notes'> {
  const entries = new Map<string, { word: string; clues: Set<string>; count: number }>();
  for (const [index, word] of words.entries()) {
    const key = wordKey(word);
    const entry = entries.get(key) ?? { word, clues: new Set(), count: 0 };
    entries.set(key, entry);
    entry.count++;
    if (clues?.[index]) entry.clues.add(clues[index]);
  }
  const kept = [...entries.values()];
  return {
    words: kept.map(({ word }) => word),
    clues: clues && kept.map((entry) => [...entry.clues].join('; ') || undefined),
    notes: noteRepeats(kept.filter(({ count }) => count > 1).map(({ word }) => word)),
  };
}

/**
 * More letters of the same scripts. Filler falls back on them where each of the words' own letters
 * would spell something, as happens all the time when the list is just `AB`.
 */
function spareLetters(letters: readonly string[]): string[] {
  const own = new Set(letters);
  return [...new Set([...own].flatMap(lettersOfSameScript))].filter((letter) => !own.has(letter));
}

function lettersOfSameScript(letter: string): string[] {
  const alphabet = ALPHABETS.find(([script]) => script.test(letter));
  if (alphabet) return Array.from(alphabet[1]);
  const first = Math.floor((letter.codePointAt(0) ?? 0) / BLOCK_ALIGNMENT) * BLOCK_ALIGNMENT;
  return Array.from({ length: BLOCK_ALIGNMENT }, (_, offset) => String.fromCodePoint(first + offset)).filter(
    (other) => /[\p{Lu}\p{Lo}]/u.test(other) && foldLetter(other) === other,
  );
}
