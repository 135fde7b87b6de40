/** Where words share a line with nothing but spaces or `and` between them, only the grid can tell them from a phrase. */
import { wordLength } from '../../core/letters';
import type { GridTest } from '../grid/grid-test';
import { partOf } from '../text/line-shapes';
import type { Line } from '../text/lines';
import { LIMITS } from '../problems/limits';
import { entriesOf, isMarked, isOneWord, splitAtSpaces } from './entries';

const OPENING =
  /^(?:(?:can\syou\s)?(?:find|circle|(?:look|search)\sfor)(?:\s(?:the|these)\s(?:\w+\s)?words)?|busca|encuentra|trouvez?|finde|suche|trova|encontre|zoek)\s/i;
const AND = /\s(?:and|y|et|und|e|en)\s/i;
const LONGEST_PHRASE = 4;

/** The entries on a line of a list. `isSpaced` says that single spaces part the words on its other lines. */
export function entriesOn(
  line: Line,
  { isOnlyLine, isSpaced }: { isOnlyLine: boolean; isSpaced: boolean },
  isInGrid?: GridTest,
): Line[] {
  if (isOneWord(line)) return [line];
  const sentence = isInGrid && entriesOfSentence(line, isInGrid);
  if (sentence) return sentence;
  // A question or a cheer is one phrase, however alone it is.
  if (isMarked(line) || /^[¿¡][^?!]*[?!]$/.test(line.text)) return entriesOf(line);
  const entries = isOnlyLine ? splitAtSpaces(line) : entriesOf(line);
  if (!isInGrid || entries.length > LIMITS.listWords || (!isOnlyLine && isInGrid(line.text))) return entries;
  const phrases = phrasesOf(line, isOnlyLine ? isInGrid.withoutWrapping : isInGrid);
  const words = phrases.entries.filter(({ text }) => !/\s/.test(text));
  // Words may also follow each other in a small grid, so on the only line most must stay single.
  const areSettled = isOnlyLine
    ? words.length * 2 >= phrases.entries.length
    : phrases.areFound || (isSpaced && phrases.entries.some(({ text }) => text.length > 2 && isInGrid(text)));
  return areSettled ? phrases.entries : entries;
}

/** Cuts a line into the longest phrases that the grid holds, and the words that it lacks. */
export function phrasesOf(
  line: Line,
  isInGrid: (word: string) => boolean,
): { entries: Line[]; areFound: boolean } {
  const words = splitAtSpaces(line);
  const entries: Line[] = [];
  let [covered, telling] = [0, 0];
  for (let from = 0, to = 0; from < words.length; from = to) {
    const phrase = (): Line => partOf(line, words[from].start - line.start, words[to - 1].end - line.start);
    to = Math.min(words.length, from + LONGEST_PHRASE);
    while (to > from + 1 && !isInGrid(phrase().text)) to--;
    entries.push(phrase());
    if (!isInGrid(phrase().text)) continue;
    covered += to - from;
    if (wordLength(phrase().text) > 2) telling++;
  }
  // A misspelt phrase has some of its words in the grid too.
  return { entries, areFound: telling > 1 && covered * 3 > words.length * 2 };
}

/** The words of `Find mango, kiwi and lemon.`, if reading it as a sentence finds some that its plain entries would hide. */
export function entriesOfSentence(line: Line, isInGrid: GridTest): Line[] | undefined {
  const entries = clausesOf(line);
  const lastWithAnd = entries.findLastIndex(({ text }) => AND.test(text));
  const read = entries.flatMap((entry, index) => {
    const opening = index === 0 ? OPENING.exec(entry.text) : null;
    const rest = opening ? partOf(entry, opening[0].length) : entry;
    const parts = index === lastWithAnd ? splitAtAnd(rest) : [rest];
    // Any grid has the letters of `Q and A`.
    const isWord = ({ text }: Line): boolean => wordLength(text) > 1 && isInGrid(text);
    return parts[0] !== entry && !isInGrid(entry.text) && parts.every(isWord) ? parts : [entry];
  });
  return read.some((entry, index) => entry !== entries[index]) ? read : undefined;
}

/** Whether a part of the sentence ends in a word that the grid has. */
export function namesWordInGrid(line: Line, isInGrid: GridTest): boolean {
  return clausesOf(line)
    .flatMap(splitAtAnd)
    .map(({ text }) => text.split(/\s/).at(-1) ?? '')
    .some((word) => wordLength(word) > 2 && isInGrid(word));
}

function clausesOf(line: Line): Line[] {
  const entries = line.text.includes(',') ? entriesOf(line) : [];
  return entries.length > 1 ? entries : [];
}

function splitAtAnd(entry: Line): Line[] {
  const and = AND.exec(entry.text);
  return and ? [partOf(entry, 0, and.index), partOf(entry, and.index + and[0].length)] : [entry];
}
