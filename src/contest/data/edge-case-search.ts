/**
 * Gets every edge case into the test data, even where the rules leave little room. It is a greedy set cover.
 *
 * A recipe only aims at edge cases, so each puzzle that it builds is measured. If its list is too long, it keeps the words
 * that cover something new. For the edge cases that are still missed, a round of puzzles is built from simple recipes, and
 * the one that covers most is added, again and again. With `"words": [1, 2]`, say, a puzzle may offer words that wrap in all
 * four directions. It keeps those that wrap right and down, and a later puzzle takes left and up.
 *
 * The last rounds have fixed seeds, and coverage uses the same puzzles to decide whether the rules allow an edge case at
 * all. So coverage never asks for a case that the generator can't make.
 */
import type { Contest } from '../../core/contest';
import { Random } from '../../core/random';
import type { EdgeCase } from '../edge-cases';
import { answeredPuzzles, type AnsweredPuzzle, type AnsweredWord } from '../word-tests';
import { longList } from './bounds';
import { cutToList, type BuiltPuzzle } from './puzzle-builder';
import { isLarge, reachableLimitsOf } from './reachable-limits';
import { targetedRecipes, buildFromRecipe, RANDOM, simpleRecipes } from './recipes';

/** The seeds of the rounds that are the same whatever seed the user gives. */
const FIXED_SEEDS = [0, 1, 2];

/** Collects valid puzzles, and keeps track of the edge cases that they still miss. */
export class EdgeCaseSearch {
  private readonly puzzles: BuiltPuzzle[] = [];

  constructor(
    private readonly contest: Contest,
    private missed: readonly EdgeCase[],
  ) {}

  /**
   * Adds these puzzles, and returns them with their lists cut. Small grids go first, so that little is left to test large
   * ones for.
   */
  take(built: readonly BuiltPuzzle[]): BuiltPuzzle[] {
    const bySize = built.toSorted((a, b) => a.grid.cells.length - b.grid.cells.length);
    const taken = new Map(bySize.map((puzzle) => [puzzle, this.add(puzzle).puzzle]));
    return built.map((puzzle) => taken.get(puzzle) ?? puzzle);
  }

  /**
   * Adds the targeted puzzles, and more for the edge cases that they miss. If that makes more than `most`, it drops those
   * that cover the least that no other puzzle covers.
   */
  takeBest(targeted: readonly BuiltPuzzle[], most: number, seed: number): BuiltPuzzle[] {
    const edgeCases = this.missed;
    const puzzles = [...this.take(targeted), ...Array.from(this.findMissed(seed), ({ puzzle }) => puzzle)];
    if (puzzles.length <= most) return puzzles;
    const offers = puzzles.map((puzzle) => {
      const others = puzzles.filter((other) => other !== puzzle);
      return { puzzle, edgeCases: coveredBy(puzzle, worthTesting(puzzle, edgeCases), others) };
    });
    while (offers.length > most) {
      const all = offers.flatMap((offer) => offer.edgeCases);
      const isRare = (edgeCase: EdgeCase): boolean =>
        all.filter((other) => other === edgeCase).length <= (edgeCase.isPair ? 2 : 1);
      // Losing a size costs more than any number of other edge cases, and losing another limit costs as much as three.
      const losses = offers.map((offer) =>
        offer.edgeCases
          .filter(isRare)
          .reduce((sum, { isBound, test }) => sum + (isBound ? (test ? 3 : edgeCases.length) : 1), 0),
      );
      offers.splice(losses.lastIndexOf(Math.min(...losses)), 1);
    }
    return offers.map(({ puzzle }) => puzzle);
  }

  /** Builds puzzles for the edge cases that are still missed, and yields each with the first edge case that it adds. */
  *findMissed(seed: number): Generator<{ readonly puzzle: BuiltPuzzle; readonly edgeCase: EdgeCase }> {
    for (const roundSeed of [Math.abs(seed) + FIXED_SEEDS.length, ...FIXED_SEEDS]) {
      if (this.missed.length === 0) return;
      let offers = Array.from(buildRound(this.contest, roundSeed, this.puzzles), (built) => ({
        built,
        edgeCases: coveredBy(built, this.missed, this.puzzles),
      }));
      while ((offers = offers.filter(({ edgeCases }) => edgeCases.length > 0)).length > 0) {
        const best = offers.reduce((a, b) => (b.edgeCases.length > a.edgeCases.length ? b : a));
        const { puzzle, covered } = this.add(best.built, true);
        if (covered.length > 0) yield { puzzle, edgeCase: covered[0] };
        else best.edgeCases = [];
        offers = offers.map(({ built, edgeCases }) => ({
          built,
          edgeCases: edgeCases.filter((edgeCase) => !covered.includes(edgeCase)),
        }));
      }
    }
  }

  private add(built: BuiltPuzzle, onlyIfUseful = false): { puzzle: BuiltPuzzle; covered: EdgeCase[] } {
    const puzzle = trimmed(built, this.missed, this.puzzles);
    const edgeCases = puzzle === built ? worthTesting(built, this.missed) : this.missed;
    const covered = coveredBy(puzzle, edgeCases, this.puzzles);
    this.missed = this.missed.filter((edgeCase) => !covered.includes(edgeCase));
    if (covered.length > 0 || !onlyIfUseful) this.puzzles.push(puzzle);
    return { puzzle, covered };
  }
}

/**
 * A valid example of each edge case that the rules allow: one puzzle, or two for a repeated word. The seeds are fixed, so
 * whatever coverage reports as missed, `--edge-case` can make.
 */
