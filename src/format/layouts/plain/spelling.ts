/** Tells a word from a row of random letters, with no dictionary. */

/** For each letter from A to Z, what usually follows it: the 280 pairs that make up 98% of those in everyday English words. */
const FOLLOWERS =
  `BCDFGIKLMNPRSTUVWYZ ABEILORSU ACEHIKLORSTUY ADEGILORSUY ABCDEFGILMNOPQRSTVWXY AEFILORTUY AEGHILNORSU
  AEIORSTUY ABCDEFGLMNOPRSTV AEOU EILNS ADEILOSTUY ABEIMOPSU ACDEFGIKLNOSTUV ABCDEFGIKLMNOPRSTUVWY AEHILOPRSTU U
  ABCDEFGIKLMNOPRSTUVY ACEHIKLMNOPQSTUWY ACEHILORSTUWY ABCDEFGILMNPRST AEIO AEHINORS EIPT EIS E`.split(/\s+/);

/** The share of unusual pairs. It is 0.59 on average in evenly random letters. */
const SHARE = { ofWord: 0.15, ofRandom: 0.45 };
const LETTERS_READ = 24;
const LONGEST_PHRASE = 200;
const UNKNOWN = 0.5;

const STARTS_AS_WORD =
  /^(?:[AEIOU](?![AEIOU]{2})|[^AEIOU][AEIOUY]|[BCFGPS]L|[BCDFGPTW]R|[CPSTW]H|S[CKMNPQTW]|[DT]W|KN)/;
const ENDS_AS_WORD =
  /(?:[^AIU][AEOY]|[IU][AE]|AY|[AEIOUY][^AEIOUJQV]|[^AEIOU]S|[CFHLNPRS]T|[LNR][DK]|[CGST]H|[CS]K|R[LMN]|L[FLM]|M[BP]|NG|FF)$/;

/** Three consonants follow each other only round an H or an S, or before an L or an R. */
const UNSAYABLE = /[^AEIOUYHS]{2}[^AEIOUYHSLR]|[AEIOU]{4}/;

/** Whether Latin letters start, go on and end as words do, which few rows do as well as having usual pairs. */
export function isSayable(text: string): boolean {
  const letters = text.slice(0, LETTERS_READ).normalize('NFD').toUpperCase().replace(/\p{M}/gu, '');
  return STARTS_AS_WORD.test(letters) && !UNSAYABLE.test(letters) && ENDS_AS_WORD.test(letters);
}

/** From 0, for what is spelt like a word, to 1. Scripts other than Latin are halfway. */
export function randomness(text: string): number {
  if (text.length > LONGEST_PHRASE) return 1;
  const opening = text.slice(0, LETTERS_READ);
  const letters = /^[A-Z]+$/.test(opening)
    ? opening
    : opening.normalize('NFD').toUpperCase().replace(/\P{L}/gu, '');
  if (!/^[A-Z]{2,}$/.test(letters)) return UNKNOWN;
  let unusual = 0;
  for (let at = 1; at < letters.length; at++) {
    if (!FOLLOWERS[letters.charCodeAt(at - 1) - 65].includes(letters[at])) unusual++;
  }
  const share = unusual / (letters.length - 1);
  return Math.min(1, Math.max(0, (share - SHARE.ofWord) / (SHARE.ofRandom - SHARE.ofWord)));
}
