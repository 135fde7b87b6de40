/** The game page's components: the scoreboard, the line above the board, and the buttons beside it. */
import type { VNode } from 'preact';
import { describeResult, formatTime, summariseGame } from '../../core/game/commentary';
import { listStyleFor, MODES, type GameListStyle, type Mode } from '../../core/game/game';
import { isFinished, isUnderWay, nextToHint, tally } from '../../core/game/progress';
import { hasMoves, UNPLAYED } from '../../core/game/saved-game';
import { counted, formatNumber } from '../../core/wording';
import type { NavigationStep } from '../../protocol/navigation';
import type { Board } from '../board/board';
import { BoardSlot, Button, Icon, Note, PageHeader } from '../controls';
import { undoable, type GameAction, type GameState, type Play } from './state';
import { WordLists } from './word-list';

/** A longer selection shows only its last letters, which are the ones that the player is watching. */
const LETTERS_SHOWN = 20;
const MODE_NAMES: Readonly<Record<Mode, string>> = { list: 'Word list', hunt: 'Word hunt' };
const KEYS = [
  ['Enter', 'starts a selection, and checks it'],
  ['Arrows', 'move, or extend the selection, round the edges too if words wrap'],
  ['Home, PgUp, End, PgDn', 'extend it ↖ ↗ ↙ ↘'],
  ['Space', 'turns a letter on or off in a hunt'],
  ['Escape', 'clears the selection'],
  ['?', 'gives a hint'],
];

/** What is selected on the board. */
export interface Selected {
  readonly letters: readonly string[];
  /** What the player can do next. It is shown in place of the last outcome. */
  readonly tip?: string;
  readonly onClear?: () => void;
}

interface GamePageProps {
  readonly state: GameState;
  readonly board: Board;
  readonly selected: Selected;
  readonly dispatch: (action: GameAction) => void;
  readonly move: (where: NavigationStep) => void;
}

export function Page({
  state: { heading, play, note, chosenList },
  board,
  selected,
  dispatch,
  move,
}: GamePageProps): VNode | null {
  if (!heading) return null;
  const { title, place } = heading;

  return (
    <>
      <PageHeader
        title={title}
        summary={play ? summariseGame(play.game) : ''}
        place={place}
        board={board}
        onMove={move}
      />
      <main>
        <div role="status">{note && <Note {...note} />}</div>
        {play && (
          <div class="table">
            <Scoreboard play={play} />
            <Readout play={play} selected={selected} onUndo={() => dispatch({ type: 'undo' })} />
            <div class="stage">
              <BoardSlot board={board} />
              <Side
                play={play}
                chosenList={chosenList}
                dispatch={dispatch}
                onNext={place.hasOthers ? () => move('next') : undefined}
              />
            </div>
          </div>
        )}
      </main>
    </>
  );
}

/** The score, the words found and the time, over a bar that fills. */
function Scoreboard({ play: { game, progress } }: { readonly play: Play }): VNode {
  const { score, maximum, found, total } = tally(game.goal, progress);
  return (
    <div class="scoreboard" style={{ '--done': String(found / Math.max(1, total)) }}>
      <p class="score">
        Score <b>{formatNumber(score)}</b> / {formatNumber(maximum)}
      </p>
      <p class="words-found">{`${formatNumber(found)} of ${counted(total, 'word')}`}</p>
      <p class="time">
        <Icon name="watch" />
        <span role="timer" aria-label="Time">
          {formatTime(progress.seconds)}
        </span>
      </p>
      <div class="meter" />
    </div>
  );
}

interface ReadoutProps {
  readonly play: Play;
  readonly selected: Selected;
  readonly onUndo: () => void;
}

