/**
 * Reads a word list. `outlineList` separates its entries from the text around them, `accountForSkippedText` checks
 * that no word was lost in that text, and `readList` turns the entries into words and reports what is wrong with
 * them.
 */
import { wordKey, wordLength } from '../../core/letters';
import { formatNumber, shortened } from '../../core/wording';
import { BEYOND_CHANCE, holdsMost, type GridTest } from '../grid/grid-test';
import type { Clues, WordSource } from '../parsed';
import { LIMITS } from '../problems/limits';
import { error, ProblemList, warning, type Problem, type ProblemReport } from '../problems/problem';
import { LETTER_OR_PUNCTUATION, notALetter, strayRuns, type Alphabet } from '../problems/strays';
import { binaryFile, fileTooLarge, tooManyLines, wordTooLarge } from '../problems/too-large';
import { wrongCount } from '../problems/wrong-count';
import { isBorder, splitLines, type Line } from '../text/lines';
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
  type ListEntry,
  type Table,
} from './clues';
import { entriesOfSentence, entriesOn, isOneWord, withNumberedComments, withPlainBullets } from './entries';
import { afterLabel, isKeyHeading, isLabel, isProse, labelOf, speaksOfWords, wordsIn } from './prose';
import { assignRoles, type LineRole } from './sort-lines';

/**
 * A word with less `surprise` than this proves nothing: about one skipped line in 16 holds such a word by chance.
 */
const UNLIKELY_BITS = 4;

export interface WordList extends ListedWords, ProblemReport {
  /** The list is a table, and its columns could be read another way. The caller asks, or says how to choose. */
  readonly columnGuess?: ColumnGuess;
}

interface WordListOptions {
  /** Where in the text the list starts. */
  readonly start?: number;
  readonly columns?: ColumnOrder;
  /** The grid that the words are for. The list then reads as it would below that grid. */
  readonly isInGrid?: GridTest;
}

interface ListedWords {
  /** The words as they were typed. */
  readonly words: readonly string[];
  readonly clues?: Clues;
  /** One for each word. */
  readonly sources: readonly WordSource[];
}

export interface ListOutline {
  /** A number above the words. */
  readonly count?: Line;
  readonly entries: readonly ListEntry[];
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

interface ListWithClues {
  /** The lines below the header, without borders and with one entry on each line that has a clue. */
  readonly lines: readonly Line[];
  readonly clued: ReadonlyMap<Line, ListEntry>;
  /** The header, and any lines of a table above it. */
  readonly head: readonly Line[];
  readonly table?: Table;
}

/** Reads a text that holds only words, in any form that a plain puzzle's list may take. Never throws. */
export function readWordList(
  typed: string,
  { start = 0, columns, isInGrid }: WordListOptions = {},
): WordList {
  // Text that is copied from a web page has no-break spaces, which would keep a printed clue from wrapping.
  const text = typed.replaceAll('\u00a0', ' ');
  const isTooLarge = text.length - start > LIMITS.fileBytes;
  const problem = isTooLarge ? fileTooLarge() : binaryFile(text.slice(start), 'a word list');
  const lines = problem ? undefined : splitLines(text, LIMITS.lines, start);
  if (!lines) {
    const placed = { ...(problem ?? tooManyLines()), span: { start, end: start } };
    return { words: [], sources: [], problems: [placed], moreProblems: 0 };
  }

  const problems = new ProblemList();
  for (const line of lines.directives.filter((directive) => !/^@words$/i.test(directive.text))) {
    problems.add(error('directive', line, 'Expected a word; a directive has no effect in a word list.'));
  }
  const { content, comments } = withNumberedComments(lines);
  const isPinned = lines.directives.length > 0;
  const pinned = isPinned ? content.at(0) : undefined;
  const read = outlineList(text, content, isInGrid, { columns, pinned });
  const list = accountForSkippedText(read, isInGrid, isPinned ? [] : comments);
  return { ...readList(list, problems), ...problems.report(), columnGuess: list.columnGuess };
}

/**
 * Finds the entries among the lines of a list, with their clues. The grid, if there is one, settles doubtful
 * lines.
 */
export function outlineList(
  text: string,
  all: readonly Line[],
  grid?: GridTest,
  { pinned, columns }: ListOptions = {},
): ListOutline {
  const isInGrid = grid?.isTooLarge ? undefined : grid;
  const { lines, clued, head, table } = readBulletsAndClues(text, all, isInGrid, { pinned, columns });
  const roles = assignRoles(text, lines, { clued, isInGrid, pinned });
  const linesOf = (...wanted: LineRole[]): Line[] => lines.filter((_, at) => wanted.includes(roles[at]));
  const asides = linesOf('label', 'text', 'ambiguous', 'key').concat(head);
  const wordLines = linesOf('words');

  const entries: ListEntry[] = [];
  for (const line of wordLines) {
    const entry = clued.get(line);
    if (!entry) asides.push(...labelOf(line));
    const words = entry ? [entry] : entriesOn(afterLabel(line), wordLines.length === 1, isInGrid);
    for (const word of words) entries.push(word);
    if (entries.length > LIMITS.listWords) break;
  }
  // Without a grid to check against, every skipped line but a label gets a warning.
  const ambiguities = grid
    ? linesOf('ambiguous')
    : asides
        .filter((line) => line !== table?.label && !isLabel(line))
        .concat(wordLines.filter((line) => !clued.has(line) && mayGiveClue(line)).flatMap(labelOf));
  return { count: linesOf('count').at(0), entries, asides, ambiguities, columnGuess: table?.guess };
}

/** Reads what the punctuation of a list shows: its borders, its bullets, its columns and its clues. */
function readBulletsAndClues(
  text: string,
  all: readonly Line[],
  isInGrid: GridTest | undefined,
  { pinned, columns }: ListOptions,
): ListWithClues {
  // Most lists are one bare word on each line, and have no punctuation to read.
  if (all.every(isOneWord)) return { lines: all, clued: new Map(), head: [] };
  const typed = joinQuotedLines(text, all).filter((line) => !isBorder(line));
  const bulleted = withPlainBullets(typed);
  // Under `@words`, what looks like a bullet stays if the grid holds the whole line, as with `B movie`.
  const isWordAsTyped = (line: Line, at: number): boolean =>
    line === bulleted[at] || (/^\p{L}/u.test(line.text) && isInGrid?.(line.text) === true);
  const written = splitPairs(pinned && typed.every(isWordAsTyped) ? typed : bulleted);
  const table = readTable(written, isInGrid, columns);
  const clued = table?.clued ?? cluesIn(written, isInGrid);
  const head = table?.head ?? headerOfClues(clued, isInGrid);
  return { lines: written.filter((line) => !head.includes(line)), clued, head, table };
}

/**
 * Whether a line that was read as a label and words could instead be a word and its clue, as `Cat: small, furry`
 * could.
 */
function mayGiveClue(line: Line): boolean {
  return (
    /^\p{Ll}[^:=]*:|^[^:=]+:[^,]+,[^,]+$/u.test(line.text) && !speaksOfWords(line) && !isKeyHeading(line)
  );
}

/**
 * Makes sure that no word is lost in what was skipped. A puzzle with no list takes its words from a sentence such as
 * `Find cat, dog and hen.`, or else from its answer key. Then a skipped line is reported if it holds unlisted words of
 * the grid, or if there are still no words and it is not prose. `unread` are a title and comments, to be checked too.
 */
export function accountForSkippedText(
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
    const found = words.filter(
      (word) => isInGrid.surprise(word) > UNLIKELY_BITS && isInGrid.withoutWrapping(word),
    );
    // Every word on the line that is at least as long was another chance of a match, so discount for those.
    const tries = words.filter((word) => found.some(({ length }) => word.length >= length)).length;
    const bits = found.reduce((sum, word) => sum + isInGrid.surprise(word), -Math.log2(tries));
    const isUnlisted = (word: string): boolean => !listed.includes(wordKey(word));
    return bits > (entries.length > 0 ? BEYOND_CHANCE : UNLIKELY_BITS) && found.some(isUnlisted);
  };
  const unexplained = entries.length > 0 ? [] : asides.filter((line) => !isProse(line) && !isLabel(line));
  const doubtful = [...ambiguities, ...unexplained, ...asides.concat(unread).filter(holdsUnlistedWords)];
  return { ...read, ambiguities: [...new Set(doubtful)] };
}

