/**
 * Answers a flawless contest input in one pass, forgetting each puzzle once its lines are written.
 *
 * An analysis keeps the place of every line and asks of each what else it might have meant, so that it can explain
 * mistakes. For a judge's data, which has none, that is most of the time. So `wsp solve` tries this first. It explains
 * nothing: at the first thing that might be a problem it gives up, and the analysis takes over.
 */
import { allowsPlacementCount, isWithinBounds, type Bounds, type Contest } from '../core/contest';
import { isPalindrome } from '../core/letters';
import { rulesOfContest } from '../core/rules';
import { search } from '../core/search/search';
import { LIMITS } from '../format/problems/limits';
import { writeReport, type Solution } from '../format/reports/report';

const NUMBER = /(?:0|[1-9]\d{0,8})[ \n]/y;
const LETTERS = { upper: /[A-Z]+\n/y, lower: /[a-z]+\n/y, any: /[A-Za-z]+\n/y };

/** Thrown to give up on the shortcut. */
class Flaw extends Error {}

function expect(holds: boolean): void {
  if (!holds) throw new Flaw();
}

/** The contest's output, or `undefined` unless an analysis would find no problem, even in strict mode. */
export function answerIfFlawless(text: string, contest: Contest): string | undefined {
  try {
    return writeReport(solveInTurn(text, contest), 'contest');
  } catch (error) {
    if (error instanceof Flaw) return undefined;
    throw error;
  }
}

function* solveInTurn(text: string, contest: Contest): Generator<Solution> {
  const rules = rulesOfContest(contest);
  const letters = LETTERS[contest.letters];
  const inCapitals = (typed: string): string => (contest.letters === 'upper' ? typed : typed.toUpperCase());
  let offset = 0;
  let lineCount = 1;

  /** Consumes what the pattern matches at `offset`, and returns it without the space or line end after it. */
  function take(pattern: RegExp): string {
    const start = (pattern.lastIndex = offset);
    expect(pattern.test(text));
    offset = pattern.lastIndex;
    return text.slice(start, offset - 1);
  }

  function takeNumber(bounds: Bounds, limit: number, followedBy = '\n'): number {
    const value = Number(take(NUMBER));
    expect(text[offset - 1] === followedBy && isWithinBounds(bounds, value) && value <= limit);
    return value;
  }

  function takeLines(count: number, shortest: number, longest: number): string[] {
    const lines: string[] = [];
    while (lines.length < count) {
      const line = take(letters);
      expect(line.length >= shortest && line.length <= longest);
      lines.push(line);
    }
    return lines;
  }

  const puzzles = takeNumber(contest.puzzles, LIMITS.puzzles);
  const longestWord = Math.min(contest.wordLength.max, LIMITS.wordLetters);
  for (let number = 1; number <= puzzles; number++) {
    const rows = takeNumber(contest.rows, LIMITS.gridCells, ' ');
    const columns = takeNumber(contest.columns, LIMITS.gridCells / rows);
    const grid = {
      rows,
      columns,
      cells: inCapitals(takeLines(rows, columns, columns).join('')),
      clusters: [],
    };
    const words = takeLines(takeNumber(contest.words, LIMITS.listWords), contest.wordLength.min, longestWord);
    lineCount += rows + words.length + 2;

    const patterns = words.map(inCapitals);
    const matches = search(grid, patterns, rules, 1);
    expect(new Set(patterns).size === patterns.length);
    expect(matches.every(({ count }) => allowsPlacementCount(contest, count)));
    expect(
      contest.severalPlacements || !patterns.some((word) => word.endsWith(word[0]) && isPalindrome(word)),
    );
    yield { number, grid, words, rules, matches };
  }
  expect(offset === text.length && lineCount <= LIMITS.lines);
}
