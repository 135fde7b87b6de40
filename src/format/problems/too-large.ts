/** The problems of a file that is not read at all, because it is past a limit or is not text. */
import { MAX_CLUSTERS, type Grid } from '../../core/grid';
import { wordLength } from '../../core/letters';
import { formatNumber } from '../../core/wording';
import type { Line } from '../text/lines';
import type { Span } from '../text/span';
import { FILE_SIZE_LIMIT, LIMITS } from './limits';
import { error, type Problem } from './problem';

function past(limit: number, actual: number, span: Span, subject: string, unit: string): Problem | undefined {
  if (actual <= limit) return undefined;
  const message = `${subject} has ${formatNumber(actual)} ${unit}; the limit is ${formatNumber(limit)}.`;
  return error('too-large', span, message);
}

export function fileTooLarge(): Problem {
  return error(
    'too-large',
    { start: 0, end: 0 },
    `This file is larger than the limit of ${FILE_SIZE_LIMIT}.`,
  );
}

export function tooManyLines(): Problem {
  const message = `This file has more than the limit of ${formatNumber(LIMITS.lines)} lines.`;
  return error('too-large', { start: 0, end: 0 }, message);
}

export function tooManyPuzzles(puzzles: number): Problem | undefined {
  return past(LIMITS.puzzles, puzzles, { start: 0, end: 0 }, 'This file', 'puzzles');
}

export function tooManyWords(words: number): Problem | undefined {
  return past(LIMITS.fileWords, words, { start: 0, end: 0 }, 'This file', 'words');
}

export function gridTooLarge(cells: number, span: Span): Problem | undefined {
  return past(LIMITS.gridCells, cells, span, 'This grid', 'cells');
}

export function alphabetTooLarge({ clusters }: Grid, span: Span): Problem | undefined {
  return past(MAX_CLUSTERS, clusters.length, span, 'This grid', 'different compound letters');
}

export function listTooLarge(words: number, span: Span): Problem | undefined {
  return past(LIMITS.listWords, words, span, 'This list', 'words');
}

export function wordTooLarge(word: Line): Problem | undefined {
  if (word.text.length <= LIMITS.wordLetters) return undefined;
  return past(LIMITS.wordLetters, wordLength(word.text), word, 'This word', 'letters');
}

export function tooManySearches(puzzles: number, words: number, span: Span): Problem | undefined {
  return past(
    LIMITS.searches,
    puzzles * words,
    span,
    `This list, in each of ${formatNumber(puzzles)} puzzles,`,
    'words in all',
  );
}

/** The problem with a file that is not text. One stray control character is a typing mistake; many are not. */
export function binaryFile(text: string, expected: string): Problem | undefined {
  const start = text.slice(0, 8192);
  const controls = start.match(/[^\P{Cc}\s]/gu)?.length ?? 0;
  if (controls <= 3 || controls <= start.length / 100) return undefined;
  const found = text.startsWith('MSCF')
    ? 'a SharePoint archive, which also ends in .wsp'
    : 'binary data, or UTF-16 without a byte order mark';
  return error('not-a-puzzle', { start: 0, end: 1 }, `Expected the text of ${expected}; found ${found}.`);
}
