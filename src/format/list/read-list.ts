import { wordLength } from '../../core/letters';
import { formatNumber, shortened } from '../../core/wording';
import type { Clues, WordSource } from '../parsed';
import { error, warning, type Problem } from '../problems/problem';
import type { ProblemList } from '../problems/problem-list';
import { LETTER_OR_PUNCTUATION } from '../problems/strays';
import { wrongCount } from '../problems/wrong-count';
import { LIMITS } from '../problems/limits';
import type { Line } from '../text/lines';
import type { ListOutline } from './outline-list';
import { readWord } from './read-word';

export interface ListedWords {
  /** As typed. */
  readonly words: readonly string[];
  readonly clues?: Clues;
  /** One for each word. */
  readonly sources: readonly WordSource[];
}

/** Reports what is wrong with a list, whatever the grid holds. One that is too long gives no words. */
export function readList(
  { count, entries, ambiguities }: Pick<ListOutline, 'count' | 'entries' | 'ambiguities'>,
  problems: ProblemList,
): ListedWords {
  const tooMany =
    entries.length > LIMITS.listWords &&
    error(
      'too-large',
      entries[0],
      `This list has more than the limit of ${formatNumber(LIMITS.listWords)} words.`,
    );
  if (tooMany) {
    problems.add(tooMany);
    return { words: [], sources: [] };
  }
  for (const line of ambiguities) problems.add(skippedLine(line));
  if (count && Number(count.text) !== entries.length) {
    problems.add(wrongCount({ code: 'word-count', noun: 'word', actual: entries.length }, count));
  }
  return {
    words: entries.map(({ text }) => text),
    ...(entries.some(({ clue }) => clue) && { clues: entries.map(({ clue }) => clue?.text) }),
    sources: entries.map((entry) => readEntry(entry, problems)),
  };
}

function readEntry(entry: Line, problems: ProblemList): WordSource {
  if (wordLength(entry.text) > 0) return readWord(entry, LETTER_OR_PUNCTUATION, problems);
  problems.add(error('not-a-letter', entry, `Expected a word; found "${shortened(entry.text)}".`));
  return { ...entry, invalid: true };
}

function skippedLine(line: Line): Problem {
  const message = `"${shortened(line.text)}" was skipped, as it looks like a heading, an instruction or a footer. To keep it, start the line with "- ".`;
  return warning('skipped-line', line, message);
}
