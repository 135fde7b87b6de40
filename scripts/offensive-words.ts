import { builtInBlockedWords } from '../src/core/blocked-words';

function list(words: string): string[] {
  return words.trim().toUpperCase().split(/\s+/);
}

/** Slurs and obscenities that the blocked words miss, or that would pass as everyday words. */
const ALSO_OFFENSIVE = list(`
  abo chinks faggery faggy goy goyim gyp homo kraut lez mong nympho pissant pussier pussiest skank wog wop
  yid`);

/** Rarer words that the blocked words, or their endings, take in wrongly. */
const INNOCENT = list(`
  beanery bluegum boonies clansman clansmen clanswoman clanswomen cocker cockfight commis crape crappie
  cumquat cunner cushy dicker dink dinky dipstick dong fagoting gummer hadji haji hajji hebe jigger kimchis
  limy mokis monger muncher nippling nudger pochay pollock pricker pricy pudder quickie reefer reesty rigger
  scallywag skummer slanty sloper slopy spitter spunky squinty swallower taffy titer triplex tuckahoe
  vibratory weeny whacker whop`);

const ENDINGS = list('s es ed ing ings er ers est y ier iest');

/** The word and every regular form it may have. Most are no words at all, which does no harm. */
function withInflections(word: string): string[] {
  const stems = [word, word + word.slice(-1), word.replace(/E$/, ''), word.replace(/Y$/, 'I')];
  return [word, ...stems.flatMap((stem) => ENDINGS.map((ending) => stem + ending))];
}

/**
 * What the built-in dictionary leaves out, in capitals. Endings are blind, so an everyday word and
 * its own forms stay: SPICY and SPICER come from SPICE, whatever else they look like.
 */
export function offensiveWords(everyday: ReadonlySet<string>): Set<string> {
  const innocent = new Set(INNOCENT.flatMap((word) => [word, `${word}S`]));
  const roots = builtInBlockedWords().filter((word) => !everyday.has(word) && !innocent.has(word));
  const named = [...roots, ...ALSO_OFFENSIVE];
  const inflected = new Set(named.flatMap(withInflections));
  const openings = new Set(named.map((word) => word.slice(0, 3)));
  for (const word of [...everyday, ...INNOCENT].filter((word) => openings.has(word.slice(0, 3)))) {
    for (const form of withInflections(word)) inflected.delete(form);
  }
  const plurals = named.map((word) => `${word}S`).filter((plural) => !everyday.has(plural));
  return new Set([...named, ...plurals, ...inflected]);
}
