/** One puzzle as a file of its own, and a name for that file. */
import { commentsIn, meaningOf, spanWithComments } from '../../format/edits/meaning';
import { LAYOUTS } from '../../format/layouts/registry';
import { parse } from '../../format/parse';
import { applyEdits, insertLineAbove, lineEndOf, replace } from '../../format/text/edit';
import type { Analysis } from '../analysis';

/** This counts code points. At four bytes each, a name stays under the 255 bytes that file systems allow. */
const LONGEST_STEM = 40;

interface Standalone {
  readonly title: string;
  readonly text: string;
}

/**
 * Returns one valid puzzle as a file of its own, with its rules and a title. It stays as it was typed if it can,
 * because its layout decides the report's form, and a game depends on which rules were stated.
 */
export function standalone(analysis: Analysis, index: number, spareTitle: string): Standalone | undefined {
  const puzzle = analysis.puzzles.at(index);
  if (!puzzle?.grid) return undefined;
  const title = puzzle.title ?? (analysis.puzzles.length > 1 ? `${spareTitle} ${index + 1}` : spareTitle);
  const text = retitled(excerpt(analysis, index), title);
  const copy = text === undefined ? undefined : parse(text).puzzles[0];
  const isFaithful =
    copy?.rules.contest === puzzle.rules.contest &&
    copy !== undefined &&
    meaningOf({ ...copy, title }, LAYOUTS.plain) === meaningOf({ ...puzzle, title }, LAYOUTS.plain);
  if (isFaithful && text !== undefined) return { title, text };
  const comments = commentsIn(analysis.text, spanWithComments(analysis.text, analysis.puzzles, index));
  return { title, text: LAYOUTS.plain.write([{ ...puzzle, title, comments }]) };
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

/** Cuts out a puzzle's text with its comments. In a contest file, it keeps the directives that all puzzles share. */
function excerpt({ text, puzzles, puzzleCount }: Analysis, index: number): string {
  if (puzzles.length === 1) return text;
  const lineEnd = lineEndOf(text);
  const { start, end } = spanWithComments(text, puzzles, index);
  const head = puzzleCount ? `${text.slice(0, puzzleCount.start)}1${lineEnd}` : '';
  const own = text.slice(Math.max(start, puzzleCount?.end ?? 0), end);
  return head + own.replace(/^\s*[\r\n]/, '').trimEnd() + lineEnd;
}

/** Reduces a title to what every file system accepts: small letters, digits and hyphens. */
export function stemFor(title: string): string {
  const parts = title
    .toLowerCase()
    .normalize('NFC')
    .match(/[\p{L}\p{M}\p{N}]+/gu) ?? ['puzzle'];
  return Array.from(parts.join('-')).slice(0, LONGEST_STEM).join('').replace(/-$/, '');
}

/** The random ending keeps two windows from choosing the same name, and a title such as `con` from naming a Windows device. */
export function fileNameFor(title: string, random: number): string {
  return `${stemFor(title)}-${random.toString(36).padStart(7, '0')}.wsp`;
}
