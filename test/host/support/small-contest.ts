/** One valid puzzle, whose first word wraps. */
export const INPUT = '1\n3 4\nRDWO\nABCE\nFGHI\n2\nWORD\nDBG\n';
export const ANSWERS = 'Word search puzzle #1:\nR 1 3 WORD\nD 1 2 DBG\n\n';
