import { foldLetter } from '../letters';

const ALPHABETS: readonly (readonly [script: RegExp, letters: string])[] = [
  [/^\p{Script=Latin}/u, 'ABCDEFGHIJKLMNOPQRSTUVWXYZ'],
  [/^\p{Script=Greek}/u, 'ΑΒΓΔΕΖΗΘΙΚΛΜΝΞΟΠΡΣΤΥΦΧΨΩ'],
  // Only those that the languages written in it have in common.
  [/^\p{Script=Cyrillic}/u, 'АБВГДЕЖЗКЛМНОПРСТУФХЦЧШ'],
];

/** Unicode gives each script whole runs of this many code points. */
const RUN = 16;

/**
 * More letters of the same scripts. Filler falls back on them where each of the words' own letters
 * would spell something, as happens all the time when the list is just `AB`.
 */
export function spareLetters(letters: readonly string[]): string[] {
  const own = new Set(letters);
  return [...new Set([...own].flatMap(relatives))].filter((letter) => !own.has(letter));
}

function relatives(letter: string): string[] {
  const alphabet = ALPHABETS.find(([script]) => script.test(letter));
  if (alphabet) return Array.from(alphabet[1]);
  const first = Math.floor((letter.codePointAt(0) ?? 0) / RUN) * RUN;
  return Array.from({ length: RUN }, (_, offset) => String.fromCodePoint(first + offset)).filter(
    (other) => /[\p{Lu}\p{Lo}]/u.test(other) && foldLetter(other) === other,
  );
}
