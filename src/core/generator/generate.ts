/**
 * The generator's entry point. It makes a puzzle from a list of words in these steps:
 *
 * 1. `plan.ts` prepares the list. `strands.ts` groups words that contain each other into "strands", which are
 *    placed as one.
 * 2. `make-grid.ts` offers sizes to try, from the smallest. Steps 3 and 4 run for each, until one succeeds.
 * 3. `arrange.ts` places the strands, and moves them about if some don't fit.
 * 4. `fill.ts` writes the hidden message, if there is one, and fills the other cells with random letters.
 *
 * `board.ts` checks every letter as it is written, and rejects one that would complete a second copy of a listed
 * word, or a blocked word. So the finished grid needs no check.
 *
 * For example, CAT, RAIN, TRAIN and RAINBOW become the two strands TRAINBOW and CAT. Without wrap, the smallest
 * square with a line for TRAINBOW is 8×8. Both are placed there, and the other cells are filled one by one. If the
 * filler happens to spell CA, the next cell in that line can't be T, because that would be a second CAT.
 */
import { characters, isLetter, wordLength, wordLetters } from '../letters';
import { counted, describeSize, formatNumber, shortened } from '../wording';
import { explainFailure, nameWords, noteEnlarged, type GridFailure } from './explain';
import { comfortableMasks, largerMasks, makeGrid, type SizeRequirements } from './make-grid';
import { makePlan, type Plan } from './plan';
import {
  GENERATOR_LIMITS,
  isRefusal,
  levelsOf,
  sizeAskedFor,
  type GeneratedPuzzle,
  type GeneratorProgress,
  type GeneratorRequest,
  type GeneratorResult,
  type Refusal,
} from './request';
import { maskOf, type Mask } from './shapes';
import { letterCount } from './strands';

/**
 * Makes puzzles in which every word occurs exactly once, unless longer words force more copies of it, or else says
 * why it can't. The same request always gives the same result.
 */
export function generate(
  request: GeneratorRequest,
  onProgress?: (progress: GeneratorProgress) => void,
): GeneratorResult {
  const refusal = checkRequest(request);
  if (refusal) return refusal;
  const plans: Plan[] = [];
  for (const rules of levelsOf(request)) {
    const plan = makePlan(request, rules);
    if (isRefusal(plan)) return plan;
    plans.push(plan);
  }
  const { shape, count = plans.length } = request;
  const notes = [...new Set(plans.flatMap((plan) => plan.notes))];
  const chosen = sizeAskedFor(request);

  let firstTry: { size: Mask; failure: GridFailure } | undefined;
  for (const size of masksToTry(request, { plans, shape, mostCells: GENERATOR_LIMITS.cells / count })) {
    const isChosenSize = chosen !== undefined && !firstTry;
    const outcome = makePuzzles(plans, request, size, isChosenSize, (fraction) =>
      onProgress?.({ size, fraction }),
    );
    if (!Array.isArray(outcome)) {
      firstTry ??= { size, failure: outcome };
    } else if (firstTry && request.size) {
      // The user's size is never changed silently. The larger one was tried only so that it can be suggested.
      return explainFailure(firstTry.failure, plans[0].typed, firstTry.size, {
        rows: size.rows,
        columns: size.columns,
      });
    } else {
      return {
        puzzles: outcome,
        notes: firstTry && chosen ? [...notes, noteEnlarged(chosen, size)] : notes,
      };
    }
  }
  if (!firstTry) throw new Error('There was no size to try.');
  return explainFailure(firstTry.failure, plans[0].typed, firstTry.size, undefined);
}

function* masksToTry(request: GeneratorRequest, requirements: SizeRequirements): Generator<Mask, void> {
  const size = sizeAskedFor(request);
  if (size) yield maskOf(request.shape, size);
  yield* size ? largerMasks(requirements, size) : comfortableMasks(requirements);
}

