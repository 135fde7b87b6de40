import { Option, type Command } from 'commander';
import { fixInPlace } from '../fix-in-place';
import { readPuzzleFile } from '../input';
import { addRuleOptions, jsonOption, outputOption, type OutputFlags, type RuleFlags } from '../options';
import { asJson, writeOutput } from '../output';
import { forEachFile, PATHS_HELP } from '../paths';
import {
  failOnErrors,
  mergeProblems,
  printProblems,
  problemsJson,
  problemsWithFixesJson,
  type ProblemsJson,
} from '../problems';

interface CheckFlags extends RuleFlags, OutputFlags {
  readonly strict?: boolean;
  readonly fix?: boolean;
  readonly fixes?: boolean;
}

export function addCommand(program: Command): void {
  const command = program
    .command('check')
    .description('list the problems in puzzle files')
    .argument('<paths...>', `${PATHS_HELP}, or - for standard input`)
    .option('--strict', "refuse whatever a contest judge's validator would")
    .option('--fix', 'apply the safe fixes in place, then list what is left')
    .addOption(jsonOption())
    .addOption(new Option('--fixes', "add each problem's fixes to the JSON").implies({ json: true }))
    .addOption(outputOption().implies({ json: true }));
  addRuleOptions(command).action(check);
}

async function check(paths: readonly string[], flags: CheckFlags): Promise<void> {
  const reports: ProblemsJson[] = [];
  await forEachFile(paths, async (path) => {
    const file = await (flags.fix ? fixInPlace : readPuzzleFile)(path, flags);
    failOnErrors(file);
    if (flags.json) reports.push((flags.fixes ? problemsWithFixesJson : problemsJson)(file));
    else printProblems(file);
  });
  if (!flags.json) return;
  writeOutput(asJson(mergeProblems(reports)), process.exitCode ? undefined : flags.output);
}
