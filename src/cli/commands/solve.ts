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
import { mergeProblems, printProblems, problemsJson, writeResult } from '../problems';
import { readWithWords, type Inputs } from '../word-file';

interface SolveFlags extends RuleFlags, OutputFlags {
  readonly words?: string;
  readonly report?: ReportStyle;
}

export function addSolveCommand(program: Command): void {
  const command = program
    .command('solve')
    .description('say where each word is')
    .argument('<file>', 'a puzzle file, or - for standard input')
    .option('--words <file>', 'a file of words to find in every puzzle, after its own')
    .addOption(
      new Option('--report <style>', "the report's form; by default, the layout's own").choices(
        REPORT_STYLES,
      ),
    )
    .addOption(jsonOption())
    .addOption(outputOption());
  addRuleOptions(command).action(solve);
}

async function readInputs(path: string, flags: SolveFlags): Promise<Inputs> {
  const options = { ...flags, listAllPlacements: flags.json };
  if (flags.words !== undefined) return readWithWords(path, flags.words, options);
  const file = await readPuzzleFile(path, options);
  return { analysis: file.analysis, files: [file] };
}

async function solve(path: string, flags: SolveFlags): Promise<void> {
  const { analysis, files } = await readInputs(path, flags);
  const { layout } = analysis;
  const solved = analysis.puzzles.filter(isSolved);
  const result = flags.json
    ? asJson({
        puzzles: solved.map((puzzle) => puzzleJson(puzzle, layout)),
        ...mergeProblems(files.map(problemsJson)),
      })
    : writeReport(solved, flags.report ?? defaultReportStyle(layout));
  if (!flags.json) files.forEach(printProblems);
  writeResult({ name: path, analysis }, result, flags.output);
}
