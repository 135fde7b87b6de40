/** Parses the command line, runs a subcommand, and turns a failure into a message and an exit code. */
import { Command, CommanderError } from 'commander';
import { version } from '../../package.json';
import { CommandError, EXIT, reasonOf } from './exit';
import { addHelp, usageError } from './help';
import { chooseEncoding, chooseRulesFile, contestIn } from './input';
import { encodingOption, rulesOption } from './options';
import { reserveOutput } from './output';
import { printMessage, printResult } from './streams';

interface Subcommand {
  readonly addCommand: (program: Command) => void;
}

export function runCommandLine(subcommands: readonly Subcommand[], helpFooter = ''): void {
  const program = new Command('wsp')
    .version(version)
    .showHelpAfterError('Add --help to see the usage.')
    .configureOutput({
      writeOut: printResult,
      writeErr: printMessage,
      outputError: (message) => printMessage(usageError(message)),
    })
    .exitOverride();

  for (const { addCommand } of subcommands) addCommand(program);
  addHelp(program);
  program.addHelpText('after', helpFooter);
  for (const command of program.commands) command.addOption(rulesOption()).addOption(encodingOption());
  program.hook('preAction', async (_, command) => {
    const { encoding, output, rules } = command.opts<{
      encoding?: string;
      output?: string;
      rules?: string;
    }>();
    chooseEncoding(encoding);
    reserveOutput(output);
    chooseRulesFile(rules);
    // A file that was asked for by name has to be right, whatever it is then used for.
    if (rules !== undefined) await contestIn('.');
  });
  program.parseAsync().catch(fail);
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
