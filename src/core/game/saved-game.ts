import { isDirection } from '../direction';
import type { Placement } from '../placement';
import { MODES, type Mode } from './game';

const SAVED_GAME_VERSION = 1;

/** The first letter, the direction, the word. */
export const HINT_STEPS = 3;

export interface SavedProgress {
  /** Where each word was found, in order. The grid says which words those are. */
  readonly found: readonly Placement[];
  readonly hints: readonly { readonly word: string; readonly step: number }[];
  readonly seconds: number;
  readonly gaveUp: boolean;
  /** Follows from `found`, but is kept so that the library can tick a game without solving it. */
  readonly finished: boolean;
}

/** One puzzle's progress in both modes. docs/playing.md describes the format. */
export interface SavedGame extends Partial<Readonly<Record<Mode, SavedProgress>>> {
  readonly version: typeof SAVED_GAME_VERSION;
  readonly mode: Mode;
}

export const NEW_GAME: SavedGame = { version: SAVED_GAME_VERSION, mode: 'list' };

const UNPLAYED: SavedProgress = { found: [], hints: [], seconds: 0, gaveUp: false, finished: false };

function fieldsOf(value: unknown): Readonly<Record<string, unknown>> {
  return typeof value === 'object' && value !== null ? (value as Record<string, unknown>) : {};
}

function isCount(value: unknown): value is number {
  return Number.isSafeInteger(value) && (value as number) >= 0;
}

function isPlacement(value: unknown): boolean {
  const { row, column, length, direction } = fieldsOf(value);
  return [row, column, length].every(isCount) && typeof direction === 'string' && isDirection(direction);
}

function isHint(value: unknown): boolean {
  const { word, step } = fieldsOf(value);
  return typeof word === 'string' && isCount(step) && step >= 1 && step <= HINT_STEPS;
}

function isProgress(value: unknown): value is SavedProgress {
  const { found, hints, seconds, gaveUp, finished } = fieldsOf(value);
  return (
    Array.isArray(found) &&
    found.every(isPlacement) &&
    Array.isArray(hints) &&
    hints.every(isHint) &&
    isCount(seconds) &&
    typeof gaveUp === 'boolean' &&
    typeof finished === 'boolean'
  );
}

/** Such a game can't be read here, and must not be overwritten. */
export function isFromNewerVersion(stored: unknown): boolean {
  const { version } = fieldsOf(stored);
  return isCount(version) && version > SAVED_GAME_VERSION;
}

/** Never throws. A mode whose progress is damaged starts afresh, and spoils no other. */
export function readSavedGame(stored: unknown): SavedGame {
  const { version, mode, list, hunt } = fieldsOf(stored);
  if (version !== SAVED_GAME_VERSION) return NEW_GAME;
  return {
    version,
    mode: MODES.find((known) => known === mode) ?? NEW_GAME.mode,
    ...(isProgress(list) && { list }),
    ...(isProgress(hunt) && { hunt }),
  };
}

export function isFinishedInAnyMode(saved: SavedGame): boolean {
  return MODES.some((mode) => saved[mode]?.finished);
}

/** Whether there has been a find, a hint or a giving up. Time alone is not worth a record. */
export function hasBeenPlayed(saved: SavedGame): boolean {
  return MODES.some((mode) => {
    const { found, hints, gaveUp } = saved[mode] ?? UNPLAYED;
    return found.length > 0 || hints.length > 0 || gaveUp;
  });
}

/** The clock may be that of an idle window, so it neither turns the time back nor adds to a game that is over. */
export function withSeconds(saved: SavedGame, mode: Mode, seconds: number): SavedGame {
  const progress = saved[mode] ?? UNPLAYED;
  if (progress.finished || progress.gaveUp || seconds <= progress.seconds) return saved;
  return { ...saved, [mode]: { ...progress, seconds } };
}
