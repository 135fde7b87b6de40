/** `wsp generate` makes puzzles from a word list, or with `--contest` a contest's test data. */
import { existsSync } from 'node:fs';
import { InvalidArgumentError, Option, type Command } from 'commander';
import { generateEdgeCaseInput } from '../../contest/data/edge-case-input';
import { generateContestData, MAX_CONTEST_PUZZLES } from '../../contest/test-data';
import { freshSeed, isRefusal, PRESETS, type Preset } from '../../core/generator/request';
import { isShapeName, SHAPE_NAMES, type Shape } from '../../core/generator/shapes';
import type { GridSize } from '../../core/grid';
import { listed } from '../../core/wording';
import { generateFile } from '../../format/edits/generate-file';
import { readSizeChoice, SIZE_EXAMPLE } from '../../format/grid/size-line';
import { COLUMN_ORDERS, type ColumnOrder } from '../../format/list/clues';
import { readWordList, type WordList } from '../../format/list/word-list';
import { readShape } from '../../format/shape-file';
import { CommandError, EXIT } from '../exit';
import { contestIn, displayName, readText, refuseStandardInputTwice } from '../input';
import { rulesToGenerate } from '../operations';
import { addRuleOptions, outputOption, wholeNumber, type OutputFlags, type RuleFlags } from '../options';
import { writeOutput } from '../output';
import { failOnErrors, printProblems, wordListReport } from '../problems';
import { printMessage } from '../streams';

interface ContestFlags extends OutputFlags {
  readonly contest?: boolean;
  readonly size?: GridSize;
  readonly seed?: number;
  readonly count?: number;
  readonly edgeCase?: string;
}

interface GenerateFlags extends RuleFlags, ContestFlags {
  readonly level?: readonly Preset['name'][];
  readonly shape?: string;
  readonly title?: string;
  readonly note?: string;
  readonly message?: string;
  readonly block?: string;
  readonly columns?: ColumnOrder;
}

const LEVEL_NAMES = PRESETS.map(({ name }) => name);
const FOR_CONTEST_TOO = ['size', 'seed', 'count', 'output'];

export function addCommand(program: Command): void {
  const command = program
    .command('generate')
    .description('make puzzles from a word list, or test data for a contest')
    .argument('[words]', 'a word list, or - for standard input')
    .option('--size <RxC>', 'rows and columns, such as 12x15; by default, a comfortable square', parseSize)
    .option('--seed <n>', 'the same seed makes the same puzzle; by default, a random one', wholeNumber(0))
    .option('--count <n>', 'how many puzzles to make', wholeNumber(1, MAX_CONTEST_PUZZLES))
    .addOption(outputOption())
    .optionsGroup('The word list:')
    .addOption(
      new Option('--columns <order>', "what the list's columns hold, if it is a table").choices(
        COLUMN_ORDERS,
      ),
    )
    .option('--block <file>', 'more words that the grid must not spell')
    .optionsGroup('The printed sheet:')
    .option('--title <text>', "the puzzle's title")
    .option('--note <text>', 'text for the printed sheet, in place of the instructions')
    .option('--message <text>', 'hide this in the first unused cells')
    .option('--shape <name|file>', `${SHAPE_NAMES.join(', ')}, or a file with rows of # and .`)
    .optionsGroup('How words may run:')
    .addOption(
      new Option('--level <names>', `${listed(LEVEL_NAMES, 'or')}; several, with commas, share the count`)
        .argParser(parseLevels)
        .conflicts(['directions', 'wrap']),
    );
  addContestOptions(addRuleOptions(command)).action((path: string | undefined, flags: GenerateFlags) =>
    flags.contest ? generateForContest(path, flags) : generateFromWords(path, flags),
  );
}

