/**
 * Chooses the recipes for a contest's test data, and builds puzzles from them. A recipe is a grid size and a list of steps,
 * each of which proposes words to a `PuzzleBuilder`. Most of the steps are in `bounds.ts` and `decoys.ts`.
 */
import type { Contest } from '../../core/contest';
import { DIRECTIONS, isDiagonal } from '../../core/direction';
import type { GridSize } from '../../core/grid';
import { comparePlacements, wrapIndex, type Placement } from '../../core/placement';
import type { Random } from '../../core/random';
import { UserError } from '../../core/user-error';
import { counted } from '../../core/wording';
import { generatorEdgeCasesOf } from '../edge-cases';
import {
  anyWords,
  corners,
  edges,
  longList,
  relatives,
  shortestWord,
  shortList,
  shortWords,
  worstLaps,
} from './bounds';
import {
  falseCopies,
  falseStarts,
  lastLetterDecoys,
  linesThatDifferLate,
  nearMisses,
  overlongCopies,
  rivalPlacements,
  twinLines,
} from './decoys';
import { PuzzleBuilder, type BuiltPuzzle } from './puzzle-builder';
import { clamp, isLarge, reachableLimitsOf } from './reachable-limits';

type RecipeStep = (builder: PuzzleBuilder) => void;

export interface Recipe {
  /** What it tests. A judge's package names a file for it. */
  readonly name: string;
  /** The default is a random size between the smallest and the `roomy` one. */
  readonly size?: GridSize;
  readonly steps: readonly RecipeStep[];
}

/** A recipe is retried until this many words have failed to fit, or this many cells and letters have been generated. */
const EFFORT = { faults: 60, letters: 300_000 };
/** One unlucky row can lose many words, so an attempt's lost words count as at most this many faults. */
const FAULTS_OF_LOST_WORDS = 4;
const DIAGONALS = DIRECTIONS.filter(isDiagonal);
/** A list longer than this is slow to build, so it is not built again for missed edge cases, nor copied whole. */
const MANY_WORDS = 1000;
const MOST_LARGE_PUZZLES = 30;

export const RANDOM: Recipe = { name: 'random', steps: [anyWords] };
export const ONE_WORD: Recipe = { name: 'one-word', steps: [oneWord] };
export const FEW_LETTERS: Recipe = { name: 'few-letters', steps: [fewLetters, anyWords] };

/** Recipes that each target some kinds of bug. The most important come first, since a contest may allow few puzzles in a file. */
export function targetedRecipes(contest: Contest): Recipe[] {
  const { smallest, roomy, largest, longest, tall, wide, hasListBound } = reachableLimitsOf(contest);
  const usual = [
    ...stepsOfRules(contest),
    falseCopies,
    lastLetterDecoys,
    shortestWord,
    edges,
    corners,
    worstLaps,
    relatives,
  ];
  const everything = [...usual, falseStarts(DIRECTIONS), twinLines(['R', 'L']), twinLines(['D', 'U'])];
  const sized: Recipe[] = [
    { name: 'largest-grid', size: largest, steps: [...(isLarge(largest) ? everything : usual), longList] },
    { name: 'smallest-grid', size: smallest, steps: [wordOfFirstPuzzle, worstLaps, anyWords] },
    { name: 'wide-grid', size: wide, steps: [linesThatDifferLate, worstLaps] },
    { name: 'tall-grid', size: tall, steps: [linesThatDifferLate, worstLaps] },
    { name: 'longest-word', size: longest, steps: [worstLaps] },
  ];
  const bounds = [
    ...sized.filter(({ size }, index) => sized.findIndex((other) => sameSize(other.size, size)) === index),
    ...onlyIf(hasListBound && contest.words.min < contest.words.max, {
      name: 'fewest-words',
      steps: [shortList, anyWords],
    }),
  ];
  if (!isLarge(roomy)) return [...bounds, ...roomyRecipes(contest)];

  // Every grid is large and slow to build, so add more only if one list is too short for all the edge cases.
  const more = Math.min(
    MOST_LARGE_PUZZLES,
    Math.floor(generatorEdgeCasesOf(contest).length / Math.max(1, contest.words.max)),
  );
  return [
    ...bounds,
    { name: 'shortest-word', size: roomy, steps: [sparse, shortestWord] },
    ...onlyIf(contest.puzzles.max > 1, { name: 'repeated-words', steps: [wordOfFirstPuzzle, anyWords] }),
    ...Array.from({ length: more }, () => ({ name: 'edge-cases', size: roomy, steps: everything })),
  ];
}

