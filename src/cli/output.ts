import { statSync, writeFileSync } from 'node:fs';
import writeFileAtomic from 'write-file-atomic';
import { CommandError, reasonOf } from './exit';
import { printResult } from './streams';

/** Writes to standard output, or to a file: whole or not at all. */
export function writeOutput(text: string, path: string | undefined): void {
  if (path === undefined || path === '-') {
    printResult(text);
    return;
  }
  try {
    replaceFile(path, text);
  } catch (cause) {
    throw new CommandError(`Can't write ${path}: ${reasonOf(cause)}.`);
  }
}

function replaceFile(path: string, text: string): void {
  const existing = statSync(path, { throwIfNoEntry: false });
  // Renaming over a device or a pipe would replace it.
  if (existing && !existing.isFile()) writeFileSync(path, text);
  else writeFileAtomic.sync(path, text);
}

export function asJson(value: object): string {
  return `${JSON.stringify(value)}\n`;
}
