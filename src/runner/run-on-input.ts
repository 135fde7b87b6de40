/** Gives a program one input, on standard input or in a named file, and collects its output. */
import {
  closeSync,
  copyFileSync,
  fstatSync,
  linkSync,
  mkdtempSync,
  openSync,
  readdirSync,
  readFileSync,
  readSync,
  rmSync,
  statSync,
  symlinkSync,
  utimesSync,
  writeFileSync,
} from 'node:fs';
import { join, resolve } from 'node:path';
import type { Execution } from '../contest/run/test-result';
import { UserError } from '../core/user-error';
import { decode } from '../format/text/decode';
import { execute, IS_WINDOWS, type CommandLine } from './execute';

export interface RunOptions {
  readonly seconds: number;
  readonly signal: AbortSignal;
  /** The program finds its input in a file of this name, as well as on standard input. */
  readonly inputFile?: string;
  /** Its output is read from the file of this name. */
  readonly outputFile?: string;
  /** The length of the right output, where it can't be estimated from the input. It raises the output limit. */
  readonly expectedLength?: number;
}

const SPARE_OUTPUT_BYTES = 4 * 1024 * 1024;
/** The output limit grows with the input, since an answer takes a few times the bytes of its word. */
const OUTPUT_BYTES_PER_INPUT = 16;

let runsStarted = 0;

/** `scratch` is a folder for temporary files. */
export async function runOnInput(
  command: CommandLine,
  cwd: string | undefined,
  input: string,
  scratch: string,
  { seconds, signal, inputFile, outputFile, expectedLength = 0 }: RunOptions,
): Promise<Execution> {
  // A file, as on a judge. Node's pipes are sockets, on which opening `/dev/stdin` fails.
  const inputPath = join(scratch, `${runsStarted++}.in`);
  writeFileSync(inputPath, input);
  utimesSync(inputPath, 0, new Date());
  const names = [inputFile, outputFile].filter((name) => name !== undefined);
  const runFolder = names.length > 0 ? makeRunFolder(scratch, resolve(cwd ?? '.'), names) : undefined;
  if (runFolder !== undefined && inputFile !== undefined) writeFileSync(join(runFolder, inputFile), input);
  const outputPath =
    runFolder === undefined || outputFile === undefined ? undefined : join(runFolder, outputFile);

  const outputBytes = SPARE_OUTPUT_BYTES + OUTPUT_BYTES_PER_INPUT * input.length + 2 * expectedLength;
  const descriptor = openSync(inputPath, 'r');
  try {
    const setup = { input: descriptor, cwd: runFolder ?? cwd };
    const ran = await execute(command, setup, { seconds, outputBytes, outputPath, signal });
    const execution = {
      ...ran,
      ...(outputPath !== undefined && readOutputFile(outputPath, outputFile, outputBytes)),
    };
    return {
      ...execution,
      // On Windows a program's "\n" comes out as CRLF, where a judge on Linux would see LF.
      output: IS_WINDOWS ? execution.output.replaceAll('\r\n', '\n') : execution.output,
      ignoredInput: inputFile === undefined && isUnread(descriptor, input),
    };
  } finally {
    closeSync(descriptor);
    removeQuietly(inputPath);
    if (runFolder !== undefined) removeQuietly(runFolder);
  }
}

/**
 * Whether the program never read its input. It shares our position in the file, so reading moves that. A program that
 * opens `/dev/stdin` gets its own position, but updates the access time, which we had set to 1970. Windows has no
 * `/dev/stdin` and updates that time at other moments too, so there only the position counts.
 */
function isUnread(descriptor: number, input: string): boolean {
  const size = Buffer.byteLength(input);
  if (size === 0 || (!IS_WINDOWS && fstatSync(descriptor).atimeMs > 0)) return false;
  return readSync(descriptor, Buffer.allocUnsafe(size), 0, size, null) === size;
}

/**
 * A folder for one run alone, so that runs side by side don't share the named files, and the user's own files of those names
 * stay untouched. Everything else in the usual folder is linked into it, so a relative path such as `./sol` still works.
 */
function makeRunFolder(scratch: string, usualFolder: string, ownNames: readonly string[]): string {
  const misnamed = ownNames.find((name) => /^\.{0,2}$|[\\/]/.test(name));
  if (misnamed !== undefined)
    throw new UserError(`Expected a file name with no folder, such as search.in; found "${misnamed}".`);
  const folder = mkdtempSync(join(scratch, 'run-'));
  const taken = new Set(ownNames.map((name) => name.toLowerCase()));
  for (const entry of readdirSync(usualFolder, { withFileTypes: true })) {
    if (taken.has(entry.name.toLowerCase())) continue;
    const [target, link] = [join(usualFolder, entry.name), join(folder, entry.name)];
    // On Windows, only a link to a folder needs no special rights.
    if (IS_WINDOWS && entry.isFile()) linkOrCopy(target, link);
    else quietly(() => symlinkSync(target, link, 'junction'));
  }
  return folder;
}

/** A hard link can't lead to another drive. */
function linkOrCopy(target: string, link: string): void {
  try {
    linkSync(target, link);
  } catch {
    quietly(() => copyFileSync(target, link));
  }
}

function readOutputFile(path: string, name: string | undefined, mostBytes: number): Partial<Execution> {
  const file = statSync(path, { throwIfNoEntry: false });
  if (!file?.isFile()) return { output: '', missingOutputFile: name };
  if (file.size > mostBytes) return { output: '', end: 'flood' };
  const { text, encoding } = decode(readFileSync(path));
  return { output: text, encoding };
}

/** A file that a virus scanner still holds stays behind in the temporary folder, which is no reason to fail a run. */
export function removeQuietly(path: string): void {
  quietly(() => rmSync(path, { recursive: true, force: true, maxRetries: 3 }));
}

function quietly(attempt: () => void): void {
  try {
    attempt();
  } catch {
    // The run doesn't depend on it. If the program needs a file that could not be linked, it says so itself.
  }
}
