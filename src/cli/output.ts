import { statSync, writeFileSync } from 'node:fs';
import writeFileAtomic from 'write-file-atomic';
import { CommandError, reasonOf } from './exit';
import { printResult } from './streams';

/** Writes to standard output, or to a file: whole or not at all. */
export function writeOutput(content: string | Uint8Array, path: string | undefined): void {
  if (path === undefined || path === '-') {
    printResult(content);
    return;
  }
  try {
    replaceFile(path, content);
  } catch (cause) {
    throw new CommandError(`Can't write ${path}: ${reasonOf(cause)}.`);
  }
}

function replaceFile(path: string, content: string | Uint8Array): void {
  const existing = statSync(path, { throwIfNoEntry: false });
  // Renaming over a device or a pipe would replace it.
  if (existing && !existing.isFile()) writeFileSync(path, content);
  else writeFileAtomic.sync(path, typeof content === 'string' ? content : Buffer.from(content));
}

export function asJson(value: object): string {
  return `${JSON.stringify(value)}\n`;
}
