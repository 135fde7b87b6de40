/** Proposes small edits to a puzzle that has problems, and ranks them by how much of it then holds. */
import { wordLength } from '../../core/letters';
import type { Fix } from '../../format/problems/problem';
import { chanceIn } from '../checks/not-found/chance';
import { RARITY, rarityOfFix } from './rarity';
import type { Outcome, Symptom, Trial } from './trial';
import { gridTypos } from './typos/grid-typos';
import { listTypos } from './typos/list-typos';
import { isOfShape, type Evidence, type Proposal } from './typos/proposal';

export interface Attempt extends Outcome {
  readonly fix: Proposal;
}

const MOST_BY_CHANCE = 0.05;

/** Tries the fixes that the problems came with, and then up to `most` proposals. */
export function makeAttempts(evidence: Evidence, trial: Trial, own: readonly Fix[], most: number): Attempt[] {
  const attempts = own.flatMap((fix) => attempt(trial, fix) ?? []);
  let left = most;
  for (const propose of [gridTypos, listTypos]) {
    for (const proposal of left > 0 ? propose(evidence) : []) {
      const tried = attempt(trial, proposal);
      if (tried && isBelieved(evidence, tried)) attempts.push(tried);
      if (--left === 0) break;
    }
  }
  return ranked(attempts);
}

export function attempt(trial: Trial, fix: Proposal): Attempt | undefined {
  const outcome = trial.outcomeOf(fix.edits);
  return outcome && { ...outcome, fix };
}

/** The best first, and only one of those that give the same text. */
export function ranked(attempts: readonly Attempt[]): Attempt[] {
  const texts = new Set<string>();
  return attempts.toSorted(compareAttempts).filter(({ text }) => texts.size < texts.add(text).size);
}

export function compareAttempts(a: Attempt, b: Attempt): number {
  // A grid that can't be read hides the problems of its words.
  return (
    Number(!a.grid) - Number(!b.grid) || gainOf(b) - gainOf(a) || rarityOfFix(a.fix) - rarityOfFix(b.fix)
  );
}

function gainOf({ cured, caused }: Outcome): number {
  return cured.length - caused.length;
}

function isBelieved(
  { text, puzzle, symptoms }: Evidence,
  { fix, rows, grid, cured, caused }: Attempt,
): boolean {
  // An edit can also silence a problem by making the reader take the lines for something else, or hide it behind another.
  const isMisread = grid
    ? fix.grid && grid.cells !== fix.grid.cells
    : (puzzle.grid ?? rows !== fix.grid?.rows);
  if (cured.length === 0 || isMisread || caused.some(isOfShape)) return false;
  if (cured.some(isOfShape)) return true;
  if (caused.length > 0 || !grid) return false;
  // A row that is the same as its neighbour is evidence in itself.
  if (fix.rarity === RARITY.repeated) return true;
  // Every word of a contest file is meant to be there. Another list may hold words that never were.
  if (!fix.freedom || (puzzle.rules.contest && cured.length === symptoms.length)) return true;

  const { cells, letters } = fix.freedom;
  const chanceOf = chanceIn(grid);
  const triesPerLetter = cells * puzzle.rules.directions.length * symptoms.length;
  const byChance = cured
    .filter(({ code }) => code === 'word-not-found')
    .map(({ span }) => wordLength(text.slice(span.start, span.end)))
    .reduce((product, length) => product * triesPerLetter * length * chanceOf(length), 1);
  return (byChance * grid.cells.length) / cells / chanceOf(letters) < MOST_BY_CHANCE;
}

/**
 * A grid that can't be read hides the problems of its words. Where its typo is beyond doubt, the words
 * that are missing without it were missing all along, and are no fault of the fix.
 */
export function missingAllAlong({ puzzle }: Evidence, best: Attempt | undefined): Symptom[] {
  if (puzzle.grid || !best?.grid || best.caused.length < 2) return [];
  const isCertain =
    rarityOfFix(best.fix) <= RARITY.lineBreak || best.cured.every(({ code }) => code === 'not-a-letter');
  return isCertain && best.caused.every(({ code }) => code === 'word-not-found') ? [...best.caused] : [];
}
