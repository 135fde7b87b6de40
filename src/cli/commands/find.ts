/** `wsp find` lists every dictionary word in a grid. */
import type { Command } from 'commander';
import type { Dictionary } from '../../core/dictionary/dictionary';
import {
  DEFAULT_MIN_LETTERS,
  findWords,
  type FindOptions,
  type FoundWord,
} from '../../core/dictionary/find-words';
import { PLACEMENT_LIMIT } from '../../core/search/matches';
import { counted, formatNumber } from '../../core/wording';
import { readDictionary } from '../../format/dictionary';
import { writeFindReport } from '../../format/reports/find';
import { solvedAmong, type SolvedPuzzle } from '../../language/analysis';
import { CommandError } from '../exit';
import { displayName, readPuzzleFile, readText, refuseStandardInputTwice } from '../input';
import { builtInDictionary, foundJson, lengthBounds } from '../operations';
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
  readonly scores?: boolean;
}

/** Past this, one puzzle's report gives only each word's first placements. */
const MOST_REPORT_LINES = 3_000_000;
const SHORT_WORD = 3;

export function addCommand(program: Command): void {
  const command = program
    .command('find')
    .description("list every dictionary word in a puzzle's grid")
    .argument('<file>', 'a puzzle file, or - for standard input')
    .option('--dictionary <file>', 'one word, or word,score, a line; by default, the built-in English one')
    .option('--min <letters>', `the shortest word (default: ${DEFAULT_MIN_LETTERS})`, wholeNumber(1))
    .option('--max <letters>', 'the longest word', wholeNumber(1))
    .option('--scores', "give each word's score, and the total; in a terminal, this is the default")
    .addOption(jsonOption())
    .addOption(outputOption());
  addRuleOptions(command).action(find);
}

async function find(path: string, flags: FindFlags): Promise<void> {
  const bounds = lengthBounds(flags);
  if (bounds.min > bounds.max)
    throw new CommandError(`--min ${bounds.min} is more than --max ${bounds.max}.`);
  refuseStandardInputTwice(path, flags.dictionary);
  const puzzleFile = await readPuzzleFile(path, flags);
  const { dictionary, file } = await loadDictionary(flags.dictionary);
  const files = file ? [puzzleFile, file] : [puzzleFile];
  const failed = files.map(failOnErrors).includes(true);
  const { analysis } = puzzleFile;
  const output = failed ? undefined : flags.output;
  if (flags.json) {
    const puzzles = foundJson(analysis, dictionary, bounds);
    writeOutput(asJson({ puzzles, ...mergeProblems(files.map(problemsJson)) }), output);
    return;
  }

  files.forEach(printProblems);
  // Scripts depend on the report's form, so by default scores are added only in a terminal.
  const { scores = output === undefined && process.stdout.isTTY } = flags;
  const total = { words: 0, points: 0 };
  const reports = solvedAmong(analysis).map((puzzle) => {
    const found = wordsToReport(puzzle, dictionary, bounds);
    total.words += found.length;
    total.points += found.reduce((sum, { score }) => sum + score, 0);
    return writeFindReport(puzzle.grid, found, { scores });
  });
  writeOutput(reports.join('\n'), output);
  const first = solvedAmong(analysis).at(0);
  if (first && total.words === 0 && bounds.min > SHORT_WORD) noteShorterWords(first, dictionary, bounds.min);
  if (scores) printMessage(`${counted(total.words, 'word')}, ${counted(total.points, 'point')}.\n`);
}

/**
 * An empty report looks like a fault, when it is only that every word is shorter than `--min`. One puzzle is enough to
 * show that, and short words are much slower to search for.
 */
function noteShorterWords({ grid, rules }: SolvedPuzzle, dictionary: Dictionary, min: number): void {
  if (findWords(grid, rules, dictionary, { min: SHORT_WORD, max: min, limit: 1 }).length > 0)
    printMessage(`wsp: note: No word has ${min} letters or more. --min ${SHORT_WORD} finds shorter ones.\n`);
}

async function loadDictionary(path?: string): Promise<{ dictionary: Dictionary; file?: CheckedFile }> {
  if (path === undefined) return { dictionary: builtInDictionary() };
  const text = await readText(path);
  const { dictionary, ...report } = readDictionary(text);
  return { dictionary, file: { name: displayName(path), analysis: { text, ...report } } };
}

function wordsToReport(
  { number, grid, rules }: SolvedPuzzle,
  dictionary: Dictionary,
  bounds: FindOptions,
): readonly FoundWord[] {
  const found = findWords(grid, rules, dictionary, bounds);
  if (found.every(({ count }) => count <= PLACEMENT_LIMIT)) return found;

  const lines = found.reduce((sum, { count }) => sum + count, 0);
  if (lines <= MOST_REPORT_LINES) {
    return findWords(grid, rules, dictionary, { ...bounds, limit: Infinity });
  }
  printMessage(
    `wsp: note: Puzzle ${number} has ${formatNumber(lines)} placements, so only each word's first ${formatNumber(PLACEMENT_LIMIT)} are listed.\n`,
  );
  return found;
}