/**
 * For a puzzle with no list, takes the words from a sentence or an answer key. A sentence needs a grid to confirm
 * it.
 */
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

/**
 * Turns entries into words, and reports the problems that need no grid. A list that is too long gives no words.
 */
export function readList({ count, entries, ambiguities }: ListOutline, problems: ProblemList): ListedWords {
  if (entries.length > LIMITS.listWords) {
    const message = `This list has more than the limit of ${formatNumber(LIMITS.listWords)} words.`;
    problems.add(error('too-large', entries[0], message));
    return { words: [], sources: [] };
  }
  for (const line of ambiguities) problems.add(skippedLine(line));
  if (count && Number(count.text) !== entries.length) {
    problems.add(wrongCount({ code: 'word-count', noun: 'word', actual: entries.length }, count));
  }
  return {
    words: entries.map(({ text }) => text),
    ...(entries.some(({ clue }) => clue) && { clues: entries.map(({ clue }) => clue?.text) }),
    sources: entries.map((entry) => readEntry(entry, problems)),
  };
}

function readEntry(entry: Line, problems: ProblemList): WordSource {
  if (wordLength(entry.text) > 0) return readWord(entry, LETTER_OR_PUNCTUATION, problems);
  problems.add(error('not-a-letter', entry, `Expected a word; found "${shortened(entry.text)}".`));
  return { ...entry, invalid: true };
}

function skippedLine(line: Line): Problem {
  const message = line.text.startsWith('#')
    ? 'This comment holds words of the grid that the list lacks. To keep them, put "- " in place of the "#". If it is only a comment, put @words above the list.'
    : `"${shortened(line.text)}" was skipped, as it looks like a heading, an instruction or a footer. To keep it, start the line with "- ".`;
  return warning('skipped-line', line, message);
}

/** Reports a word that is too long, or has characters outside the alphabet. */
export function readWord(word: Line, alphabet: Alphabet, problems: ProblemList): WordSource {
  const tooLarge = wordTooLarge(word);
  const errors = tooLarge
    ? [tooLarge]
    : strayRuns(word, alphabet).map((run) => notALetter(run, word, alphabet));
  for (const problem of errors) problems.add(problem);
  return errors.length > 0 ? { start: word.start, end: word.end, invalid: true } : word;
}
