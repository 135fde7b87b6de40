/** Where a result goes: standard output, or the file that `-o` names. No file is written anywhere else. */
import { fstatSync, rmSync, statSync, writeFileSync, type BigIntStats } from 'node:fs';
import { basename, resolve } from 'node:path';
import { refuseReadOnly, replaceFile } from '../disk/replace-file';
import { CommandError, INTERRUPTIONS, reasonOf } from './exit';
import { printMessage, printResult } from './streams';

/** Matches a path such as `/dev/fd/3`, which a shell passes for a file that it has opened. */
const DESCRIPTOR = /^\/(?:dev|proc\/self)\/fd\/(\d+)$/;

/** The file that `-o` would replace, as it was before the command started. */
let replaced: { readonly path: string; readonly file: BigIntStats } | undefined;

/** This is no `CommandError`, so that it ends the command at once. Going on to other files would replace the input. */
class OutputIsInput extends Error {}

/** Writes to standard output, or to a file: whole or not at all. */
export function writeOutput(content: string | Uint8Array, path: string | undefined): void {
  if (path === undefined || path === '-') {
    printResult(content);
    return;
  }
  if (isNullDevice(path)) return;
  explainingFailure(path, () => {
    const existing = statOf(path);
    const isOpenAs = (descriptor: number): boolean =>
      isSameFile(existing, fstatSync(descriptor, { bigint: true }));
    const descriptor = DESCRIPTOR.exec(path)?.[1];
    // A file that the shell has opened, such as a log behind `/dev/stdout`, is added to and never replaced.
    if (isOpenAs(1)) printResult(content);
    else if (isOpenAs(2)) printMessage(content);
    // Renaming over a device or a pipe would replace it.
    else if (existing && !existing.isFile()) writeFileSync(path, content);
    else if (descriptor) writeFileSync(Number(descriptor), content);
    else replaceUninterrupted(path, content);
  });
}

/** Checks that the `-o` file can be written, before any work is done, so that a long run doesn't end in a refusal. */
export function reserveOutput(path: string | undefined): void {
  if (path === undefined || path === '-' || isNullDevice(path)) return;
  explainingFailure(path, () => {
    refuseReadOnly(path);
    const file = statOf(path);
    if (file?.isFile()) replaced = { path, file };
  });
}

/** A conversion to another layout keeps the puzzles, so it may take the place of its own input. */
export function allowReplacingInput(): void {
  replaced = undefined;
}

/** Throws if an input is also the `-o` file, even through a link or a redirected standard input. */
export function refuseToReplace(input: string): void {
  if (!replaced) return;
  const file = input === '-' ? fstatSync(0, { bigint: true }) : statOf(input);
  if (!isSameFile(file, replaced.file) && resolve(input) !== resolve(replaced.path)) return;
  throw new OutputIsInput(`Can't write ${replaced.path}: this command reads it. Give -o another name.`);
}

export function removeFile(path: string): void {
  explainingFailure(path, () => rmSync(path));
}

/** Changes a file where it is, under all of its names. */
export function editInPlace(path: string, content: Uint8Array): void {
  explainingFailure(path, () => replaceUninterrupted(path, content, { keepHardLinks: true }));
}

/**
 * Without a listener, Ctrl+C would end the process in the middle of a write, and leave the temporary file behind. A
 * listener runs only after the write, and then raises the signal again. It is never removed, because that would drop a
 * signal that is waiting.
 */
function replaceUninterrupted(...args: Parameters<typeof replaceFile>): void {
  for (const signal of Object.keys(INTERRUPTIONS)) {
    if (process.listenerCount(signal) === 0) process.once(signal, () => process.kill(process.pid, signal));
  }
  replaceFile(...args);
}

export function asJson(value: object): string {
  return `${JSON.stringify(value)}\n`;
}

/** On Windows, `NUL` is `/dev/null`. Node would take it for an ordinary name, and make a file that is hard to delete. */
function isNullDevice(path: string): boolean {
  return process.platform === 'win32' && /^nul:?$/i.test(basename(path));
}

function statOf(path: string): BigIntStats | undefined {
  return statSync(path, { bigint: true, throwIfNoEntry: false });
}

/** Some network disks give every file the inode 0. */
function isSameFile(a: BigIntStats | undefined, b: BigIntStats): boolean {
  return b.ino !== 0n && a?.dev === b.dev && a.ino === b.ino;
}

function explainingFailure(path: string, write: () => void): void {
  try {
    write();
  } catch (cause) {
    throw new CommandError(`Can't write ${path}: ${reasonOf(cause)}.`);
  }
}
