import { error, type Problem } from './problem';

/** The problem with a file that is not text. One stray control character is a typing mistake; many are not. */
export function binaryFile(text: string, expected: string): Problem | undefined {
  const start = text.slice(0, 8192);
  const controls = start.match(/[^\P{Cc}\s]/gu)?.length ?? 0;
  if (controls <= 3 || controls <= start.length / 100) return undefined;
  const found = text.startsWith('MSCF')
    ? 'a SharePoint archive, which also ends in .wsp'
    : 'binary data, or UTF-16 without a byte order mark';
  return error('not-a-puzzle', { start: 0, end: 1 }, `Expected the text of ${expected}; found ${found}.`);
}
