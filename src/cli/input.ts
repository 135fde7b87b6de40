import { createReadStream } from 'node:fs';
import { decodeText } from '../format/decode';
import { LIMITS } from '../format/limits';
import { unreadable } from '../format/parse';
import { error } from '../format/problem';
import { fileTooLarge } from '../format/too-large';
import { analyse, type Analysis, type AnalysisOptions } from '../language/analysis';
import { CommandError, EXIT, reasonOf } from './exit';

const CHUNK_BYTES = 1024 * 1024;

export interface PuzzleFile {
  /** As problems name it. */
  readonly name: string;
  readonly analysis: Analysis;
}

export function displayName(path: string): string {
  return path === '-' ? '<stdin>' : path;
}

/** Reads a file, or standard input for `-`. Stops with `undefined` once past the size limit. */
async function readWithinLimit(path: string): Promise<string | undefined> {
  const stream: AsyncIterable<Buffer> =
    path === '-' ? process.stdin : createReadStream(path, { highWaterMark: CHUNK_BYTES });
  const chunks: Buffer[] = [];
  let size = 0;
  try {
    for await (const chunk of stream) {
      size += chunk.length;
      if (size > LIMITS.fileBytes) return undefined;
      chunks.push(chunk);
    }
  } catch (cause) {
    throw new CommandError(`Can't read ${displayName(path)}: ${reasonOf(cause)}.`);
  }
  return decodeText(Buffer.concat(chunks));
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

  const analysis = analyse(text, options);
  if (analysis.puzzles.length > 0 || analysis.problems.length > 0) return { name, analysis };
  // The editor lets an empty file be, since it is about to be written. To a script it is a fault.
  const empty = error('not-a-puzzle', { start: 0, end: 0 }, 'Expected a word search; this file has no grid.');
  return { name, analysis: { ...analysis, problems: [empty] } };
}
