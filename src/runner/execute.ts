import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import type { Execution } from '../contest/run/test-result';
import { decode } from '../format/text/decode';

/** A program with its arguments, or a line that the user typed for the shell. */
export type CommandLine = readonly string[] | string;

export interface Limits {
  readonly seconds: number;
  readonly outputBytes: number;
  readonly signal: AbortSignal;
}

export const IS_WINDOWS = process.platform === 'win32';

const ERROR_BYTES_KEPT = 64 * 1024;
/** How long a pipe may stay open after the program has ended, in the hands of a child that got away. */
const DRAIN_MS = 1000;

/** Runs a command to its end, or to a limit. Nothing that it started outlives it. Cancelling rejects. */
export async function execute(
  command: CommandLine,
  { input, cwd }: { readonly input?: number; readonly cwd?: string },
  { seconds, outputBytes, signal }: Limits,
): Promise<Execution> {
  signal.throwIfAborted();
  const [file, ...args] = typeof command === 'string' ? [command] : command;
  const started = performance.now();
  const child = spawn(file, args, {
    cwd,
    shell: typeof command === 'string',
    stdio: [input ?? 'ignore', 'pipe', 'pipe'],
    // A process group of its own, which can be ended as one.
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
  const closed = new Promise((resolve) => child.once('close', resolve));
  const cancel = (): void => stop('timeout');
  const killGroup = (): void => kill(-Number(child.pid));
  let timer = setTimeout(stop, seconds * 1000, 'timeout');
  signal.addEventListener('abort', cancel);
  process.once('exit', killGroup);
  try {
    await once(child, 'exit');
    const elapsed = (performance.now() - started) / 1000;
    clearTimeout(timer);
    await stopped?.done;
    killGroup();
    timer = setTimeout(() => child.stdio.forEach((stream) => stream?.destroy()), DRAIN_MS);
    await closed;
    signal.throwIfAborted();
    const { text, encoding } = decode(Buffer.concat(output));
    return {
      end: stopped?.reason ?? (child.exitCode === 0 ? 'finished' : 'crash'),
      status: child.signalCode ?? `exit code ${String(child.exitCode)}`,
      output: text,
      encoding,
      errors: errors.toString(),
      seconds: elapsed,
    };
  } finally {
    clearTimeout(timer);
    signal.removeEventListener('abort', cancel);
    process.off('exit', killGroup);
  }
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
  // A child may have left the group, as `timeout` does. The tree can be read only while its root lives.
  kill(-pid, 'SIGSTOP');
  const { pidtree } = await import('pidtree');
  const descendants = await pidtree(pid).catch(() => []);
  for (const target of [-pid, ...descendants]) kill(target);
}

/** A negative id is a process group, which Windows doesn't have. */
function kill(id: number, signal: NodeJS.Signals = 'SIGKILL'): void {
  try {
    if (!IS_WINDOWS) process.kill(id, signal);
  } catch {
    // It has already ended.
  }
}
