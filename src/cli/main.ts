import { Command, CommanderError } from 'commander';
import { version } from '../../package.json';
import * as check from './commands/check';
import * as solve from './commands/solve';
import { CommandError, EXIT, reasonOf } from './exit';
import { chooseEncoding } from './input';
import { encodingOption } from './options';
import { reserveOutput } from './output';
import { printMessage, printResult } from './streams';

interface Subcommand {
  readonly addCommand: (program: Command) => void;
}

/**
 * Parsing code takes longer than most runs, so each `import()` is a file of its own in `dist/`.
 * `solve` and `check` stay in `cli.js`, which people copy into problem packages as a validator.
 */
const SUBCOMMANDS: Readonly<Record<string, () => Promise<Subcommand>>> = {
  solve: () => Promise.resolve(solve),
  check: () => Promise.resolve(check),
  find: () => import('./commands/find'),
  export: () => import('./commands/export'),
  generate: () => import('./commands/generate'),
  judge: () => import('./commands/judge'),
  coverage: () => import('./commands/coverage'),
  answers: () => import('./commands/answers'),
  test: () => import('./commands/test'),
  stress: () => import('./commands/stress'),
};

/** Help, and the suggestion for a misspelt name, need them all. */
function subcommandsFor(firstArgument: string): string[] {
  if (firstArgument === '--version' || firstArgument === '-V') return [];
  return Object.hasOwn(SUBCOMMANDS, firstArgument) ? [firstArgument] : Object.keys(SUBCOMMANDS);
}

function fail(error: unknown): void {
  if (error instanceof CommanderError) {
    // Commander has already printed its message, or the help that was asked for.
    process.exitCode = error.exitCode === 0 ? EXIT.ok : EXIT.unusable;
    return;
  }
  printMessage(`wsp: ${reasonOf(error)}\n`);
  process.exitCode = error instanceof CommandError ? error.exitCode : EXIT.unusable;
}

async function main(): Promise<void> {
  const program = new Command('wsp')
    .description('Check, solve and make word search puzzles.')
    .version(version)
    .showHelpAfterError('Add --help to see the usage.')
    .configureOutput({ writeOut: printResult, writeErr: printMessage })
    .exitOverride();

  for (const name of subcommandsFor(process.argv[2])) (await SUBCOMMANDS[name]()).addCommand(program);
  for (const command of program.commands) command.addOption(encodingOption());
  program.hook('preAction', (_, command) => {
    const { encoding, output } = command.opts<{ encoding?: string; output?: string }>();
    chooseEncoding(encoding);
    reserveOutput(output);
  });
  await program.parseAsync();
}

main().catch(fail);