/** The line above the board: the letters selected so far, and what has just happened. */
function Readout({ play, selected: { letters, tip, onClear }, onUndo }: ReadoutProps): VNode {
  const isFind = tip === undefined && play.outcome.finds !== undefined;
  // After the player's next move, the button that undoes a reset is in the side panel instead.
  const canUndo =
    play.progress.gaveUp ||
    (undoable(play) !== undefined && !hasMoves(play.saved[play.game.mode] ?? UNPLAYED));
  return (
    <div class="readout">
      <span class="selected" aria-live="polite" dir="auto">
        {letters.length > LETTERS_SHOWN && '…'}
        {letters.length > 0 && letters.slice(-LETTERS_SHOWN).join('')}
      </span>
      <p class={isFind ? 'message success' : 'message'} role="status">
        {(tip ?? play.outcome.message) || null}
        {isFind && <span class="spoken">{standing(play)}</span>}
      </p>
      <span class="tools">
        {onClear ? (
          <Button onClick={onClear}>Clear</Button>
        ) : (
          canUndo && <Button onClick={onUndo}>Undo</Button>
        )}
      </span>
    </div>
  );
}

/** The score in words, for a screen reader, which can't glance at the scoreboard. */
function standing({ game, progress }: Play): string {
  if (isFinished(game, progress)) return ` Puzzle complete! ${describeResult(game, progress)}`;
  const { score, maximum, found, total } = tally(game.goal, progress);
  return ` That makes ${score} of ${maximum}, with ${total - found} to find.`;
}

interface SideProps {
  readonly play: Play;
  readonly chosenList?: GameListStyle;
  readonly dispatch: (action: GameAction) => void;
  /** This is left out when there is no other puzzle. */
  readonly onNext?: () => void;
}

/** Beside the board: the mode, the buttons, the ending and the words. */
function Side(props: SideProps): VNode {
  const { play, dispatch } = props;
  const { game, progress, puzzle, saved } = play;
  const isOver = !isUnderWay(game, progress);
  return (
    <div class="side">
      <div class="bar controls">
        <div class="modes" role="group" aria-label="Mode">
          {MODES.map((mode) => (
            <button
              type="button"
              disabled={!puzzle.modes[mode]}
              aria-pressed={mode === game.mode}
              onClick={() => dispatch({ type: 'choose', mode })}
            >
              {MODE_NAMES[mode]}
            </button>
          ))}
        </div>
        <div class="bar">
          <Button disabled={isOver || !nextToHint(game, progress)} onClick={() => dispatch({ type: 'hint' })}>
            Hint
          </Button>
          <Button disabled={isOver} onClick={() => dispatch({ type: 'giveUp' })}>
            Give up
          </Button>
          <Button onClick={() => dispatch({ type: 'reset' })}>Reset</Button>
        </div>
      </div>
      <Ending {...props} />
      <WordLists
        play={play}
        style={listStyleFor(game, props.chosenList)}
        onStyle={(style) => dispatch({ type: 'showList', style })}
        onHint={(word) => dispatch({ type: 'hint', word })}
      />
      {undoable(play) === 'reset' && hasMoves(saved[game.mode] ?? UNPLAYED) && (
        <Button kind="link" onClick={() => dispatch({ type: 'undo' })}>
          Bring back the progress from before the reset
        </Button>
      )}
      <details class="remark">
        <summary>Keyboard</summary>
        {KEYS.map(([keys, effect]) => (
          <p>
            <b>{keys}</b> {effect}
          </p>
        ))}
      </details>
    </div>
  );
}

/** The card that ends a game, won or given up. */
function Ending({ play: { game, progress }, dispatch, onNext }: SideProps): VNode | null {
  const isWon = isFinished(game, progress);
  if (!isWon && !progress.gaveUp) return null;
  return (
    <section class={isWon ? 'ending won' : 'ending'}>
      <h2>
        <Icon name={isWon ? 'star-full' : 'eye'} />
        {isWon ? 'Puzzle complete!' : 'You gave up'}
      </h2>
      <p>{describeResult(game, progress)}</p>
      <div class="bar">
        {onNext && (
          <Button kind="primary" onClick={onNext}>
            Another puzzle
          </Button>
        )}
        <Button kind={onNext ? 'secondary' : 'primary'} onClick={() => dispatch({ type: 'reset' })}>
          Play again
        </Button>
      </div>
    </section>
  );
}
