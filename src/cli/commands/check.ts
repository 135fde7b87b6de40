import type { Command } from 'commander';
import { CommandError, EXIT } from '../exit';
import { readPuzzleFile } from '../input';
import { addRuleOptions, jsonOption, outputOption, type OutputFlags, type RuleFlags } from '../options';
import { asJson, writeOutput } from '../output';
import { failOnErrors, mergeProblems, printProblems, problemsJson, type ProblemsJson } from '../problems';
import { printMessage } from '../streams';

interface CheckFlags extends RuleFlags, OutputFlags {
  readonly strict?: boolean;
}

export function addCheckCommand(program: Command): void {
  const command = program
    .command('check')
    .description('list the problems in puzzle files')
    .argument('<files...>', 'puzzle files, or - for standard input')
    .option('--strict', "refuse whatever a contest judge's validator would")
    .addOption(jsonOption())
    .addOption(outputOption().implies({ json: true }));
  addRuleOptions(command).action(check);
}

async function check(paths: readonly string[], flags: CheckFlags): Promise<void> {
  const reports: ProblemsJson[] = [];
  for (const path of paths) {
    try {
      const file = await readPuzzleFile(path, flags);
      failOnErrors(file);
      if (flags.json) reports.push(problemsJson(file));
      else printProblems(file);
    } catch (error) {
      // One unreadable file must not hide the problems of the rest.
      if (!(error instanceof CommandError)) throw error;
      printMessage(`wsp: ${error.message}\n`);
      process.exitCode = EXIT.unusable;
    }
  }
  if (!flags.json) return;
  writeOutput(asJson(mergeProblems(reports)), process.exitCode ? undefined : flags.output);
}
