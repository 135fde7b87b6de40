import type { Command } from './command';

export const findWords: Command = async ({ targets, preview }, argument) => {
  const target = await targets.resolveValid(argument);
  if (target)
    await preview.show({ uri: target.document.uri, index: target.index }, { message: { type: 'find' } });
};