/** Recipes with one theme each, for a contest that allows grids of a modest size. */
function roomyRecipes(contest: Contest): Recipe[] {
  const { rows, columns, roomy } = reachableLimitsOf(contest);
  const { wrap, laps, absentWords, severalPlacements, directions } = contest;
  const lapsFreely = wrap && laps !== false;
  const near = (size: GridSize): GridSize => ({
    rows: clamp(size.rows, rows),
    columns: clamp(size.columns, columns),
  });
  const hasAxis = (axis: readonly string[]): boolean =>
    directions.some((direction) => axis.includes(direction));
  return [
    ...onlyIf(!lapsFreely, { name: 'false-wraps', size: roomy, steps: [overlongCopies] }),
    ...onlyIf(absentWords, { name: 'absent-words', size: roomy, steps: [nearMisses, falseCopies] }),
    ...onlyIf(severalPlacements, { name: 'several-placements', size: roomy, steps: [rivalPlacements] }),
    // Lines agree for longest when their lengths share no factor.
    ...onlyIf(
      lapsFreely,
      {
        name: 'late-decoys',
        size: near({ ...roomy, rows: roomy.rows - 1 }),
        steps: [linesThatDifferLate, anyWords],
      },
      {
        name: 'late-decoys',
        size: near({ ...roomy, columns: roomy.columns - 1 }),
        steps: [linesThatDifferLate],
      },
    ),
    ...onlyIf(hasAxis(['R', 'L']), {
      name: 'false-starts',
      size: roomy,
      steps: [twinLines(['R', 'L']), falseStarts(['R', 'L']), wordOfFirstPuzzle],
    }),
    ...onlyIf(hasAxis(['D', 'U']), {
      name: 'false-starts',
      size: roomy,
      steps: [twinLines(['D', 'U']), falseStarts(['D', 'U']), relatives],
    }),
    { name: 'repeated-words', size: roomy, steps: [previousPuzzleMoved] },
    ...onlyIf(hasAxis(DIAGONALS), {
      name: 'diagonals',
      size: roomy,
      steps: [falseStarts(DIAGONALS), corners, edges],
    }),
    { name: 'few-letters', steps: [fewLetters, anyWords, anyWords, anyWords] },
    // This puzzle is small, so it is sorted near the top of the file, where people look.
    { name: 'short-words', size: near({ rows: 4, columns: 5 }), steps: [shortWords] },
  ];
}

/**
 * Recipes for the edge cases that are still missed: the targeted ones again, and ones that do one thing each and so have
 * more room. Large grids are left out.
 */
export function simpleRecipes(contest: Contest): Recipe[] {
  const { rows, columns, small, roomy, longest, longList: mostWords } = reachableLimitsOf(contest);
  const lines = [rows.min, small.rows, roomy.rows].flatMap((height) =>
    [columns.min, small.columns, roomy.columns].map((width) => ({ rows: height, columns: width })),
  );
  const sizes = [...lines, { ...small, rows: rows.max }, { ...small, columns: columns.max }, longest];
  const distinctSizes = sizes.filter(
    (size, index) => sizes.findIndex((other) => sameSize(other, size)) === index,
  );
  const side = Math.max(rows.min, columns.min);
  const square = { rows: clamp(side, rows), columns: clamp(side, columns) };
  const steps: RecipeStep[][] = [
    [corners, edges, relatives],
    [falseCopies],
    [lastLetterDecoys],
    [linesThatDifferLate],
    [twinLines(['R', 'L']), twinLines(['D', 'U'])],
    [falseStarts(DIRECTIONS)],
    [fewLetters, anyWords, relatives],
    [wordOfFirstPuzzle],
    [sparse, shortestWord, shortWords],
    ...stepsOfRules(contest).map((step) => [step]),
  ];
  return [
    ...targetedRecipes(contest).filter(({ steps }) => mostWords <= MANY_WORDS || !steps.includes(longList)),
    ...steps.flatMap((each) => [{ size: roomy, steps: each }, { steps: each }]),
    ...distinctSizes.map((size) => ({ size, steps: [worstLaps, anyWords] })),
    // Only a short line can be lapped, and a diagonal is shortest in a square.
    ...onlyIf(contest.laps === false, square, ...lines).map((size) => ({ size, steps: [overlongCopies] })),
    { size: roomy, steps: [shortList, anyWords] },
  ]
    .map((recipe): Recipe => ({ name: 'edge-cases', ...recipe }))
    .filter(({ size = roomy }) => !isLarge(size));
}

/**
 * Builds puzzles from the recipe until one lists every required word. After too many attempts, it settles for the words that
 * fit. It returns `undefined` if even that list is too short, as when the grid is too small for any word.
 */
export function buildFromRecipe(
  contest: Contest,
  recipe: Recipe,
  random: Random,
  earlier: readonly BuiltPuzzle[],
  faultsAllowed = EFFORT.faults,
): BuiltPuzzle | undefined {
  const { smallest, roomy } = reachableLimitsOf(contest);
  let letters = 0;
  for (let faults = 0; ;) {
    const size = recipe.size ?? {
      rows: random.between(smallest.rows, roomy.rows),
      columns: random.between(smallest.columns, roomy.columns),
    };
    const builder = new PuzzleBuilder(contest, random, size, earlier);
    for (const step of recipe.steps) step(builder);
    const cost = size.rows * size.columns + builder.listSize.min * builder.lengthNear(4);
    letters += cost;
    faults += builder.unplanted;
    const isLast = faults >= faultsAllowed || letters + cost > EFFORT.letters;
    if (builder.unplanted > 0 && !isLast) continue;
    if (builder.required.length + builder.optional.length === 0 || (isLast && faultsAllowed > 0))
      anyWords(builder);

    const { lost, ...built } = builder.finish(isLast);
    letters += built.words.reduce((sum, { length }) => sum + length, 0);
    if (built.words.length >= contest.words.min && (lost === 0 || isLast)) {
      const order = random.shuffled([...built.words.keys()]);
      return {
        ...built,
        words: order.map((at) => built.words[at]),
        matches: order.map((at) => built.matches[at]),
      };
    }
    if (isLast) return undefined;
    faults +=
      built.words.length < contest.words.min ? FAULTS_OF_LOST_WORDS : Math.min(lost, FAULTS_OF_LOST_WORDS);
  }
}

