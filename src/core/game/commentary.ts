/** What the game tells the player, on the page and through a screen reader alike. */
import { arrowsOf } from '../direction';
import { lettersAlong, type Placement } from '../placement';
import { counted, describeSize, formatNumber, listedUpTo, shortened } from '../wording';
import { HUNT_LETTERS, type Game } from './game';
import { hintsUsed, tally, type Find, type Progress } from './progress';
import { wordsSelected } from './selection';

const FINDS_NAMED = 5;

/** For example `4:05` or `1:04:05`. */
export function formatTime(seconds: number): string {
  const twoDigits = (value: number): string => String(value % 60).padStart(2, '0');
  const minutes = Math.floor(seconds / 60);
  const larger = minutes < 60 ? minutes : `${Math.floor(minutes / 60)}:${twoDigits(minutes)}`;
  return `${larger}:${twoDigits(seconds)}`;
}

/** For example `6×6 · words read → ↓ · wraps`. */
export function summariseGame({ grid, rules }: Game): string {
  return `${describeSize(grid)} · words read ${arrowsOf(rules.directions)}${rules.wrap ? ' · wraps' : ''}`;
}

export function describeTask({ mode, goal, rules }: Game): string {
  if (goal.length === 0) {
    return `There is nothing to find: this grid has no listed word, and no common word of ${HUNT_LETTERS.min} to ${HUNT_LETTERS.max} letters.`;
  }
  const how = `Drag across a word, or click ${mode === 'hunt' ? 'its letters' : 'its two ends'}.`;
  return rules.wrap ? `${how} Hold past the edge to wrap.` : how;
}

export function describeFinds({ goal }: Game, finds: readonly Find[]): string {
  const named = listedUpTo(FINDS_NAMED, finds, ({ word }) => {
    const points = counted(word.score, goal.includes(word) ? 'point' : 'bonus point');
    return `${shortened(word.word)} (${points})`;
  });
  return `Found ${named}.`;
}

/** Says why a selection earned nothing. */
export function describeMiss(game: Game, run: Placement): string {
  const repeated = wordsSelected(game, run).at(0);
  if (repeated) return `You have already found ${shortened(repeated.word.word)}.`;
  const letters = shortened(lettersAlong(game.grid, run).join(''));
  return game.mode === 'list' ? `${letters} is not on the list.` : `No word counts in ${letters}.`;
}

export function describeResult({ goal, bonus }: Game, progress: Progress): string {
  const { found, total, score } = tally(goal, progress);
  const words =
    found === total ? counted(total, 'word') : `${formatNumber(found)} of ${counted(total, 'word')}`;
  const hints = hintsUsed(progress);
  const extra = tally(bonus, progress).found;
  const used = [hints > 0 && counted(hints, 'hint'), progress.sawAnswers && 'a look at the answers'];
  const help = used.filter(Boolean).join(' and ') || 'no hints';
  const besides = extra === 0 ? '' : ` And ${counted(extra, 'bonus word')} besides.`;
  return `${words} and ${counted(score, 'point')} in ${formatTime(progress.seconds)}, with ${help}.${besides}`;
}
