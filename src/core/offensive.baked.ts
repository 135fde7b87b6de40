/**
 * Lists of offensive words, each as one string with spaces between the words. The build replaces this file with the
 * strings that it exports, which load many times faster than the packages that they come from.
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

/** Everyday words, and fragments of longer ones, that the packages rate too harshly. */
const HARMLESS = new Set(
  `balls barf beanbag beanbags bong booty bung chug chugs chunky cocky diddle dope dumb flange floo forni
  gables geez geezer geni hobo hoes hori jeez jigs kumquat looser loser niggle niggled niggles niggling orga
  pansies pansy panti puke rere sadis sandm scat shav snatch sooty spit stringer sucker tang teste tinker
  tinkers vibr vomit welfare wetb whiz yank yanks`.split(/\s+/),
);

function joined(entries: readonly string[]): string {
  return entries.filter((entry) => !entry.includes(' ')).join(' ');
}

/**
 * Each package alone lists many innocent words. So a word of three letters must be in both. A longer one must be
 * rated `LIKELY` by `cuss`, or be rated "maybe" and also end an entry of `naughty-words`.
 */
function isBlocked(word: string): boolean {
  if (english[word] === 0 || !/^[a-z]{3,}$/.test(word) || HARMLESS.has(word)) return false;
  if (word.length === 3) return obscene.en.includes(word);
  return english[word] === LIKELY || obscene.en.some((entry) => entry.endsWith(word));
}

/** The English words that are reported when a grid spells them, in capitals. */
export const BLOCKED_ENGLISH = joined(Object.keys(english).filter(isBlocked)).toUpperCase();

/** Insults in languages other than English, which the generator avoids. */
export const INSULTS = joined(
  [arabicInLatin, spanish, french, italian, portuguese, europeanPortuguese].flatMap((ratings) =>
    Object.keys(ratings).filter((word) => ratings[word] > 0),
  ),
);

/** Obscenities in every language that `naughty-words` has, which the generator avoids. */
export const OBSCENITIES = joined(Object.values(obscene).flat());
