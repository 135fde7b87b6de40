import type { Command } from './command';

export const play: Command = async ({ targets, games }, argument) => {
  const puzzle = await targets.resolveValid(argument);
  if (puzzle) await games.play({ puzzle });
};
