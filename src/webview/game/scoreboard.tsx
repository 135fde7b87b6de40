import type { VNode } from 'preact';
import { formatTime } from '../../core/game/commentary';
import { tally } from '../../core/game/progress';
import { counted, formatNumber } from '../../core/wording';
import { Icon } from '../controls';
import type { Play } from './state';

/** The score, the words found and the time, over a bar that fills. */
export function Scoreboard({ play: { game, progress } }: { readonly play: Play }): VNode {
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