/** Makes all of the request's puzzles in one size, or returns the first failure. */
function makePuzzles(
  plans: readonly Plan[],
  request: GeneratorRequest,
  mask: Mask,
  isChosenSize: boolean,
  report: (fraction: number) => void,
): GeneratedPuzzle[] | GridFailure {
  const { count = plans.length, title, note, message } = request;
  const puzzles: GeneratedPuzzle[] = [];
  const onPlaced = (share: number): void => report((puzzles.length + share) / count);
  for (
    let seed = request.seed;
    puzzles.length < count;
    seed = seed < Number.MAX_SAFE_INTEGER ? seed + 1 : 0
  ) {
    const plan = plans[Math.floor((puzzles.length * plans.length) / count)];
    const grid = makeGrid(plan, mask, seed, { budget: stepBudget(plan, isChosenSize), onPlaced });
    if ('cause' in grid) return grid;
    const { words, clues, rules } = plan;
    puzzles.push({ grid, words, clues, rules, seed, title, note, message });
  }
  return puzzles;
}

/**
 * How many steps the search for one grid may take. A size that the user chose is worth a long search. A size that
 * we chose is not, because the next larger one will do as well.
 */
function stepBudget(plan: Plan, isChosenSize: boolean): number {
  const letters = letterCount(plan.strands);
  const shortSearch = 3_000_000 + letters * 2000;
  return isChosenSize ? shortSearch + Math.min(180_000_000, letters * 700_000) : shortSearch;
}

/** Refuses a request that no amount of searching could meet. */
function checkRequest(request: GeneratorRequest): Refusal | undefined {
  const reason = checkAmounts(request) ?? checkMessage(request.message ?? '');
  if (reason !== undefined) return { reason, misfits: [] };
  const misfits = request.words.filter(
    (word) => wordLength(word) === 0 || !wordLetters(word).every(isLetter),
  );
  if (misfits.length === 0) return undefined;
  const rule = 'A word has letters, and besides them only spaces and punctuation.';
  return { reason: `A grid can't hold ${nameWords(misfits)}. ${rule}`, misfits };
}

function checkAmounts(request: GeneratorRequest): string | undefined {
  const levels = levelsOf(request).length;
  const { words, count = levels } = request;
  const size = sizeAskedFor(request);
  if (words.length === 0) return 'The list has no words.';
  const letters = words.reduce((sum, word) => sum + wordLength(word), 0);
  if (letters > GENERATOR_LIMITS.letters) {
    return `The list has ${counted(letters, 'letter')}; the limit for making a puzzle is ${formatNumber(GENERATOR_LIMITS.letters)}.`;
  }
  if (!isPositiveWhole(count) || count > GENERATOR_LIMITS.count) {
    return `Expected from 1 to ${counted(GENERATOR_LIMITS.count, 'puzzle')}; found ${count}.`;
  }
  if (count < levels) return `Expected a puzzle for each of the ${levels} levels; the count is ${count}.`;
  if (!size) return undefined;
  if (!isPositiveWhole(size.rows) || !isPositiveWhole(size.columns)) {
    return `Expected at least one row and one column; found ${describeSize(size)}.`;
  }
  const cells = size.rows * size.columns * count;
  if (cells <= GENERATOR_LIMITS.cells) return undefined;
  return `${counted(count, 'puzzle')} of ${describeSize(size)} would have ${counted(cells, 'cell')}; the limit is ${formatNumber(GENERATOR_LIMITS.cells)}.`;
}

/**
 * Punctuation is dropped from a hidden message, but dropping a number would change its meaning, so that is refused.
 */
function checkMessage(message: string): string | undefined {
  const number = /\p{N}+/u.exec(message)?.[0];
  if (number !== undefined)
    return `A grid holds only letters, so spell out the ${shortened(number)} in the message.`;
  if (message.trim() === '' || characters(message).some(isLetter)) return undefined;
  return `The message "${shortened(message)}" has no letters to hide.`;
}

function isPositiveWhole(value: number): boolean {
  return Number.isInteger(value) && value > 0;
}
