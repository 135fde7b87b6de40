import type { Command } from 'commander';
import { coverage, writeCoverageReport } from '../../contest/coverage';
import type { Solution } from '../../format/reports/report';
import { isSolved } from '../../language/analysis';
import { readPuzzleFile } from '../input';
import { jsonOption, outputOption, type OutputFlags } from '../options';
import { asJson, writeOutput } from '../output';
import { failOnErrors, printProblems } from '../problems';

export function addCoverageCommand(program: Command): void {
  program
    .command('coverage')
    .description('say which traps for wrong solutions a set of contest files covers')
    .argument('<files...>', 'contest files, or - for standard input')
    .addOption(jsonOption())
    .addOption(outputOption())
    .action(reportCoverage);
}

async function reportCoverage(paths: readonly string[], flags: OutputFlags): Promise<void> {
  const solved: Solution[][] = [];
  for (const path of paths) {
    const file = await readPuzzleFile(path);
    printProblems(file);
    failOnErrors(file);
    solved.push(file.analysis.puzzles.filter(isSolved));
  }
  const found = coverage(solved.flat());
  const result = flags.json ? asJson(found) : writeCoverageReport(found);
  writeOutput(result, process.exitCode ? undefined : flags.output);
}
