/** Starts one process, holds it to its limits, and makes sure that nothing it started outlives it. */
import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { setTimeout as pause } from 'node:timers/promises';
// Node refuses to start a `.cmd` or `.bat` shim, which is how version managers offer Python and Node on Windows.
import crossSpawn from 'cross-spawn';
import type { Execution } from '../contest/run/test-result';
import { UserError } from '../core/user-error';
import { decode } from '../format/text/decode';

/** A program with its arguments, or a line that the user typed for the shell. */
export type CommandLine = readonly string[] | string;

interface ProcessSetup {
  /** The descriptor of an open file, to use as standard input. */
  readonly input?: number;
  readonly cwd?: string;
  /** These variables are added to this process's environment. */
  readonly env?: Readonly<Record<string, string>>;
}

interface Limits {
  readonly seconds: number;
  readonly outputBytes: number;
  /** A file that is held to `outputBytes` too. */
  readonly outputPath?: string;
  readonly signal: AbortSignal;
}

export const IS_WINDOWS = process.platform === 'win32';

const ERROR_BYTES_KEPT = 64 * 1024;
/** How long to wait for the pipes to close after the program has ended, since an escaped child may hold them open. */
const DRAIN_MS = 1000;
const OUTPUT_FILE_CHECK_MS = 100;
/** A virus scanner holds a new executable for a moment. */
const BUSY = { attempts: 10, pauseMs: 200 };

/** Runs a command to its end, or to a limit. Cancelling rejects. */
export async function execute(command: CommandLine, setup: ProcessSetup, limits: Limits): Promise<Execution> {
  for (let attempt = 1; ; attempt++) {
    try {
      return await executeOnce(command, setup, limits);
    } catch (cause) {
      const { code, path, syscall, message } = cause as NodeJS.ErrnoException;
      if (!syscall?.startsWith('spawn')) throw cause;
      if (code === 'EBUSY' && attempt < BUSY.attempts) await pause(BUSY.pauseMs);
      else if (code !== 'ENOENT') throw new UserError(`Can't start the program: ${message}.`, { cause });
      else
        throw new UserError(`Can't find ${String(path)}. Install it, or put its folder on the PATH.`, {
          cause,
        });
    }
  }
}

async function executeOnce(
  command: CommandLine,
  { input, cwd, env }: ProcessSetup,
  { seconds, outputBytes, outputPath, signal }: Limits,
): Promise<Execution> {
  signal.throwIfAborted();
  const [file, ...args] = typeof command === 'string' ? [command] : command;
  const started = performance.now();
  // Through a shell, cross-spawn takes any exit code of 1 on Windows for a missing program.
  const start = typeof command === 'string' ? spawn : crossSpawn.spawn;
  const child = start(file, args, {
    cwd,
    env: env && { ...process.env, ...env },
    shell: typeof command === 'string',
    stdio: [input ?? 'ignore', 'pipe', 'pipe'],
    // This gives it a session and a process group of its own, so that all its processes can be killed together.
    detached: !IS_WINDOWS,
    windowsHide: true,
  });

  let stopped: { readonly reason: Execution['end']; readonly done: Promise<void> } | undefined;
  const stop = (reason: Execution['end']): void => {
    stopped ??= { reason, done: killTree(child) };
  };
  const output: Buffer[] = [];
  let printed = 0;
  let errors = Buffer.alloc(0);
  child.stdout?.on('data', (chunk: Buffer) => {
    printed += chunk.length;
    if (printed > outputBytes) stop('flood');
    else output.push(chunk);
  });
  child.stderr?.on('data', (chunk: Buffer) => {
    errors = Buffer.concat([errors, chunk]).subarray(-ERROR_BYTES_KEPT);
  });
  const fileCheck = setInterval(() => {
    if (outputPath !== undefined && sizeOf(outputPath) > outputBytes) stop('flood');
  }, OUTPUT_FILE_CHECK_MS);
  const closed = new Promise((resolve) => child.once('close', resolve));
  const cancel = (): void => stop('timeout');
  const killLeftovers = (): void => killSession(child);
  let timer = setTimeout(stop, seconds * 1000, 'timeout');
  signal.addEventListener('abort', cancel);
  process.once('exit', killLeftovers);
  try {
    await once(child, 'exit');
    const elapsed = (performance.now() - started) / 1000;
    clearTimeout(timer);
    await stopped?.done;
    killLeftovers();
    timer = setTimeout(() => child.stdio.forEach((stream) => stream?.destroy()), DRAIN_MS);
    await closed;
    signal.throwIfAborted();
    const { text, encoding } = decode(Buffer.concat(output));
    return {
      end: stopped?.reason ?? (child.exitCode === 0 ? 'finished' : 'crash'),
      status: child.signalCode ?? describeExitCode(Number(child.exitCode)),
      output: text,
      encoding,
      errors: errors.toString(),
      seconds: elapsed,
    };
  } finally {
    clearTimeout(timer);
    clearInterval(fileCheck);
    signal.removeEventListener('abort', cancel);
    process.off('exit', killLeftovers);
  }
}

function sizeOf(path: string): number {
  try {
    return statSync(path).size;
  } catch {
    return 0;
  }
}

/** Windows' crash codes are known by their hexadecimal form, such as 0xC0000005. */
function describeExitCode(code: number): string {
  return `exit code ${code > 0xffff ? `0x${code.toString(16).toUpperCase()}` : code}`;
}

async function killTree(child: ChildProcess): Promise<void> {
  const { pid } = child;
  if (pid === undefined || child.exitCode !== null || child.signalCode !== null) return;
  if (IS_WINDOWS) {
    const taskkill = spawn('taskkill', ['/pid', String(pid), '/t', '/f'], {
      stdio: 'ignore',
      windowsHide: true,
    });
    await once(taskkill, 'exit').catch(() => undefined);
    child.kill();
    return;
  }
  // A child may have started a session of its own. The tree can be read only while its root lives.
  kill(-pid, 'SIGSTOP');
  const { pidtree } = await import('pidtree');
  const descendants = await pidtree(pid).catch(() => []);
  for (const target of [-pid, ...descendants]) kill(target);
}

/** Ends what a finished program left behind: its process group and, on Linux, children that left the group, as `timeout` does. */
function killSession({ pid }: ChildProcess): void {
  if (pid === undefined || IS_WINDOWS) return;
  kill(-pid);
  if (process.platform !== 'linux') return;
  const readProc = (path: string): string => {
    try {
      return readFileSync(`/proc/${path}`, 'utf8');
    } catch {
      return '';
    }
  };
  // Only a process that started after the program can be its child. Ids count up, and start again when they run out.
  const newest = Number(readProc('loadavg').split(' ')[4]);
  if (!(newest !== pid && newest > 0)) return;
  const isYounger = (id: number): boolean => (newest > pid ? id > pid : id > pid || id <= newest);
  for (const id of readdirSync('/proc').map(Number).filter(isYounger)) {
    // After the name in brackets come the state, the parent, the group and the session.
    const stat = readProc(`${id}/stat`);
    const [, , group, session] = stat.slice(stat.lastIndexOf(')') + 2).split(' ');
    if (Number(session) === pid) kill(-Number(group));
  }
}

/** A negative id is a process group. */
function kill(id: number, signal: NodeJS.Signals = 'SIGKILL'): void {
  try {
    process.kill(id, signal);
  } catch {
    // It has already ended.
  }
}
