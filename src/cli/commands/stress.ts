import type { Command } from 'commander';
import { DEFAULT_ROUNDS, stress } from '../../contest/run/stress';
import { freshSeed } from '../../core/generator/request';
import { counted } from '../../core/wording';
import { EXIT } from '../exit';
import { asLines, mistakeLines } from '../mistakes';
import { outputOption, wholeNumber, type OutputFlags } from '../options';
import { writeOutput } from '../output';
import { addSolutionOptions, errorLines, withProgram, type Program, type SolutionFlags } from '../solution';
import { printMessage, printStatus } from '../streams';

interface StressFlags extends SolutionFlags, OutputFlags {
  readonly seed?: number;
  readonly rounds: number;
}

const MISTAKES_SHOWN = 5;

export function addCommand(program: Command): void {
  addSolutionOptions(program.command('stress'))
    .description('run a program on generated data until it fails, and shrink that case')
    .option('--seed <n>', 'of the first round; by default, a random one', wholeNumber(0))
    .option('--rounds <n>', 'how many files of data to try', wholeNumber(1), DEFAULT_ROUNDS)
    .addOption(outputOption())
    .action((flags: StressFlags) => withProgram(flags, (solution) => findFailure(flags, solution)));
}

async function findFailure(flags: StressFlags, { run }: Program): Promise<void> {
  const { seed = freshSeed(), rounds, exact } = flags;
  const steps = stress({ seed, rounds, tokens: !exact });
  let step = steps.next();
  try {
    while (!step.done) {
      printStatus(step.value.progress);
      step = steps.next(await run(step.value.input));
    }
  } finally {
    printStatus('');
  }
  const found = step.value;
  if (!found) {
    printMessage(`No failure in ${counted(rounds, 'round')}, from seed ${seed}.\n`);
    return;
  }
  const { explanation, result, execution, input } = found;
  process.exitCode = EXIT.failed;
  printMessage(
    asLines([
      ...explanation,
      result.summary,
      ...mistakeLines('  output', result.mistakes, MISTAKES_SHOWN),
      ...errorLines(execution.errors),
    ]),
  );
  writeOutput(input, flags.output);
}
