/** What counts as a letter in any script, and how words are compared. */

const ASCII = /^[ -~]*$/;

/** Matches most words, which can then skip the slower Unicode handling. */
export const PLAIN_LETTERS = /^[A-Za-z]*$/;
/** Matches text that `foldLetter` would leave as it is. */
export const CAPITALS = /^[A-Z]*$/;

/** Code points that combine with a neighbour. Text without any can be split by code point, which is far quicker. */
const JOINS =
  /[\p{M}\p{Grapheme_Extend}\p{Emoji_Modifier}\p{Regional_Indicator}\u200d\u0e33\u0eb3\u1100-\u11ff]/u;
/** `Intl.Segmenter` takes quadratic time on long strings, so it gets pieces of this many units. */
const SEGMENTER_PIECE = 256;
const WORD_JOINER = /^[\s.'`´‘’ʼ\u00ad\u200b\u2060\u2010-\u2015-]$/;

/** Latin letters whose plain spelling Unicode's decompositions don't give. */
const PLAIN_SPELLINGS: Readonly<Partial<Record<string, string>>> = {
  ẞ: 'SS',
  Æ: 'AE',
  Œ: 'OE',
  Ø: 'O',
  Ł: 'L',
  Đ: 'D',
};

/** Hebrew points and Arabic vowel signs, which everyday writing leaves out. */
const VOWEL_MARKS = /[\u0591-\u05c7\u064b-\u0652\u0670]/g;

/** Unicode keeps the right-to-left scripts together: Hebrew to Arabic, their presentation forms, and two later ranges. */
const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;

let segmenter: Intl.Segmenter | undefined;

export function isAscii(text: string): boolean {
  return ASCII.test(text);
}

/** Splits text into user-perceived characters (grapheme clusters). Joining them gives the same text back. */
export function characters(text: string): string[] {
  if (!JOINS.test(text)) return Array.from(text);
  segmenter ??= new Intl.Segmenter('en', { granularity: 'grapheme' });
  const found: string[] = [];
  for (let start = 0; start < text.length;) {
    const end = start + SEGMENTER_PIECE;
    const piece = Array.from(segmenter.segment(text.slice(start, end)), ({ segment }) => segment);
    // The cut may fall inside a surrogate pair and spoil the last two characters, so the next piece reads them
    // again.
    const whole = end < text.length && piece.length > 2 ? piece.slice(0, -2) : piece;
    for (const character of whole) {
      found.push(character);
      start += character.length;
    }
  }
  return found;
}

export function characterCount(text: string): number {
  return text.length === 1 || isAscii(text) ? text.length : characters(text).length;
}

/** Whether a user-perceived character can fill a cell. */
export function isLetter(character: string): boolean {
  return /^\p{L}/u.test(character) && character !== 'ʼ';
}

/** Whether a character separates the parts of a word or phrase: a space, hyphen, apostrophe or full stop. */
export function isWordJoiner(character: string): boolean {
  return WORD_JOINER.test(character);
}

/** Whether a character is shown in a listed word, but is not searched for in the grid. */
export function isWordPunctuation(character: string): boolean {
  return isWordJoiner(character) || /^[\p{P}\u200e\u200f]$/u.test(character);
}

/** Normalises a letter for comparison, to its capital in Unicode's composed form (NFC). */
export function foldLetter(letter: string): string {
  if (letter === 'ß') return 'ẞ';
  const capital = letter.normalize('NFC').toUpperCase().normalize('NFC');
  // Ligatures such as `ﬁ` have no single capital, and a cell must stay one letter.
  return capital.length === 1 || characters(capital).length === 1 ? capital : letter.normalize('NFC');
}

/** Capitalises a word one letter at a time, as a grid does, so `ß` becomes `ẞ` and not `SS`. Punctuation is kept. */
export function inCapitals(word: string): string {
  return isAscii(word) ? word.toUpperCase() : characters(word).map(foldLetter).join('');
}

/** A word's folded letters, without its punctuation. Other characters, such as digits, are kept, and match no cell. */
export function wordLetters(word: string): string[] {
  return characters(word)
    .filter((character) => !isWordPunctuation(character))
    .map(foldLetter);
}

/** A key that is equal for two spellings of the same word, such as `Ice cream` and `ICE-CREAM`. */
export function wordKey(word: string): string {
  if (CAPITALS.test(word)) return word;
  return PLAIN_LETTERS.test(word) ? word.toUpperCase() : wordLetters(word).join('');
}

export function wordLength(word: string): number {
  return PLAIN_LETTERS.test(word) ? word.length : wordLetters(word).length;
}

export function isPalindrome(word: string): boolean {
  const letters = isAscii(word) ? wordKey(word) : wordLetters(word);
  for (let left = 0, right = letters.length - 1; left < right; left++, right--) {
    if (letters[left] !== letters[right]) return false;
  }
  return true;
}

/**
 * A folded Latin or Greek letter without its accents, or a Hebrew or Arabic one without its vowel marks:
 * `É` is `E`, `ẞ` is `SS`. Other scripts keep their marks.
 */
export function baseLetters(letter: string): string {
  if (/^[\p{Script=Hebrew}\p{Script=Arabic}]/u.test(letter)) return letter.replace(VOWEL_MARKS, '');
  if (!/^[\p{Script=Latin}\p{Script=Greek}]/u.test(letter)) return letter;
  return PLAIN_SPELLINGS[letter] ?? letter.normalize('NFKD').replace(/\p{M}/gu, '').toUpperCase();
}

export function hasRightToLeft(text: string): boolean {
  return RIGHT_TO_LEFT.test(text);
}

export function isAllRightToLeft(text: string): boolean {
  return hasRightToLeft(text) && !/\p{L}/u.test(text.split(RIGHT_TO_LEFT).join(''));
}

/** The first letter decides, as it does for `dir="auto"` in HTML. */
export function startsRightToLeft(text: string): boolean {
  return hasRightToLeft(/\p{L}/u.exec(text)?.[0] ?? '');
}

export function areMostRightToLeft(texts: readonly string[]): boolean {
  return texts.filter(startsRightToLeft).length * 2 > texts.length;
}
