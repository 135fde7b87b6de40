import type { Command } from './command';

export const findWords: Command = async ({ targets, preview }, argument) => {
  const puzzle = await targets.resolveValid(argument);
  if (puzzle) await preview.show(puzzle, { message: { type: 'find' } });
};
