import type { Puzzle } from '../core/puzzle';
import { writeContest } from '../format/layouts/contest/write-contest';

/** The smallest input to debug a wrong answer with: that puzzle with that one word. */
export function minimalInput({ grid, rules }: Puzzle, word: string): string {
  return writeContest([{ grid, rules, words: [word] }]);
}
