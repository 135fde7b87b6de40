/** `wsp judge` compares an output file with the right output, and explains each mistake. */
import type { Command } from 'commander';
import { judge } from '../../contest/judge/judge';
import { describeVerdict } from '../../contest/judge/mistake';
import { diagnoseFailures } from '../../contest/judge/pattern';
import { LIMITS } from '../../format/problems/limits';
import { isSolved } from '../../language/analysis';
import { CommandError, EXIT } from '../exit';
import { displayName, readTestInputs, readText, refuseStandardInputTwice } from '../input';
import {
  addRuleOptions,
  jsonOption,
  outputOption,
  wordsOption,
  type OutputFlags,
  type RuleFlags,
} from '../options';
import { asJson, writeOutput } from '../output';
import { asLines, failOnErrors, mistakeLines, mistakesJson, printProblems } from '../problems';
import { printMessage, withColouredVerdicts } from '../streams';

interface JudgeFlags extends RuleFlags, OutputFlags {
  readonly tokens?: boolean;
  readonly words?: string;
}

export function addCommand(program: Command): void {
  const command = program
    .command('judge')
    .description("compare a program's output with the right one, and explain each mistake")
    .argument('<input>', 'the contest input, or - for standard input')
    .argument('<output>', 'what the program printed, or - for standard input')
    .option('--tokens', 'compare token by token, ignoring case and spacing, as Kattis and DOMjudge do')
    .addOption(wordsOption())
    .addOption(jsonOption())
    .addOption(outputOption());
  addRuleOptions(command).action(judgeFiles);
}

async function judgeFiles(inputPath: string, outputPath: string, flags: JudgeFlags): Promise<void> {
  refuseStandardInputTwice(inputPath, outputPath);
  refuseStandardInputTwice(flags.words ?? '', outputPath);
  const input = await readTestInputs(inputPath, flags);
  const output = await readText(outputPath);
  input.files.forEach(printProblems);
  if (input.files.some(failOnErrors)) {
    const message = `Can't judge: ${displayName(inputPath)} has errors, so it has no right output. Fix them first.`;
    throw new CommandError(message, EXIT.failed);
  }

  const solutions = input.analysis.puzzles.filter(isSolved);
  const judgement = judge(solutions, output, { tokens: flags.tokens, report: input.analysis.layout.report });
  const { verdict, mistakes } = judgement;
  const { pattern, headline } = diagnoseFailures([{ solutions, mistakes }]);
  const lines = mistakeLines(displayName(outputPath), mistakes, LIMITS.problemsShown);
  const result = flags.json
    ? asJson({ verdict, mistakes: mistakesJson(mistakes), pattern })
    : asLines([...lines, describeVerdict(judgement)]);
  // Scripts read every line of the result but the last as a mistake.
  if (!flags.json && mistakes.length > 1 && headline) printMessage(`${headline}\n`);
  writeOutput(flags.json || flags.output !== undefined ? result : withColouredVerdicts(result), flags.output);
  if (verdict !== 'accepted') process.exitCode = EXIT.failed;
}
