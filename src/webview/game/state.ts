/** The game page's state, and the reducer that applies the extension's messages and the player's actions to it. */
import { describeFinds, describeMiss, describeTask } from '../../core/game/commentary';
import { listStyleFor, type Game, type GameListStyle, type GameWord, type Mode } from '../../core/game/game';
import {
  canBeHinted,
  credit,
  describeHint,
  hintStep,
  isFinished,
  isUnderWay,
  newFinds,
  nextToHint,
  restoreProgress,
  type Find,
  type Progress,
} from '../../core/game/progress';
import { applyMove, hasBeenPlayed, type GameMove, type SavedGame } from '../../core/game/saved-game';
import { wordsSelected } from '../../core/game/selection';
import type { Placement } from '../../core/placement';
import type { GameHeading, GameToPlay, Played, ToGame } from '../../protocol/game';

/** One puzzle in play. `game` and `progress` follow from the mode and what is saved. */
export interface Play {
  readonly puzzle: GameToPlay;
  readonly saved: SavedGame;
  readonly game: Game;
  readonly progress: Progress;
  readonly outcome: MoveOutcome;
}

/** What has just happened. */
export interface MoveOutcome {
  readonly message: string;
  readonly finds?: readonly Find[];
  /** A run that earned nothing. */
  readonly miss?: Placement;
  readonly hinted?: GameWord;
}

/** A game in play, as the board's pointer and keyboard see it. */
export interface GameSession {
  readonly game: Game;
  readonly progress: Progress;
  select(run: Placement): void;
  credit(finds: readonly Find[]): void;
}

export interface GameState {
  readonly heading?: GameHeading;
  readonly play?: Play;
  /** Why there is no game, or what is wrong with the file. */
  readonly note?: { readonly icon: 'watch' | 'warning'; readonly text: string };
  /** The mode that the player last chose here. A puzzle that has not been played starts in it. */
  readonly chosenMode?: Mode;
  readonly chosenList?: GameListStyle;
  /** How many moves this page has made. The extension sends the count back, so that an outdated reply can be ignored. */
  readonly moveCount: number;
  /** The moves that the last action made, for the extension to save. */
  readonly played: readonly Played[];
}

export type GameAction =
  | { readonly type: 'select'; readonly run: Placement }
  | { readonly type: 'credit'; readonly finds: readonly Find[] }
  | { readonly type: 'hint'; readonly word?: GameWord }
  | { readonly type: 'choose'; readonly mode: Mode }
  | { readonly type: 'showList'; readonly style: GameListStyle }
  | { readonly type: 'giveUp' | 'reset' | 'undo' | 'tick' };

export const FIRST_STATE: GameState = { moveCount: 0, played: [] };

const PREPARING = 'The game is being prepared. If another job is running, it starts when that one ends.';
const NOT_SAVED =
  'A newer version of this extension has saved this game. You can play, but nothing will be saved.';

export function reduce(before: GameState, message: ToGame | GameAction): GameState {
  const state = { ...before, played: [] };
  const { play } = state;
  switch (message.type) {
    case 'preparing':
      return { ...state, heading: message, play: undefined, note: { icon: 'watch', text: PREPARING } };
    case 'unplayable':
      return { ...state, heading: message, play: undefined, note: { icon: 'warning', text: message.reason } };
    case 'game':
      return start(state, message);
    case 'saved':
      // If the count is behind, later moves are on their way to the extension, and it will reply to those too.
      if (message.key !== play?.puzzle.key || message.count !== state.moveCount) return state;
      return recordFinish({ ...state, play: withSaved(play, message.saved) });
    default:
      return play ? act(state, play, message) : state;
  }
}

