import type { VNode } from 'preact';
import { describeResult } from '../../core/game/commentary';
import { MODES, type Mode } from '../../core/game/game';
import { nextToHint } from '../../core/game/hints';
import { listStyleFor, type GameListStyle } from '../../core/game/list-style';
import { isFinished, isUnderWay } from '../../core/game/progress';
import { hasMoves, UNPLAYED } from '../../core/game/saved-game';
import { Button, Icon } from '../controls';
import { undoable, type GameAction, type Play } from './state';
import { WordLists } from './word-list';

const MODE_NAMES: Readonly<Record<Mode, string>> = { list: 'Word list', hunt: 'Word hunt' };

const KEYS = [
  ['Enter', 'starts a selection, and checks it'],
  ['Arrows', 'move, or extend the selection, round the edges too if words wrap'],
  ['Home, PgUp, End, PgDn', 'extend it ↖ ↗ ↙ ↘'],
  ['Space', 'turns a letter on or off in a hunt'],
  ['Escape', 'clears the selection'],
  ['?', 'gives a hint'],
];

interface SideProps {
  readonly play: Play;
  readonly chosenList?: GameListStyle;
  readonly dispatch: (action: GameAction) => void;
  /** Left out when there is no other puzzle. */
  readonly onNext?: () => void;
}

/** Beside the board: the mode, the buttons, the ending and the words. */
export function Side(props: SideProps): VNode {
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
