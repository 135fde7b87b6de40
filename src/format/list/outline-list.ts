/** Reads the lines of a word list as its entries and the text around them, and accounts for the text that it skips. */
import { wordKey } from '../../core/letters';
import { holdsMost, type GridTest } from '../grid/grid-test';
import { LIMITS } from '../problems/limits';
import { isBorder } from '../text/line-shapes';
import type { Line } from '../text/lines';
import { byPosition } from '../text/span';
import {
  cluesIn,
  hasCoordinates,
  headerOfClues,
  joinQuotedLines,
  keyedWords,
  readTable,
  splitPairs,
  type ColumnGuess,
  type ColumnOrder,
  type Entry,
} from './clues';
import { entriesOfSentence, entriesOn, withPlainBullets } from './entries';
import { afterLabel, isKeyHeading, isLabel, isProse, labelOf, speaksOfWords, wordsIn } from './prose';
import { sortLines, type Role } from './sort-lines';

export interface ListOutline {
  /** A number above the words. */
  readonly count?: Line;
  readonly entries: readonly Entry[];
  /** Labels, instructions and the like. */
  readonly asides: readonly Line[];
  /** The skipped lines that may have been meant as words. */
  readonly ambiguities: readonly Line[];
  readonly columnGuess?: ColumnGuess;
}

interface ListOptions {
  /** `@words` or the file's counts show that the list starts at this line. */
  readonly pinned?: Line;
  /** What the columns of a table are, if the user has said. */
  readonly columns?: ColumnOrder;
}

/** In bits. By chance, about one skipped line in 250 holds words that are this unlikely, and one in 16 that `TELLING`. */
const BEYOND_CHANCE = 8;
const TELLING = 4;

export function outlineList(
  text: string,
  all: readonly Line[],
  grid?: GridTest,
  { pinned, columns }: ListOptions = {},
): ListOutline {
  const isInGrid = grid?.isTooLarge ? undefined : grid;
  const written = splitPairs(withPlainBullets(joinQuotedLines(text, all).filter((line) => !isBorder(line))));
  const table = readTable(written, isInGrid, columns);
  const clued = table?.clued ?? cluesIn(written, isInGrid);
  const head = table?.head ?? headerOfClues(clued, isInGrid);
  const lines = written.filter((line) => !head.includes(line));
  const roles = sortLines(text, lines, { clued, isInGrid, pinned });
  const linesOf = (...wanted: Role[]): Line[] => lines.filter((_, at) => wanted.includes(roles[at]));
  const asides = linesOf('label', 'text', 'ambiguous', 'key').concat(head);
  const wordLines = linesOf('words');

  const entries: Entry[] = [];
  const doubtfulLabels: Line[] = [];
  for (const line of wordLines) {
    const entry = clued.get(line);
    const labels = entry ? [] : labelOf(line);
    const words = entry ? [entry] : entriesOn(afterLabel(line), wordLines.length === 1, isInGrid);
    for (const word of words) entries.push(word);
    asides.push(...labels);
    // `Cat: small, furry` may be a word and its clue: "a group or a clue".
    if (words.length === 2 || /^\p{Ll}/u.test(line.text))
      doubtfulLabels.push(
        ...labels.filter(
          (label) => /:$/.test(label.text.trim()) && !speaksOfWords(label) && !isKeyHeading(label),
        ),
      );
    if (entries.length > LIMITS.listWords) break;
  }
  return {
    count: linesOf('count').at(0),
    entries,
    asides,
    // With no grid to ask, only a label is surely no word.
    ambiguities: grid
      ? linesOf('ambiguous')
      : asides.filter((line) => line !== table?.label && !isLabel(line)).concat(doubtfulLabels),
    columnGuess: table?.guess,
  };
}

/**
 * Makes sure that no word is lost in what was skipped. A puzzle with no list takes its words from a sentence such as
 * `Find cat, dog and hen.`, or else from its answer key. Then a skipped line is reported if it holds unlisted words of
 * the grid, or if there are still no words and it is not prose. `unread` are a title and comments, to be checked too.
 */
export function withSpareWords(
  list: ListOutline,
  isInGrid: GridTest | undefined,
  unread: readonly Line[] = [],
): ListOutline {
  const read = list.entries.length > 0 ? list : wordsOfAsides(list, isInGrid);
  const { entries, asides, ambiguities } = read;
  if (!isInGrid || asides.length + unread.length === 0) return read;
  // A listed word is in the grid both ways round, and so is every part of it.
  const keys = entries.map(({ text }) => wordKey(text)).join(' ');
  const listed = `${keys} ${Array.from(keys).reverse().join('')}`;
  const holdsUnlistedWords = ({ text }: Line): boolean => {
    const words = [...new Set(wordsIn(text))];
    const found = words.filter((word) => isInGrid.surprise(word) > TELLING && isInGrid.withoutWrapping(word));
    // Each word that is as long had the same chance.
    const tries = words.filter((word) => found.some(({ length }) => word.length >= length)).length;
    const bits = found.reduce((sum, word) => sum + isInGrid.surprise(word), -Math.log2(tries));
    const isUnlisted = (word: string): boolean => !listed.includes(wordKey(word));
    return bits > (entries.length > 0 ? BEYOND_CHANCE : TELLING) && found.some(isUnlisted);
  };
  const unexplained = entries.length > 0 ? [] : asides.filter((line) => !isProse(line) && !isLabel(line));
  const doubtful = [...ambiguities, ...unexplained, ...asides.concat(unread).filter(holdsUnlistedWords)];
  return { ...read, ambiguities: [...new Set(doubtful)] };
}

/** With no grid, only a key can give the words. */
function wordsOfAsides(list: ListOutline, isInGrid?: GridTest): ListOutline {
  const inSentences = list.asides.flatMap((line) => {
    const words = isInGrid && !hasCoordinates(line) && entriesOfSentence(afterLabel(line), isInGrid);
    return words && holdsMost(isInGrid, words) ? [[line, words] as const] : [];
  });
  const inKey = list.asides.filter(hasCoordinates).map((line) => [line, keyedWords(line)] as const);
  const used = new Map(inSentences.length > 0 ? inSentences : inKey);
  const entries = [...used.values()].flat().sort(byPosition);
  if (isInGrid && !holdsMost(isInGrid, entries)) return list;
  const asides = list.asides.flatMap((line) =>
    !used.has(line) ? line : hasCoordinates(line) ? [] : labelOf(line),
  );
  return { ...list, entries, asides, ambiguities: list.ambiguities.filter((line) => !used.has(line)) };
}
