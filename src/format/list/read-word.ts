import type { WordSource } from '../parsed';
import type { ProblemList } from '../problems/problem-list';
import { notALetter, strayRuns, type Alphabet } from '../problems/strays';
import { wordTooLarge } from '../problems/too-large';
import type { Line } from '../text/lines';

/** Reports what is wrong with a word's own text, whatever the grid holds. */
export function readWord(word: Line, alphabet: Alphabet, problems: ProblemList): WordSource {
  const tooLarge = wordTooLarge(word);
  const errors = tooLarge
    ? [tooLarge]
    : strayRuns(word, alphabet).map((run) => notALetter(run, word, alphabet));
  for (const problem of errors) problems.add(problem);
  return errors.length > 0 ? { start: word.start, end: word.end, invalid: true } : word;
}
