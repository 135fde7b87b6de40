import type { Placement } from '../placement';
import type { Mode } from './game';
import { hasMoves, UNPLAYED, type SavedGame, type SavedProgress } from './saved-game';

/** What a player does in one mode. Games are saved move by move, so that two windows never overwrite each other. */
export type GameMove = { readonly mode: Mode } & (
  | { readonly kind: 'choose' | 'giveUp' | 'resume' | 'reset' | 'undoReset' }
  | { readonly kind: 'find'; readonly found: readonly Placement[]; readonly finished: boolean }
  | { readonly kind: 'hint'; readonly word: string; readonly step: number }
  | { readonly kind: 'tick'; readonly seconds: number }
);

/** Only a reset takes progress away, and it keeps what it took. */
export function applyMove(saved: SavedGame, move: GameMove): SavedGame {
  const { mode } = move;
  const progress = saved[mode] ?? UNPLAYED;
  const becoming = (next: SavedProgress): SavedGame => ({ ...saved, mode, [mode]: next });
  const adding = (more: Partial<SavedProgress>): SavedGame =>
    becoming(merge(progress, { ...UNPLAYED, ...more }));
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
      return progress.gaveUp ? becoming({ ...progress, gaveUp: false, sawAnswers: true }) : saved;
    case 'tick':
      // The clock may be an idle window's, so it doesn't choose the mode, or add to a game that is over.
      return progress.finished || progress.gaveUp
        ? saved
        : { ...adding({ seconds: move.seconds }), mode: saved.mode };
    case 'reset':
      return {
        ...becoming(UNPLAYED),
        ...(hasMoves(progress) && { beforeReset: { ...saved.beforeReset, [mode]: progress } }),
      };
    case 'undoReset':
      return {
        ...adding(saved.beforeReset?.[mode] ?? {}),
        beforeReset: { ...saved.beforeReset, [mode]: undefined },
      };
  }
}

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
