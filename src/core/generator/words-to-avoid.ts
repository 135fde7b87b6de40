/**
 * The words that a new grid must not spell. Avoiding an innocent word costs nothing, so this list is far longer
 * than the one that `blocked-words.ts` reports.
 */
import { builtInBlockedWords } from '../blocked-words';
import { letterOfUnit, type Grid } from '../grid';
import { baseLetters, characterCount, characters, isAscii, isLetter, wordKey, wordLetters } from '../letters';
import { INSULTS, OBSCENITIES } from '../offensive.baked';
import { buildBlockedTrie, type TrieRoot } from './strands';

/**
 * Limits on the words' lengths. Avoiding shorter ones would leave too little choice of filler, and longer ones
 * hardly occur by chance.
 */
const LETTERS = { fewest: 3, fewestWithoutAlphabet: 2, mostIfMild: 4, mostToRespell: 6, most: 8 } as const;
const LATIN = /^\p{sc=Latin}/u;
const ALPHABETIC = /^[\p{sc=Latin}\p{sc=Greek}\p{sc=Cyrillic}]/u;

/** Changes of spelling that keep a word's sound, such as CK to K. */
const RESPELLINGS: readonly (readonly [RegExp, string])[] = [
  [/CK/g, 'C'],
  [/CK/g, 'K'],
  [/C(?=[AOUL])/g, 'K'],
  [/^F/g, 'PH'],
  [/S$/g, 'Z'],
  [/(?<=..)(.)\1(?=.)/g, '$1'],
];
/** Abbreviations and misspellings that pupils would read as the whole word. */
const NEAR_SPELLINGS =
  'AZZ BTCH CNT FCK FCUK FKU FUQ FUX FVCK KKK KOK MILF NIG NIGA NIGR SHAT SHT SHYT STFU WTF'.split(' ');

interface WordToAvoid {
  readonly letters: readonly string[];
  readonly isMild: boolean;
}

const builtInCache: { latin?: WordToAvoid[]; all?: WordToAvoid[] } = {};
/**
 * The trie that was built last. Building one takes longer than making most puzzles, and the next is usually the
 * same.
 */
let latest: { readonly key: string; readonly trie: TrieRoot } | undefined;

/**
 * Builds a trie of the built-in words of every language, their near spellings and the user's `extra` words.
 * `alphabet` is a grid of all the letters that may be used. Accents are ignored, both in the words and in the grid.
 */
export function wordsToAvoid(alphabet: Grid, extra: readonly string[] = []): TrieRoot {
  const units = [...new Set(alphabet.cells.split(''))].sort();
  const key = JSON.stringify([units, alphabet.clusters, extra]);
  if (latest?.key === key) return latest.trie;

  const unitsOfLetter = new Map<string, number[]>();
  for (const unit of units) {
    const letter = withoutAccents(letterOfUnit(alphabet, unit));
    if (isLetter(letter))
      unitsOfLetter.set(letter, [...(unitsOfLetter.get(letter) ?? []), unit.charCodeAt(0)]);
  }
  const isAllLatin = [...unitsOfLetter.keys()].every((letter) => LATIN.test(letter));
  const words = (builtInCache[isAllLatin ? 'latin' : 'all'] ??= builtInWords(isAllLatin));
  const paths = [
    ...words,
    ...extra.flatMap(plainSpellings).map((word) => ({ letters: characters(word), isMild: false })),
  ]
    .filter(({ letters }) => letters.every((letter) => unitsOfLetter.has(letter)))
    .map(({ letters, isMild }) => ({
      units: letters.map((letter) => unitsOfLetter.get(letter) ?? []),
      isMild,
    }));
  latest = { key, trie: buildBlockedTrie(paths) };
  return latest.trie;
}

/** Most grids have only Latin letters. For those, `isAllLatin` skips the slower work on the other scripts. */
function builtInWords(isAllLatin: boolean): WordToAvoid[] {
  const spelled = (words: string): string[] =>
    words
      .split(' ')
      .filter((word) => !isAllLatin || LATIN.test(word))
      .flatMap(plainSpellings);
  const [insults, obscenities] = [new Set(spelled(INSULTS)), spelled(OBSCENITIES)];
  const inBoth = obscenities.filter((word) => insults.has(word) && word.length > LETTERS.fewest);
  const worst = [...builtInBlockedWords(), ...inBoth];
  const serious = new Set([...worst, ...NEAR_SPELLINGS, ...respellings(worst)]);
  const others = [...insults, ...obscenities];
  return [...new Set([...serious, ...[...others, ...respellings(others)].filter(isLikelyByChance)])].map(
    (word) => ({
      letters: characters(word),
      isMild: word.length <= LETTERS.mostIfMild && LATIN.test(word) && !serious.has(word),
    }),
  );
}

function respellings(words: readonly string[]): string[] {
  return words
    .filter((word) => word.length > LETTERS.fewest && word.length <= LETTERS.mostToRespell)
    .flatMap((word) => RESPELLINGS.map(([sound, spelling]) => word.replace(sound, spelling)));
}

/** A capital without its accents, and still one letter: `É` is `E` and `Ё` is `Е`, but `ẞ` stays. */
function withoutAccents(letter: string): string {
  const base = /^\p{sc=Cyrillic}/u.test(letter) ? letter.normalize('NFD')[0] : baseLetters(letter);
  return base.length === 1 ? base : letter;
}

/** A word in capitals without accents. A word with `ẞ` is spelled both with that letter and with `SS`. */
function plainSpellings(word: string): string[] {
  if (isAscii(word)) return [wordKey(word)];
  const letters = wordLetters(word).map(withoutAccents);
  return [letters.join(''), letters.map(baseLetters).join('')];
}

function isLikelyByChance(word: string): boolean {
  const length = characterCount(word);
  return (
    length <= LETTERS.most &&
    length >= (ALPHABETIC.test(word) ? LETTERS.fewest : LETTERS.fewestWithoutAlphabet)
  );
}
