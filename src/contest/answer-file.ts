/** `03.ans` for `03.in`. It works on a name, a path or a URI's path. */
export function answerPathOf(inputPath: string): string {
  return `${inputPath.replace(/(?<=[^\\/])\.[^.\\/]*$/, '')}.ans`;
}

export interface Staleness {
  /** The first line that differs, from 0. */
  readonly line: number;
  /** The answers are right, and were only saved with CRLF or a byte order mark. */
  readonly isOnlyEncoding: boolean;
}

/** How a saved answer file differs from the right answers, if it does. */
export function stalenessOf(saved: string, right: string): Staleness | undefined {
  if (saved === right) return undefined;
  const plain = withPlainLineEnds(saved);
  if (plain === right) return { line: 0, isOnlyEncoding: true };
  let line = 0;
  for (let at = 0; at < plain.length && plain[at] === right[at]; at++) if (plain[at] === '\n') line++;
  return { line, isOnlyEncoding: false };
}

/** With LF line ends and no byte order mark, as a judge stores text. */
export function withPlainLineEnds(text: string): string {
  return text.replace(/^\ufeff/, '').replace(/\r\n?/g, '\n');
}
