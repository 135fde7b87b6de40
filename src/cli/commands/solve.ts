/** `wsp solve` says where each listed word is. */
import { Option, type Command } from 'commander';
import { answerIfFlawless } from '../../contest/quick-answers';
import { DEFAULT_CONTEST } from '../../core/contest';
import { PLACEMENT_LIMIT } from '../../core/search/matches';
import { listedUpTo } from '../../core/wording';
import { REPORT_STYLES, type ReportStyle } from '../../format/layouts/names';
import { writeReport } from '../../format/reports/report';
import { isSolved, type SolvedPuzzle } from '../../language/analysis';
import { analyseFile, readTextWithinLimit, readWithWords, rulesAbove, type AnalysedInput } from '../input';
import { solvedJson } from '../operations';
import {
  addRuleOptions,
  jsonOption,
  outputOption,
  wordsOption,
  type OutputFlags,
  type RuleFlags,
} from '../options';
import { asJson, writeOutput } from '../output';
import { mergeProblems, printProblems, problemsJson, writeResult } from '../problems';
import { printMessage } from '../streams';

interface SolveFlags extends RuleFlags, OutputFlags {
  readonly words?: string;
  readonly report?: ReportStyle;
}

const PUZZLES_NAMED = 5;

export function addCommand(program: Command): void {
  const command = program
    .command('solve')
    .description('say where each word is')
    .argument('<file>', 'a puzzle file, or - for standard input')
    .addOption(wordsOption())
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
  if (flags.words !== undefined) {
    report(path, await readWithWords(path, flags.words, flags), flags);
    return;
  }
  const text = await readTextWithinLimit(path);
  const answers = text === undefined ? undefined : await quickAnswers(path, text, flags);
  if (answers !== undefined) {
    writeOutput(answers, flags.output);
    return;
  }
  const file = await analyseFile(path, text, flags);
  report(path, { analysis: file.analysis, files: [file] }, flags);
}

/** The fast path for a flawless contest file, which skips the analysis. It gives `undefined` for any other file. */
async function quickAnswers(path: string, text: string, flags: SolveFlags): Promise<string | undefined> {
  const { json, report: style, layout, directions, wrap } = flags;
  if ([json, style, layout, directions, wrap].some((flag) => flag !== undefined)) return undefined;
  const { contest = DEFAULT_CONTEST, rulesError } = await rulesAbove(path);
  return rulesError === undefined ? answerIfFlawless(text, contest) : undefined;
}

function report(path: string, inputs: AnalysedInput, flags: SolveFlags): void {
  const { analysis, files } = inputs;
  const solved = analysis.puzzles.filter(isSolved);
  if (!flags.json) {
    files.forEach(printProblems);
    noteUncheckedWords(solved);
    if (
      solved.length > 0 &&
      analysis.problems.length === 0 &&
      !analysis.layout.isJudgeInput &&
      solved.every(({ words }) => words.length === 0)
    )
      printMessage(
        'wsp: note: No words are listed. Name a list with --words, or search a dictionary with wsp find.\n',
      );
  }
  const style = flags.report ?? analysis.layout.report;
  const result = flags.json ? resultJson(inputs) : writeReport(solved, style);
  writeResult({ name: path, analysis }, result, flags.output);
}

function resultJson({ analysis, files }: AnalysedInput): string {
  const { puzzles, limit } = solvedJson(analysis);
  if (limit < PLACEMENT_LIMIT) {
    printMessage(`wsp: note: There are too many placements in all, so each word lists its first ${limit}.\n`);
  }
  return asJson({
    puzzles,
    ...mergeProblems(files.map(problemsJson)),
  });
}

/** In a grid with a lost row, missing words get no problem, but the report calls them not found. This explains why. */
function noteUncheckedWords(puzzles: readonly SolvedPuzzle[]): void {
  const unchecked = puzzles.filter(
    ({ hasWrongRowCount, matches }) => hasWrongRowCount && matches.some(({ count }) => count === 0),
  );
  if (unchecked.length === 0) return;
  const which = listedUpTo(PUZZLES_NAMED, unchecked, ({ number }) => `puzzle ${number}`);
  printMessage(`wsp: note: In ${which}, a word that is not found may be there once the rows are fixed.\n`);
}
