/** The largest input that is read. docs/format.md lists these for users. */

export const LIMITS = {
  fileBytes: 50 * 1024 * 1024,
  /** Room for the tallest grid with the longest list. */
  lines: 6_000_000,
  /** About as many as fit in a heap of 1 GB. */
  puzzles: 300_000,
  gridCells: 4_000_000,
  wordLetters: 10_000,
  listWords: 1_000_000,
  /** The words in all the lists of a plain or dash file. A contest file has a line for each word, so `lines` bounds it. */
  fileWords: 4_000_000,
  /** A separate word list is searched for in every puzzle of a file. */
  searches: 3_000_000,
  problemsShown: 500,
} as const;

export const FILE_SIZE_LIMIT = `${LIMITS.fileBytes / 1024 ** 2} MB`;
