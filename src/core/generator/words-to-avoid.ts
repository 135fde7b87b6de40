/** What a new grid must not spell. Avoiding an innocent word costs nothing, so this is far wider than what is reported. */
import { builtInBlockedWords } from '../blocked-words';
import { letterOfUnit, type Grid } from '../grid';
import { baseLetters, characterCount, characters, isAscii, isLetter, wordKey, wordLetters } from '../letters';
import { INSULTS, OBSCENITIES } from '../offensive.baked';
import { buildBlockedTrie, type TrieRoot } from './strands';

/** Shorter words would leave filler no room, and chance never spells longer ones. */
const LETTERS = { fewest: 3, fewestWithoutAlphabet: 2, mostIfMild: 4, mostToRespell: 6, most: 8 } as const;
const LATIN = /^\p{sc=Latin}/u;
const ALPHABETIC = /^[\p{sc=Latin}\p{sc=Greek}\p{sc=Cyrillic}]/u;

/** Changes that keep a word's sound. */
const RESPELLINGS: readonly (readonly [RegExp, string])[] = [
  [/CK/g, 'C'],
  [/CK/g, 'K'],
  [/C(?=[AOUL])/g, 'K'],
  [/^F/g, 'PH'],
  [/S$/g, 'Z'],
  [/(?<=..)(.)\1(?=.)/g, '$1'],
];
/** Stumps and abbreviations that a class reads as the whole word. */
const NEAR_SPELLINGS =
  'AZZ BTCH CNT FCK FCUK FKU FUQ FUX FVCK KKK KOK MILF NIG NIGA NIGR SHAT SHT SHYT STFU WTF'.split(' ');

interface WordToAvoid {
  readonly letters: readonly string[];
  readonly isMild: boolean;
}

const builtIn: { latin?: WordToAvoid[]; all?: WordToAvoid[] } = {};
/** Building one takes longer than making most puzzles, and the next is usually the same. */
let latest: { readonly key: string; readonly trie: TrieRoot } | undefined;

/** A capital without its accents, and still one letter: `É` is `E` and `Ё` is `Е`, but `ẞ` stays. */
function withoutAccents(letter: string): string {
  const base = /^\p{sc=Cyrillic}/u.test(letter) ? letter.normalize('NFD')[0] : baseLetters(letter);
  return base.length === 1 ? base : letter;
}

/** With `ẞ` as one letter and as `SS`, where that makes a difference. */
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

/** Most lists are Latin, and are spared the slower work on other scripts. */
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

/**
 * The built-in words of every language, their near spellings and the user's words, in the units of a grid
 * that holds every letter in play. Accents make no difference, either in the words or in the grid.
 */
export function wordsToAvoid(alphabet: Grid, extra: readonly string[] = []): TrieRoot {
  const units = [...new Set(alphabet.cells.split(''))].sort();
  const key = JSON.stringify([units, alphabet.clusters, extra]);
  if (latest?.key === key) return latest.trie;

  const accented = new Map<string, number[]>();
  for (const unit of units) {
    const letter = withoutAccents(letterOfUnit(alphabet, unit));
    if (isLetter(letter)) accented.set(letter, [...(accented.get(letter) ?? []), unit.charCodeAt(0)]);
  }
  const isAllLatin = [...accented.keys()].every((letter) => LATIN.test(letter));
  const words = (builtIn[isAllLatin ? 'latin' : 'all'] ??= builtInWords(isAllLatin));
  const paths = [
    ...words,
    ...extra.flatMap(plainSpellings).map((word) => ({ letters: characters(word), isMild: false })),
  ]
    .filter(({ letters }) => letters.every((letter) => accented.has(letter)))
    .map(({ letters, isMild }) => ({ units: letters.map((letter) => accented.get(letter) ?? []), isMild }));
  latest = { key, trie: buildBlockedTrie(paths) };
  return latest.trie;
}
