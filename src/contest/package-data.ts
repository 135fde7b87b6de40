/** The test data of a judge's package: a sample that a person can follow, and secret files that are named for what they test. */
import { findBlockedWords } from '../core/blocked-words';
import type { Contest } from '../core/contest';
import { cellIndexesOf, comparePlacements, wraps, type Placement } from '../core/placement';
import type { Puzzle } from '../core/puzzle';
import { Random } from '../core/random';
import { writeContest } from '../format/layouts/contest/layout';
import { EdgeCaseSearch } from './data/edge-case-search';
import { cutToList, type BuiltPuzzle, type PuzzleBuilder } from './data/puzzle-builder';
import { clamp, reachableLimitsOf } from './data/reachable-limits';
import { targetedRecipes, buildFromRecipe, buildOrFallBack, RANDOM } from './data/recipes';
import { generatorEdgeCasesOf } from './edge-cases';
import { padded, puzzlesThatFit, usualPuzzleCount } from './test-data';

export interface PackageData {
  readonly sample: Puzzle[];
  /** Each is a valid input by itself, and no two are equal. Together they reach every bound and edge case. */
  readonly secret: { name: string; puzzles: Puzzle[] }[];
}

/** None of these words is a palindrome, or part of another. */
const SAMPLE_WORDS = (
  'GO UP OX WE BY IF CAT DOG SUN MAP OWL FIG JAM KEY BIRD FISH LAMP MOON TREE WIND ROCK SHIP ' +
  'APPLE RIVER CLOUD TIGER HOUSE PIANO LEMON BREAD GARDEN PLANET WINTER CASTLE ORANGE BRIDGE ' +
  'DOLPHIN RAINBOW LIBRARY VOLCANO JOURNEY MOUNTAIN ELEPHANT TREASURE HOSPITAL UMBRELLA ' +
  'BUTTERFLY CHOCOLATE TELESCOPE ADVENTURE LIGHTHOUSE STRAWBERRY PLAYGROUND WATERMELON'
).split(' ');
const SAMPLE_ATTEMPTS = 30;
const RANDOM_PUZZLES = 10;
/** A higher limit on the puzzles in a file is treated as no limit. */
const MOST_PUZZLES = 100_000;

export function packageData(contest: Contest, seed: number): PackageData {
  const random = new Random(seed);
  const sample = samplePuzzles(contest, random);
  const texts = new Set([writeContest(sample)]);
  const secret = secretFiles(contest, random, seed).filter(({ puzzles }) => {
    const text = writeContest(puzzles);
    return !texts.has(text) && texts.add(text);
  });
  return { sample, secret };
}

function secretFiles(contest: Contest, random: Random, seed: number): PackageData['secret'] {
  const { puzzles: bounds } = contest;
  const { small, roomy } = reachableLimitsOf(contest);
  const recipes = targetedRecipes(contest);
  const built: BuiltPuzzle[] = [];
  for (const recipe of recipes) built.push(buildOrFallBack(contest, recipe, random, built));
  const search = new EdgeCaseSearch(contest, generatorEdgeCasesOf(contest));
  const targeted = search.take(built);
  const named = [
    ...targeted.map((puzzle, index) => ({ name: recipes[index].name, puzzle })),
    ...Array.from(search.findMissed(seed), ({ puzzle, edgeCase }) => ({
      name: edgeCase.name.toLowerCase(),
      puzzle,
    })),
  ];

  const groups = new Map<string, BuiltPuzzle[]>();
  for (const { name, puzzle } of named) groups.set(name, [...(groups.get(name) ?? []), puzzle]);
  // A word is repeated only if both its puzzles are in one file.
  const repeated = repeatingPair(named.map(({ puzzle }) => puzzle));
  if (repeated && bounds.max > 1) groups.set('word-in-two-puzzles', repeated);
  const randomCount = clamp(Math.min(RANDOM_PUZZLES, Math.ceil(usualPuzzleCount(contest) / 2)), bounds);
  groups.set(
    RANDOM.name,
    Array.from({ length: randomCount }, () => cutToList(buildOrFallBack(contest, RANDOM, random, []))),
  );

  const files = [...groups].flatMap(([name, puzzles]) =>
    (puzzles.length > bounds.max ? puzzles.map((puzzle) => [puzzle]) : [puzzles]).map((part, index) => ({
      name: index === 0 ? name : `${name}-${index + 1}`,
      puzzles: padded(contest, part, random),
    })),
  );
  const letters = ({ puzzles }: { puzzles: readonly Puzzle[] }): number =>
    puzzles.reduce((sum, { grid, words }) => sum + grid.cells.length + words.join('').length, 0);
  files.sort((a, b) => letters(a) - letters(b));

  const wanted = bounds.max <= MOST_PUZZLES ? bounds.max : usualPuzzleCount(contest) * RANDOM_PUZZLES;
  const hasRoom = buildFromRecipe(contest, { ...RANDOM, size: small }, random, []) !== undefined;
  const most = clamp(Math.min(wanted, puzzlesThatFit(contest, hasRoom ? small : roomy)), bounds);
  if (most > bounds.min) files.push({ name: 'many-puzzles', puzzles: padded(contest, [], random, most) });
  return files;
}

