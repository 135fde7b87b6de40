import { Option, type Command } from 'commander';
import { generateContestData } from '../../contest/test-data';
import { generateTrapCase } from '../../contest/data/trap-case';
import { freshSeed } from '../../core/generator/request';
import type { GridSize } from '../../core/grid';
import { CommandError } from '../exit';
import { contestIn } from '../input';
import type { OutputFlags } from '../options';
import { writeOutput } from '../output';
import { printMessage } from '../streams';

export interface ContestFlags extends OutputFlags {
  readonly contest?: boolean;
  readonly size?: GridSize;
  readonly seed?: number;
  readonly count?: number;
  readonly edgeCase?: string;
}

const FOR_CONTEST_TOO = ['size', 'seed', 'count', 'output'];

/** Call it last: every other option that `generate` has by then is refused beside `--contest`. */
export function addContestOptions(command: Command): Command {
  const others = command.options.map((option) => option.attributeName());
  return command
    .optionsGroup('Contest test data:')
    .addOption(
      new Option(
        '--contest',
        'make contest test data instead, by the rules of the nearest wsp.json',
      ).conflicts(others.filter((name) => !FOR_CONTEST_TOO.includes(name))),
    )
    .addOption(
      new Option('--trap, --edge-case <name>', 'a small input for one edge case that coverage names')
        .implies({ contest: true })
        .conflicts(['size', 'count']),
    )
    .optionsGroup('Options:');
}

export async function generateForContest(path: string | undefined, flags: ContestFlags): Promise<void> {
  if (path !== undefined) throw new CommandError('--contest makes its own words, so it takes no word list.');
  const contest = await contestIn('.');
  const { count, seed = freshSeed(), size, edgeCase: trap } = flags;
  const text =
    trap === undefined
      ? generateContestData({ contest, count, seed, size })
      : generateTrapCase({ contest, trap, seed });
  writeOutput(text, flags.output);
  // Strictly valid data has no comment to keep the seed in.
  if (flags.seed === undefined) printMessage(`wsp: note: --seed ${seed} makes this data again.\n`);
}
