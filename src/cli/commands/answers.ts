import { existsSync, readFileSync } from 'node:fs';
import type { Command } from 'commander';
import { answerPathOf, stalenessOf } from '../../contest/answer-file';
import { answersOf } from '../../language/views/answers';
import { CommandError, EXIT } from '../exit';
import { readPuzzleFile, readText } from '../input';
import { addRuleOptions, type RuleFlags } from '../options';
import { writeOutput } from '../output';
import { forEachFile, PATHS_HELP } from '../paths';
import { failOnErrors, printProblems } from '../problems';
import { printMessage } from '../streams';

interface AnswersFlags extends RuleFlags {
  readonly check?: boolean;
}

export function addCommand(program: Command): void {
  const command = program
    .command('answers')
    .description('write NAME.ans beside each input, where it differs')
    .argument('<paths...>', PATHS_HELP)
    .option('--check', 'write nothing; name each missing or stale file, and fail');
  addRuleOptions(command).action(updateAnswers);
}

async function updateAnswers(paths: readonly string[], flags: AnswersFlags): Promise<void> {
  const claimed = new Map<string, { readonly input: string; readonly right: string }>();
  await forEachFile(paths, async (input) => {
    if (input === '-') throw new CommandError('Standard input has no file beside it. Use: wsp solve -');
    const path = answerPathOf(input);
    // A wildcard such as `data/*` matches these too.
    if (path === input) return;
    const file = await readPuzzleFile(input, flags);
    printProblems(file);
    if (failOnErrors(file)) {
      printMessage(`${path}: Left as it is, since ${input} has errors.\n`);
      return;
    }

    const right = answersOf(file.analysis);
    const first = claimed.get(path) ?? { input, right };
    claimed.set(path, first);
    if (first.right !== right) {
      throw new CommandError(`${first.input} and ${input} can't share ${path}. Rename one.`, EXIT.failed);
    }
    const complaint = await whyOutOfDate(path, input, right);
    if (!complaint) return;
    if (flags.check) process.exitCode ??= EXIT.failed;
    else writeOutput(right, path);
    printMessage(flags.check ? `${complaint}\n` : `Wrote ${path}.\n`);
  });
}

async function whyOutOfDate(path: string, input: string, right: string): Promise<string | undefined> {
  if (!existsSync(path)) return `${path}: Missing. Expected the answers to ${input}.`;
  const saved = await readText(path);
  if (readFileSync(path).equals(Buffer.from(right))) return undefined;
  const stale = stalenessOf(saved, right);
  return !stale || stale.isOnlyEncoding
    ? `${path}: The answers are right, but a judge wants UTF-8 with LF line ends and no byte order mark.`
    : `${path}:${stale.line + 1}: Stale. From this line on, it no longer matches ${input}.`;
}
