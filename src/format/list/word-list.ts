/** Turns the entries of a list into words, and reports what is wrong with them, whatever the grid holds. */
import { wordLength } from '../../core/letters';
import { formatNumber, shortened } from '../../core/wording';
import type { GridTest } from '../grid/grid-test';
import type { Clues, WordSource } from '../parsed';
import { binaryFile } from '../problems/binary';
import { LIMITS } from '../problems/limits';
import { error, warning, type Problem } from '../problems/problem';
import { ProblemList, type ProblemReport } from '../problems/problem-list';
import { LETTER_OR_PUNCTUATION, notALetter, strayRuns, type Alphabet } from '../problems/strays';
import { fileTooLarge, tooManyLines, wordTooLarge } from '../problems/too-large';
import { wrongCount } from '../problems/wrong-count';
import { splitLines, type Line } from '../text/lines';
import type { ColumnGuess, ColumnOrder } from './clues';
import { withNumberedComments } from './entries';
import { outlineList, withSpareWords, type ListOutline } from './outline-list';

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
  const read = outlineList(text, content, isInGrid, {
    columns,
    pinned: isPinned ? content.at(0) : undefined,
  });
  const list = withSpareWords(read, isInGrid, isPinned ? [] : comments);
  return { ...readList(list, problems), ...problems.report(), columnGuess: list.columnGuess };
}

interface ListedWords {
  /** As typed. */
  readonly words: readonly string[];
  readonly clues?: Clues;
  /** One for each word. */
  readonly sources: readonly WordSource[];
}

/** Reports what is wrong with a list, whatever the grid holds. One that is too long gives no words. */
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

/** Reports what is wrong with a word's own text, whatever the grid holds. */
export function readWord(word: Line, alphabet: Alphabet, problems: ProblemList): WordSource {
  const tooLarge = wordTooLarge(word);
  const errors = tooLarge
    ? [tooLarge]
    : strayRuns(word, alphabet).map((run) => notALetter(run, word, alphabet));
  for (const problem of errors) problems.add(problem);
  return errors.length > 0 ? { start: word.start, end: word.end, invalid: true } : word;
}
