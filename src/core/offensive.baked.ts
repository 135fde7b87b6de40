/**
 * Offensive words, with spaces between them. The build replaces this file with the strings that it exports,
 * which load many times sooner than the packages that they come from.
 */
import { cuss as english } from 'cuss';
import { cuss as arabicInLatin } from 'cuss/ar-latn';
import { cuss as spanish } from 'cuss/es';
import { cuss as french } from 'cuss/fr';
import { cuss as italian } from 'cuss/it';
import { cuss as portuguese } from 'cuss/pt';
import { cuss as europeanPortuguese } from 'cuss/pt-pt';
import obscene from 'naughty-words';

/** The rating that `cuss` gives a word that is likely meant as an insult. 1 is "maybe", 0 "unlikely". */
const LIKELY = 2;

/** Everyday words, and stumps of longer ones, that the lists rate too harshly. */
const HARMLESS = new Set(
  `balls barf beanbag beanbags bong booty bung chug chugs chunky cocky diddle dope dumb flange floo forni
  gables geez geezer geni hobo hoes hori jeez jigs kumquat looser loser niggle niggled niggles niggling orga
  pansies pansy panti puke rere sadis sandm scat shav snatch sooty spit stringer sucker tang teste tinker
  tinkers vibr vomit welfare wetb whiz yank yanks`.split(/\s+/),
);

function joined(entries: readonly string[]): string {
  return entries.filter((entry) => !entry.includes(' ')).join(' ');
}

/** Either list alone holds much that is innocent, so a word must be rated likely and have four letters or more, or be in both. */
function isBlocked(word: string): boolean {
  if (english[word] === 0 || !/^[a-z]{3,}$/.test(word) || HARMLESS.has(word)) return false;
  if (word.length === 3) return obscene.en.includes(word);
  return english[word] === LIKELY || obscene.en.some((entry) => entry.endsWith(word));
}

/** In capitals. */
export const BLOCKED_ENGLISH = joined(Object.keys(english).filter(isBlocked)).toUpperCase();

/** In languages other than English. */
export const INSULTS = joined(
  [arabicInLatin, spanish, french, italian, portuguese, europeanPortuguese].flatMap((ratings) =>
    Object.keys(ratings).filter((word) => ratings[word] > 0),
  ),
);

/** In every language. */
export const OBSCENITIES = joined(Object.values(obscene).flat());
