/** `wsp coverage` says which edge cases a set of inputs covers. */
import type { Command } from 'commander';
import { coverage, writeCoverageReport } from '../../contest/coverage';
import type { Solution } from '../../format/reports/report';
import { isSolved } from '../../language/analysis';
import { EXIT } from '../exit';
import { readPuzzleFile } from '../input';
import { jsonOption, outputOption, type OutputFlags } from '../options';
import { asJson, writeOutput } from '../output';
import { forEachFile, PATHS_HELP } from '../paths';
import { failOnErrors, printProblems } from '../problems';

export function addCommand(program: Command): void {
  program
    .command('coverage')
    .description('say which edge cases a set of contest files covers')
    .argument('<paths...>', `${PATHS_HELP}, or - for standard input`)
    .addOption(jsonOption())
    .addOption(outputOption())
    .action(reportCoverage);
}

async function reportCoverage(paths: readonly string[], flags: OutputFlags): Promise<void> {
  const solved: Solution[][] = [];
  await forEachFile(paths, async (path) => {
    const file = await readPuzzleFile(path);
    printProblems(file);
    failOnErrors(file);
    solved.push(file.analysis.puzzles.filter(isSolved));
  });
  if (process.exitCode === EXIT.unusable) return;
  const found = coverage(solved);
  const { hit, missed, puzzles, leftOut } = found;
  const result = flags.json
    ? asJson({ hit, missed, puzzles, leftOut })
    : writeCoverageReport(found, { isBrief: flags.output === undefined && process.stdout.isTTY });
  writeOutput(result, process.exitCode ? undefined : flags.output);
}
