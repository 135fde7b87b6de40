/** Characters and names that are easily taken for others. */
import { distance } from 'fastest-levenshtein';

/** Characters that pass for a Latin capital, each beside the capital. */
const PAIRS = '0O1I|I5S8B АAВBЕEКKМMНHОOРPСCТTУYХXЅSІIЈJ ΑAΒBΕEΖZΗHΙIΚKΜMΝNΟOΡPΤTΥYΧX'.replaceAll(' ', '');

const LATIN_FOR = new Map(
  Array.from({ length: PAIRS.length / 2 }, (_, pair) => [PAIRS[pair * 2], PAIRS[pair * 2 + 1]]),
);

/** The Latin capital that a digit, or a Cyrillic, Greek or full-width letter, is easily taken for. */
export function latinLookAlike(character: string): string | undefined {
  if (/^[Ａ-Ｚａ-ｚ]$/.test(character)) return character.normalize('NFKC').toUpperCase();
  return LATIN_FOR.get(character.toUpperCase());
}

function codePoint(character: string): string {
  return `U+${(character.codePointAt(0) ?? 0).toString(16).toUpperCase().padStart(4, '0')}`;
}

/** Names a character so that it can be told from what it looks like: `the digit 0`, `the Cyrillic letter А (U+0410)`. */
export function describeCharacter(character: string): string {
  if (character === ' ') return 'a space';
  if (character === '\t') return 'a tab';
  if (character === '\u00a0') return 'a no-break space';
  if (character === '\ufffd') return `"\ufffd", the mark of text opened in the wrong encoding`;
  if (/^\d$/.test(character)) return `the digit ${character}`;
  if (/^[\p{C}\p{Z}\p{M}]/u.test(character)) return `an invisible character (${codePoint(character)})`;
  if (/^\p{Script=Cyrillic}/u.test(character))
    return `the Cyrillic letter ${character} (${codePoint(character)})`;
  if (/^\p{Script=Greek}/u.test(character)) return `the Greek letter ${character} (${codePoint(character)})`;
  return `"${character}"`;
}

/** The candidate that `typed` is most likely a typo for, if any is close. */
export function nearest(typed: string, candidates: readonly string[]): string | undefined {
  if (typed === '' || typed.length > 30) return undefined;
  const distanceTo = (candidate: string): number =>
    typed.length > 2 && candidate.startsWith(typed) ? 1 : distance(typed, candidate);
  return candidates
    .filter((candidate) => distanceTo(candidate) <= Math.min(3, candidate.length / 2))
    .sort((a, b) => distanceTo(a) - distanceTo(b))
    .at(0);
}
