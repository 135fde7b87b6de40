let printed: Promise<unknown> = Promise.resolve();

/** A full pipe takes a text bit by bit. Waiting for the last one keeps lines whole when `2>&1` joins the streams. */
function printInTurn(stream: NodeJS.WriteStream, text: string | Uint8Array): void {
  printed = printed.then(() => new Promise((done) => stream.write(text, done)));
}

export function printResult(text: string | Uint8Array): void {
  printInTurn(process.stdout, text);
}

export function printMessage(text: string): void {
  printInTurn(process.stderr, text);
}
