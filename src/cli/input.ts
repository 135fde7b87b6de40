/** Reads the files that a subcommand is given: puzzles, word lists, and the rules that govern them. */
import { createReadStream, existsSync, readFileSync, statSync } from 'node:fs';
import { dirname, join, relative, resolve } from 'node:path';
import { findRulesFile, loadRules, requireContest } from '../contest/data-folder';
import { asTestInput } from '../contest/test-input';
import type { Contest } from '../core/contest';
import { unreadable } from '../format/parse';
import type { GoverningRules } from '../format/parsed';
import { LIMITS } from '../format/problems/limits';
import type { Problem } from '../format/problems/problem';
import { fileTooLarge } from '../format/problems/too-large';
import { decode } from '../format/text/decode';
import { analyse } from '../language/analyse';
import type { Analysis, AnalysisOptions } from '../language/analysis';
import { CommandError, EXIT, reasonOf } from './exit';
import { analyseForScript } from './operations';
import { refuseToReplace } from './output';
import type { CheckedFile } from './problems';
import { printMessage } from './streams';

export interface PuzzleFile {
  /** The name that problems are printed with. */
  readonly name: string;
  readonly analysis: Analysis;
}

export interface AnalysedInput {
  readonly analysis: Analysis;
  /** The puzzle file, and the word list if there is one, each with its own problems. */
  readonly files: readonly CheckedFile[];
}

const RULES_FILES = {
  join: (folder: string, name: string) => join(folder, name),
  exists: (path: string) => Promise.resolve(existsSync(path)),
  read: readBytes,
};

let chosenEncoding: string | undefined;
let chosenRulesFile: string | undefined;
const rulesByFolder = new Map<string, Promise<GoverningRules>>();

/** `--encoding` holds for every file that the command reads. */
export function chooseEncoding(encoding: string | undefined): void {
  chosenEncoding = encoding;
}

export function chooseRulesFile(path: string | undefined): void {
  chosenRulesFile = path;
}

export async function readPuzzleFile(path: string, flags: AnalysisOptions = {}): Promise<PuzzleFile> {
  return analyseFile(path, await readTextWithinLimit(path), flags);
}

export async function analyseFile(
  path: string,
  text: string | undefined,
  flags: AnalysisOptions,
): Promise<PuzzleFile> {
  const name = displayName(path);
  if (text === undefined) return { name, analysis: { ...unreadable(fileTooLarge()), text: '', puzzles: [] } };
  const analysis = analyseForScript(text, { ...flags, ...(await rulesAbove(path)) });
  return { name, analysis: refusingWrongRules(analysis) };
}

/** Reads a file that is about to be answered or run, and so has to list words. */
export async function readTestInput(path: string, options: AnalysisOptions): Promise<PuzzleFile> {
  const file = await readPuzzleFile(path, options);
  return { ...file, analysis: asTestInput(file.analysis) };
}

/** Reads the input of `test` or `judge`, which has to list words unless `--words` brings them. */
export async function readTestInputs(
  path: string,
  flags: AnalysisOptions & { readonly words?: string },
): Promise<AnalysedInput> {
  if (flags.words !== undefined) return readWithWords(path, flags.words, flags);
  const file = await readTestInput(path, flags);
  return { analysis: file.analysis, files: [file] };
}

/**
 * Reads a puzzle file whose words are in a second file. The two are analysed as one text, and each problem is then
 * given back to its own file.
 */
export async function readWithWords(
  path: string,
  wordsPath: string,
  options: AnalysisOptions,
): Promise<AnalysedInput> {
  refuseStandardInputTwice(path, wordsPath);
  const puzzleText = `${await readText(path)}\n`;
  const wordsText = await readText(wordsPath);
  const wordListAt = puzzleText.length;
  const analysis = refusingWrongRules(
    analyse(puzzleText + wordsText, { ...options, ...(await rulesAbove(path)), wordListAt }),
  );
  if (analysis.puzzles.length === 0 && analysis.problems.length === 0) {
    throw new CommandError(
      `${displayName(path)}: Expected a word search; this file has no grid. [not-a-puzzle]`,
      EXIT.failed,
    );
  }

  const inList = ({ span }: Problem): boolean => span.start >= wordListAt;
  const listProblems = analysis.problems.filter(inList).map((problem) => ({
    ...problem,
    span: { start: problem.span.start - wordListAt, end: problem.span.end - wordListAt },
  }));
  const puzzleProblems = analysis.problems.filter((problem) => !inList(problem));
  return {
    analysis,
    files: [
      { name: displayName(path), analysis: { text: puzzleText, problems: puzzleProblems, moreProblems: 0 } },
      { name: displayName(wordsPath), analysis: { ...analysis, text: wordsText, problems: listProblems } },
    ],
  };
}

