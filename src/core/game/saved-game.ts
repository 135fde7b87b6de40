/** A game as it is stored, and the moves that change it. */
import * as v from 'valibot';
import { DIRECTIONS } from '../direction';
import type { Placement } from '../placement';
import { MODES, type Mode } from './game';

const SAVED_GAME_VERSION = 1;

/** A word has three hints: its first letter, its direction, and the word itself. */
export const HINT_STEPS = 3;

export interface SavedProgress {
  /** Where each word was found, in order. The grid says which words those are. */
  readonly found: readonly Placement[];
  readonly hints: readonly { readonly word: string; readonly step: number }[];
  readonly seconds: number;
  readonly gaveUp: boolean;
  /** This follows from `found`, but is stored so that the library can mark a game as done without solving it. */
  readonly finished: boolean;
  /** Whether the player gave up, saw the answers, and then resumed. */
  readonly sawAnswers?: boolean;
}

/** One puzzle's progress in both modes. It is stored in VS Code's global state as `game.KEY`, where KEY is its `puzzleKey`. */
export interface SavedGame extends Partial<Readonly<Record<Mode, SavedProgress>>> {
  readonly version: typeof SAVED_GAME_VERSION;
  readonly mode: Mode;
  /** Each mode's progress before its latest reset, so that the reset can be undone. */
  readonly beforeReset?: Partial<Readonly<Record<Mode, SavedProgress>>>;
}

export const NEW_GAME: SavedGame = { version: SAVED_GAME_VERSION, mode: 'list' };

export const UNPLAYED: SavedProgress = { found: [], hints: [], seconds: 0, gaveUp: false, finished: false };

const COUNT = v.pipe(v.number(), v.safeInteger(), v.minValue(0));

const PROGRESS = v.object({
  found: v.array(v.object({ row: COUNT, column: COUNT, direction: v.picklist(DIRECTIONS), length: COUNT })),
  hints: v.array(v.object({ word: v.string(), step: v.pipe(COUNT, v.minValue(1), v.maxValue(HINT_STEPS)) })),
  seconds: COUNT,
  gaveUp: v.boolean(),
  finished: v.boolean(),
  sawAnswers: v.optional(v.boolean()),
});

const SAVED_GAME = v.object({
  version: v.literal(SAVED_GAME_VERSION),
  mode: v.fallback(v.picklist(MODES), NEW_GAME.mode),
  list: v.fallback(v.optional(PROGRESS), undefined),
  hunt: v.fallback(v.optional(PROGRESS), undefined),
  beforeReset: v.fallback(
    v.optional(v.object({ list: v.optional(PROGRESS), hunt: v.optional(PROGRESS) })),
    undefined,
  ),
});

/** Whether a later version of the extension saved this game. It can't be read here, and must not be overwritten. */
export function isFromNewerVersion(stored: unknown): boolean {
  return v.is(v.object({ version: v.pipe(COUNT, v.gtValue(SAVED_GAME_VERSION)) }), stored);
}

/** Validates stored data, and never throws. A mode whose progress is damaged starts afresh; the other is kept. */
export function readSavedGame(stored: unknown): SavedGame {
  const read = v.safeParse(SAVED_GAME, stored);
  if (!read.success) return NEW_GAME;
  const { version, mode, list, hunt, beforeReset } = read.output;
  return { version, mode, ...(list && { list }), ...(hunt && { hunt }), ...(beforeReset && { beforeReset }) };
}

export function isFinishedInAnyMode(saved: SavedGame): boolean {
  return MODES.some((mode) => saved[mode]?.finished);
}

/** Whether the player has found a word, taken a hint or given up. Time on the clock alone is not worth saving. */
export function hasBeenPlayed(saved: SavedGame): boolean {
  return MODES.some((mode) => hasMoves(saved[mode] ?? UNPLAYED));
}

export function hasMoves({ found, hints, gaveUp, finished, sawAnswers = false }: SavedProgress): boolean {
  return found.length > 0 || hints.length > 0 || gaveUp || finished || sawAnswers;
}

/** What a player does in one mode. Games are saved move by move, so that two windows never overwrite each other. */
export type GameMove = { readonly mode: Mode } & (
  | { readonly kind: 'choose' | 'giveUp' | 'resume' | 'reset' | 'undoReset' }
  | { readonly kind: 'find'; readonly found: readonly Placement[]; readonly finished: boolean }
  | { readonly kind: 'hint'; readonly word: string; readonly step: number }
  | { readonly kind: 'tick'; readonly seconds: number }
);

/** Returns the saved game after a move. Only a reset removes progress, and it keeps a copy for undo. */
export function applyMove(saved: SavedGame, move: GameMove): SavedGame {
  const { mode } = move;
  const progress = saved[mode] ?? UNPLAYED;
  const withProgress = (next: SavedProgress): SavedGame => ({ ...saved, mode, [mode]: next });
  const adding = (more: Partial<SavedProgress>): SavedGame =>
    withProgress(merge(progress, { ...UNPLAYED, ...more }));
  switch (move.kind) {
    case 'choose':
      return { ...saved, mode };
    case 'find':
      return adding({ found: move.found, finished: move.finished });
    case 'hint':
      return adding({ hints: [{ word: move.word, step: move.step }] });
    case 'giveUp':
      return adding({ gaveUp: true });
    case 'resume':
      return progress.gaveUp ? withProgress({ ...progress, gaveUp: false, sawAnswers: true }) : saved;
    case 'tick':
      // A tick may come from an idle window, so it never changes the mode, or adds time to a game that is over.
      return progress.finished || progress.gaveUp
        ? saved
        : { ...adding({ seconds: move.seconds }), mode: saved.mode };
    case 'reset':
      return {
        ...withProgress(UNPLAYED),
        ...(hasMoves(progress) && { beforeReset: { ...saved.beforeReset, [mode]: progress } }),
      };
    case 'undoReset':
      return {
        ...adding(saved.beforeReset?.[mode] ?? {}),
        beforeReset: { ...saved.beforeReset, [mode]: undefined },
      };
  }
}

/** The union of two records of progress, with the longer time and each word's furthest hint. */
function merge(first: SavedProgress, second: SavedProgress): SavedProgress {
  const nameOf = ({ row, column, direction, length }: Placement): string =>
    [row, column, direction, length].join();
  const found = new Map([...first.found, ...second.found].map((placement) => [nameOf(placement), placement]));
  const steps = new Map<string, number>();
  for (const { word, step } of [...first.hints, ...second.hints]) {
    const furthest = Math.max(step, steps.get(word) ?? 0);
    // The latest hint goes last.
    steps.delete(word);
    steps.set(word, furthest);
  }
  return {
    found: [...found.values()],
    hints: Array.from(steps, ([word, step]) => ({ word, step })),
    seconds: Math.max(first.seconds, second.seconds),
    gaveUp: first.gaveUp || second.gaveUp,
    finished: first.finished || second.finished,
    ...((first.sawAnswers ?? second.sawAnswers) && { sawAnswers: true }),
  };
}
