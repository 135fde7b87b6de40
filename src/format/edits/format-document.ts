/** Format Document, for every layout. */
import { plainNumber, readableNumbers } from '../layouts/contest/numbers';
import type { ParsedFile } from '../parse';
import type { ParsedPuzzle } from '../parsed';
import { lineAround, lineEndOf, replace, type Edit } from '../text/edit';
import { isBorder, LINE_END, splitLines, type Line } from '../text/lines';
import { byPosition, lastIndexFrom, type Span } from '../text/span';

/**
 * Tidies white space and nothing else, so every puzzle means what it did. A contest file gets a judge's
 * spacing, line ends and numbers. Puzzles whose grid is broken are left as they are.
 */
export function formatDocument(text: string, file: ParsedFile): Edit[] {
  const split = file.puzzles.length > 0 ? splitLines(text) : undefined;
  if (!split) return [];
  const lines = [...split.content, ...split.directives, ...split.comments].sort(byPosition);
  const isContest = file.layout.isJudgeInput;
  const lineEnd = isContest ? '\n' : lineEndOf(text);
  const tidied = isContest ? plainNumbers(text, file) : evenRows(text, file, split.content);
  const edits: Edit[] = [];
  const write = (span: Span, wanted: string): void => {
    if (text.slice(span.start, span.end) !== wanted) edits.push(replace(span, wanted));
  };

  let end = !isContest && text.startsWith('\ufeff') ? 1 : 0;
  for (const [index, line] of lines.entries()) {
    const puzzle = puzzleAround(file, line);
    const isBroken = puzzle !== undefined && !puzzle.grid;
    const gap = text.slice(end, line.start);
    if (isBroken && line.start > puzzle.source.span.start) {
      write({ start: end, end: line.start }, gap.replace(LINE_END, lineEnd));
    } else {
      const gapLines = gap.split(LINE_END);
      const lineEnds = index === 0 ? 0 : Math.min(gapLines.length - 1, isContest ? 1 : 2);
      // Under borders and column numbers, or in columns of words, indentation lines things up.
      const isAligned = puzzle && !tidied.has(puzzle.source.rows.at(0)?.start ?? -1);
      const keepsIndent = isBroken || (!isContest && (isAligned ?? false));
      write(
        { start: end, end: line.start },
        lineEnd.repeat(lineEnds) + (keepsIndent ? gapLines[gapLines.length - 1].replace('\ufeff', '') : ''),
      );
    }
    if (!isBroken) write(line, tidied.get(line.start) ?? line.text.replace(/^(@\S+)\s+/, '$1 '));
    end = line.end;
  }
  write({ start: end, end: text.length }, lineEnd);
  return edits;
}

function puzzleAround({ puzzles }: ParsedFile, { start }: Line): ParsedPuzzle | undefined {
  const index = lastIndexFrom(puzzles, start, ({ source }) => source.span.start);
  return index >= 0 && start < puzzles[index].source.span.end ? puzzles[index] : undefined;
}

/** Maps the start of each count or size line to its text without `+`, leading zeros or wide gaps. */
function plainNumbers(text: string, file: ParsedFile): Map<number, string> {
  const tidied = new Map<number, string>();
  for (const numbers of readableNumbers(text, file)) {
    // One that shares its line, or takes two, has a problem with a fix of its own.
    const { start, end } = lineAround(text, numbers.start);
    if (text.slice(start, end).trim() !== numbers.text) continue;
    tidied.set(numbers.start, numbers.text.split(/\s+/).map(plainNumber).join(' '));
  }
  return tidied;
}

/** Maps the start of each row to its text with single spaces. Grids whose alignment matters are left out. */
function evenRows(
  text: string,
  { layout, puzzles }: ParsedFile,
  content: readonly Line[],
): Map<number, string> {
  const tidied = new Map<number, string>();
  for (const { grid, source } of puzzles) {
    if (!grid) continue;
    const indexOf = (span: Span): number => lastIndexFrom(content, span.start, ({ start }) => start);
    const first = indexOf(source.rows[0]);
    if (layout.rowSeparator) {
      tidied.set(
        content[first].start,
        source.rows.map(({ start, end }) => text.slice(start, end)).join(layout.rowSeparator),
      );
      continue;
    }
    const above = first > 0 && content[first - 1].start >= source.span.start ? content[first - 1] : undefined;
    const hasHeader =
      above !== undefined && (isBorder(above) || /^(?:\d+\s+\d+\s+\d|A\s+B\s)/i.test(above.text));
    const isBare = (row: Span): boolean => {
      const line = content[indexOf(row)];
      return line.start === row.start && line.end === row.end && !line.text.includes('\t');
    };
    // The gaps of a shape are its empty cells.
    if (hasHeader || source.letterColumns || !source.rows.every(isBare)) continue;
    for (const { start, end } of source.rows)
      tidied.set(start, text.slice(start, end).replace(/\s{2,}|[^\S ]/g, ' '));
  }
  return tidied;
}
