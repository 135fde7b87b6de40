/** How a plain or dash puzzle reads depends on its words, so an edit to them is read back before it is offered. */
import { parse, type ParsedFile } from '../parse';
import type { ParsedPuzzle } from '../parsed';
import { applyEdits, insertLineBelow, lineAround, lineEndOf, type Edit } from '../text/edit';
import { meaningOf, rewritePuzzle } from './meaning';

/** The part of a parsed file that an edit needs. */
export type EditedFile = Pick<ParsedFile, 'layout' | 'puzzles'>;

/**
 * The first of the attempts after which the puzzle has these words and is otherwise the same.
 * If none does, `@words` is added; if that doesn't help, the puzzle is written anew.
 */
export function firstThatReads(
  text: string,
  { layout }: EditedFile,
  puzzle: ParsedPuzzle,
  words: readonly string[],
  attempts: readonly Edit[][],
): Edit[] {
  const { span, rows, directives } = puzzle.source;
  if (layout.isJudgeInput || rows.length === 0) return attempts[0];
  const from = lineAround(text, span.start).start;
  const excerpt = text.slice(from, lineAround(text, span.end).end + lineEndOf(text).length);
  const options = parse(excerpt).layout === layout ? {} : { layout: layout.name };
  const before = parse(excerpt, options);
  const readsRight = (edits: readonly Edit[]): boolean => {
    const shifted = edits.map((edit) => ({
      ...edit,
      start: Math.max(0, edit.start - from),
      end: edit.end - from,
    }));
    const after = parse(applyEdits(excerpt, shifted), options);
    return after.layout === layout && isSameButForWords(before, after, words);
  };

  const marker = directives.some(({ name }) => name === 'words') ? undefined : layout.listMarker;
  const pin = marker && insertLineBelow(text, rows[rows.length - 1].start, marker);
  const pinned = pin ? attempts.map((edits) => [pin, ...edits]) : [];
  const found = [...attempts, ...pinned].find(readsRight);
  if (found || !puzzle.grid) return found ?? attempts[0];

  return [rewritePuzzle(text, layout, puzzle, withWords(puzzle, words))];
}

/** Each word that stays keeps its clue. */
function withWords<Puzzle extends ParsedPuzzle>(puzzle: Puzzle, words: readonly string[]): Puzzle {
  if (!puzzle.clues) return { ...puzzle, words };
  const clues = new Map<string, (string | undefined)[]>();
  for (const [index, word] of puzzle.words.entries())
    clues.set(word, [...(clues.get(word) ?? []), puzzle.clues[index]]);
  // A word that is corrected in place keeps its clue too.
  const isInPlace = words.length === puzzle.words.length;
  return {
    ...puzzle,
    words,
    clues: isInPlace ? puzzle.clues : words.map((word) => clues.get(word)?.shift()),
  };
}

function isSameButForWords(before: ParsedFile, after: ParsedFile, words: readonly string[]): boolean {
  if (after.puzzles.length !== 1 || before.puzzles.length !== 1) return false;
  const [[was], [now]] = [before.puzzles, after.puzzles];
  const ambiguities = ({ problems }: ParsedFile): number =>
    problems.filter(({ code }) => code === 'ambiguous-layout').length;
  return (
    meaningOf(now, after.layout) === meaningOf(withWords(was, words), after.layout) &&
    now.source.rows.length === was.source.rows.length &&
    ambiguities(after) <= ambiguities(before)
  );
}
