import { InvalidArgumentError, type Command } from 'commander';
import { MAX_CONTEST_PUZZLES } from '../../contest/test-data';
import { generate } from '../../core/generator/generate';
import { freshSeed, isRefusal } from '../../core/generator/request';
import type { GridSize } from '../../core/grid';
import { writeGenerated } from '../../format/edits/generated';
import { readSizeChoice, SIZE_EXAMPLE } from '../../format/grid/size-choice';
import { LAYOUTS } from '../../format/layouts/registry';
import { readWordList } from '../../format/list/word-list';
import { resolveRules } from '../../format/rule-choices';
import { CommandError, EXIT } from '../exit';
import { displayName, readText, refuseStandardInputTwice } from '../input';
import { addRuleOptions, outputOption, wholeNumber, type RuleFlags } from '../options';
import { writeOutput } from '../output';
import { failOnErrors, printProblems } from '../problems';
import { printMessage } from '../streams';
import { addContestOptions, generateForContest, type ContestFlags } from './generate-contest';

interface GenerateFlags extends RuleFlags, ContestFlags {
  readonly title?: string;
  readonly message?: string;
  readonly block?: string;
}

export function addGenerateCommand(program: Command): void {
  const command = program
    .command('generate')
    .description('make puzzles from a word list')
    .argument('[words]', 'a word list, or - for standard input')
    .option('--size <RxC>', 'rows and columns, such as 12x15; by default, a comfortable square', parseSize)
    .option('--seed <n>', 'the same seed makes the same puzzle; by default, a random one', wholeNumber(0))
    .option('--count <n>', 'how many puzzles to make', wholeNumber(1, MAX_CONTEST_PUZZLES))
    .option('--title <text>', "the puzzle's title")
    .option('--message <text>', 'hide this in the first unused cells')
    .option('--block <file>', 'more words that the grid must not spell')
    .addOption(outputOption());
  addContestOptions(addRuleOptions(command)).action((path: string | undefined, flags: GenerateFlags) =>
    flags.contest ? generateForContest(path, flags) : generateFromWords(path, flags),
  );
}

function parseSize(value: string): GridSize {
  const size = readSizeChoice(value);
  if (!size) throw new InvalidArgumentError(`Expected ${SIZE_EXAMPLE}.`);
  return size;
}

async function generateFromWords(path: string | undefined, flags: GenerateFlags): Promise<void> {
  const { size, count, title, message, block, layout = 'plain', seed = freshSeed() } = flags;
  if (path === undefined) throw new CommandError('Expected a word list: a file, or - for standard input.');
  refuseStandardInputTwice(path, block);
  if (layout !== 'plain') {
    throw new CommandError(
      `generate writes the plain layout. Pass the result to: wsp export - --to ${layout}`,
    );
  }

  const words = await readWords(path);
  const blocked = block === undefined ? [] : await readWords(block);
  if (!words || !blocked) return;
  const rules = resolveRules(LAYOUTS[layout].defaultRules, flags);
  const result = generate({ words, rules, size, seed, count, title, message, blocked });
  if (isRefusal(result)) throw new CommandError(result.reason, EXIT.failed);
  writeOutput(writeGenerated(result.puzzles), flags.output);
  for (const note of result.notes) printMessage(`wsp: note: ${note}\n`);
}

/** Prints the list's problems, and gives nothing if any is an error. */
async function readWords(path: string): Promise<readonly string[] | undefined> {
  const text = await readText(path);
  const list = readWordList(text);
  const file = { name: displayName(path), analysis: { ...list, text } };
  printProblems(file);
  return failOnErrors(file) ? undefined : list.words;
}
