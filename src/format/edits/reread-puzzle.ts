import { parse, type ParsedFile } from '../parse';
import type { ParsedPuzzle, ParseOptions } from '../parsed';
import { applyEdits, lineAround, lineEndOf, type Edit } from '../text/edit';
import type { Span } from '../text/span';

/** The part of a parsed file that an edit needs. */
export type EditedFile = Pick<ParsedFile, 'layout' | 'puzzles' | 'sharedDirectives'>;

/** One puzzle as a file of its own. */
export interface RereadPuzzle {
  readonly text: string;
  readonly file: ParsedFile;
  /** Add it to an offset in the whole file to get the offset in `text`, up to the first edit. */
  readonly shift: number;
}

/** The puzzle's whole lines, with the last line end. */
export function linesOfPuzzle(text: string, { source: { span } }: ParsedPuzzle): Span {
  return {
    start: lineAround(text, span.start).start,
    end: lineAround(text, span.end).end + lineEndOf(text).length,
  };
}

/**
 * Applies edits to one puzzle and reads it again, at a cost that does not depend on the rest of the file.
 * It keeps the directives that all puzzles share, and in a contest file it gets a puzzle count of 1.
 */
export function rereadPuzzle(
  text: string,
  file: EditedFile,
  puzzle: ParsedPuzzle,
  edits: readonly Edit[],
  options: ParseOptions,
): RereadPuzzle {
  const lines = linesOfPuzzle(text, puzzle);
  const above = (file.sharedDirectives ?? []).map(({ start, end }) => `${text.slice(start, end)}\n`);
  const header = above.join('') + (file.layout.isJudgeInput ? '1\n' : '');
  const inLines = edits.map((edit) => ({
    ...edit,
    start: Math.max(0, edit.start - lines.start),
    end: edit.end - lines.start,
  }));
  const edited = header + applyEdits(text.slice(lines.start, lines.end), inLines);
  return { text: edited, file: parse(edited, options), shift: header.length - lines.start };
}
