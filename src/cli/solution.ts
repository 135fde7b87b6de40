/** What `test` and `stress` share: the flags that name a program, and running it. */
import { InvalidArgumentError, Option, type Command } from 'commander';
import {
  DEFAULT_TIME_LIMIT_SECONDS,
  LONGEST_TIME_LIMIT_SECONDS,
  withoutControlCodes,
  type Execution,
} from '../contest/run/test-result';
import { CommandError, EXIT, INTERRUPTIONS } from './exit';
import { refuseToReplace } from './output';
import { printMessage } from './streams';

export interface SolutionFlags {
  readonly solution?: string;
  readonly run?: string;
  readonly timeLimit: number;
  readonly exact?: boolean;
}

export interface Program {
  readonly run: (input: string) => Promise<Execution>;
  readonly jobs: number;
}

const ERROR_LINES_SHOWN = 12;

function parseSeconds(value: string): number {
  if (Number(value) > 0 && Number(value) <= LONGEST_TIME_LIMIT_SECONDS) return Number(value);
  throw new InvalidArgumentError('Expected a number of seconds, such as 2 or 0.5, up to a day.');
}

export function addSolutionOptions(command: Command): Command {
  return command
    .addOption(
      new Option(
        '--solution <file>',
        'a C, C++, Python, Java or JavaScript file, or an executable',
      ).conflicts('run'),
    )
    .option('--run <command>', 'a command for the shell, in place of --solution')
    .option('--time-limit <seconds>', 'for each run', parseSeconds, DEFAULT_TIME_LIMIT_SECONDS)
    .option('--exact', 'compare the very text, not its tokens');
}

export async function withProgram(
  flags: SolutionFlags,
  use: (program: Program) => Promise<void>,
): Promise<void> {
  const { solution, run: command = '', timeLimit: seconds } = flags;
  if (solution === undefined && command.trim() === '') {
    throw new CommandError('Expected a program: --solution FILE, or --run COMMAND.');
  }
  if (solution !== undefined) refuseToReplace(solution);
  const { Runner } = await import('../runner/runner');
  const runner = new Runner();
  const controller = new AbortController();
  const { signal } = controller;
  // The program is in a process group of its own, which Ctrl+C doesn't reach.
  for (const [name, exitCode] of Object.entries(INTERRUPTIONS)) {
    process.once(name, () => controller.abort(new CommandError('Interrupted.', exitCode)));
  }
  try {
    const build = solution === undefined ? { command } : await runner.build(solution, signal);
    if ('compilerError' in build) {
      printMessage(withoutControlCodes(build.compilerError));
      throw new CommandError(`${String(solution)} does not compile.`, EXIT.failed);
    }
    await use({ run: (input) => runner.run(build, input, { seconds, signal }), jobs: runner.jobs });
  } finally {
    controller.abort();
    runner.dispose();
  }
}

/** The end of a program's standard error, set off from our own lines. */
export function errorLines(errors: string): string[] {
  const lines = withoutControlCodes(errors)
    .split('\n')
    .filter((line) => line.trim() !== '');
  return lines.slice(-ERROR_LINES_SHOWN).map((line) => `  | ${line.slice(0, 300)}`);
}
