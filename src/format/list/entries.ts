/**
 * Cuts the lines of a word list into entries, and removes their bullets. Where only spaces or `and` separate them,
 * the grid tells several words from one phrase.
 */
import { wordLength } from '../../core/letters';
import type { GridTest } from '../grid/grid-test';
import { LIMITS } from '../problems/limits';
import { caseOf, partOf, type LetterCase, type Line, type Lines } from '../text/lines';
import { byPosition } from '../text/span';

/**
 * The most characters between `#1` and `#2` in a list. It allows a blank line and an indent, but not a whole
 * puzzle.
 */
const MOST_BETWEEN_ITEMS = 12;

const ONE_WORD = /^[A-Za-z]+$/;

/** What separates entries: punctuation, a wide gap, a table's border, or the bullet or number of the next. */
const SEPARATOR = anyOf(
  'g',
  /\s{2,}|[\t;|，、；،؛\u2500-\u257f]/,
  // The one comma of a quoted phrase is part of it. Quotes round more commas hold a list.
  /,(?!(?<=(?:^|\s)["“„«]\s?[^\s,][^"“”„«»,]{0,80},) [^\s,][^"“”„«»,]{0,80}["”“»](?!\w))/,
  /[•‣⁃◦∙\u25a0-\u25ff\u2605\u2606\u2610-\u2612\u2713-\u2718\u274f-\u2752\u2705\u2b1c\uf0a7\uf0a8\uf0b7]\ufe0f?/,
  /(?<!\S)(?:[*+>·/]|\[[ xX]?\]|\( ?\)|\(\d{1,7}\)|_{2,})(?!\S)/,
  /(?<!\S)(?:#\d{1,7}[.):]?|\d{1,7}(?:\.\d\d?(?= )|[.)]|\s?[-:–](?!\S)))|^[-–—]/,
);

/** Quotes, emphasis, brackets, blanks to tick, and what is left of a bullet. */
const OPENING = /^(?:["“„«*_`[{]|[-–—]\s|\s){1,40}/;
const CLOSING = /["”“»*_`\]}\s]/;

/** Matches what may number the entries of a list. */
const COUNTER = anyOf(
  'giu',
  // `a.`, `(b)`, `[c]`, `iv)`, `e:` or `f -`, but not the start of `a.m.`
  /(?<!\S)[([]?(?:[a-z]|[ivx]{2,6})(?:[.)\]:]|\s[-–](?=\s))(?=\s|\p{L}{2})/u,
  /(?<!\S)(?:\[\d{1,3}\]|(?:no\.|nr\.?|№) ?\d{1,3}[.:]?)(?=\s)/,
  // A bare number, or a bare letter before one word.
  /(?<=^|\s\s|[\t,;] ?)\d{1,3}(?= \S)|^[a-z](?= \S+$)/u,
);
const PICTURE_BULLET = anyOf(
  'u',
  // An arrow, an emoji or a number in a circle.
  /^(?:[^\p{L}\p{M}\p{Nd}\p{Pi}\p{Ps}\0-\x7f©¿¡]\ufe0f?(?=\s)|\p{Emoji_Presentation}(?=\p{L})|(?:[-=]{1,2}>|>>|~)(?= \p{L}\S))/u,
  // Word's bullets are letters in a font of pictures, so they are pasted as `o`, `v` or `Ø` and a tab.
  /^\p{L}(?=(?:\t|\s\s)\s*\p{L}\S)/u,
);
const ROMAN_UNITS = ['', 'i', 'ii', 'iii', 'iv', 'v', 'vi', 'vii', 'viii', 'ix'];
const SERIES: readonly ((index: number) => string)[] = [
  String,
  (index) => String.fromCharCode(96 + index),
  (index) => 'x'.repeat(index / 10) + ROMAN_UNITS[index % 10],
];

const ASKS_TO_FIND =
  /^(?:(?:can\syou\s)?(?:find|circle|(?:look|search)\sfor)(?:\s(?:the|these)\s(?:\w+\s)?words)?|busca|encuentra|trouvez?|finde|suche|trova|encontre|zoek)\s/i;
const AND = /\s(?:and|y|et|und|e|en)\s/i;
const LONGEST_PHRASE = 4;

/**
 * Cuts a line into entries. Unlike `entriesOf`, it also cuts at single spaces and `and` where the grid supports
 * that.
 */
export function entriesOn(line: Line, isOnlyLine: boolean, isInGrid?: GridTest): Line[] {
  if (isOneWord(line)) return [line];
  const sentence = isInGrid && entriesOfSentence(line, isInGrid);
  if (sentence) return sentence;
  // A Spanish question or exclamation is one phrase, even on the only line.
  if (hasSeparators(line) || /^[¿¡][^?!]*[?!]$/.test(line.text)) return entriesOf(line);
  const entries = isOnlyLine ? splitAtSpaces(line) : entriesOf(line);
  if (!isInGrid || entries.length > LIMITS.listWords || (!isOnlyLine && isInGrid(line.text))) return entries;
  // Word's second-level bullet is pasted as `o`, so `o moth` is one word if the grid holds MOTH.
  if (line.text.startsWith('o ') && isInGrid(line.text.slice(2))) return [partOf(line, 2)];
  // On a list's only line, neighbouring words are not taken for a phrase just because one wraps into the next.
  const phrases = phrasesOf(line, isOnlyLine ? isInGrid.withoutWrapping : isInGrid);
  const words = phrases.entries.filter(({ text }) => !/\s/.test(text));
  // In a small grid, two words can form a phrase by chance. So on a list's only line, most entries must stay
  // single words.
  const areSettled = isOnlyLine ? words.length * 2 >= phrases.entries.length : phrases.areFound;
  return areSettled ? phrases.entries : entries;
}

/** Cuts a line at its separators. A single space is not one. */
export function entriesOf(line: Line): Line[] {
  if (isOneWord(line)) return [line];
  // A number before a word is its place in the list, or the grid's size. One after the last stays, to be reported.
  const pieces = splitAt(line, SEPARATOR);
  const lastWord = pieces.findLastIndex(({ text }) => /\p{L}/u.test(text));
  const entries = pieces.filter(({ text }, at) => at > lastWord || !/^\d{1,3}$/.test(text));
  const last = entries.at(-1);
  if (last && /,\s$/.test(line.text.slice(0, last.start - line.start)))
    entries[entries.length - 1] = withoutSentenceEnd(last);
  return entries;
}

/** The entries of a list that is this one line. With no other separator, spaces separate. */
export function entriesOfOnlyLine(line: Line): Line[] {
  return hasSeparators(line) ? entriesOf(line) : splitAtSpaces(line);
}

/** Cuts a line into the longest phrases that the grid holds, and the words that it lacks. */
export function phrasesOf(
  line: Line,
  isInGrid: (word: string) => boolean,
): { entries: Line[]; areFound: boolean } {
  const words = splitAtSpaces(line);
  const entries: Line[] = [];
  let [wordsFound, longPhrasesFound] = [0, 0];
  for (let from = 0, to = 0; from < words.length; from = to) {
    const phrase = (): Line => partOf(line, words[from].start - line.start, words[to - 1].end - line.start);
    to = Math.min(words.length, from + LONGEST_PHRASE);
    while (to > from + 1 && !isInGrid(phrase().text)) to--;
    entries.push(phrase());
    if (!isInGrid(phrase().text)) continue;
    wordsFound += to - from;
    if (wordLength(phrase().text) > 2) longPhrasesFound++;
  }
  // A misspelt phrase has some of its words in the grid too.
  return { entries, areFound: longPhrasesFound > 1 && wordsFound * 3 > words.length * 2 };
}

/**
 * Reads `Find mango, kiwi and lemon.` as three words. Returns undefined unless that finds words in the grid that
 * `entriesOf` would miss.
 */
export function entriesOfSentence(line: Line, isInGrid: GridTest): Line[] | undefined {
  const entries = line.text.includes(',') ? entriesOf(line) : [];
  if (entries.length < 2) return undefined;
  const lastWithAnd = entries.findLastIndex(({ text }) => AND.test(text));
  const read = entries.flatMap((entry, index) => {
    const opening = index === 0 ? ASKS_TO_FIND.exec(entry.text) : null;
    const rest = opening ? partOf(entry, opening[0].length) : entry;
    const and = index === lastWithAnd ? AND.exec(rest.text) : null;
    const parts = and ? [partOf(rest, 0, and.index), partOf(rest, and.index + and[0].length)] : [rest];
    // Any grid has the letters of `Q and A`.
    const isWord = ({ text }: Line): boolean => wordLength(text) > 1 && isInGrid(text);
    return !isInGrid(entry.text) && parts.every(isWord) ? parts : [entry];
  });
  return read.some((entry, index) => entry !== entries[index]) ? read : undefined;
}

/**
 * Replaces unusual bullets with `•`, keeping every offset. A letter or a number is a bullet only in a series, such
 * as `a.`, `b.` or `1`, `2`. So `e. coli` keeps its letter, and `7 Up` its number.
 */
export function withPlainBullets(lines: readonly Line[]): Line[] {
  const bare = (counter: string): string => counter.toLowerCase().replace(/^n[or]|\W/g, '');
  const countersOn = ({ text }: Line): string[] =>
    text.search(COUNTER) === 0 ? (text.match(COUNTER) ?? []).map(bare) : [];
  const typed = new Set(lines.flatMap(countersOn));
  const counters = new Set<string>();
  // The series needn't start at 1, since it may go on from another list.
  const least = Math.min(...[...typed].map(Number).filter(Boolean));
  for (const nth of SERIES) {
    const first = nth === String && typed.has(String(least + 2)) ? least : 1;
    for (let index = first; typed.has(nth(index)) && typed.has(nth(first + 1)); index++)
      counters.add(nth(index));
  }
  const blank = (bullet: string): string => '•'.padEnd(bullet.length);
  const blankCounter = (found: string): string => (counters.has(bare(found)) ? blank(found) : found);
  return lines.map((line) => {
    const counted = counters.has(countersOn(line)[0]) ? line.text.replace(COUNTER, blankCounter) : line.text;
    const text = counted.replace(PICTURE_BULLET, blank);
    return text === line.text ? line : { ...line, text };
  });
}

/** Moves a list that is numbered `#1`, `#2` from the comments to the content. */
export function withNumberedComments({ content, comments }: Lines): Pick<Lines, 'content' | 'comments'> {
  const isNumbered = (line?: Line): boolean => /^#\d+[.):]?\s/.test(line?.text ?? '');
  const goesOn = (at: number): boolean =>
    isNumbered(comments[at - 1]) &&
    isNumbered(comments[at]) &&
    comments[at].start - comments[at - 1].end <= MOST_BETWEEN_ITEMS;
  const items = new Set(
    comments.filter(({ text }, at) => goesOn(at) || goesOn(at + 1) || /^#1\b.*\s#\d/.test(text)),
  );
  const rest = comments.filter((line) => !items.has(line));
  return { content: items.size > 0 ? [...content, ...items].sort(byPosition) : content, comments: rest };
}

function anyOf(flags: string, ...patterns: RegExp[]): RegExp {
  return new RegExp(patterns.map(({ source }) => source).join('|'), flags);
}

function unwrapped(piece: Line): Line {
  const from = OPENING.exec(piece.text)?.[0].length ?? 0;
  let to = piece.text.length;
  while (to > from && CLOSING.test(piece.text[to - 1])) to--;
  const hasApostrophes = to - from > 2 && /['‘]/.test(piece.text[from]) && /['’]/.test(piece.text[to - 1]);
  return hasApostrophes ? partOf(piece, from + 1, to - 1) : partOf(piece, from, to);
}

function splitAt(line: Line, separator: RegExp): Line[] {
  const pieces: Line[] = [];
  let from = 0;
  for (const match of line.text.matchAll(separator)) {
    if (match.index > from) pieces.push(unwrapped(partOf(line, from, match.index)));
    from = match.index + match[0].length;
    // One more than a list may have is enough to refuse it.
    if (pieces.length > LIMITS.listWords) return pieces;
  }
  pieces.push(unwrapped(partOf(line, from)));
  return pieces.filter(({ text }) => !/^[-–—]*$/.test(text));
}

/** Strips the `and` and the full stop from the last entry of `a, b, and c.` */
function withoutSentenceEnd(last: Line): Line {
  const from = /^and\s/.test(last.text) ? 'and '.length : 0;
  return unwrapped(partOf(last, from, /^[^.]+[.!?]$/.test(last.text) ? -1 : undefined));
}

/** Whether the line has separators or a bullet, so that a single space in it joins a phrase. */
export function hasSeparators({ text }: Line): boolean {
  return text.search(SEPARATOR) >= 0 || /^["“„«][^"”“»]*["”“»]$/.test(text);
}

/** Whether the line starts with a bullet or its number in the list. */
export function isBulleted({ text }: Line): boolean {
  return text.search(SEPARATOR) === 0 && !/^[,;|]/.test(text);
}

/** Like `caseOf`, but mixed case goes by its first letter, so that `New York` and `Paris` are both capitalised. */
export function startingCase(text: string): LetterCase {
  const letterCase = caseOf(text);
  return letterCase !== 'mixed' ? letterCase : /^\P{L}*\p{Ll}/u.test(text) ? 'lower' : 'capitalised';
}

export function wordCount(text: string): number {
  return text.split(/\s+/).length;
}

export function isOneWord({ text }: Line): boolean {
  return ONE_WORD.test(text);
}

function splitAtSpaces(line: Line): Line[] {
  return splitAt(line, /\s/g);
}
