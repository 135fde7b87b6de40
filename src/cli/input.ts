import { createReadStream, readFileSync, statSync } from 'node:fs';
import { unreadable } from '../format/parse';
import { LIMITS } from '../format/problems/limits';
import { fileTooLarge } from '../format/problems/too-large';
import { decode } from '../format/text/decode';
import type { Analysis, AnalysisOptions } from '../language/analysis';
import { CommandError, EXIT, reasonOf } from './exit';
import { analyseForScript } from './results';
import { printMessage } from './streams';

export interface PuzzleFile {
  /** As problems name it. */
  readonly name: string;
  readonly analysis: Analysis;
}

let chosenEncoding: string | undefined;

/** `--encoding` holds for every file that the command reads. */
export function chooseEncoding(encoding: string | undefined): void {
  chosenEncoding = encoding;
}

export function displayName(path: string): string {
  return path === '-' ? '<stdin>' : path;
}

/** A pipe doesn't tell its size, and may have no end. */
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

async function readBytes(path: string): Promise<Buffer | undefined> {
  if (path === '-') return readStream(process.stdin);
  const file = statSync(path);
  if (!file.isFile()) return readStream(createReadStream(path));
  return file.size > LIMITS.fileBytes ? undefined : readFileSync(path);
}

/** Reads a file, or standard input for `-`. Gives `undefined` if it is past the size limit. */
async function readWithinLimit(path: string): Promise<string | undefined> {
  const bytes = await readBytes(path).catch((cause: unknown) => {
    throw new CommandError(`Can't read ${displayName(path)}: ${reasonOf(cause)}.`);
  });
  if (!bytes) return undefined;
  const { text, encoding } = decode(bytes, chosenEncoding);
  if (encoding !== (chosenEncoding ?? 'utf-8')) {
    const advice = text.startsWith('\ufeff')
      ? ', as its byte order mark says.'
      : ', since it is not UTF-8. If that is wrong, choose another with --encoding.';
    printMessage(`${displayName(path)}: note: Read as ${encoding}${advice}\n`);
  }
  return text;
}

/** For a file that holds no puzzles, such as a word list. */
export async function readText(path: string): Promise<string> {
  const text = await readWithinLimit(path);
  if (text !== undefined) return text;
  throw new CommandError(`${displayName(path)}: ${fileTooLarge().message} [too-large]`, EXIT.failed);
}

export async function readPuzzleFile(path: string, options: AnalysisOptions = {}): Promise<PuzzleFile> {
  const name = displayName(path);
  const text = await readWithinLimit(path);
  if (text === undefined) return { name, analysis: { ...unreadable(fileTooLarge()), text: '', puzzles: [] } };

  return { name, analysis: analyseForScript(text, options) };
}

export function refuseStandardInputTwice(path: string, other: string | undefined): void {
  if (path === '-' && other === '-')
    throw new CommandError('Only one of the two files can be standard input.');
}
