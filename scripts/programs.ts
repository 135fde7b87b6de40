import { spawn, type ChildProcess, type SpawnOptions } from 'node:child_process';
import { once } from 'node:events';
import { statSync } from 'node:fs';
import { basename, delimiter, join } from 'node:path';

/** A program and the arguments that it is given. */
export type Command = readonly [program: string, ...args: string[]];

/** The full path of the first of `names` that is on the PATH. */
export function findProgram(...names: string[]): string | undefined {
  const folders = (process.env.PATH ?? '').split(delimiter).filter(Boolean);
  const endings = process.platform === 'win32' ? ['.exe', '.cmd', '.bat'] : [''];
  return names
    .flatMap((name) => folders.flatMap((folder) => endings.map((ending) => join(folder, name + ending))))
    .find(isFile);
}

function isFile(path: string): boolean {
  try {
    return statSync(path).isFile();
  } catch {
    return false; // A PATH often names folders that are gone or closed to this user.
  }
}

export function startProgram(command: Command, options: SpawnOptions): ChildProcess {
  const [program, ...args] = command;
  // Windows runs a batch file, such as `code.cmd`, only through its shell.
  if (/\.(cmd|bat)$/i.test(program)) {
    return spawn(command.map((part) => `"${part}"`).join(' '), { ...options, shell: true });
  }
  return spawn(program, args, options);
}

/** Runs a program to its end. The status is its exit code, or the signal that ended it. */
export async function runForOutput(
  command: Command,
  options: SpawnOptions = {},
): Promise<{ status: number | string | null; output: string }> {
  const child = startProgram(command, { stdio: ['ignore', 'pipe', 'pipe'], ...options });
  let output = '';
  for (const stream of [child.stdout, child.stderr]) {
    stream?.setEncoding('utf8').on('data', (text: string) => (output += text));
  }
  await once(child, 'close');
  return { status: child.exitCode ?? child.signalCode, output };
}

/** Runs a program to its end. Its output is shown only if it fails, unless `options.stdio` says otherwise. */
export async function runProgram(command: Command, options: SpawnOptions = {}): Promise<void> {
  const { status, output } = await runForOutput(command, options);
  if (status !== 0) {
    const name = basename(command[0] === process.execPath ? command[1] : command[0]);
    throw new Error(`${name} failed (${String(status)}).\n${output}`.trim());
  }
}
