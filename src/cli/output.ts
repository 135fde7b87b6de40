import { chmod, realpath, rename, rm, stat, writeFile } from 'node:fs/promises';
import { CommandError, reasonOf } from './exit';

/** Writes to standard output, or to a file: whole or not at all. */
export async function writeOutput(text: string, path: string | undefined): Promise<void> {
  if (path === undefined || path === '-') {
    process.stdout.write(text);
    return;
  }
  try {
    await replaceFile(path, text);
  } catch (cause) {
    throw new CommandError(`Can't write ${path}: ${reasonOf(cause)}.`);
  }
}

async function replaceFile(path: string, text: string): Promise<void> {
  const existing = await stat(path).catch(() => undefined);
  // Renaming over a device or a pipe would replace it.
  if (existing && !existing.isFile()) return writeFile(path, text);

  const target = existing ? await realpath(path) : path;
  const draft = `${target}.${process.pid}.tmp`;
  try {
    await writeFile(draft, text);
    if (existing) await chmod(draft, existing.mode);
    await rename(draft, target);
  } finally {
    await rm(draft, { force: true });
  }
}

export function asJson(value: object): string {
  return `${JSON.stringify(value)}\n`;
}
