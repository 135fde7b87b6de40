/** What a rewrite has to keep, and the text of a puzzle that is not part of it. */
import { letterOfUnit, rowTexts, type Grid } from '../../core/grid';
import { patternMaker } from '../../core/pattern';
import type { Rules } from '../../core/rules';
import { nameWrap } from '../directives';
import type { Layout } from '../layouts/layout';
import { asEntry, commentText, type PuzzleToWrite } from '../layouts/write-parts';
import type { ParsedPuzzle } from '../parsed';
import { lineEndOf, replace, type Edit } from '../text/edit';
import { splitLines } from '../text/lines';
import { byPosition, type Span } from '../text/span';

type PuzzleContent = Omit<PuzzleToWrite, 'grid'> & Partial<Pick<PuzzleToWrite, 'grid'>>;

/**
 * A string that is equal for puzzles that mean the same in this layout. A judge's input has no case, title or
 * note.
 */
export function meaningOf({ grid, words, clues, rules, title, note }: PuzzleContent, layout: Layout): string {
  const asSearched = grid && layout.isJudgeInput ? searchedLetters(grid, rules) : asEntry;
  const entries = words.map((word, index) => [asSearched(word), asEntry(clues?.[index] ?? '')]);
  const heading = layout.isJudgeInput ? [] : [title, note];
  return JSON.stringify([grid && rowTexts(grid), entries, rules.directions, nameWrap(rules), ...heading]);
}

function searchedLetters(grid: Grid, rules: Rules): (word: string) => string {
  const spell = patternMaker(grid, rules);
  return (word) => spell(word).replace(/[^A-Z]/g, (unit) => letterOfUnit(grid, unit));
}

/** The puzzle with the comments that belong to it: those above it, and those below it as far as a line of dashes. */
export function spanWithComments(text: string, puzzles: readonly ParsedPuzzle[], index: number): Span {
  const [start, end] = [index - 1, index].map((above) => dividerBelow(text, puzzles, above));
  return { start: start.end, end: end.start };
}

function dividerBelow(text: string, puzzles: readonly ParsedPuzzle[], index: number): Span {
  if (index < 0) return { start: 0, end: 0 };
  if (index === puzzles.length - 1) return { start: text.length, end: text.length };
  const start = puzzles[index].source.span.end;
  const divider = /^[ \t]*-{3,}[ \t]*$/m.exec(text.slice(start, puzzles[index + 1].source.span.start));
  if (!divider) return { start, end: start };
  return { start: start + divider.index, end: start + divider.index + divider[0].length };
}

/** The comments in a span, without their `#`. */
export function commentsIn(text: string, { start, end }: Span): string[] {
  const part = text.slice(start, end);
  return part.includes('#') ? (splitLines(part)?.comments ?? []).map(commentText) : [];
}

export function asideTexts(text: string, { source }: ParsedPuzzle): string[] {
  return (source.asides ?? []).toSorted(byPosition).map(({ start, end }) => text.slice(start, end));
}

/** Writes a `plain` or `dash` puzzle anew, with changes. Its labels and instructions become comments. */
export function rewritePuzzle(
  text: string,
  layout: Layout,
  puzzle: ParsedPuzzle,
  changed: PuzzleToWrite,
): Edit {
  const { span, directives } = puzzle.source;
  const comments = [...commentsIn(text, span), ...asideTexts(text, puzzle)];
  const written = layout.write([{ ...changed, comments }]);
  const pinsLayout = directives.some(({ name }) => name === 'layout') && !written.startsWith('@layout');
  const lines = `${pinsLayout ? `@layout ${layout.name}\n` : ''}${written.trim()}`;
  return replace(span, lines.replaceAll('\n', lineEndOf(text)));
}
