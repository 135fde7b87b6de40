/** A dictionary of words with their scores, and the score of a word that has none of its own. */
import { baseLetters, CAPITALS, wordKey, wordLength, wordLetters } from '../letters';
import { entryCount, packWords, wordAt, type PackedWords } from '../packed-words';

/** The alphabets whose letters score by their position. The Russian one is used for all Cyrillic. */
const ALPHABETS = [
  'ABCDEFGHIJKLMNOPQRSTUVWXYZ',
  'ΑΒΓΔΕΖΗΘΙΚΛΜΝΞΟΠΡΣΤΥΦΧΨΩ',
  'АБВГДЕЁЖЗИЙКЛМНОПРСТУФХЦЧШЩЪЫЬЭЮЯ',
];

/** The score of any other letter. It is the middle of A to Z, so that words score about the same in every script. */
const OTHER_LETTER = 13;

const BEFORE_A = 'A'.charCodeAt(0) - 1;

/** Plain data, so that it can be posted to a worker. The words are as typed, sorted by their `wordKey`. */
export interface Dictionary extends PackedWords {
  /** Whether every word is made of A to Z alone. Such words are already patterns for any grid. */
  readonly capitalsOnly: boolean;
  /** The score of each word, or `NaN` where none was given. */
  readonly scores?: Float64Array;
  /** For each word, 1 if it is an everyday word. Only the built-in dictionary has this. */
  readonly common?: Uint8Array;
}

export interface DictionaryEntry {
  readonly word: string;
  readonly score?: number;
}

/**
 * Sorts the entries into a dictionary. Look-ups find the first copy of a repeated word, so copies with a score are
 * put first, and then those without punctuation.
 */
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

/**
 * Finds a word by binary search, ignoring case and punctuation. Returns `undefined` if it is not in the dictionary.
 */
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

function scoreOfLetter(letter: string): number {
  const places = Array.from(baseLetters(letter), placeInAlphabet);
  return places.every((place) => place !== undefined) ? sum(places) : OTHER_LETTER;
}

function placeInAlphabet(letter: string): number | undefined {
  const alphabet = ALPHABETS.find((letters) => letters.includes(letter));
  return alphabet === undefined ? undefined : alphabet.indexOf(letter) + 1;
}

function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}
