import type { Line } from '../text/lines';
import type { WordSource } from '../parsed';
import type { ProblemList } from '../problems/problem-list';
import { notALetter, strayRuns, type Alphabet } from '../problems/strays';
import { wordTooLarge } from '../problems/too-large';

/** Reports what is wrong with a word's own text, whatever the grid holds. */
export function readWord(word: Line, alphabet: Alphabet, problems: ProblemList): WordSource {
  const tooLarge = wordTooLarge(word);
  const faults = tooLarge
    ? [tooLarge]
    : strayRuns(word, alphabet).map((run) => notALetter(run, word, alphabet));
  for (const fault of faults) problems.add(fault);
  return faults.length > 0 ? { start: word.start, end: word.end, faulty: true } : word;
}
