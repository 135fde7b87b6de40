import type { Command } from './command';

export const play: Command = async ({ targets, games }, argument) => {
  const target = await targets.resolveValid(argument);
  if (target) await games.play({ uri: target.document.uri, index: target.index });
};
