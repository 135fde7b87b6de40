/**
 * Adds, removes and splits the words of a list, in the style that the list already has. Each edit also updates the
 * word count, if there is one.
 */
import { wordKey } from '../../core/letters';
import type { Layout } from '../layouts/layout';
import { asEntry } from '../layouts/write-parts';
import type { Clues, PuzzleSource } from '../parsed';
import { deleteLine, insert, lineAround, lineEndOf, replace, type Edit } from '../text/edit';
import { LINE_END } from '../text/lines';
import { lastIndexFrom, type Span } from '../text/span';
import { firstThatReadsBack, editOrRewrite, type EditedFile } from './checked-edit';

/** A list this long reads the same without words from its middle, so there is no need to read it back. */
const LONG_LIST = 30;
const BULLET_AT_END = /(?:\s+(?:\d+[.)]|[-*•☐□]|\[ ?\]))?\s*$/;

function asListed(layout: Layout, words: readonly string[]): string[] {
  return words.map(layout.isJudgeInput ? wordKey : asEntry).filter((word) => word !== '');
}

export function recount({ wordCount }: PuzzleSource, count: number): Edit[] {
  return wordCount ? [replace(wordCount, String(count))] : [];
}

/** Appends words to the list, or starts one. A contest file gets them as bare capitals, without their clues. */
export function addWords(
  text: string,
  file: EditedFile,
  puzzleIndex: number,
  typed: readonly string[],
  typedClues: Clues = [],
): Edit[] {
  const puzzle = file.puzzles[puzzleIndex];
  const { source } = puzzle;
  const entries = typed.flatMap((one, index) =>
    asListed(file.layout, [one]).map((word) => ({
      word,
      clue: file.layout.isJudgeInput ? undefined : typedClues[index],
    })),
  );
  if (entries.length === 0) return [];
  const added = entries.map(({ word, clue }) => (clue ? `${word}: ${asEntry(clue)}` : word));
  const words = [...puzzle.words, ...entries.map(({ word }) => word)];
  const clues = [
    ...puzzle.words.map((_, index) => puzzle.clues?.[index]),
    ...entries.map(({ clue }) => clue),
  ];
  const last = source.words.length - 1;
  const attempts: Edit[][] = [];
  if (last >= 0 && !isBesideGrid(text, source, last)) {
    const atEnd = insert(
      (source.words[last].extent ?? source.words[last]).end,
      continuation(text, file.layout, source, last, added),
    );
    attempts.push([atEnd], [...withCommas(text, source), insert(atEnd.start, `, ${added.join(', ')}`)]);
  } else {
    const bulleted = added.map((word) => `- ${word}`);
    attempts.push(
      [file.layout.addWords(text, source, added)],
      [file.layout.addWords(text, source, bulleted)],
    );
  }
  const count = recount(source, words.length);
  return editOrRewrite(
    text,
    file,
    puzzle,
    words,
    attempts.map((edits) => [...count, ...edits]),
    clues,
  );
}

function isBesideGrid(text: string, { rows, words }: PuzzleSource, index: number): boolean {
  const line = lineAround(text, words[index].start);
  return rows.some(({ start }) => line.start <= start && start < line.end);
}

/** Puts commas between words that only spaces separate, so that a phrase can be added to their line. */
function withCommas(text: string, { words }: PuzzleSource): Edit[] {
  return words.slice(1).flatMap(({ start }, index) => {
    const { end } = words[index];
    return /^[^\S\t\r\n]$/.test(text.slice(end, start)) ? [insert(end, ',')] : [];
  });
}

interface Removal {
  readonly edits: Edit[];
  /** The rest of the puzzle reads as it did. A plain puzzle's words help to decide how its other lines are read. */
  readonly keepsMeaning: boolean;
}

/** Removes words, and never rewrites what stays. `wordIndexes` is in rising order. */
export function removeWords(
  text: string,
  file: EditedFile,
  puzzleIndex: number,
  wordIndexes: readonly number[],
): Removal {
  const puzzle = file.puzzles[puzzleIndex];
  const { source } = puzzle;
  const removed = new Set(wordIndexes);
  const words = puzzle.words.filter((_, index) => !removed.has(index));
  const edits = recount(source, words.length);
  let deletedTo = 0;
  for (const index of wordIndexes) {
    const deletion = deleteEntry(text, source, index);
    // Two neighbours can both take the separator between them.
    edits.push({ ...deletion, start: Math.max(deletion.start, deletedTo) });
    deletedTo = deletion.end;
  }
  if (words.length >= LONG_LIST && !removed.has(0)) return { edits, keepsMeaning: true };

  // What is left may need a mark to stay a list: a lone phrase would read as several words.
  const first = source.words.find((_, index) => !removed.has(index));
  const marks = first ? [insert(first.end, ','), insert(first.start, '- ')] : [];
  const attempts = [edits, ...marks.map((mark) => [...edits, mark])];
  const clues = puzzle.clues?.filter((_, index) => !removed.has(index));
  const found = firstThatReadsBack(text, file, puzzle, words, attempts, clues);
  return { edits: found ?? edits, keepsMeaning: found !== undefined };
}

