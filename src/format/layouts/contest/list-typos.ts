/** Finds the one typo of a line that makes a word list longer or shorter than its count says. */
import type { Grid } from '../../../core/grid';
import { wordKey } from '../../../core/letters';
import { solve } from '../../../core/puzzle';
import { CONTEST_LIMITS, type Rules } from '../../../core/rules';
import { shortened } from '../../../core/wording';
import type { Fix, Problem } from '../../problems/problem';
import { deleteLine, insert, lineEndOf } from '../../text/edit';
import type { Line } from '../../text/lines';
import { readCount } from './numbers';
import type { PuzzleOutline } from './outline';

export interface ListTypo {
  /** The words that the typo made. Nothing more is said of them. */
  readonly words: readonly Line[];
  readonly cause: string;
  readonly fix: Fix;
}

/** For each text, whether it would be a good word: long enough, new to the list, and in the grid once. */
type WordTest = (texts: readonly string[]) => boolean[];

const { min: SHORTEST, max: LONGEST } = CONTEST_LIMITS.wordLength;

export function findListTypo(
  text: string,
  { wordCount, words }: PuzzleOutline,
  grid: Grid,
  rules: Rules,
): ListTypo | undefined {
  const surplus = words.length - (readCount(wordCount) ?? NaN);
  if (Math.abs(surplus) !== 1) return undefined;

  const countsOf = (texts: readonly string[]): number[] =>
    solve({ grid, rules, words: texts }, 0).map(({ count }) => count);
  const listed = new Set(words.map((word) => wordKey(word.text)));
  const areGood: WordTest = (texts) =>
    countsOf(texts).map(
      (count, index) =>
        count === 1 &&
        /^\p{L}+$/u.test(texts[index]) &&
        fitsLength(texts[index]) &&
        !listed.has(wordKey(texts[index])),
    );
  if (surplus === 1 && listed.size === words.length - 1) return doubled(text, words);

  const counts = countsOf(words.map((word) => word.text));
  const suspects = [...words.keys()].filter((index) => counts[index] !== 1 || !fitsLength(words[index].text));
  if (surplus === 1) return suspects.length <= 2 ? broken(text, words, suspects, areGood) : undefined;
  return suspects.length === 1 ? joined(text, words[suspects[0]], areGood) : undefined;
}

/** The count's problem, with the typo as its cause and its only fix. */
export function blameTypo(wrongCount: Problem, { words, cause, fix }: ListTypo): Problem {
  return {
    ...wrongCount,
    message: `${wrongCount.message} ${cause}`,
    related: [{ span: words[0], message: cause }],
    fixes: () => [fix],
  };
}

function fitsLength({ length }: string): boolean {
  return length >= SHORTEST && length <= LONGEST;
}

function doubled(text: string, words: readonly Line[]): ListTypo | undefined {
  const seen = new Set<string>();
  const copy = words.find((word) => seen.size === seen.add(word.text).size);
  return (
    copy && {
      words: [copy],
      cause: `${shortened(copy.text)} is listed twice.`,
      fix: { title: 'Remove the second copy', edits: [deleteLine(text, copy.start)], safe: true },
    }
  );
}

function broken(
  text: string,
  words: readonly Line[],
  suspects: readonly number[],
  areGood: WordTest,
): ListTypo | undefined {
  const pairs = suspects
    .flatMap((index) => [index - 1, index])
    .filter((first) => first >= 0 && first + 1 < words.length)
    .map((first) => words.slice(first, first + 2));
  const wholes = pairs.map(([first, second]) => first.text + second.text);
  const at = areGood(wholes).indexOf(true);
  if (at < 0) return undefined;
  const [first, second] = pairs[at];
  return {
    words: [first, second],
    cause: `${shortened(wholes[at])} is broken over two lines.`,
    fix: {
      title: 'Join the two lines',
      edits: [insert(first.end, second.text), deleteLine(text, second.start)],
    },
  };
}

function joined(text: string, word: Line, areGood: WordTest): ListTypo | undefined {
  if (word.text.length > 2 * LONGEST) return undefined;
  const cuts = Array.from({ length: word.text.length }, (_, cut) => cut);
  const firsts = areGood(cuts.map((cut) => word.text.slice(0, cut)));
  const seconds = areGood(cuts.map((cut) => word.text.slice(cut)));
  const cut = cuts.find((at) => firsts[at] && seconds[at]);
  if (cut === undefined) return undefined;
  const [first, second] = [word.text.slice(0, cut), word.text.slice(cut)];
  return {
    words: [word],
    cause: `${shortened(first)} and ${shortened(second)} share a line.`,
    fix: { title: 'Split the line', edits: [insert(word.start + cut, lineEndOf(text))] },
  };
}
