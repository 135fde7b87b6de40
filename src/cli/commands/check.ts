import type { Command } from 'commander';
import { readPuzzleFile } from '../input';
import { addRuleOptions, jsonOption, outputOption, type OutputFlags, type RuleFlags } from '../options';
import { asJson, writeOutput } from '../output';
import { forEachFile, PATHS_HELP } from '../paths';
import { failOnErrors, mergeProblems, printProblems, problemsJson, type ProblemsJson } from '../problems';

interface CheckFlags extends RuleFlags, OutputFlags {
  readonly strict?: boolean;
}

export function addCheckCommand(program: Command): void {
  const command = program
    .command('check')
    .description('list the problems in puzzle files')
    .argument('<paths...>', `${PATHS_HELP}, or - for standard input`)
    .option('--strict', "refuse whatever a contest judge's validator would")
    .addOption(jsonOption())
    .addOption(outputOption().implies({ json: true }));
  addRuleOptions(command).action(check);
}

async function check(paths: readonly string[], flags: CheckFlags): Promise<void> {
  const reports: ProblemsJson[] = [];
  await forEachFile(paths, async (path) => {
    const file = await readPuzzleFile(path, flags);
    failOnErrors(file);
    if (flags.json) reports.push(problemsJson(file));
    else printProblems(file);
  });
  if (!flags.json) return;
  writeOutput(asJson(mergeProblems(reports)), process.exitCode ? undefined : flags.output);
}
