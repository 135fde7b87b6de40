/** What `test` and `stress` share: the flags that name a program, and running it. */
import { InvalidArgumentError, Option, type Command } from 'commander';
import {
  CompileError,
  DEFAULT_TIME_LIMIT_SECONDS,
  LONGEST_TIME_LIMIT_SECONDS,
  UnknownLanguage,
  withoutControlCodes,
  type Execution,
  type RunDiagnosis,
} from '../contest/run/test-result';
import { Runner } from '../runner/runner';
import { CommandError, EXIT, INTERRUPTIONS } from './exit';
import { refuseToReplace } from './output';
import { printMessage } from './streams';

export interface SolutionFlags {
  readonly solution?: readonly string[];
  readonly run?: string;
  readonly timeLimit: number;
  readonly exact?: boolean;
  readonly inputFile?: string;
  readonly outputFile?: string;
}

/** `expectedLength` is the length of a stored answer, which raises the limit on the program's output. */
export type RunProgram = (input: string, expectedLength?: number) => Promise<Execution>;

/** Builds programs for as long as a subcommand runs. */
export interface ProgramSession {
  /** Builds a source file. Without one, it uses the command of `--run`. */
  readonly build: (source?: string, helpers?: readonly string[]) => Promise<RunProgram>;
  readonly isSource: (name: string) => boolean;
  readonly jobs: number;
  /** Aborts at Ctrl+C. */
  readonly signal: AbortSignal;
}

const ERROR_LINES_SHOWN = 12;

const REMEDIES = {
  'input-file': 'If it reads a file, name that with --input-file.',
  expected: 'To judge by the stored answers, add --expected.',
};

export function addSolutionOptions(command: Command): Command {
  return command
    .addOption(
      new Option('--solution <path>', 'a C, C++, C#, Java, JavaScript, Python or Rust file, or an executable')
        .argParser((path, earlier: readonly string[] | undefined) => [...(earlier ?? []), path])
        .conflicts('run'),
    )
    .option('--run <command>', 'a command for the shell, in place of --solution')
    .option('--input-file <name>', 'the program reads its input from the file of this name')
    .option('--output-file <name>', 'the program writes its output to the file of this name')
    .option('--time-limit <seconds>', 'for each run', parseSeconds, DEFAULT_TIME_LIMIT_SECONDS)
    .option('--exact', 'compare the very text, not its tokens')
    .addHelpText('after', '\nA program runs with your own rights: it can read and change your files.');
}

function parseSeconds(value: string): number {
  if (Number(value) > 0 && Number(value) <= LONGEST_TIME_LIMIT_SECONDS) return Number(value);
  throw new InvalidArgumentError('Expected a number of seconds, such as 2 or 0.5, up to a day.');
}

export async function withSession(
  flags: SolutionFlags,
  use: (session: ProgramSession) => Promise<void>,
): Promise<void> {
  const { run: command = '', timeLimit: seconds, inputFile, outputFile } = flags;
  const runner = new Runner();
  const controller = new AbortController();
  const { signal } = controller;
  // The program is in a process group of its own, which Ctrl+C doesn't reach.
  for (const [name, exitCode] of Object.entries(INTERRUPTIONS)) {
    process.once(name, () => controller.abort(new CommandError('Interrupted.', exitCode)));
  }
  const build = async (source?: string, helpers?: readonly string[]): Promise<RunProgram> => {
    if (source === undefined && command.trim() === '')
      throw new CommandError('Expected a program: --solution FILE, or --run COMMAND.');
    if (source !== undefined) refuseToReplace(source);
    const program = source === undefined ? { command } : await runner.build(source, signal, {}, helpers);
    return (input, expectedLength) =>
      runner.run(program, input, { seconds, signal, inputFile, outputFile, expectedLength });
  };
  const isSource = (name: string): boolean =>
    runner.endings().some((ending) => name.toLowerCase().endsWith(ending));
  try {
    await use({ build, isSource, jobs: runner.jobs, signal });
  } catch (error) {
    if (error instanceof UnknownLanguage)
      throw new CommandError(`${error.message} For another language, give its command with --run.`);
    if (!(error instanceof CompileError)) throw error;
    printMessage(withoutControlCodes(error.output));
    throw new CommandError(error.message, EXIT.failed);
  } finally {
    controller.abort();
    runner.dispose();
  }
}

export function withRemedy({ headline, remedy }: RunDiagnosis): string | undefined {
  return remedy && headline !== undefined ? `${headline} ${REMEDIES[remedy]}` : headline;
}

/** The last lines of a program's standard error, with a margin that sets them off from our own. */
export function errorLines(errors: string): string[] {
  const lines = withoutControlCodes(errors)
    .split('\n')
    .filter((line) => line.trim() !== '');
  return lines.slice(-ERROR_LINES_SHOWN).map((line) => `  | ${line.slice(0, 300)}`);
}
