import { baseLetters, CAPITALS, wordLetters } from './letters';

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
