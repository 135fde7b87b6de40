/**
 * How a plain or dash puzzle is read depends on its words. So an edit to them is applied to a copy and parsed
 * again ("read back") before it is offered.
 */
import { parse, type ParsedFile } from '../parse';
import type { Clues, ParsedPuzzle, ParseOptions } from '../parsed';
import { applyEdits, insertLineBelow, lineAround, lineEndOf, type Edit } from '../text/edit';
import type { Span } from '../text/span';
import { meaningOf, rewritePuzzle } from './meaning';

/**
 * Returns the first attempt that reads back, or else a rewrite of the whole puzzle. If that fails too, it returns
 * the first attempt, which changes least and lets the user see what went wrong.
 */
export function editOrRewrite(
  text: string,
  file: EditedFile,
  puzzle: ParsedPuzzle,
  words: readonly string[],
  attempts: readonly Edit[][],
  clues = cluesKept(puzzle, words),
): Edit[] {
  const found = firstThatReadsBack(text, file, puzzle, words, attempts, clues);
  if (found || !puzzle.grid) return found ?? attempts[0];
  const anew = [rewritePuzzle(text, file.layout, puzzle, { ...puzzle, words, clues })];
  return readBackTest(text, file, puzzle, { words, clues })(anew) ? anew : attempts[0];
}

/**
 * The first attempt after which the puzzle has these words and is otherwise the same. If none does, each is tried
 * again with `@words`.
 */
export function firstThatReadsBack(
  text: string,
  file: EditedFile,
  puzzle: ParsedPuzzle,
  words: readonly string[],
  attempts: readonly Edit[][],
  clues: Clues | undefined,
): Edit[] | undefined {
  const { rows, directives } = puzzle.source;
  if (file.layout.isJudgeInput || rows.length === 0) return attempts[0];
  const marker = directives.some(({ name }) => name === 'words') ? undefined : file.layout.listMarker;
  const pin = marker && insertLineBelow(text, rows[rows.length - 1].start, marker);
  const pinned = pin ? attempts.map((edits) => [pin, ...edits]) : [];
  return [...attempts, ...pinned].find(readBackTest(text, file, puzzle, { words, clues }));
}

function readBackTest(
  text: string,
  file: EditedFile,
  puzzle: ParsedPuzzle,
  list: Pick<ParsedPuzzle, 'words' | 'clues'>,
): (edits: readonly Edit[]) => boolean {
  const { layout } = file;
  // If the layout was detected from the text, it must still be detected after the edit.
  const options =
    rereadPuzzle(text, file, puzzle, [], {}).file.layout === layout ? {} : { layout: layout.name };
  const before = rereadPuzzle(text, file, puzzle, [], options).file;
  return (edits) => {
    const after = rereadPuzzle(text, file, puzzle, edits, options).file;
    return after.layout === layout && isSameButForWords(before, after, list);
  };
}

/** Each word that stays keeps its clue, and so does one that is corrected in place. */
function cluesKept({ words: before, clues }: ParsedPuzzle, words: readonly string[]): Clues | undefined {
  if (!clues || words.length === before.length) return clues;
  const cluesOf = new Map<string, (string | undefined)[]>();
  for (const [index, word] of before.entries())
    cluesOf.set(word, [...(cluesOf.get(word) ?? []), clues[index]]);
  return words.map((word) => cluesOf.get(word)?.shift());
}

function isSameButForWords(
  before: ParsedFile,
  after: ParsedFile,
  list: Pick<ParsedPuzzle, 'words' | 'clues'>,
): boolean {
  if (after.puzzles.length !== 1 || before.puzzles.length !== 1) return false;
  const [[was], [now]] = [before.puzzles, after.puzzles];
  const ambiguities = ({ problems }: ParsedFile): number =>
    problems.filter(({ code }) => code === 'ambiguous-layout').length;
  return (
    meaningOf(now, after.layout) === meaningOf({ ...was, ...list }, after.layout) &&
    now.source.rows.length === was.source.rows.length &&
    ambiguities(after) <= ambiguities(before)
  );
}

/** The part of a parsed file that an edit needs. */
export type EditedFile = Pick<ParsedFile, 'layout' | 'puzzles' | 'sharedDirectives'>;

/** One puzzle as a file of its own. */
interface RereadPuzzle {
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
