import type { Command } from './command';

export const play: Command = async ({ targets, games }, argument) => {
  const puzzle = await targets.resolveValid(argument);
  if (puzzle) await games.play({ puzzle });
};

/** Starts in the hunt, so that the list is never seen. From a row of the library, Next moves through the library. */
export const hunt: Command = async ({ targets, games }, argument) => {
  const puzzle = await targets.resolveValid(argument);
  if (puzzle) await games.play({ puzzle, isInLibrary: argument && 'kind' in argument }, 'hunt');
};
