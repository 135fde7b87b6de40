/** Finds and reports the characters that have no place in a row or a word. */
import { characters, isLetter, isWordJoiner, isWordPunctuation, PLAIN_LETTERS } from '../../core/letters';
import { shortened } from '../../core/wording';
import { replace } from '../text/edit';
import type { Line } from '../text/lines';
import { describeCharacter, latinLookAlike } from '../text/look-alikes';
import { error, type Fix, type Problem } from './problem';

/** Which characters a row or a word may hold. Each takes A-Z and a-z. */
export interface Alphabet {
  /** Completes "Expected ...". */
  readonly name: string;
  readonly has: (character: string) => boolean;
}

export const A_TO_Z: Alphabet = {
  name: 'a letter from A to Z',
  has: (character) => /^[A-Za-z]$/.test(character),
};
export const ANY_LETTER: Alphabet = { name: 'a letter', has: isLetter };
export const LETTER_OR_JOINER: Alphabet = {
  name: 'a letter',
  has: (character) => isLetter(character) || isWordJoiner(character),
};
export const LETTER_OR_PUNCTUATION: Alphabet = {
  name: 'a letter',
  has: (character) => isLetter(character) || isWordPunctuation(character),
};

/** Each unbroken run of the characters that `matches`. */
export function runsIn({ start, text }: Line, matches: (character: string) => boolean): Line[] {
  const runs: { start: number; end: number; text: string }[] = [];
  let end = start;
  for (const character of characters(text)) {
    const last = runs.at(-1);
    end += character.length;
    if (!matches(character)) continue;
    if (last?.end === end - character.length) Object.assign(last, { end, text: last.text + character });
    else runs.push({ start: end - character.length, end, text: character });
  }
  return runs;
}

/**
 * Each unbroken run of characters that don't belong. Separators between the letters are one habit,
 * not many mistakes, so only the first is given.
 */
export function strayRuns(line: Line, alphabet: Alphabet): Line[] {
  if (PLAIN_LETTERS.test(line.text)) return [];
  const runs = runsIn(line, (character) => !alphabet.has(character));
  const isSeparator = runs.length > 1 && runs.every(({ text }) => /^[\s,;]+$/.test(text));
  return isSeparator ? runs.slice(0, 1) : runs;
}

/** The `not-a-letter` problem for one run of a line. */
export function notALetter(run: Line, line: Line, alphabet: Alphabet): Problem {
  const isSingle = run.text.length < 9 && characters(run.text).length === 1;
  const found = isSingle ? describeCharacter(run.text) : `"${shortened(run.text)}"`;
  const lookAlike = /[A-Za-z]/.test(line.text) ? latinLookAlike(run.text) : undefined;
  const hint = lookAlike ? `, which looks like the letter ${lookAlike}` : '';
  const fixes = (): Fix[] => {
    if (!lookAlike) return [];
    const letter = /[A-Z]/.test(line.text) ? lookAlike : lookAlike.toLowerCase();
    return [{ title: `Replace with the letter ${letter}`, edits: [replace(run, letter)] }];
  };
  return error('not-a-letter', run, `Expected ${alphabet.name}; found ${found}${hint}.`, fixes);
}
