/** Prints to standard output and standard error: in order, in full, and with control characters made visible. */
import { fstatSync, writeFileSync } from 'node:fs';
import { styleText } from 'node:util';
import { EXIT, reasonOf } from './exit';

const DESCRIPTORS = { stdout: 1, stderr: 2 } as const;
type StreamName = keyof typeof DESCRIPTORS;

/** Every control character but a tab and a line end. Unicode classes would scan a large report far more slowly. */
const CONTROLS = /[^\t\n\r -~\xa0-\uffff]|\r(?!\n)/g;
const CLEAR_LINE = '\r\x1b[K';

const VERDICT =
  /(?<=^| {2})(?:accepted|wrong|format|timeout|crash|invalid-input|compile-error|not-run)(?= {2}|,| +\d)|^(?:Accepted|Wrong \w+)/gm;

let writeQueue = Promise.resolve();

export function printResult(content: string | Uint8Array): void {
  queueWrite('stdout', content);
}

export function printMessage(content: string | Uint8Array): void {
  queueWrite('stderr', content);
}

/** Prints only to a terminal, since a script expects silence when all is well. */
export function printReassurance(message: string): void {
  if (process.stderr.isTTY) printMessage(message);
}

/** In a terminal, an accepted verdict is green and any other is red. `NO_COLOR` turns that off. */
export function withColouredVerdicts(text: string): string | Uint8Array {
  if (!process.stdout.isTTY || !process.stdout.hasColors()) return text;
  const coloured = withVisibleControls(text).replace(VERDICT, (verdict) =>
    styleText(verdict.toLowerCase() === 'accepted' ? 'green' : 'red', verdict),
  );
  return Buffer.from(coloured);
}

/** In a terminal, replaces the last status. An empty one clears it. */
export function printStatus(status: string): void {
  if (process.stderr.isTTY) printMessage(Buffer.from(CLEAR_LINE + withVisibleControls(status)));
}

/** Queues a write. A full pipe takes text in parts, so without a queue, `2>&1` could mix two lines. */
function queueWrite(name: StreamName, content: string | Uint8Array): void {
  const bytes = typeof content === 'string' ? Buffer.from(withVisibleControls(content)) : content;
  writeQueue = writeQueue
    .then(() => writeWhole(name, bytes))
    .catch((error: unknown) => {
      // A reader such as `head` may stop early, and without standard error there is nowhere to report.
      if ((error as NodeJS.ErrnoException).code === 'EPIPE' || name === 'stderr') return;
      printMessage(`wsp: Can't write the output: ${reasonOf(error)}.\n`);
      process.exitCode = EXIT.unusable;
    });
}

/** A file is written directly, because Node's stream ignores a short write, and a full disk would go unnoticed. */
async function writeWhole(name: StreamName, bytes: Uint8Array): Promise<void> {
  const descriptor = DESCRIPTORS[name];
  if (fstatSync(descriptor).isFile()) writeFileSync(descriptor, bytes);
  else await writeToStream(process[name], bytes);
}

function writeToStream(stream: NodeJS.WriteStream, bytes: Uint8Array): Promise<void> {
  // The callback gets the error too, but an event with no listener would end the process.
  if (stream.listenerCount('error') === 0) stream.on('error', () => undefined);
  return new Promise((resolve, reject) =>
    stream.write(bytes, (error) => (error ? reject(error) : resolve())),
  );
}

/** Spells control characters as `\u001b`, so that a file can't drive the terminal. That is valid inside JSON too. */
function withVisibleControls(text: string): string {
  return text.replace(CONTROLS, (control) => `\\u${control.charCodeAt(0).toString(16).padStart(4, '0')}`);
}
