import { fstatSync, writeFileSync } from 'node:fs';

/** Every control character but a tab and a line end. Unicode classes would scan a large report far more slowly. */
const CONTROLS = /[^\t\n\r -~\xa0-\uffff]|\r(?!\n)/g;

let printed: Promise<unknown> = Promise.resolve();

/** A file's escape sequences must not drive the terminal. This spelling means the same inside a JSON string. */
function withVisibleControls(text: string): string {
  return text.replace(CONTROLS, (control) => `\\u${control.charCodeAt(0).toString(16).padStart(4, '0')}`);
}

async function write(
  stream: NodeJS.WriteStream & { fd: number },
  content: string | Uint8Array,
): Promise<void> {
  // Node's own stream takes a short write to a file for a whole one.
  if (fstatSync(stream.fd).isFile()) writeFileSync(stream.fd, content);
  else await new Promise((done) => stream.write(content, done));
}

/** A full pipe takes a text bit by bit. Waiting for the last one keeps lines whole when `2>&1` joins the streams. */
function printInTurn(stream: NodeJS.WriteStream & { fd: number }, content: string | Uint8Array): void {
  const shown = typeof content === 'string' ? withVisibleControls(content) : content;
  printed = printed.then(() => write(stream, shown)).catch((error: unknown) => stream.emit('error', error));
}

export function printResult(content: string | Uint8Array): void {
  printInTurn(process.stdout, content);
}

export function printMessage(content: string | Uint8Array): void {
  printInTurn(process.stderr, content);
}
