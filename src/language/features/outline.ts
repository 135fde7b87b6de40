/** The outline of a file, and its folding ranges. */
import { counted, shortened } from '../../core/wording';
import type { PuzzleSource } from '../../format/parsed';
import { spanOf, type Span } from '../../format/text/span';
import type { AnalysedPuzzle, Analysis } from '../analysis';
import { shortAnswer } from './hints';
import { summarise } from './lenses';
import { revealedPuzzle } from './locate';

export interface OutlineEntry {
  readonly kind: 'puzzle' | 'word';
  readonly name: string;
  readonly detail: string;
  readonly span: Span;
  readonly children: readonly OutlineEntry[];
}

/** The limit on puzzles, and on words. With many more entries or folds, the editor stalls. */
const MOST_ENTRIES = 500;
const LONGEST_NAME = 60;

/** A file with too many words lists only its puzzles. One last entry stands for all the puzzles past the limit. */
export function outlineOf(analysis: Analysis, hidden?: number): OutlineEntry[] {
  const { puzzles } = analysis;
  const listsWords = puzzles.reduce((sum, { words }) => sum + words.length, 0) <= MOST_ENTRIES;
  const entries = puzzles.slice(0, MOST_ENTRIES).map((puzzle, index): OutlineEntry => ({
    kind: 'puzzle',
    name: nameOf(puzzle),
    detail: summarise(puzzle, { showFound: index !== hidden }),
    span: spanOf(puzzle.source.span),
    children: listsWords ? wordEntries(analysis, index, hidden) : [],
  }));
  if (puzzles.length <= MOST_ENTRIES) return entries;
  // If this entry spanned all the rest, sticky scroll would pin one puzzle's size line above all the others.
  const span = spanOf(puzzles[MOST_ENTRIES].source.span);
  const name = counted(puzzles.length - MOST_ENTRIES, 'more puzzle');
  return [...entries, { kind: 'puzzle', name, detail: '', span, children: [] }];
}

function nameOf({ title, number }: AnalysedPuzzle): string {
  return title?.trim() ? shortened(title, LONGEST_NAME) : `Puzzle ${number}`;
}

function wordEntries(analysis: Analysis, index: number, hidden?: number): OutlineEntry[] {
  const { words, source } = analysis.puzzles[index];
  const solved = revealedPuzzle(analysis, index, hidden);
  return words.map((word, at) => ({
    kind: 'word',
    name: shortened(word, LONGEST_NAME),
    detail: solved ? shortAnswer(analysis.layout, solved, at) : '',
    span: spanOf(source.words[at]),
    children: [],
  }));
}

/** Each puzzle folds, and so does its word list, except in the longest files. Some spans may be a single line. */
export function foldsOf({ puzzles }: Analysis): Span[] {
  const folds = puzzles.slice(0, MOST_ENTRIES * 2).map(({ source }) => spanOf(source.span));
  return puzzles.length > MOST_ENTRIES
    ? folds
    : [...folds, ...puzzles.flatMap(({ source }) => listFold(source))];
}

function listFold({ span, directives, wordCount, words }: PuzzleSource): Span[] {
  if (words.length === 0) return [];
  const { start } = wordCount ?? directives.find(({ name }) => name === 'words') ?? words[0];
  return start > span.start ? [{ start, end: words[words.length - 1].end }] : [];
}
