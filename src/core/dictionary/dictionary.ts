import { baseLetters, CAPITALS, wordKey, wordLength, wordLetters } from '../letters';
import { entryCount, packWords, wordAt, type PackedWords } from '../packed-words';

/** Plain data. The words are as typed, in the order of their `wordKey`. */
export interface Dictionary extends PackedWords {
  /** The text is A to Z alone, so every grid spells its words as they are. */
  readonly capitalsOnly: boolean;
  /** For each word; `NaN` where none was given. */
  readonly scores?: Float64Array;
  /** For each word, 1 if it is an everyday one. Only the built-in dictionary knows. */
  readonly common?: Uint8Array;
}

export interface DictionaryEntry {
  readonly word: string;
  readonly score?: number;
}

/** Entries may come in any order. Of one word's copies, those with a score come first, then those without punctuation. */
export function makeDictionary(entries: readonly DictionaryEntry[]): Dictionary {
  const keys = entries.map(({ word }) => wordKey(word));
  const rank = ({ word, score }: DictionaryEntry): number =>
    (score === undefined ? 2 : 0) + Number(word.length > wordLength(word));
  const sorted = entries
    .map((_, index) => index)
    .sort((a, b) => (keys[a] === keys[b] ? rank(entries[a]) - rank(entries[b]) : keys[a] < keys[b] ? -1 : 1))
    .map((index) => entries[index]);

  const { text, starts } = packWords(sorted.map(({ word }) => word));
  const scores = new Float64Array(sorted.map(({ score }) => score ?? NaN));
  return { text, starts, capitalsOnly: !/[^A-Z]/.test(text), scores };
}

export function scoreAt(dictionary: Dictionary, index: number): number {
  const given = dictionary.scores?.[index] ?? NaN;
  return Number.isNaN(given) ? letterScore(wordAt(dictionary, index)) : given;
}

/** A word's score, whatever its case and punctuation, or `undefined` if it is not in the dictionary. */
export function lookUpScore(dictionary: Dictionary, word: string): number | undefined {
  const key = wordKey(word);
  let low = 0;
  for (let high = entryCount(dictionary); low < high;) {
    const middle = (low + high) >>> 1;
    if (wordKey(wordAt(dictionary, middle)) < key) low = middle + 1;
    else high = middle;
  }
  const isThere = low < entryCount(dictionary) && wordKey(wordAt(dictionary, low)) === key;
  return isThere ? scoreAt(dictionary, low) : undefined;
}

/** Alphabets with a settled order. Russian's stands for Cyrillic. */
const ALPHABETS = [
  'ABCDEFGHIJKLMNOPQRSTUVWXYZ',
  'ΑΒΓΔΕΖΗΘΙΚΛΜΝΞΟΠΡΣΤΥΦΧΨΩ',
  'АБВГДЕЁЖЗИЙКЛМНОПРСТУФХЦЧШЩЪЫЬЭЮЯ',
];

/** Near the middle of A to Z, so that scores are of one size in every script. */
const OTHER_LETTER = 13;
const BEFORE_A = 'A'.charCodeAt(0) - 1;

function placeInAlphabet(letter: string): number | undefined {
  const alphabet = ALPHABETS.find((letters) => letters.includes(letter));
  return alphabet === undefined ? undefined : alphabet.indexOf(letter) + 1;
}

function scoreOfLetter(letter: string): number {
  const places = Array.from(baseLetters(letter), placeInAlphabet);
  return places.every((place) => place !== undefined) ? sum(places) : OTHER_LETTER;
}

function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

/**
 * The sum of the letters' places in their alphabet, A=1 to Z=26: BONE is 36. An accented letter
 * counts as its base letter and `ß` as `SS`, so a word is worth the same however a grid spells it.
 */
export function letterScore(word: string): number {
  if (!CAPITALS.test(word)) return sum(wordLetters(word).map(scoreOfLetter));
  let score = 0;
  for (let at = 0; at < word.length; at++) score += word.charCodeAt(at) - BEFORE_A;
  return score;
}