function start(state: GameState, message: ToGame & { type: 'game' }): GameState {
  const { game: puzzle, mode: asked, whyMissing } = message;
  const text = whyMissing ?? (puzzle.canSave ? undefined : NOT_SAVED);
  // After an edit elsewhere in the file, this page knows the progress better than the message does.
  const same = state.play?.puzzle.key === puzzle.key ? state.play : undefined;
  const note = text === undefined ? undefined : ({ icon: 'warning', text } as const);
  // If the game is unchanged, keep `play`: a new object would clear the selection and the last message.
  const contentOf = ({ modes, moreWords }: GameToPlay): string => JSON.stringify([modes, moreWords]);
  if (same && !asked && contentOf(same.puzzle) === contentOf(puzzle))
    return { ...state, heading: message, note };
  const saved = same?.saved ?? puzzle.saved;
  const usual = hasBeenPlayed(saved) ? saved.mode : (state.chosenMode ?? saved.mode);
  const game = puzzle.modes[asked ?? same?.game.mode ?? usual] ?? puzzle.modes.hunt;
  const progress = restoreProgress(game, saved[game.mode]);
  const isOver = !isUnderWay(game, progress) && game.goal.length > 0;
  const outcome = { message: isOver ? '' : describeTask(game) };
  const started = { ...state, heading: message, note, play: { puzzle, saved, game, progress, outcome } };
  // A change of mode is saved at once, or hiding the page would lose it.
  return game.mode === saved.mode || same
    ? started
    : makeMove({ ...started, chosenMode: asked ?? state.chosenMode }, { kind: 'choose' });
}

function act(state: GameState, play: Play, action: GameAction): GameState {
  const { game, progress } = play;
  switch (action.type) {
    case 'select': {
      const finds = newFinds(progress, wordsSelected(game, action.run));
      if (finds.length > 0) return act(state, play, { type: 'credit', finds });
      return {
        ...state,
        play: { ...play, outcome: { message: describeMiss(game, action.run), miss: action.run } },
      };
    }
    case 'credit': {
      const { finds } = action;
      if (progress.gaveUp) return state;
      const finished = isFinished(game, credit(progress, finds));
      const found = finds.map(({ placement }) => placement);
      return makeMove(
        state,
        { kind: 'find', found, finished },
        { message: describeFinds(game, finds), finds },
      );
    }
    case 'hint': {
      const { word = nextToHint(game, progress) } = action;
      if (!word || !isUnderWay(game, progress) || !canBeHinted(progress, word)) return state;
      const step = hintStep(progress, word) + 1;
      return makeMove(
        state,
        { kind: 'hint', word: word.pattern, step },
        { message: describeHint(game, word, step, listStyleFor(game, state.chosenList)), hinted: word },
      );
    }
    case 'choose': {
      const chosen = play.puzzle.modes[action.mode] ?? game;
      const next = { ...state, chosenMode: chosen.mode, play: { ...play, game: chosen } };
      return makeMove(next, { kind: 'choose' }, { message: describeTask(chosen) });
    }
    case 'showList':
      return { ...state, chosenList: action.style };
    case 'giveUp':
      return makeMove(state, { kind: 'giveUp' }, { message: 'Here are the other words.' });
    case 'reset':
      return makeMove(state, { kind: 'reset' }, { message: 'The game starts again.' });
    case 'undo':
      return recordFinish(
        makeMove(
          state,
          { kind: progress.gaveUp ? 'resume' : 'undoReset' },
          { message: 'The game is as it was.' },
        ),
      );
    case 'tick':
      return isUnderWay(game, progress)
        ? makeMove(state, { kind: 'tick', seconds: progress.seconds + 1 })
        : state;
  }
}

type WithoutMode<Move> = Move extends unknown ? Omit<Move, 'mode'> : never;

/** Applies a move to the page's own copy of the saved game, and queues it for the extension. */
function makeMove(state: GameState, made: WithoutMode<GameMove>, outcome?: MoveOutcome): GameState {
  const { play } = state;
  if (!play) return state;
  const move = { ...made, mode: play.game.mode };
  const count = state.moveCount + 1;
  return {
    ...state,
    play: { ...withSaved(play, applyMove(play.saved, move)), outcome: outcome ?? play.outcome },
    moveCount: count,
    played: [...state.played, { type: 'played', key: play.puzzle.key, move, count }],
  };
}

function withSaved(play: Play, saved: SavedGame): Play {
  return { ...play, saved, progress: restoreProgress(play.game, saved[play.game.mode]) };
}

/**
 * Records a finish that no single move made: finds from two windows, or from before and after a reset, can complete a game
 * together.
 */
function recordFinish(state: GameState): GameState {
  const { play } = state;
  const isNews = play && isFinished(play.game, play.progress) && !play.saved[play.game.mode]?.finished;
  return isNews ? makeMove(state, { kind: 'find', found: [], finished: true }) : state;
}

/** What Undo would take back. */
export function undoable({ saved, game, progress }: Play): 'giving up' | 'reset' | undefined {
  if (progress.gaveUp) return 'giving up';
  return saved.beforeReset?.[game.mode] && 'reset';
}
