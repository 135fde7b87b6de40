/** `wsp stress` runs a program on random inputs until it fails, and shrinks that input. */
import type { Command } from 'commander';
import { AnswerFiles, type AnswerFileComparison } from '../../contest/answer-file';
import { DEFAULT_ROUNDS, stress } from '../../contest/run/stress';
import { compareWithSavedAnswers } from '../../contest/test-input';
import type { Contest } from '../../core/contest';
import { freshSeed } from '../../core/generator/request';
import { counted } from '../../core/wording';
import { analyse } from '../../language/analyse';
import { CommandError, EXIT } from '../exit';
import { contestIn } from '../input';
import { outputOption, wholeNumber, type OutputFlags } from '../options';
import { writeOutput } from '../output';
import { DISK } from '../paths';
import { asLines, mistakeLines } from '../problems';
import {
  addSolutionOptions,
  errorLines,
  withRemedy,
  withSession,
  type ProgramSession,
  type SolutionFlags,
} from '../solution';
import { printMessage, printStatus } from '../streams';
import { describeAnswerFile } from './answers';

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
    .action((flags: StressFlags) => withSession(flags, (session) => findFailure(flags, session)));
}

async function findFailure(flags: StressFlags, session: ProgramSession): Promise<void> {
  if (flags.solution && flags.solution.length > 1) throw new CommandError('stress takes one --solution.');
  const contest = await contestIn('.');
  const run = await session.build(flags.solution?.at(0));
  const { seed = freshSeed(), rounds, exact } = flags;
  const steps = stress({ contest, seed, rounds, tokens: !exact });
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
  const { diagnosis, explanation, result, execution, input } = found;
  process.exitCode = EXIT.failed;
  printMessage(
    asLines([
      ...(diagnosis.remedy ? [withRemedy(diagnosis)] : explanation),
      result.summary,
      ...mistakeLines('  output', result.mistakes, MISTAKES_SHOWN),
      ...errorLines(execution.errors),
    ]),
  );
  if (diagnosis.remedy) return;
  writeOutput(input, flags.output);
  if (flags.output !== undefined) await writeAnswersBeside(flags.output, input, contest);
}

/** Writes an answer file only beside a name such as `small.in`, since `-o` may also be a device or a log. */
async function writeAnswersBeside(path: string, input: string, contest: Contest): Promise<void> {
  if (!/\.(?:in|wsp)$/i.test(path)) return;
  const compare = (_: string, saved?: Uint8Array): Promise<AnswerFileComparison> =>
    Promise.resolve(compareWithSavedAnswers(analyse(input, { contest }), saved));
  const status = await new AnswerFiles(DISK, compare).update(path);
  if (status.state !== 'current') printMessage(`${describeAnswerFile(path, status)}\n`);
}
