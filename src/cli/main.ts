import { Command, CommanderError } from 'commander';
import { version } from '../../package.json';
import { addAnswersCommand } from './commands/answers';
import { addCheckCommand } from './commands/check';
import { addCoverageCommand } from './commands/coverage';
import { addExportCommand } from './commands/export';
import { addFindCommand } from './commands/find';
import { addGenerateCommand } from './commands/generate';
import { addJudgeCommand } from './commands/judge';
import { addSolveCommand } from './commands/solve';
import { addStressCommand } from './commands/stress';
import { addTestCommand } from './commands/test';
import { CommandError, EXIT, reasonOf } from './exit';
import { chooseEncoding } from './input';
import { encodingOption } from './options';
import { printMessage, printResult } from './streams';

function fail(error: unknown): void {
  if (error instanceof CommanderError) {
    // Commander has already printed its message, or the help that was asked for.
    process.exitCode = error.exitCode === 0 ? EXIT.ok : EXIT.unusable;
    return;
  }
  printMessage(`wsp: ${reasonOf(error)}\n`);
  process.exitCode = error instanceof CommandError ? error.exitCode : EXIT.unusable;
}

process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  // A reader such as `head` may stop early.
  if (error.code !== 'EPIPE') fail(new CommandError(`Can't write the output: ${reasonOf(error)}.`));
});

// There is nowhere left to report this.
process.stderr.on('error', () => undefined);

const program = new Command('wsp')
  .description('Check, solve and make word search puzzles.')
  .version(version)
  .showHelpAfterError('Add --help to see the usage.')
  .configureOutput({ writeOut: printResult, writeErr: printMessage })
  .exitOverride();

addSolveCommand(program);
addCheckCommand(program);
addFindCommand(program);
addExportCommand(program);
addGenerateCommand(program);
addJudgeCommand(program);
addCoverageCommand(program);
addAnswersCommand(program);
addTestCommand(program);
addStressCommand(program);

for (const command of program.commands) command.addOption(encodingOption());
program.hook('preAction', (_, command) => chooseEncoding(command.opts<{ encoding?: string }>().encoding));

program.parseAsync().catch(fail);
