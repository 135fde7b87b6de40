/**
 * Explains a wrong answer for one word. It recognises the usual bugs, such as counting from 0 or swapping the row and the
 * column, and says what the path that the program gave really spells.
 */
import { isDirection, STEPS, type Direction } from '../../core/direction';
import { contains, sameCell } from '../../core/grid';
import { wordKey, wordLength } from '../../core/letters';
import { obeysWrap } from '../../core/loops';
import { lastCell, lettersAlong, wraps, type Placement } from '../../core/placement';
import { describeCell, describePlacement, describeSize, shortened } from '../../core/wording';
import type { ReportForm, Solution } from '../../format/reports/report';
import type { Mistake, MistakeKind } from './mistake';
import type { Claim } from './report-lines';

type WrongAnswerExplanation = Pick<Mistake, 'kind' | 'message' | 'claimed'>;

type DirectedClaim = Claim & { readonly direction: string };

/** What a direction becomes when rows and columns change places. */
const TRANSPOSED: Readonly<Partial<Record<Direction, Direction>>> = {
  R: 'D',
  D: 'R',
  L: 'U',
  U: 'L',
  DL: 'UR',
  UR: 'DL',
};

export const CAUSES: Readonly<Partial<Record<MistakeKind, string>>> = {
  'zero-based': 'Rows and columns count from 1, not from 0.',
  'one-based': 'In this report, rows and columns count from 0, not from 1.',
  swapped: 'The row comes first, then the column.',
  reversed: "That is the last letter's cell, not the first's.",
  direction: 'The cell is right, but the direction is not.',
  'later-placement': 'Of several placements, the answer is the first by row, then column, then direction.',
};

/** Names the bug behind a wrong cell or direction, and says what the claimed path spells. */
export function diagnoseClaim(
  solution: Solution,
  wordIndex: number,
  stated: Claim,
  { countFrom }: ReportForm,
): WrongAnswerExplanation | undefined {
  const { grid, words, matches } = solution;
  const expected = matches[wordIndex].placements.at(0);
  const word = words[wordIndex];
  const length = expected?.length ?? wordLength(word);
  // A wording may give the last cell in place of the direction, or neither.
  const leadsToEnd = (direction: Direction): boolean =>
    stated.end !== undefined && sameCell(stated.end, lastCell(grid, { ...stated, direction, length }));
  const likeliestFirst = [...(expected ? [expected.direction] : []), ...solution.rules.directions];
  const claim = {
    ...stated,
    direction: stated.direction ?? likeliestFirst.find(leadsToEnd) ?? likeliestFirst[0],
  };
  if (expected && sameCell(claim, expected) && claim.direction === expected.direction) return undefined;
  const truth = expected ? `runs ${describePlacement(grid, expected)}` : 'is not in the grid';
  const { claimed, outcome, isPlacement } = followClaim(
    solution,
    claim,
    word,
    length,
    expected !== undefined,
  );
  // A later placement may lie where another mistake would put the answer, as a palindrome's does at its last letter.
  const isLater = isPlacement === true && solution.rules.contest?.severalPlacements === true;
  const kind = isLater
    ? 'later-placement'
    : expected
      ? classify(solution, claim, expected, countFrom)
      : 'other';
  const message = [CAUSES[kind], `${shortened(word)} ${truth}.`, outcome].filter(Boolean).join(' ');
  return { kind, message, claimed };
}

function classify(
  { grid }: Solution,
  claim: DirectedClaim,
  expected: Placement,
  countFrom: number,
): MistakeKind {
  const { row, column, direction } = expected;
  const isSwapped = sameCell(claim, { row: column, column: row });
  if (sameCell(claim, expected)) return 'direction';
  const [miscounted, by] = countFrom === 1 ? (['zero-based', -1] as const) : (['one-based', 1] as const);
  if (claim.direction === direction && sameCell(claim, { row: row + by, column: column + by }))
    return miscounted;
  if (isSwapped && [direction, TRANSPOSED[direction]].some((code) => code === claim.direction))
    return 'swapped';
  const isAlongWord = claim.direction === direction || claim.direction === STEPS[direction].opposite;
  return isAlongWord && sameCell(claim, lastCell(grid, expected)) ? 'reversed' : 'other';
}

/** Reads the grid along the claimed path, and says in a sentence why it is not the answer. */
function followClaim(
  { grid, rules }: Solution,
  { row, column, direction }: DirectedClaim,
  word: string,
  length: number,
  isPresent: boolean,
): { readonly claimed?: Placement; readonly outcome: string; readonly isPlacement?: boolean } {
  if (!isDirection(direction)) return { outcome: `${direction} is not a direction.` };
  if (!contains(grid, { row, column })) {
    return { outcome: `The ${describeSize(grid)} grid has no ${describeCell({ row, column })}.` };
  }
  const claimed = { row, column, direction, length };
  const path = `The path ${STEPS[direction].name} from ${describeCell(claimed)}`;
  const letters = lettersAlong(grid, claimed).join('');
  if (!rules.wrap && wraps(grid, claimed)) {
    const byWrapping =
      letters === wordKey(word) ? " It spells the word only by wrapping, and words don't wrap here." : '';
    return { outcome: `${path} leaves the grid.${byWrapping}` };
  }
  if (letters !== wordKey(word)) return { claimed, outcome: `${path} spells ${shortened(letters, 100)}.` };
  const isPlacement = rules.directions.includes(direction) && obeysWrap(grid, rules, claimed);
  const objection = isPlacement
    ? "the answer is the word's first placement"
    : rules.directions.includes(direction)
      ? 'no word uses a cell twice here'
      : `words don't run ${STEPS[direction].name} here`;
  return { claimed, isPlacement, outcome: `${path} spells it${isPresent ? ' too' : ''}, but ${objection}.` };
}
