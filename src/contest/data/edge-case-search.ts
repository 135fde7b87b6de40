/**
 * Gets edge cases into data where the rules leave little room. Recipes only aim at traps, so what they draw is measured:
 * a list that is too long keeps the words that cover something new, and for a trap that is still missed, simple recipes are
 * drawn until one covers it. With `"words": [1, 2]`, say, the largest grid keeps a word that wraps right and one that wraps down,
 * and later puzzles take the other directions.
 *
 * The last of those draws have fixed seeds, and coverage asks the same draws whether the rules allow a trap at all.
 * So coverage never asks for a case that the generator can't make.
 */
import type { Contest } from '../../core/contest';
import { Random } from '../../core/random';
import type { Trap } from '../edge-cases';
import { answeredPuzzles, type AnsweredPuzzle, type AnsweredWord } from '../word-tests';
import { longList } from './bounds';
import { cutToList, type Drawn } from './puzzle-builder';
import { isLarge, reachOf } from './reach';
import { aimedRecipes, follow, RANDOM, simpleRecipes } from './recipes';

/** Of the rounds of draws that are the same for everyone. */
const FIXED_SEEDS = [0, 1, 2];

/** The puzzle as the last of a file, so that its repeated words are known. */
function answered(drawn: Drawn, earlier: readonly Drawn[]): AnsweredPuzzle {
  const words = new Set(drawn.words);
  const sharing = earlier.filter((puzzle) => puzzle.words.some((word) => words.has(word)));
  const puzzles = [...answeredPuzzles([...sharing, drawn].map((puzzle) => ({ ...puzzle, number: 1 })))];
  return puzzles[puzzles.length - 1];
}

/** The traps that the puzzle covers, or could if the right words of a list that is too long were kept. */
function coveredBy(drawn: Drawn, traps: readonly Trap[], earlier: readonly Drawn[]): Trap[] {
  if (traps.length === 0) return [];
  const puzzle = answered(drawn, earlier);
  const listed = { ...puzzle, answers: puzzle.answers.slice(0, drawn.listSize) };
  return traps.filter(({ test, isCoveredBy }) => isCoveredBy(test ? puzzle : listed));
}

/** Most other tests search the grid again, which for a large one takes longer than all the rest of the data. */
function worthTesting({ grid }: Drawn, traps: readonly Trap[]): readonly Trap[] {
  return isLarge(grid) ? traps.filter(({ isBound }) => isBound) : traps;
}