export function deleteEntry(text: string, source: PuzzleSource, index: number): Edit {
  const word = source.words[index].extent ?? source.words[index];
  const previous = neighbourOnLine(text, source, index, -1);
  if (previous) return { start: previous.end, end: word.end, text: '' };
  const next = neighbourOnLine(text, source, index, 1);
  if (next) return { start: word.start, end: next.start, text: '' };
  if (hasLineToItself(text, source, index)) return deleteLine(text, word.start);
  const before = text.slice(Math.max(lineAround(text, word.start).start, word.start - 40), word.start);
  return { start: word.start - (BULLET_AT_END.exec(before)?.[0].length ?? 0), end: word.end, text: '' };
}

/** Puts several entries in place of one. */
export function splitWord(
  text: string,
  file: EditedFile,
  puzzleIndex: number,
  wordIndex: number,
  parts: readonly string[],
): Edit[] {
  const puzzle = file.puzzles[puzzleIndex];
  const { source } = puzzle;
  const entries = asListed(file.layout, parts);
  if (entries.length === 0) return removeWords(text, file, puzzleIndex, [wordIndex]).edits;
  const words = puzzle.words.toSpliced(wordIndex, 1, ...entries);
  const inStyle = entries[0] + continuation(text, file.layout, source, wordIndex, entries.slice(1));
  const attempts = [inStyle, entries.join(', ')].map((written) => [
    ...recount(source, words.length),
    replace(source.words[wordIndex], written),
  ]);
  return editOrRewrite(text, file, puzzle, words, attempts);
}

/** The neighbour of a word, if it is on the same line with no row between them. */
function neighbourOnLine(text: string, source: PuzzleSource, index: number, step: 1 | -1): Span | undefined {
  if (index + step < 0 || index + step >= source.words.length) return undefined;
  const [left, right] = [
    source.words[Math.min(index, index + step)],
    source.words[Math.max(index, index + step)],
  ];
  const between = { start: left.end, end: right.start };
  const isApart =
    text.slice(between.start, between.end).search(LINE_END) >= 0 || overlapsAny(source.rows, between);
  return isApart ? undefined : (source.words[index + step].extent ?? source.words[index + step]);
}

function overlapsAny(spans: readonly Span[], { start, end }: Span): boolean {
  const last = lastIndexFrom(spans, end - 1, (span) => span.start);
  return last >= 0 && spans[last].end > start;
}

/** Whether a word's line holds nothing else but its bullet, quotes or padding. */
function hasLineToItself(text: string, source: PuzzleSource, index: number): boolean {
  if (neighbourOnLine(text, source, index, -1) ?? neighbourOnLine(text, source, index, 1)) return false;
  const { start, end } = source.words[index].extent ?? source.words[index];
  const line = lineAround(text, start);
  const others = text.slice(line.start, start) + text.slice(end, line.end);
  return !/\p{L}/u.test(others.replace(/\[x\]|^\s*[a-z]\)/i, ''));
}

/** The text that adds these words right after the word at `index`. */
function continuation(
  text: string,
  layout: Layout,
  source: PuzzleSource,
  index: number,
  words: readonly string[],
): string {
  const joiner = joinerAt(text, layout, source, index);
  return words
    .map((word, at) => joiner.replace(/\d+/, (number) => String(Number(number) + at + 1)) + word)
    .join('');
}

/** The text that this list puts between one word and the next, such as `, ` or a line break and a bullet. */
function joinerAt(text: string, layout: Layout, source: PuzzleSource, index: number): string {
  const word = source.words[index].extent ?? source.words[index];
  const previous = neighbourOnLine(text, source, index, -1);
  const next = neighbourOnLine(text, source, index, 1);
  if (previous) return text.slice(previous.end, word.start).replace('and ', '');
  if (next) return text.slice(word.end, next.start).replace('and ', '');
  if (layout.wordSeparator && source.words.length === 1) return layout.wordSeparator;
  if (!hasLineToItself(text, source, index)) return ', ';
  const line = lineAround(text, word.start);
  return (
    text.slice(word.end, line.end) +
    lineEndOf(text) +
    text.slice(line.start, word.start).replace(/\[x\]/i, '[ ]')
  );
}
