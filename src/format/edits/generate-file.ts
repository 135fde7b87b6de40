/** Writes generated puzzles as a file, and makes one of them again with a new seed. */
import { nameWords } from '../../core/generator/explain';
import { generate } from '../../core/generator/generate';
import {
  isRefusal,
  type GeneratedPuzzle,
  type GeneratorProgress,
  type GeneratorRequest,
  type Refusal,
} from '../../core/generator/request';
import { shapeOf } from '../../core/generator/shapes';
import { EMPTY_CELL, hasEmptyCells, rowLetters, type Grid } from '../../core/grid';
import { characters, isLetter } from '../../core/letters';
import type { Layout } from '../layouts/layout';
import { LAYOUTS } from '../layouts/registry';
import { asEntry } from '../layouts/write-parts';
import { parse } from '../parse';
import type { ParsedPuzzle, ValidPuzzle } from '../parsed';
import { insert, lineAround, lineEndOf, replace, type Edit } from '../text/edit';
import type { Span } from '../text/span';
import { readOrigin, writeGenerated } from './generated';
import { meaningOf, rewritePuzzle } from './meaning';

export interface GeneratedFile {
  readonly text: string;
  readonly notes: readonly string[];
}

/** Makes puzzles as the text of a file, or refuses if that would not read back as the same grids, words and clues. */
export function generateFile(
  request: GeneratorRequest,
  onProgress?: (progress: GeneratorProgress) => void,
): GeneratedFile | Refusal {
  const result = generate(request, onProgress);
  if (isRefusal(result)) return result;
  const text = writeGenerated(result.puzzles);
  const copies = parse(text).puzzles;
  // The writer tidies the white space of a title and a note.
  const [made, read] = [result.puzzles, copies].map((puzzles) =>
    puzzles.map((puzzle) => meaningOf({ ...puzzle, title: undefined, note: undefined }, LAYOUTS.plain)),
  );
  const changed = made.findIndex((meaning, index) => meaning !== read[index]);
  return changed < 0
    ? { text, notes: result.notes }
    : explainMisreading(result.puzzles[changed], copies.at(changed));
}

function explainMisreading({ words }: GeneratedPuzzle, copy: ParsedPuzzle | undefined): Refusal {
  const read = new Set(copy?.words);
  const misfits = copy?.grid ? words.filter((word) => !read.has(asEntry(word))) : [];
  const reason =
    misfits.length > 0
      ? `A list can't hold ${nameWords(misfits)} as one word. Take out any comma or colon.`
      : 'This puzzle would be misread when its file is opened. Try another size, shape or seed.';
  return { reason, misfits };
}

/** Asks for the same puzzle with another seed: its words as they are now, and its size, shape, rules and message. */
export function shuffleRequest(text: string, puzzle: ValidPuzzle, seed: number): GeneratorRequest {
  const { grid, words, rules } = puzzle;
  const size = { rows: grid.rows, columns: grid.columns };
  return { words, rules, size, shape: shapeOf(grid), seed, message: readOrigin(text, puzzle)?.message };
}

/**
 * The ways to give a puzzle a new grid and seed, from the smallest change to a full rewrite. The caller checks
 * which reads back.
 */
export function shuffleAttempts(
  text: string,
  layout: Layout,
  puzzle: ValidPuzzle,
  { grid, seed }: GeneratedPuzzle,
): Edit[][] {
  const origin = readOrigin(text, puzzle);
  const seedEdits = origin ? [replace(origin.seedSpan, String(seed))] : [];
  const isSameSize = grid.rows === puzzle.grid.rows && grid.columns === puzzle.grid.columns;
  const rowEdits = isSameSize ? relettered(text, puzzle, grid) : enlarged(text, layout, puzzle, grid);
  const inPlace = rowEdits ? [[...seedEdits, ...rowEdits]] : [];
  if (layout.isJudgeInput) return inPlace;

  const anew = rewritePuzzle(text, layout, puzzle, { ...puzzle, grid });
  if (!origin || origin.seedSpan.start < anew.start) return [...inPlace, [...seedEdits, anew]];
  return [...inPlace, [{ ...anew, text: anew.text.replace(`seed ${origin.seed}`, `seed ${seed}`) }]];
}

/** Swaps in the new letters, and keeps every other character. */
function relettered(text: string, { source }: ValidPuzzle, grid: Grid): Edit[] {
  return source.rows.map((span, row) => {
    const letters = rowLetters(grid, row).filter((letter) => letter !== EMPTY_CELL);
    let next = 0;
    const swapped = characters(text.slice(span.start, span.end)).map((character) =>
      isLetter(character) ? letters[next++] : character,
    );
    return replace(span, swapped.join(''));
  });
}

/** Writes longer rows over the old ones, and adds the rest. Returns undefined if other text shares their lines. */
function enlarged(text: string, layout: Layout, { source }: ValidPuzzle, grid: Grid): Edit[] | undefined {
  const { rows, sizeLine } = source;
  const textOf = ({ start, end }: Span): string => text.slice(start, end);
  const isShaped = hasEmptyCells(grid);
  const spans = isShaped && !layout.rowSeparator ? rows.map(({ start }) => lineAround(text, start)) : rows;
  const isAlone = (row: Span): boolean => {
    const line = lineAround(text, row.start);
    return /^[\s.]*$/.test(text.slice(line.start, row.start) + text.slice(row.end, line.end));
  };
  if (grid.rows < rows.length || !(layout.rowSeparator ?? rows.every(isAlone))) return undefined;

  const [first, last] = [spans[0], spans[spans.length - 1]];
  const gap = isShaped ? ' ' : (/[^\p{L}\p{M}]+/u.exec(textOf(first))?.[0] ?? '');
  const indent = text.slice(lineAround(text, first.start).start, first.start);
  const lines = Array.from({ length: grid.rows }, (_, row) => rowLetters(grid, row).join(gap));
  const added = lines
    .slice(spans.length)
    .map((line) => (layout.rowSeparator ?? lineEndOf(text) + indent) + line);
  const sides = [grid.rows, grid.columns];
  return [
    ...(sizeLine
      ? [
          replace(
            sizeLine,
            textOf(sizeLine).replace(/\d+/g, (old) => String(sides.shift() ?? old)),
          ),
        ]
      : []),
    ...spans.map((span, row) => replace(span, lines[row])),
    insert(last.end, added.join('')),
  ];
}
