/** Turns the command's `PATH...` arguments into files. */
import { existsSync, readdirSync, realpathSync, statSync } from 'node:fs';
import { basename, join, parse, resolve, sep } from 'node:path';
import { listInputs, type FileSystem } from '../contest/data-folder';
import { CommandError, EXIT, reasonOf } from './exit';
import { readBytes } from './input';
import { removeFile, writeOutput } from './output';
import { printMessage } from './streams';

export const PATHS_HELP = 'files, wildcards, or folders of .wsp and .in files';

const WILDCARD = /[*?[{]/;
const SEPARATOR = sep === '/' ? '/' : /[\\/]/;

export const DISK: FileSystem<string> = {
  nameOf: (path) => basename(resolve(path)),
  join: (folder, name) => join(folder, name),
  exists: (path) => Promise.resolve(existsSync(path)),
  realPath: (folder) => Promise.resolve(realpathSync(folder)),
  list: (folder) =>
    Promise.resolve(
      readdirSync(folder, { withFileTypes: true }).map((entry) => ({
        name: entry.name,
        isFolder: entry.isSymbolicLink() ? isFolder(join(folder, entry.name)) : entry.isDirectory(),
      })),
    ),
  read: readBytes,
  write: (file, content) => Promise.resolve().then(() => writeOutput(content, file)),
  remove: (file) => Promise.resolve().then(() => removeFile(file)),
};

/** Is called for a path that could not be used, after its message has been printed. */
type OnFailure = (path: string, message: string) => void;

/** Calls `visit` for each file that the paths stand for. One that can't be read must not hide the rest. */
export async function forEachFile(
  paths: readonly string[],
  visit: (file: string) => void | Promise<void>,
  onFailure?: OnFailure,
): Promise<void> {
  const printed = new Set<string>();
  const reportFailure = (path: string, error: unknown): void => {
    if (!(error instanceof CommandError)) throw error;
    // Every file below a wrong wsp.json fails in the same words.
    if (!printed.has(error.message)) printMessage(`wsp: ${error.message}\n`);
    printed.add(error.message);
    process.exitCode = Math.max(Number(process.exitCode ?? EXIT.ok), error.exitCode);
    onFailure?.(path, error.message);
  };
  const files = new Set<string>();
  for (const path of paths) {
    for (const file of await filesOf(path, reportFailure)) files.add(file);
  }
  for (const file of files) {
    try {
      await visit(file);
    } catch (error) {
      reportFailure(file, error);
    }
    // Yield to the event loop. After a write, Ctrl+C has a listener, which can only run between tasks.
    await new Promise((resume) => setImmediate(resume));
  }
}

async function filesOf(path: string, fail: (path: string, error: CommandError) => void): Promise<string[]> {
  // A name such as `a[1].in` is a file first.
  const isWildcard = WILDCARD.test(path) && !existsSync(path);
  const found: string[][] = [];
  for (const match of isWildcard ? await expandWildcard(path) : [path]) {
    if (!isFolder(match)) {
      found.push([match]);
      continue;
    }
    const { inputs, skipped, unreadable } = await listInputs(DISK, { path: match, isRecursive: true });
    found.push(inputs);
    for (const { path: name, reason } of skipped) printMessage(`wsp: note: Skipped ${name}: ${reason}.\n`);
    for (const { path: name, cause } of unreadable)
      fail(name, new CommandError(`Can't read ${name}: ${reasonOf(cause)}.`));
  }
  const files = found.flat().sort();
  if (files.length === 0)
    fail(
      path,
      new CommandError(isWildcard ? `No file matches ${path}.` : `${path} holds no .wsp or .in file.`),
    );
  return files;
}

export function isFolder(path: string): boolean {
  return path !== '-' && existsSync(path) && statSync(path).isDirectory();
}

/**
 * Expands a wildcard, which no shell on Windows does. Leading folders that exist are taken literally, as in `a[1]/*`.
 */
export async function expandWildcard(path: string): Promise<string[]> {
  let { root: base } = parse(path);
  const parts = path.slice(base.length).split(SEPARATOR);
  while (parts.length > 1 && isFolder(join(base, parts[0]))) base = join(base, ...parts.splice(0, 1));
  const { globSync } = await import('tinyglobby');
  const names = globSync(parts.join('/').replace(/[()!]/g, '\\$&'), {
    cwd: base || '.',
    onlyFiles: false,
    expandDirectories: false,
    caseSensitiveMatch: sep === '/',
    ignore: '**/node_modules/**',
  });
  return names.map((name) => join(base, name));
}

/** A wildcard such as `data/*` matches the answer files too, which must not be read as inputs. */
export function isAnswerFile(path: string): boolean {
  return path.endsWith('.ans');
}
