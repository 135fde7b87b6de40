/** How a contest file spells its numbers. Strict mode checks it, and formatting fixes it. */
import type { ReaderOutput } from '../../parsed';
import type { Line } from '../../text/lines';
import { readCount, readSize } from './numbers';

/** Where a file's counts and sizes are, but for those that can't be read: they have a problem of their own. */
export function readableNumbers(text: string, { puzzleCount, puzzles }: ReaderOutput): Line[] {
  return [puzzleCount, ...puzzles.flatMap(({ source }) => [source.sizeLine, source.wordCount])]
    .filter((span) => span !== undefined)
    .map(({ start, end }) => ({ start, end, text: text.slice(start, end) }))
    .filter((line) => (readCount(line) ?? readSize(line)) !== undefined);
}

/** Without a plus sign or leading zeros. */
export function plainNumber(typed: string): string {
  return typed.replace(/^\+?0*(?=\d)/, '');
}
