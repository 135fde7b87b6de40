/** `wsp answers` writes the right output beside each input, or with `--check` says which are missing or stale. */
import type { Command } from 'commander';
import { answerFileOf, AnswerFiles, type AnswerStatus } from '../../contest/answer-file';
import { compareWithSavedAnswers } from '../../contest/test-input';
import { counted } from '../../core/wording';
import { CommandError, EXIT } from '../exit';
import { readTestInput } from '../input';
import { addRuleOptions, type RuleFlags } from '../options';
import { DISK, forEachFile, isAnswerFile, PATHS_HELP } from '../paths';
import { printProblems } from '../problems';
import { printMessage, printReassurance } from '../streams';

interface AnswersFlags extends RuleFlags {
  readonly check?: boolean;
  readonly force?: boolean;
}

export function addCommand(program: Command): void {
  const command = program
    .command('answers')
    .description('write NAME.ans beside each input, where it is missing or stale')
    .argument('<paths...>', PATHS_HELP)
    .option('--check', 'write nothing; name each missing or stale file, and fail')
    .option('--force', 'also replace an .ans file that holds something other than such answers');
  addRuleOptions(command).action(updateAnswers);
}

async function updateAnswers(paths: readonly string[], flags: AnswersFlags): Promise<void> {
  const answerFiles = new AnswerFiles(DISK, async (input, saved) => {
    const file = await readTestInput(input, flags);
    printProblems(file);
    return compareWithSavedAnswers(file.analysis, saved);
  });
  let current = 0;
  await forEachFile(paths, async (input) => {
    if (input === '-') throw new CommandError('Standard input has no file beside it. Use: wsp solve -');
    if (isAnswerFile(input)) return;
    const status = await (flags.check ? answerFiles.check(input) : answerFiles.update(input, flags));
    if (status.state === 'current') {
      current++;
      return;
    }
    printMessage(`${describeAnswerFile(input, status)}\n`);
    if (status.state !== 'written') process.exitCode ??= EXIT.failed;
  });
  if (current > 0 && !process.exitCode)
    printReassurance(`${counted(current, 'answer file')} ${current === 1 ? 'was' : 'were'} up to date.\n`);
}

export function describeAnswerFile(
  input: string,
  status: Exclude<AnswerStatus<string>, { state: 'current' }> | { state: 'written' },
): string {
  const path = answerFileOf(DISK, input);
  switch (status.state) {
    case 'written':
      return `Wrote ${path}.`;
    case 'invalid-input':
      return `${path}: Left as it is, since ${input} has errors.`;
    case 'taken':
      return `${path}: Left as it is, since ${status.owner} and ${input} can't share it. Rename ${input}.`;
    case 'foreign':
      return `${path}: Left as it is, since it does not look like answers to ${input}, and may be another problem's. To replace it, use wsp answers --force.`;
    case 'missing':
      return `${path}: Missing. Expected the answers to ${input}.`;
    case 'encoding':
      return `${path}: The answers are right, but a judge wants UTF-8 with LF line ends and no byte order mark.`;
    case 'stale':
      return `${path}:${status.line + 1}: Stale. From this line on, it no longer matches ${input}.`;
  }
}
