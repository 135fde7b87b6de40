import type { VNode } from 'preact';
import { summariseGame } from '../../core/game/commentary';
import type { NavigationStep } from '../../protocol/navigation';
import type { Board } from '../board/board';
import { BoardSlot, Note } from '../controls';
import { PageHeader } from '../page-header';
import { Readout, type Selected } from './readout';
import { Scoreboard } from './scoreboard';
import { Side } from './side';
import type { GameAction, GameState } from './state';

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