/** Finds two puzzles that have the same word in different places, preferring small ones. */
function repeatingPair(puzzles: readonly BuiltPuzzle[]): BuiltPuzzle[] | undefined {
  const firstSeen = new Map<string, { puzzle: BuiltPuzzle; placement: Placement }>();
  for (const puzzle of puzzles.toSorted((a, b) => a.grid.cells.length - b.grid.cells.length)) {
    for (const [index, word] of puzzle.words.entries()) {
      const placement = puzzle.matches[index].placements.at(0);
      const first = firstSeen.get(word);
      if (first && placement && comparePlacements(first.placement, placement) !== 0)
        return [first.puzzle, puzzle];
      if (!first && placement) firstSeen.set(word, { puzzle, placement });
    }
  }
  return undefined;
}

/** The sample has two puzzles if the rules allow, so that it shows what separates their answers. */
function samplePuzzles(contest: Contest, random: Random): Puzzle[] {
  const { rows, columns, wordLength } = reachableLimitsOf(contest);
  const side = Math.min(wordLength.min, SAMPLE_WORDS[SAMPLE_WORDS.length - 1].length);
  const built: BuiltPuzzle[] = [];
  for (const extra of [2, 1].slice(0, contest.puzzles.max)) {
    const height = Math.max(side, 3) + extra;
    const size = { rows: clamp(height, rows), columns: clamp(height + extra, columns) };
    const recipe = { name: 'sample', size, steps: [realWords(extra === 2 ? 4 : 2)] };
    const tries = size.rows * size.columns > 1000 ? 1 : SAMPLE_ATTEMPTS;
    const attempts = Array.from(
      { length: tries },
      () => buildFromRecipe(contest, recipe, random, built, 0) ?? [],
    ).flat();
    const realCount = ({ words }: BuiltPuzzle): number =>
      words.filter((word) => SAMPLE_WORDS.includes(word)).length;
    // The sample is printed in the statement, so its random letters should spell nothing rude.
    const [best = buildOrFallBack(contest, recipe, random, built)] = attempts
      .filter((builder) => tries === 1 || findBlockedWords(builder).length === 0)
      .sort((a, b) => realCount(b) - realCount(a));
    built.push(cutToList(best));
  }
  return padded(contest, built, random);
}

/**
 * A recipe step that plants real words in different directions. Where the rules allow, some wrap, one is there twice and one
 * is absent.
 */
function realWords(count: number): (builder: PuzzleBuilder) => void {
  return (builder) => {
    const { contest, random, size, earlier } = builder;
    const shortest = builder.lengthNear(3);
    const fits = (word: string): boolean =>
      word.length >= shortest &&
      word.length <= Math.min(builder.roomFor(contest.directions), Math.max(shortest + 1, size.rows)) &&
      !earlier.some(({ words }) => words.includes(word));
    const words = random.shuffled(SAMPLE_WORDS.filter(fits));
    const isFirst = earlier.length === 0;
    const absent = isFirst && contest.absentWords && contest.words.max > 1 ? words.splice(0, 1) : [];
    const directions = random.shuffled(contest.directions);
    const listed = clamp(count + absent.length, contest.words) - absent.length;
    for (const [index, word] of words.slice(0, listed).entries()) {
      const mustWrap = contest.wrap && index % 2 === 0;
      const isClear = (path: Placement): boolean =>
        wraps(size, path) === mustWrap && new Set(cellIndexesOf(size, path)).size === path.length;
      const placement =
        builder.plant(word, [directions[index % directions.length]], isClear) ??
        builder.plant(word, directions);
      if (!placement) continue;
      if (isFirst && index === 0 && contest.severalPlacements)
        builder.plant(word, directions, (path) => comparePlacements(path, placement) !== 0);
      builder.required.push(word);
    }
    builder.optional.push(...absent);
    builder.listSize = { min: clamp(1, contest.words), max: clamp(count + absent.length, contest.words) };
  };
}
