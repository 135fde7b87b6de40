import { resolve } from 'node:path';
import { Option, type Command } from 'commander';
import { wordsRequiredTest } from '../../contest/data-folder';
import { isWordSearch, missingPartOf, NO_WORDS, withError } from '../../contest/test-input';
import { counted } from '../../core/wording';
import { fixInPlace } from '../fix-in-place';
import { displayName, readPuzzleFile } from '../input';
import { addRuleOptions, jsonOption, outputOption, type OutputFlags, type RuleFlags } from '../options';
import { asJson, writeOutput } from '../output';
import { DISK, forEachFile, PATHS_HELP } from '../paths';
import {
  failOnErrors,
  mergeProblems,
  printProblems,
  problemsJson,
  problemsWithFixesJson,
  type ProblemsJson,
} from '../problems';
import { printReassurance } from '../streams';

interface CheckFlags extends RuleFlags, OutputFlags {
  readonly strict?: boolean;
  readonly fix?: boolean;
  readonly fixes?: boolean;
}

export function addCommand(program: Command): void {
  const command = program
    .command('check')
    .description('list the mistakes in puzzle files; to try a program, see test')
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
  const checked = { files: 0, problems: 0 };
  const requiresWords = wordsRequiredTest(DISK, isWordSearch);
  const checkFile = async (path: string): Promise<void> => {
    let file = await (flags.fix ? fixInPlace : readPuzzleFile)(path, flags);
    if (missingPartOf(file.analysis) === 'words' && (await requiresWords(resolve(path)))) {
      file = { ...file, analysis: withError(file.analysis, NO_WORDS) };
    }
    failOnErrors(file);
    checked.files++;
    checked.problems += file.analysis.problems.length;
    if (flags.json) reports.push((flags.fixes ? problemsWithFixesJson : problemsJson)(file));
    else printProblems(file);
  };
  // A report without this would call a file clean that was never checked.
  const reportUnchecked = (path: string, message: string): void => {
    const problem = { line: 1, column: 1, severity: 'error', code: 'not-a-puzzle', message } as const;
    reports.push({ problems: [{ file: displayName(path), ...problem, ...(flags.fixes && { fixes: [] }) }] });
  };
  await forEachFile(paths, checkFile, reportUnchecked);
  if (flags.json) writeOutput(asJson(mergeProblems(reports)), flags.output);
  else if (checked.problems === 0 && !process.exitCode)
    printReassurance(`No problems in ${counted(checked.files, 'file')}.\n`);
}