/** Builds from the recipe if that is possible, and otherwise builds any puzzle that the rules allow. */
export function buildOrFallBack(
  contest: Contest,
  recipe: Recipe,
  random: Random,
  earlier: readonly BuiltPuzzle[],
  chosenSize?: GridSize,
): BuiltPuzzle {
  const { roomy, largest, longest, smallest } = reachableLimitsOf(contest);
  const sizes = chosenSize ? [chosenSize] : [roomy, longest, largest, smallest];
  const plainer = sizes.flatMap((size) =>
    [[anyWords], [sparse]].map((steps) => ({ ...recipe, size, steps })),
  );
  for (const each of [{ ...recipe, size: chosenSize ?? recipe.size }, ...plainer]) {
    const built = buildFromRecipe(contest, each, random, earlier);
    if (built) return built;
  }
  const grids = chosenSize ? 'no grid of that size' : 'no grid';
  throw new UserError(
    `Found ${grids} with ${counted(contest.words.min, 'word')} that the rules allow. ` +
      'Lower the least of "words", widen "wordLength", "rows" or "columns", or allow "severalPlacements".',
  );
}

/** The steps that the rules call for, beyond those that every contest has. */
function stepsOfRules({ wrap, laps, absentWords, severalPlacements }: Contest): RecipeStep[] {
  return [
    ...onlyIf(!wrap || laps === false, overlongCopies),
    ...onlyIf(absentWords, nearMisses),
    ...onlyIf(severalPlacements, rivalPlacements),
  ];
}

function onlyIf<T>(applies: boolean, ...items: T[]): T[] {
  return applies ? items : [];
}

function sameSize(a?: GridSize, b?: GridSize): boolean {
  return a?.rows === b?.rows && a?.columns === b?.columns;
}

/** With few letters, false starts are everywhere. */
function fewLetters(builder: PuzzleBuilder): void {
  builder.alphabet = Array.from(builder.differentLetters(builder.random.between(2, 4)));
}

/** Lists one word, or as near to one as the contest allows. */
function oneWord(builder: PuzzleBuilder): void {
  const { contest, random } = builder;
  builder.listSize = { min: clamp(1, contest.words), max: clamp(1, contest.words) };
  builder.optional.push({
    ...builder.anyCell(),
    direction: random.pick(contest.directions),
    length: builder.lengthNear(4),
  });
}

function sparse(builder: PuzzleBuilder): void {
  builder.isSparse = true;
}

/** Plants a word of an earlier puzzle in a new place, to catch a solution that keeps answers between puzzles. */
function wordOfFirstPuzzle(builder: PuzzleBuilder): void {
  const first = builder.earlier.find(({ matches }) => matches.some(({ count }) => count > 0));
  if (!first) return;
  const found = first.words.filter((_, index) => first.matches[index].count > 0);
  const shortest = found.reduce((least, { length }) => Math.min(least, length), Infinity);
  const short = found.filter(({ length }) => length === shortest);
  // A word with a repeated letter could read both ways round a short line, and so not be unique.
  const fitting = short.filter((word) => new Set(word).size === shortest);
  const word = builder.random.pick(fitting.length > 0 ? fitting : short);
  const [before] = first.matches[first.words.indexOf(word)].placements;
  const isElsewhere = (path: Placement): boolean => comparePlacements(path, before) !== 0;
  if (builder.plant(word, builder.contest.directions, isElsewhere)) builder.required.push(word);
}

/** Copies the previous grid, shifted and perhaps turned round, so that its words move or vanish. Half of them are listed again. */
function previousPuzzleMoved(builder: PuzzleBuilder): void {
  const { contest, size, earlier } = builder;
  const previous = earlier.at(-1);
  if (previous?.grid.rows !== size.rows || previous.grid.columns !== size.columns) return;
  const { rows, columns, cells } = previous.grid;
  const shift = builder.anyCell();
  const turn = contest.directions.every((direction) => builder.isReversible(direction)) ? -1 : 1;
  const moved = (index: number): number =>
    wrapIndex(shift.row + turn * Math.floor(index / columns), rows) * columns +
    wrapIndex(shift.column + turn * index, columns);
  builder.write(
    cells,
    Array.from(cells, (_, index) => moved(index)),
  );
  builder.optional.push(...previous.words.filter((_, index) => index % 2 === 0).slice(0, MANY_WORDS));
}