/** Reads a file that holds no puzzles, such as a word list. */
export async function readText(path: string): Promise<string> {
  return decodeWithNote(path, await readBytes(path));
}

/** Gives `undefined` if the file is past the size limit. */
export async function readTextWithinLimit(path: string): Promise<string | undefined> {
  const bytes = await readBytesWithinLimit(path);
  return bytes && decodeWithNote(path, bytes);
}

/** Decodes a file, and prints a note if its encoding is not the expected one. */
function decodeWithNote(path: string, bytes: Buffer): string {
  const { text, encoding } = decode(bytes, chosenEncoding);
  if (encoding !== (chosenEncoding ?? 'utf-8')) {
    const advice = text.startsWith('\ufeff')
      ? ', as its byte order mark says.'
      : ', since it is not UTF-8. If that is wrong, choose another with --encoding.';
    printMessage(`${displayName(path)}: note: Read as ${encoding}${advice}\n`);
  }
  return text;
}

export async function readBytes(path: string): Promise<Buffer> {
  const bytes = await readBytesWithinLimit(path);
  if (bytes) return bytes;
  throw new CommandError(`${displayName(path)}: ${fileTooLarge().message} [too-large]`, EXIT.failed);
}

/** Reads a file, or standard input for `-`. Gives `undefined` if it is past the size limit. */
async function readBytesWithinLimit(path: string): Promise<Buffer | undefined> {
  refuseToReplace(path);
  try {
    if (path === '-') return await readStream(process.stdin);
    const file = statSync(path);
    if (!file.isFile()) return await readStream(createReadStream(path));
    return file.size > LIMITS.fileBytes ? undefined : readFileSync(path);
  } catch (cause) {
    throw new CommandError(`Can't read ${displayName(path)}: ${reasonOf(cause)}.`);
  }
}

/** Gives `undefined` once the size limit is passed, since a pipe doesn't tell its size and may have no end. */
async function readStream(stream: AsyncIterable<Buffer>): Promise<Buffer | undefined> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of stream) {
    size += chunk.length;
    if (size > LIMITS.fileBytes) return undefined;
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

/** Standard input has the rules of the current folder. */
export function rulesAbove(path: string): Promise<GoverningRules> {
  return rulesIn(path === '-' ? '.' : dirname(path));
}

/** The contest whose rules hold in a folder, for a subcommand that makes contest input. */
export async function contestIn(folder: string): Promise<Contest> {
  return requireContest(await rulesIn(folder));
}

/** Loads the file that `--rules` names, or else the nearest `wsp.json` in or above a folder. Results are cached. */
function rulesIn(folder: string): Promise<GoverningRules> {
  const load = async (): Promise<GoverningRules> => {
    const path = chosenRulesFile ?? (await findRulesFile(RULES_FILES, resolve(folder)));
    return path === undefined ? {} : loadRules(RULES_FILES, path, chosenRulesFile ?? relative('.', path));
  };
  const rules = rulesByFolder.get(folder) ?? load();
  rulesByFolder.set(folder, rules);
  return rules;
}

/** Wrong rules are no fault of the input, so they end in exit 2 rather than in a problem. */
function refusingWrongRules(analysis: Analysis): Analysis {
  const wrongRules = analysis.problems.find(({ code }) => code === 'rules');
  if (wrongRules) throw new CommandError(wrongRules.message);
  return analysis;
}

export function refuseStandardInputTwice(path: string, other: string | undefined): void {
  if (path === '-' && other === '-')
    throw new CommandError('Only one of the two files can be standard input.');
}

export function displayName(path: string): string {
  return path === '-' ? '<stdin>' : path;
}