/** A word that covers the trap, with the other word of the pair if it takes two. */
function wordsFor(
  { test, isCoveredBy }: Trap,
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

/** Cuts the list to its allowed length, keeping the words that cover the earliest of the traps. */
function trimmed(drawn: Drawn, traps: readonly Trap[], earlier: readonly Drawn[]): Drawn {
  if (drawn.words.length <= drawn.listSize) return drawn;
  const puzzle = answered(drawn, earlier);
  const kept = new Set<AnsweredWord>();
  const keep = (answers: readonly AnsweredWord[]): void => {
    const added = answers.filter((answer) => !kept.has(answer));
    if (kept.size + added.length <= drawn.listSize) for (const answer of added) kept.add(answer);
  };
  for (const trap of traps) if (kept.size < drawn.listSize) keep(wordsFor(trap, puzzle, kept));
  for (const answer of puzzle.answers) keep([answer]);
  const isKept = (_: unknown, index: number): boolean => kept.has(puzzle.answers[index]);
  return { ...drawn, words: drawn.words.filter(isKept), matches: drawn.matches.filter(isKept) };
}

/** One draw of each simple recipe. Each has its own generator, so a draw is the same whatever was drawn before it. */
function* drawRound(contest: Contest, seed: number, earlier: readonly Drawn[]): Generator<Drawn> {
  const seeds = new Random(seed);
  for (const recipe of simpleRecipes(contest)) {
    const drawn = follow(contest, recipe, new Random(seeds.below(2 ** 32)), earlier, 0);
    if (drawn) yield drawn;
  }
}

/** The fixed rounds, and then the aimed recipes that are too large for a round. */
function* fixedDraws(contest: Contest, earlier: readonly Drawn[]): Generator<Drawn> {
  for (const seed of FIXED_SEEDS) yield* drawRound(contest, seed, earlier);
  for (const recipe of aimedRecipes(contest)) {
    const { size = reachOf(contest).roomy, steps, name } = recipe;
    const isLeftOut = (isLarge(size) && name !== 'edge-cases') || steps.includes(longList);
    const drawn = isLeftOut && follow(contest, recipe, new Random(0), earlier, 0);
    if (drawn) yield drawn;
  }
}

/** Those of the traps that some valid input is known to cover. */
export function possibleTraps(contest: Contest, traps: readonly Trap[]): Trap[] {
  if (traps.length === 0) return [];
  const first = follow(contest, { ...RANDOM, size: reachOf(contest).roomy }, new Random(1), []);
  const earlier = first ? [cutToList(first)] : [];
  let unseen = traps;
  for (const drawn of fixedDraws(contest, earlier)) {
    const covered = coveredBy(drawn, unseen, earlier).filter(
      (trap) =>
        drawn.words.length <= drawn.listSize ||
        trap.isCoveredBy(answered(trimmed(drawn, [trap], earlier), earlier)),
    );
    unseen = unseen.filter((trap) => !covered.includes(trap));
    if (unseen.length === 0) break;
  }
  return traps.filter((trap) => !unseen.includes(trap));
}

/** Gathers valid puzzles, and knows which traps they still miss. */
export class TrapHunt {
  private readonly puzzles: Drawn[] = [];

  constructor(
    private readonly contest: Contest,
    private missed: readonly Trap[],
  ) {}

  /** Cuts each list to its allowed length. Small grids go first, so that few traps are left to test the large ones for. */
  take(drawn: readonly Drawn[]): Drawn[] {
    const bySize = drawn.toSorted((a, b) => a.grid.cells.length - b.grid.cells.length);
    const taken = new Map(bySize.map((puzzle) => [puzzle, this.add(puzzle).puzzle]));
    return drawn.map((puzzle) => taken.get(puzzle) ?? puzzle);
  }

  /** The aimed puzzles and those for the traps that they miss. If that is too many, those that cover least of their own are left out. */
  takeBest(aimed: readonly Drawn[], most: number, seed: number): Drawn[] {
    const traps = this.missed;
    const puzzles = [...this.take(aimed), ...Array.from(this.findMissed(seed), ({ puzzle }) => puzzle)];
    if (puzzles.length <= most) return puzzles;
    const offers = puzzles.map((puzzle) => {
      const others = puzzles.filter((other) => other !== puzzle);
      return { puzzle, traps: coveredBy(puzzle, worthTesting(puzzle, traps), others) };
    });
    while (offers.length > most) {
      const all = offers.flatMap((offer) => offer.traps);
      const isRare = (trap: Trap): boolean =>
        all.filter((other) => other === trap).length <= (trap.isPair ? 2 : 1);
      // A size matters more than any number of other edge cases, and another bound more than a few.
      const losses = offers.map((offer) =>
        offer.traps
          .filter(isRare)
          .reduce((sum, { isBound, test }) => sum + (isBound ? (test ? 3 : traps.length) : 1), 0),
      );
      offers.splice(losses.lastIndexOf(Math.min(...losses)), 1);
    }
    return offers.map(({ puzzle }) => puzzle);
  }

  /** Puzzles for the traps that are still missed, each with the first trap that it adds. They are drawn only as they are asked for. */
  *findMissed(seed: number): Generator<{ readonly puzzle: Drawn; readonly trap: Trap }> {
    for (const roundSeed of [Math.abs(seed) + FIXED_SEEDS.length, ...FIXED_SEEDS]) {
      if (this.missed.length === 0) return;
      let offers = Array.from(drawRound(this.contest, roundSeed, this.puzzles), (drawn) => ({
        drawn,
        traps: coveredBy(drawn, this.missed, this.puzzles),
      }));
      while ((offers = offers.filter(({ traps }) => traps.length > 0)).length > 0) {
        const best = offers.reduce((a, b) => (b.traps.length > a.traps.length ? b : a));
        const { puzzle, covered } = this.add(best.drawn, true);
        if (covered.length > 0) yield { puzzle, trap: covered[0] };
        else best.traps = [];
        offers = offers.map(({ drawn, traps }) => ({
          drawn,
          traps: traps.filter((trap) => !covered.includes(trap)),
        }));
      }
    }
  }

  private add(drawn: Drawn, onlyIfUseful = false): { puzzle: Drawn; covered: Trap[] } {
    const puzzle = trimmed(drawn, this.missed, this.puzzles);
    const traps = puzzle === drawn ? worthTesting(drawn, this.missed) : this.missed;
    const covered = coveredBy(puzzle, traps, this.puzzles);
    this.missed = this.missed.filter((trap) => !covered.includes(trap));
    if (covered.length > 0 || !onlyIfUseful) this.puzzles.push(puzzle);
    return { puzzle, covered };
  }
}
