import { contains } from '../grid';
import { obeysWrap } from '../loops';
import type { Pattern } from '../pattern';
import type { Placement } from '../placement';
import { wordAlong, wordLengths, type Game, type GameWord } from './game';
import type { SavedProgress } from './saved-game';

export interface Find {
  readonly word: GameWord;
  /** Where the player found it, as it reads. */
  readonly placement: Placement;
}

/** Immutable: each rule returns a new one. */
export interface Progress {
  /** In the order of finding. */
  readonly found: ReadonlyMap<Pattern, Find>;
  /** How many hints each word has had, the latest last. */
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

export interface ScoreSummary {
  readonly found: number;
  readonly total: number;
  readonly score: number;
  readonly maximum: number;
}

function scoreOf(words: readonly GameWord[]): number {
  // A dictionary's scores may have decimals, whose sums show floating-point noise.
  return Math.round(words.reduce((sum, { score }) => sum + score, 0) * 100) / 100;
}

/** Of a game's goal, or of its bonus. */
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

/** A word scores once, and none does after giving up. */
export function credit(progress: Progress, finds: readonly Find[]): Progress {
  if (progress.gaveUp) return progress;
  const added = newFinds(progress, finds).map((find) => [find.word.pattern, find] as const);
  return { ...progress, found: new Map([...progress.found, ...added]) };
}

function wordAt(game: Game, placement: Placement): GameWord | undefined {
  const { grid, rules } = game;
  const isPossible = contains(grid, placement) && wordLengths(game).includes(placement.length);
  return isPossible && obeysWrap(grid, rules, placement) ? wordAlong(game, placement) : undefined;
}

/** Finds are checked against the grid. One that doesn't hold earns nothing, but may again under another dictionary. */
export function restoreProgress(game: Game, saved: SavedProgress | undefined): Progress {
  if (!saved) return NO_PROGRESS;
  const finds = saved.found.flatMap((placement) => {
    const word = wordAt(game, placement);
    return word ? [{ word, placement }] : [];
  });
  const { seconds, gaveUp, sawAnswers = false } = saved;
  const hints = new Map(saved.hints.map(({ word, step }) => [word, step]));
  return { ...credit(NO_PROGRESS, finds), hints, seconds, gaveUp, sawAnswers };
}