/** Call it last: every other option that `generate` has by then is refused beside `--contest`. */
function addContestOptions(command: Command): Command {
  const others = command.options.map((option) => option.attributeName());
  return command
    .optionsGroup('Contest test data:')
    .addOption(
      new Option(
        '--contest',
        'make contest test data instead, by the rules of the nearest wsp.json',
      ).conflicts(others.filter((name) => !FOR_CONTEST_TOO.includes(name))),
    )
    .addOption(
      new Option('--trap, --edge-case <name>', 'a small input for one edge case that coverage names')
        .implies({ contest: true })
        .conflicts(['size', 'count']),
    )
    .optionsGroup('Options:');
}

function parseSize(value: string): GridSize {
  const size = readSizeChoice(value);
  if (!size) throw new InvalidArgumentError(`Expected ${SIZE_EXAMPLE}.`);
  return size;
}

function parseLevels(value: string): Preset['name'][] {
  const typed: string[] = value.toLowerCase().match(/[^\s,]+/g) ?? [];
  const levels = LEVEL_NAMES.filter((name) => typed.includes(name));
  if (levels.length > 0 && levels.length === new Set(typed).size) return levels;
  throw new InvalidArgumentError(`Expected one or more of ${listed(LEVEL_NAMES)}, with commas between.`);
}

async function generateFromWords(path: string | undefined, flags: GenerateFlags): Promise<void> {
  const { size, count, title, note, message, block, layout = 'plain', seed = freshSeed() } = flags;
  if (path === undefined) throw new CommandError('Expected a word list: a file, or - for standard input.');
  for (const other of [block, flags.shape]) refuseStandardInputTwice(path, other);
  if (layout !== 'plain') {
    throw new CommandError(
      `generate writes the plain layout. Pass the result to: wsp export - --to ${layout}`,
    );
  }

  const shape = flags.shape === undefined ? undefined : await shapeFor(flags.shape);
  const list = await readWords(path, flags.columns);
  const blocked = block === undefined ? [] : (await readWords(block, 'words'))?.words;
  if (!list || !blocked) return;
  const { words, clues } = list;
  const rules = rulesToGenerate(words, flags, flags.level);
  const result = generateFile({
    words,
    clues,
    rules,
    size,
    shape,
    seed,
    count,
    title,
    note,
    message,
    blocked,
  });
  if (isRefusal(result)) throw new CommandError(result.reason, EXIT.failed);
  writeOutput(result.text, flags.output);
  for (const remark of result.notes) printMessage(`wsp: note: ${remark}\n`);
}

/** Prints the list's problems, and gives `undefined` if any is an error. */
async function readWords(path: string, columns: ColumnOrder | undefined): Promise<WordList | undefined> {
  const text = await readText(path);
  const list = readWordList(text, { columns });
  const analysis = wordListReport(text, list, (order) => `--columns ${order}`);
  const file = { name: displayName(path), analysis };
  printProblems(file);
  return failOnErrors(file) ? undefined : list;
}

async function shapeFor(choice: string): Promise<Shape> {
  const name = choice.toLowerCase();
  if (isShapeName(name)) return name;
  if (choice !== '-' && !existsSync(choice)) {
    throw new CommandError(
      `--shape takes ${listed([...SHAPE_NAMES, 'a file'], 'or')}, and there is no file ${choice}.`,
    );
  }
  const shape = readShape(await readText(choice));
  if ('mistake' in shape)
    throw new CommandError(`${displayName(choice)}:${shape.line}: ${shape.mistake}`, EXIT.failed);
  return shape;
}

async function generateForContest(path: string | undefined, flags: ContestFlags): Promise<void> {
  if (path !== undefined) throw new CommandError('--contest makes its own words, so it takes no word list.');
  const contest = await contestIn('.');
  const { count, seed = freshSeed(), size, edgeCase } = flags;
  const text =
    edgeCase === undefined
      ? generateContestData({ contest, count, seed, size })
      : generateEdgeCaseInput({ contest, edgeCase, seed });
  writeOutput(text, flags.output);
  // Strictly valid data has no comment to keep the seed in.
  if (flags.seed === undefined) printMessage(`wsp: note: --seed ${seed} makes this data again.\n`);
}
