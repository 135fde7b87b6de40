import { existsSync, statSync } from 'node:fs';
import { join, parse, sep } from 'node:path';
import { CommandError, EXIT } from './exit';
import { printMessage } from './streams';

export const PATHS_HELP = 'files, wildcards, or folders of .wsp and .in files';

const WILDCARD = /[*?[{]/;
const SEPARATOR = sep === '/' ? '/' : /[\\/]/;

/** Calls `visit` for each file that the paths stand for. One that can't be read must not hide the rest. */
export async function forEachFile(
  paths: readonly string[],
  visit: (file: string) => void | Promise<void>,
): Promise<void> {
  const files = new Set<string>();
  for (const path of paths) {
    for (const file of await filesOf(path).catch(reportFailure)) files.add(file);
  }
  for (const file of files) {
    try {
      await visit(file);
    } catch (error) {
      reportFailure(error);
    }
    // Once a file has been written, Ctrl+C takes effect only between tasks.
    await new Promise((resolve) => setImmediate(resolve));
  }
}

function reportFailure(error: unknown): [] {
  if (!(error instanceof CommandError)) throw error;
  printMessage(`wsp: ${error.message}\n`);
  process.exitCode = Math.max(Number(process.exitCode ?? EXIT.ok), error.exitCode);
  return [];
}

async function filesOf(path: string): Promise<string[]> {
  // A name such as `a[1].in` is a file first.
  const isWildcard = WILDCARD.test(path) && !existsSync(path);
  const matches = isWildcard ? await expandWildcard(path) : [path];
  const found = await Promise.all(
    matches.map(async (match) => (isFolder(match) ? glob(match, '**/*.{wsp,in}', true) : [match])),
  );
  const files = found.flat().sort();
  if (files.length > 0) return files;
  throw new CommandError(isWildcard ? `No file matches ${path}.` : `${path} holds no .wsp or .in file.`);
}

function isFolder(path: string): boolean {
  return path !== '-' && existsSync(path) && statSync(path).isDirectory();
}

/** No shell on Windows does this. Folders that exist are taken as named, brackets and all. */
function expandWildcard(path: string): Promise<string[]> {
  let { root: base } = parse(path);
  const parts = path.slice(base.length).split(SEPARATOR);
  while (parts.length > 1 && isFolder(join(base, parts[0]))) base = join(base, ...parts.splice(0, 1));
  return glob(base || '.', parts.join('/').replace(/[()!]/g, '\\$&'), false);
}

async function glob(folder: string, pattern: string, onlyFiles: boolean): Promise<string[]> {
  const { globSync } = await import('tinyglobby');
  const options = { cwd: folder, onlyFiles, expandDirectories: false, caseSensitiveMatch: sep === '/' };
  return globSync(pattern, { ...options, ignore: '**/node_modules/**' }).map((name) => join(folder, name));
}
