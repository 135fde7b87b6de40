import type { Command } from 'commander';
import { judge } from '../../contest/judge/judge';
import type { Judgement } from '../../contest/judge/mistake';
import { describeVerdict } from '../../contest/judge/verdict';
import { counted } from '../../core/wording';
import { LIMITS } from '../../format/problems/limits';
import { isSolved } from '../../language/analysis';
import { CommandError, EXIT } from '../exit';
import { displayName, readPuzzleFile, readText, refuseStandardInputTwice } from '../input';
import { jsonOption, outputOption, type OutputFlags } from '../options';
import { asJson, writeOutput } from '../output';
import { failOnErrors, printProblems } from '../problems';

export function addJudgeCommand(program: Command): void {
  program
    .command('judge')
    .description("compare a program's output with the right one, and explain each mistake")
    .argument('<input>', 'the contest input, or - for standard input')
    .argument('<output>', 'what the program printed, or - for standard input')
    .addOption(jsonOption())
    .addOption(outputOption())
    .action(judgeFiles);
}

async function judgeFiles(inputPath: string, outputPath: string, flags: OutputFlags): Promise<void> {
  refuseStandardInputTwice(inputPath, outputPath);
  const input = await readPuzzleFile(inputPath);
  const output = await readText(outputPath);
  printProblems(input);
  if (failOnErrors(input)) {
    const message = `Can't judge: ${input.name} has errors, so it has no right output. Fix them first.`;
    throw new CommandError(message, EXIT.failed);
  }

  const judgement = judge(input.analysis.puzzles.filter(isSolved), output);
  const result = flags.json ? judgementJson(judgement) : judgementText(displayName(outputPath), judgement);
  writeOutput(result, flags.output);
  if (judgement.verdict !== 'accepted') process.exitCode = EXIT.failed;
}

function judgementJson({ verdict, mistakes }: Judgement): string {
  return asJson({
    verdict,
    mistakes: mistakes.map(({ puzzle, word, line, kind, message }) => ({
      puzzle,
      word,
      line,
      kind,
      message,
    })),
  });
}

function judgementText(name: string, judgement: Judgement): string {
  const shown = judgement.mistakes.slice(0, LIMITS.problemsShown);
  const lines = shown.map(
    ({ puzzle, line, kind, message }) =>
      `${name}:${line}: ${puzzle === null ? '' : `puzzle ${puzzle}: `}${message} [${kind}]`,
  );
  const more = judgement.mistakes.length - shown.length;
  if (more > 0) lines.push(`${name}: and ${counted(more, 'more mistake')}.`);
  return `${[...lines, describeVerdict(judgement)].join('\n')}\n`;
}
