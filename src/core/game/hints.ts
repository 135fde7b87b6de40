import { STEPS } from '../direction';
import { letterAt } from '../grid';
import { describeCell, describePlacement, shortened } from '../wording';
import type { Game, GameWord } from './game';
import { nameWord, type GameListStyle } from './list-style';
import type { Progress } from './progress';
import { HINT_STEPS } from './saved-game';

/** 0 for none, then 1 for the first letter, 2 for the direction and 3 for the word. */
export function hintStep({ hints }: Progress, { pattern }: GameWord): number {
  return hints.get(pattern) ?? 0;
}

export function canBeHinted(progress: Progress, word: GameWord): boolean {
  return !progress.found.has(word.pattern) && hintStep(progress, word) < HINT_STEPS;
}

/** Hints stay with one word until it is found or shown, and then go to the next of the goal. */
export function nextToHint({ goal }: Game, progress: Progress): GameWord | undefined {
  const open = goal.filter((word) => canBeHinted(progress, word));
  const latest = [...progress.hints.keys()].at(-1);
  return open.find(({ pattern }) => pattern === latest) ?? open.at(0);
}

export function hintsUsed({ hints }: Progress): number {
  return [...hints.values()].reduce((sum, step) => sum + step, 0);
}

export function describeHint(
  { grid }: Game,
  hinted: GameWord,
  step: number,
  style: GameListStyle | undefined,
): string {
  const { word, placement } = hinted;
  if (step === HINT_STEPS) return `${shortened(word)} runs ${describePlacement(grid, placement)}.`;
  const name = nameWord(style, hinted);
  const start = `the ${letterAt(grid, placement)} in ${describeCell(placement)}`;
  return step === 1
    ? `${name} starts at ${start}.`
    : `${name} runs ${STEPS[placement.direction].name} from ${start}.`;
}
