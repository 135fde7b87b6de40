/** A generated puzzle is a `plain` one whose comments say how to make it again. */
import type { GeneratedPuzzle } from '../../core/generator/request';
import { characters, isLetter } from '../../core/letters';
import { counted } from '../../core/wording';
import { writePlain } from '../layouts/plain/layout';
import type { ParsedPuzzle, PuzzleSource } from '../parsed';
import { lineAround } from '../text/edit';
import type { Span } from '../text/span';

interface Origin {
  readonly seed: number;
  /** The seed's digits. */
  readonly seedSpan: Span;
  /** The hidden letters and the spaces between their words, or empty. */
  readonly message: string;
}

const SEED_COMMENT = /^(\s*# Generated with seed )(\d{1,16})\s*$/;
const MESSAGE_COMMENT = /^\s*# A message hides in the first .*, in code: ([\da-z.]+)\s*$/;
/**
 * The message is stored in its comment as base-36 character codes, since reading it from the grid would go wrong
 * once the list is edited.
 */
const CODE_BASE = 36;

export function writeGenerated(puzzles: readonly GeneratedPuzzle[]): string {
  return writePlain(
    puzzles.map((puzzle) => ({
      ...puzzle,
      comments: [`Generated with seed ${puzzle.seed}`, ...messageComments(puzzle.message ?? '')],
    })),
  );
}

function messageComments(message: string): string[] {
  const letters = characters(message).filter(isLetter);
  if (letters.length === 0) return [];
  const code = characters(message.trim())
    .map((character) => (isLetter(character) ? character : character.replace(/\S/gu, '')))
    .join('')
    .replace(/\s+/g, ' ')
    .split('')
    .map((unit) => unit.charCodeAt(0).toString(CODE_BASE));
  return [
    `A message hides in the first ${counted(letters.length, 'unused cell')}, in code: ${code.join('.')}`,
  ];
}

/** How a puzzle was made, if the comments above its grid say so. */
export function readOrigin(text: string, { source }: ParsedPuzzle): Origin | undefined {
  let message = '';
  for (const { start, end } of linesAbove(text, source)) {
    const line = text.slice(start, end);
    const code = MESSAGE_COMMENT.exec(line)?.[1].match(/\w+/g);
    if (code) message = code.map((unit) => String.fromCharCode(parseInt(unit, CODE_BASE))).join('');
    const [, lead, digits] = SEED_COMMENT.exec(line) ?? ['', '', ''];
    if (!digits) continue;
    const seedSpan = { start: start + lead.length, end: start + lead.length + digits.length };
    return { seed: Number(digits), seedSpan, message };
  }
  return undefined;
}

/**
 * Yields the lines above the grid, going up, as far as the puzzle's own lines and the comments just above them.
 */
function* linesAbove(text: string, { span, rows }: PuzzleSource): Generator<Span> {
  let line = lineAround(text, (rows.at(0) ?? span).start);
  while (line.start > 0) {
    line = lineAround(text, line.start - 1);
    if (line.end < span.start && !/^\s*(#|$)/.test(text.slice(line.start, line.end))) return;
    yield line;
  }
}
