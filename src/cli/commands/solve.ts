import { Option, type Command } from 'commander';
import { puzzleJson } from '../../format/reports/json';
import {
  defaultReportStyle,
  REPORT_STYLES,
  writeReport,
  type ReportStyle,
} from '../../format/reports/report';
import { isSolved } from '../../language/analysis';
import { readPuzzleFile } from '../input';
import { addRuleOptions, jsonOption, outputOption, type OutputFlags, type RuleFlags } from '../options';
import { asJson } from '../output';
import { printProblems, problemsJson, writeResult } from '../problems';

interface SolveFlags extends RuleFlags, OutputFlags {
  readonly report?: ReportStyle;
}

export function addSolveCommand(program: Command): void {
  const command = program
    .command('solve')
    .description('say where each word is')
    .argument('<file>', 'a puzzle file, or - for standard input')
    .addOption(
      new Option('--report <style>', "the report's form; by default, the layout's own").choices(
        REPORT_STYLES,
      ),
    )
    .addOption(jsonOption())
    .addOption(outputOption());
  addRuleOptions(command).action(solve);
}

async function solve(path: string, flags: SolveFlags): Promise<void> {
  const file = await readPuzzleFile(path, { ...flags, listAllPlacements: flags.json });
  const { layout } = file.analysis;
  const solved = file.analysis.puzzles.filter(isSolved);
  const result = flags.json
    ? asJson({ puzzles: solved.map((puzzle) => puzzleJson(puzzle, layout)), ...problemsJson(file) })
    : writeReport(solved, flags.report ?? defaultReportStyle(layout));
  if (!flags.json) printProblems(file);
  await writeResult(file, result, flags.output);
}
