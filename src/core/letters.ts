/** What counts as a letter in any script, and how words are compared. */

const ASCII = /^[ -~]*$/;

/** Most text is this, and needs no knowledge of Unicode. */
export const PLAIN_LETTERS = /^[A-Za-z]*$/;
/** Text that is folded already. */
export const CAPITALS = /^[A-Z]*$/;

/** Code points that join a neighbour. Text without any splits by code point, which is far quicker. */
const JOINS =
  /[\p{M}\p{Grapheme_Extend}\p{Emoji_Modifier}\p{Regional_Indicator}\u200d\u0e33\u0eb3\u1100-\u11ff]/u;
/** `Intl.Segmenter` takes quadratic time on long strings, so it gets pieces of this many units. */
const SEGMENTER_PIECE = 256;
const WORD_JOINER = /^[\s.'`´‘’ʼ\u00ad\u200b\u2060\u2010-\u2015-]$/;

let segmenter: Intl.Segmenter | undefined;

export function isAscii(text: string): boolean {
  return ASCII.test(text);
}

/** Splits text into user-perceived characters, which join up to the same text. */
export function characters(text: string): string[] {
  if (!JOINS.test(text)) return Array.from(text);
  segmenter ??= new Intl.Segmenter('en', { granularity: 'grapheme' });
  const found: string[] = [];
  for (let start = 0; start < text.length;) {
    const end = start + SEGMENTER_PIECE;
    const piece = Array.from(segmenter.segment(text.slice(start, end)), ({ segment }) => segment);
    // The cut may have split a surrogate pair, and so parted the last two from each other.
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

/** Spaces, hyphens, apostrophes and full stops: what stands between the parts of a word or a phrase. */
export function isWordJoiner(character: string): boolean {
  return WORD_JOINER.test(character);
}

/** Shown in a word, but not searched for. */
export function isWordPunctuation(character: string): boolean {
  return isWordJoiner(character) || /^[\p{P}\u200e\u200f]$/u.test(character);
}

/** The one form that all cases and normal forms of a letter share: its capital, composed. */
export function foldLetter(letter: string): string {
  if (letter === 'ß') return 'ẞ';
  const capital = letter.normalize('NFC').toUpperCase().normalize('NFC');
  // Ligatures such as `ﬁ` have no single capital, and a cell must stay one letter.
  return capital.length === 1 || characters(capital).length === 1 ? capital : letter.normalize('NFC');
}

/** Letter by letter, as a grid shows them, with any punctuation kept. */
export function inCapitals(word: string): string {
  return isAscii(word) ? word.toUpperCase() : characters(word).map(foldLetter).join('');
}

/** The folded letters that are searched for. Anything else that is not punctuation stays, and matches no cell. */
export function wordLetters(word: string): string[] {
  return characters(word)
    .filter((character) => !isWordPunctuation(character))
    .map(foldLetter);
}

/** Equal for two spellings of the same word, such as `Ice cream` and `ICE-CREAM`. */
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

/**
 * A folded Latin or Greek letter without its accents, or a Hebrew or Arabic one without its vowel marks:
 * `É` is `E`, `ẞ` is `SS`. Other scripts keep their marks.
 */
export function baseLetters(letter: string): string {
  if (/^[\p{Script=Hebrew}\p{Script=Arabic}]/u.test(letter)) return letter.replace(VOWEL_MARKS, '');
  if (!/^[\p{Script=Latin}\p{Script=Greek}]/u.test(letter)) return letter;
  return PLAIN_SPELLINGS[letter] ?? letter.normalize('NFKD').replace(/\p{M}/gu, '').toUpperCase();
}

/** Unicode keeps the right-to-left scripts together: Hebrew to Arabic, their presentation forms, and two later ranges. */
const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;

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
