import { fstatSync, statSync, writeFileSync } from 'node:fs';
import { CommandError, reasonOf } from './exit';
import { replaceFile } from './replace-file';
import { printMessage, printResult } from './streams';

/** `/dev/fd/3`, as a shell passes for a file that it has opened. */
const DESCRIPTOR = /^\/(?:dev|proc\/self)\/fd\/(\d+)$/;

/** Writes to standard output, or to a file: whole or not at all. */
export function writeOutput(content: string | Uint8Array, path: string | undefined): void {
  try {
    if (path === undefined || path === '-') printResult(content);
    else writeTo(path, content);
  } catch (cause) {
    throw new CommandError(`Can't write ${path ?? 'the output'}: ${reasonOf(cause)}.`);
  }
}

function writeTo(path: string, content: string | Uint8Array): void {
  const existing = statSync(path, { bigint: true, throwIfNoEntry: false });
  const isOpenAs = (descriptor: number): boolean => {
    const { dev, ino } = fstatSync(descriptor, { bigint: true });
    return ino !== 0n && existing?.dev === dev && existing.ino === ino;
  };
  const descriptor = DESCRIPTOR.exec(path)?.[1];
  // A file that the shell has opened, such as a log behind `/dev/stdout`, is added to and never replaced.
  if (isOpenAs(1)) printResult(content);
  else if (isOpenAs(2)) printMessage(content);
  // Renaming over a device or a pipe would replace it.
  else if (existing && !existing.isFile()) writeFileSync(path, content);
  else if (descriptor) writeFileSync(Number(descriptor), content);
  else replaceFile(path, content);
}

export function asJson(value: object): string {
  return `${JSON.stringify(value)}\n`;
}
