import { formatTime } from '../../core/game/commentary';
import { tally } from '../../core/game/progress';
import { counted, formatNumber } from '../../core/wording';
import { element, icon } from '../dom';
import type { Session } from './session';

/** The score, the words found and the time, over a bar that fills. */
export class Scoreboard {
  private readonly score = element('p', { class: 'score' });
  private readonly words = element('p', { class: 'words-found' });
  private readonly time = element('span', { role: 'timer', 'aria-label': 'Time' });
  readonly element = element(
    'div',
    { class: 'scoreboard' },
    this.score,
    this.words,
    element('p', { class: 'time' }, icon('watch'), this.time),
    element('div', { class: 'meter' }),
  );

  show(session: Session): void {
    const { score, maximum, found, total } = tally(session.game.goal, session.progress);
    this.score.replaceChildren(
      'Score ',
      element('b', {}, formatNumber(score)),
      ` / ${formatNumber(maximum)}`,
    );
    this.words.textContent = `${formatNumber(found)} of ${counted(total, 'word')}`;
    this.element.style.setProperty('--done', String(found / Math.max(1, total)));
    this.showTime(session);
  }

  showTime({ progress }: Session): void {
    this.time.textContent = formatTime(progress.seconds);
  }
}
