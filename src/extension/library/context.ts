import type { CommandContext } from '../commands/command';
import type { CommandArgument, PuzzleAddress } from '../target';
import type { Library } from './library';

export interface LibraryContext extends CommandContext {
  readonly library: Library;
}

export type LibraryCommand = (context: LibraryContext, argument: CommandArgument) => Promise<void>;

/** The library's rows are addresses. A key binding passes nothing, and nor does a row that is being redrawn. */
export function addressOf(argument: CommandArgument): PuzzleAddress {
  if (!argument || !('index' in argument)) throw new Error('Choose a puzzle in the library, and try again.');
  return { uri: argument.uri, index: argument.index };
}
