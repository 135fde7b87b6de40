/** How far a game has come: its found words, its score and its next hint. */
import { STEPS } from '../direction';
import { contains, letterAt } from '../grid';
import { obeysWrap } from '../loops';
import type { Pattern } from '../pattern';
import type { Placement } from '../placement';
import { describeCell, describePlacement, shortened } from '../wording';
import { nameWord, wordAlong, wordLengths, type Game, type GameListStyle, type GameWord } from './game';
import { HINT_STEPS, type SavedProgress } from './saved-game';

export interface Find {
  readonly word: GameWord;
  /** Where the player found it, from its first letter to its last. */
  readonly placement: Placement;
}

/** The state of a game in play. It is immutable, so functions such as `credit` return a new one. */
export interface Progress {
  /** The words in the order in which they were found. */
  readonly found: ReadonlyMap<Pattern, Find>;
  /** How many hints each word has had. The word that was hinted most recently comes last. */
  readonly hints: ReadonlyMap<Pattern, number>;
  readonly seconds: number;
  readonly gaveUp: boolean;
  readonly sawAnswers: boolean;
}

export const NO_PROGRESS: Progress = {
  found: new Map(),
  hints: new Map(),
  seconds: 0,
  gaveUp: false,
  sawAnswers: false,
};

interface ScoreSummary {
  readonly found: number;
  readonly total: number;
  readonly score: number;
  readonly maximum: number;
}

function scoreOf(words: readonly GameWord[]): number {
  // A dictionary's scores may have decimals, whose sums show floating-point noise.
  return Math.round(words.reduce((sum, { score }) => sum + score, 0) * 100) / 100;
}

/** Counts the found words and their points, among a game's `goal` or its `bonus`. */
export function tally(words: readonly GameWord[], progress: Progress): ScoreSummary {
  const found = words.filter(({ pattern }) => progress.found.has(pattern));
  return { found: found.length, total: words.length, score: scoreOf(found), maximum: scoreOf(words) };
}

export function isFinished({ goal }: Game, { found }: Progress): boolean {
  return goal.length > 0 && goal.every(({ pattern }) => found.has(pattern));
}

/** Whether the clock runs, and hints can be had. */
export function isUnderWay(game: Game, progress: Progress): boolean {
  return game.goal.length > 0 && !progress.gaveUp && !isFinished(game, progress);
}

/** The first find of each word that has not been found before. */
export function newFinds({ found }: Progress, finds: readonly Find[]): Find[] {
  const fresh = new Map<Pattern, Find>();
  for (const find of finds) {
    const { pattern } = find.word;
    if (!found.has(pattern) && !fresh.has(pattern)) fresh.set(pattern, find);
  }
  return [...fresh.values()];
}

/** Adds finds to the progress. Each word scores once, and nothing scores after the player has given up. */
export function credit(progress: Progress, finds: readonly Find[]): Progress {
  if (progress.gaveUp) return progress;
  const added = newFinds(progress, finds).map((find) => [find.word.pattern, find] as const);
  return { ...progress, found: new Map([...progress.found, ...added]) };
}

/**
 * Rebuilds the progress from a saved game. A saved find that spells no word of this game is ignored here but stays
 * saved, so it counts again if the dictionary that had it comes back.
 */
export function restoreProgress(game: Game, saved: SavedProgress | undefined): Progress {
  if (!saved) return NO_PROGRESS;
  const finds = saved.found.flatMap((placement) => {
    const word = wordIfValid(game, placement);
    return word ? [{ word, placement }] : [];
  });
  const { seconds, gaveUp, sawAnswers = false } = saved;
  const hints = new Map(saved.hints.map(({ word, step }) => [word, step]));
  return { ...credit(NO_PROGRESS, finds), hints, seconds, gaveUp, sawAnswers };
}

function wordIfValid(game: Game, placement: Placement): GameWord | undefined {
  const { grid, rules } = game;
  const isPossible = contains(grid, placement) && wordLengths(game).includes(placement.length);
  return isPossible && obeysWrap(grid, rules, placement) ? wordAlong(game, placement) : undefined;
}

/** How many hints a word has had: 1 gave its first letter, 2 its direction, and 3 the whole word. */
export function hintStep({ hints }: Progress, { pattern }: GameWord): number {
  return hints.get(pattern) ?? 0;
}

export function canBeHinted(progress: Progress, word: GameWord): boolean {
  return !progress.found.has(word.pattern) && hintStep(progress, word) < HINT_STEPS;
}

/** Hints stay with one word until it is found or shown, and then go to the next of the goal. */
export function nextToHint({ goal }: Game, progress: Progress): GameWord | undefined {
  const open = goal.filter((word) => canBeHinted(progress, word));
  const latest = [...progress.hints.keys()].at(-1);
  return open.find(({ pattern }) => pattern === latest) ?? open.at(0);
}

export function hintsUsed({ hints }: Progress): number {
  return [...hints.values()].reduce((sum, step) => sum + step, 0);
}

export function describeHint(
  { grid }: Game,
  hinted: GameWord,
  step: number,
  style: GameListStyle | undefined,
): string {
  const { word, placement } = hinted;
  if (step === HINT_STEPS) return `${shortened(word)} runs ${describePlacement(grid, placement)}.`;
  const name = nameWord(style, hinted);
  const start = `the ${letterAt(grid, placement)} in ${describeCell(placement)}`;
  return step === 1
    ? `${name} starts at ${start}.`
    : `${name} runs ${STEPS[placement.direction].name} from ${start}.`;
}
