import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Command } from 'commander';
import type { Dictionary } from '../../core/dictionary/dictionary';
import { DEFAULT_MIN_LETTERS, findWords, type FindOptions } from '../../core/dictionary/find-words';
import { PLACEMENT_LIMIT } from '../../core/search/matches';
import { formatNumber } from '../../core/wording';
import { readDictionary } from '../../format/dictionary/read-dictionary';
import { BUILT_IN_DICTIONARY_FILE, unpackDictionary } from '../../format/dictionary/packed';
import { findJson, writeFindReport } from '../../format/reports/find';
import { isSolved, type SolvedPuzzle } from '../../language/analysis';
import { CommandError, reasonOf } from '../exit';
import { displayName, readPuzzleFile, readText, refuseStandardInputTwice } from '../input';
import {
  addRuleOptions,
  jsonOption,
  outputOption,
  wholeNumber,
  type OutputFlags,
  type RuleFlags,
} from '../options';
import { asJson, writeOutput } from '../output';
import { failOnErrors, mergeProblems, printProblems, problemsJson, type CheckedFile } from '../problems';
import { printMessage } from '../streams';

interface FindFlags extends RuleFlags, OutputFlags {
  readonly dictionary?: string;
  readonly min?: number;
  readonly max?: number;
}

/** Past this, one puzzle's report gives only each word's first placements. */
const MOST_REPORT_LINES = 3_000_000;

export function addFindCommand(program: Command): void {
  const command = program
    .command('find')
    .description("list every dictionary word in a puzzle's grid")
    .argument('<file>', 'a puzzle file, or - for standard input')
    .option('--dictionary <file>', 'one word, or word,score, a line; by default, the built-in English one')
    .option('--min <letters>', `the shortest word (default: ${DEFAULT_MIN_LETTERS})`, wholeNumber(1))
    .option('--max <letters>', 'the longest word', wholeNumber(1))
    .addOption(jsonOption())
    .addOption(outputOption());
  addRuleOptions(command).action(find);
}

async function find(path: string, flags: FindFlags): Promise<void> {
  const bounds = boundsOf(flags);
  refuseStandardInputTwice(path, flags.dictionary);
  const puzzleFile = await readPuzzleFile(path, flags);
  const { dictionary, file } = await loadDictionary(flags.dictionary);
  const files = file ? [puzzleFile, file] : [puzzleFile];
  const failed = files.map(failOnErrors).includes(true);
  const { layout, puzzles } = puzzleFile.analysis;
  const solved = puzzles.filter(isSolved);

  if (!flags.json) files.forEach(printProblems);
  const result = flags.json
    ? asJson({
        puzzles: solved.map((puzzle) =>
          findJson(puzzle, layout, findWords(puzzle.grid, puzzle.rules, dictionary, bounds)),
        ),
        ...mergeProblems(files.map(problemsJson)),
      })
    : solved.map((puzzle) => reportOf(puzzle, dictionary, bounds)).join('\n');
  writeOutput(result, failed ? undefined : flags.output);
}

/** A `--max` below the default `--min` brings it down too. */
function boundsOf({ max = Infinity, min = Math.min(DEFAULT_MIN_LETTERS, max) }: FindFlags): FindOptions {
  if (min > max) throw new CommandError(`--min ${min} is more than --max ${max}.`);
  return { min, max };
}

function readBuiltIn(): Uint8Array {
  try {
    return readFileSync(join(__dirname, BUILT_IN_DICTIONARY_FILE));
  } catch (cause) {
    throw new CommandError(`Can't read the built-in dictionary: ${reasonOf(cause)}.`);
  }
}

async function loadDictionary(path?: string): Promise<{ dictionary: Dictionary; file?: CheckedFile }> {
  if (path === undefined) return { dictionary: unpackDictionary(readBuiltIn()) };
  const text = await readText(path);
  const { dictionary, ...report } = readDictionary(text);
  return { dictionary, file: { name: displayName(path), analysis: { text, ...report } } };
}

function reportOf(
  { number, grid, rules }: SolvedPuzzle,
  dictionary: Dictionary,
  bounds: FindOptions,
): string {
  const found = findWords(grid, rules, dictionary, bounds);
  if (found.every(({ count }) => count <= PLACEMENT_LIMIT)) return writeFindReport(grid, found);

  const lines = found.reduce((sum, { count }) => sum + count, 0);
  if (lines <= MOST_REPORT_LINES) {
    return writeFindReport(grid, findWords(grid, rules, dictionary, { ...bounds, limit: Infinity }));
  }
  printMessage(
    `wsp: Puzzle ${number} has ${formatNumber(lines)} placements, so only each word's first ${formatNumber(PLACEMENT_LIMIT)} are listed.\n`,
  );
  return writeFindReport(grid, found);
}
