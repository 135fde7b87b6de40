import { Option, type Command } from 'commander';
import { generateContestData } from '../../contest/test-data';
import { freshSeed } from '../../core/generator/request';
import type { GridSize } from '../../core/grid';
import { CommandError } from '../exit';
import type { OutputFlags } from '../options';
import { writeOutput } from '../output';
import { printMessage } from '../streams';

export interface ContestFlags extends OutputFlags {
  readonly contest?: boolean;
  readonly size?: GridSize;
  readonly seed?: number;
  readonly count?: number;
}

const FOR_CONTEST_TOO = ['size', 'seed', 'count', 'output'];

/** Call it last: every other option that `generate` has by then is refused beside `--contest`. */
export function addContestOptions(command: Command): Command {
  const others = command.options.map((option) => option.attributeName());
  return command.addOption(
    new Option('--contest', 'make contest test data instead, of ten puzzles by default').conflicts(
      others.filter((name) => !FOR_CONTEST_TOO.includes(name)).concat('size'),
    ),
  );
}

export function generateForContest(path: string | undefined, flags: ContestFlags): void {
  if (path !== undefined) throw new CommandError('--contest makes its own words, so it takes no word list.');
  const { count = 10, seed = freshSeed() } = flags;
  writeOutput(generateContestData({ count, seed }), flags.output);
  // Strictly valid data has no comment to keep the seed in.
  if (flags.seed === undefined) printMessage(`wsp: note: --seed ${seed} makes this data again.\n`);
}
