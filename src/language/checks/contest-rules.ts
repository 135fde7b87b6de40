import { wordLength } from '../../core/letters';
import { CONTEST_LIMITS } from '../../core/rules';
import { counted, describeSize, shortened } from '../../core/wording';
import type { ParsedPuzzle } from '../../format/parsed';
import { error, warning, type Problem } from '../../format/problems/problem';
import { replace } from '../../format/text/edit';
import type { Span } from '../../format/text/span';
import type { SolvedPuzzle } from '../analysis';
import type { Check, CheckContext } from './check';

interface Bounds {
  readonly min: number;
  readonly max: number;
}

const LOWER_CASE = /[a-z]/;

function within({ min, max }: Bounds, value: number): boolean {
  return min <= value && value <= max;
}

function range({ min, max }: Bounds): string {
  return `${min} to ${max}`;
}

/** The contest's bounds and its capitals. Breaking them is a warning, as long as it spoils no answer. */
export const contestRules: Check = { puzzle: checkContestRules };

function checkContestRules({ text, problems }: CheckContext, puzzle: ParsedPuzzle | SolvedPuzzle): void {
  if (!puzzle.rules.contest) return;
  const { grid, words, source } = puzzle;
  const { rows, columns } = CONTEST_LIMITS;
  if (
    grid &&
    !puzzle.hasWrongRowCount &&
    source.sizeLine &&
    !(within(rows, grid.rows) && within(columns, grid.columns))
  ) {
    const message = `The contest allows ${range(rows)} rows and ${range(columns)} columns; this grid is ${describeSize(grid)}.`;
    problems.add(warning('contest-limit', source.sizeLine, message));
  }
  if (
    source.wordCount &&
    words.length === 0 &&
    Number(text.slice(source.wordCount.start, source.wordCount.end)) === 0
  ) {
    problems.add(
      warning(
        'contest-limit',
        source.wordCount,
        'The contest asks for at least one word; this puzzle has none.',
      ),
    );
  }

  const hasLowerCase = LOWER_CASE.test(text.slice(source.span.start, source.span.end));
  const { wordLength: lengths } = CONTEST_LIMITS;
  if (!hasLowerCase && words.every(({ length }) => within(lengths, length))) return;

  const lowerRows = source.rows.filter(({ start, end }) => LOWER_CASE.test(text.slice(start, end)));
  const isWholeGrid = lowerRows.length > 0 && lowerRows.length === source.rows.length;
  for (const spans of isWholeGrid ? [lowerRows] : lowerRows.map((row) => [row]))
    problems.add(lowerCase(text, spans));

  for (const [index, word] of words.entries()) {
    const span = source.words[index];
    if (span.invalid) continue;
    const isShort = word.length < lengths.min;
    const hasNoAnswer = 'matches' in puzzle && !puzzle.hasWrongRowCount && puzzle.matches[index].count !== 1;
    // A word gets one problem. If it has no answer, its length is that problem only when it is too short.
    if (LOWER_CASE.test(word) && !(isShort && hasNoAnswer)) problems.add(lowerCase(text, [span]));
    if (within(lengths, word.length) || (hasNoAnswer && !isShort)) continue;
    const found = `${shortened(word)} has ${counted(wordLength(word), 'letter')}`;
    const message = `The contest allows words of ${range(lengths)} letters; ${found}.`;
    problems.add((hasNoAnswer ? error : warning)('contest-limit', span, message));
  }
}

/** One problem, from the first small letter of these lines to the last. */
function lowerCase(text: string, lines: readonly Span[]): Problem {
  let { start } = lines[0];
  let { end } = lines[lines.length - 1];
  while (!LOWER_CASE.test(text[start])) start++;
  while (!LOWER_CASE.test(text[end - 1])) end--;
  const found = lines.length > 1 ? 'a grid in lower case' : `"${shortened(text.slice(start, end))}"`;
  return warning('lower-case', { start, end }, `The contest uses capitals only; found ${found}.`, () => [
    {
      title: 'Change to capitals',
      edits: lines.map((line) =>
        replace(
          line,
          text.slice(line.start, line.end).replace(/[a-z]+/g, (run) => run.toUpperCase()),
        ),
      ),
      safe: true,
    },
  ]);
}