export function findExamples(contest: Contest, edgeCases: readonly EdgeCase[]): Map<EdgeCase, BuiltPuzzle[]> {
  const examples = new Map<EdgeCase, BuiltPuzzle[]>();
  if (edgeCases.length === 0) return examples;
  const first = buildFromRecipe(
    contest,
    { ...RANDOM, size: reachableLimitsOf(contest).roomy },
    new Random(1),
    [],
  );
  const earlier = first ? [cutToList(first)] : [];
  for (const built of fixedSeedPuzzles(contest, earlier)) {
    const unseen = edgeCases.filter((edgeCase) => !examples.has(edgeCase));
    for (const edgeCase of coveredBy(built, unseen, earlier)) {
      const puzzle = trimmed(built, [edgeCase], earlier);
      if (puzzle === built || edgeCase.isCoveredBy(answered(puzzle, earlier)))
        examples.set(edgeCase, edgeCase.isPair ? [...earlier, puzzle] : [puzzle]);
    }
    if (examples.size === edgeCases.length) break;
  }
  return examples;
}

/** Answers the puzzle as if it came after the earlier ones in a file, so that its repeated words are known. */
function answered(built: BuiltPuzzle, earlier: readonly BuiltPuzzle[]): AnsweredPuzzle {
  const words = new Set(built.words);
  const sharing = earlier.filter((puzzle) => puzzle.words.some((word) => words.has(word)));
  const puzzles = [...answeredPuzzles([...sharing, built].map((puzzle) => ({ ...puzzle, number: 1 })))];
  return puzzles[puzzles.length - 1];
}

/** The edge cases that the puzzle covers, or could if the right words of a list that is too long were kept. */
function coveredBy(
  built: BuiltPuzzle,
  edgeCases: readonly EdgeCase[],
  earlier: readonly BuiltPuzzle[],
): EdgeCase[] {
  if (edgeCases.length === 0) return [];
  const puzzle = answered(built, earlier);
  const listed = { ...puzzle, answers: puzzle.answers.slice(0, built.listSize) };
  return edgeCases.filter(({ test, isCoveredBy }) => isCoveredBy(test ? puzzle : listed));
}

/** A large grid is tested only for the limits. Most other tests search it again, which would take longer than all the rest. */
function worthTesting({ grid }: BuiltPuzzle, edgeCases: readonly EdgeCase[]): readonly EdgeCase[] {
  return isLarge(grid) ? edgeCases.filter(({ isBound }) => isBound) : edgeCases;
}

/** Cuts the list to its allowed length, keeping the words that cover the earliest of the edge cases. */
function trimmed(
  built: BuiltPuzzle,
  edgeCases: readonly EdgeCase[],
  earlier: readonly BuiltPuzzle[],
): BuiltPuzzle {
  if (built.words.length <= built.listSize) return built;
  const puzzle = answered(built, earlier);
  const kept = new Set<AnsweredWord>();
  const keep = (answers: readonly AnsweredWord[]): void => {
    const added = answers.filter((answer) => !kept.has(answer));
    if (kept.size + added.length <= built.listSize) for (const answer of added) kept.add(answer);
  };
  for (const edgeCase of edgeCases) if (kept.size < built.listSize) keep(wordsFor(edgeCase, puzzle, kept));
  for (const answer of puzzle.answers) keep([answer]);
  const isKept = (_: unknown, index: number): boolean => kept.has(puzzle.answers[index]);
  return { ...built, words: built.words.filter(isKept), matches: built.matches.filter(isKept) };
}

/**
 * Finds a word that covers the edge case, preferring one that is kept. If it takes two words, such as a prefix, both are
 * returned.
 */
function wordsFor(
  { test, isCoveredBy }: EdgeCase,
  puzzle: AnsweredPuzzle,
  kept: ReadonlySet<AnsweredWord>,
): AnsweredWord[] {
  const covering = test ? puzzle.answers.filter(test(puzzle)) : [];
  const answer = covering.find((word) => kept.has(word)) ?? covering.at(0);
  if (!answer) return [];
  if (isCoveredBy({ ...puzzle, answers: [answer] })) return [answer];
  const partner = puzzle.answers.find((other) => isCoveredBy({ ...puzzle, answers: [answer, other] }));
  return partner ? [answer, partner] : [];
}

/** Builds one puzzle from each simple recipe. Each has its own random generator, so it doesn't depend on those before it. */
function* buildRound(
  contest: Contest,
  seed: number,
  earlier: readonly BuiltPuzzle[],
): Generator<BuiltPuzzle> {
  const seeds = new Random(seed);
  for (const recipe of simpleRecipes(contest)) {
    const built = buildFromRecipe(contest, recipe, new Random(seeds.below(2 ** 32)), earlier, 0);
    if (built) yield built;
  }
}

/** Builds the rounds with fixed seeds, and then the targeted recipes that are too large for a round. */
function* fixedSeedPuzzles(contest: Contest, earlier: readonly BuiltPuzzle[]): Generator<BuiltPuzzle> {
  for (const seed of FIXED_SEEDS) yield* buildRound(contest, seed, earlier);
  for (const recipe of targetedRecipes(contest)) {
    const { size = reachableLimitsOf(contest).roomy, steps, name } = recipe;
    const isLeftOut = (isLarge(size) && name !== 'edge-cases') || steps.includes(longList);
    const built = isLeftOut && buildFromRecipe(contest, recipe, new Random(0), earlier, 0);
    if (built) yield built;
  }
}
