import { writePlain } from '../../format/layouts/plain/write-plain';
import { parse } from '../../format/parse';
import type { ParsedPuzzle, ValidPuzzle } from '../../format/parsed';
import { applyEdits, insertLineAbove, lineEndOf, replace } from '../../format/text/edit';
import type { Analysis } from '../analysis';

export interface Standalone {
  readonly title: string;
  readonly text: string;
}

/**
 * One valid puzzle as a file of its own, with its rules and a title. It stays as it was typed where it can:
 * the layout decides the report, and a game asks which rules were stated.
 */
export function standalone(analysis: Analysis, index: number, spareTitle: string): Standalone | undefined {
  const puzzle = analysis.puzzles.at(index);
  if (!puzzle?.grid) return undefined;
  const title = puzzle.title ?? (analysis.puzzles.length > 1 ? `${spareTitle} ${index + 1}` : spareTitle);
  const text = retitled(excerpt(analysis, puzzle), title);
  const isFaithful = text !== undefined && contentOf(parse(text).puzzles[0]) === contentOf(puzzle);
  return { title, text: isFaithful ? text : writePlain([{ ...puzzle, title }]) };
}

/** The text with a new title on its puzzle, or `undefined` unless it has exactly one. */
export function retitled(text: string, title: string): string | undefined {
  const { puzzles } = parse(text);
  if (puzzles.length !== 1) return undefined;
  const [{ source, title: before }] = puzzles;
  if (before === title) return text;
  const line = `@title ${title.replace(/\s+/g, ' ').trim()}`;
  const directive = source.directives.findLast(({ name }) => name === 'title');
  return applyEdits(text, [
    directive ? replace(directive, line) : insertLineAbove(text, source.span.start, line),
  ]);
}

function excerpt({ text, puzzles, puzzleCount }: Analysis, { source }: ValidPuzzle): string {
  if (puzzles.length === 1) return text;
  const lineEnd = lineEndOf(text);
  const head = puzzleCount ? `${text.slice(0, puzzleCount.start)}1${lineEnd}` : '';
  return head + text.slice(source.span.start, source.span.end) + lineEnd;
}

function contentOf({ grid, words, rules }: ParsedPuzzle): string {
  return JSON.stringify([grid, words, rules]);
}
