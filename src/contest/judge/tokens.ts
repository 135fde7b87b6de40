/** The default checker of Kattis and DOMjudge: token by token, whatever the case and the amount of white space. */
import type { Span } from '../../format/text/span';

/** To a judge, a no-break space is part of a token. */
const TOKEN = /[^ \t\n\v\f\r]+/g;

function tokensOf(text: string): IterableIterator<RegExpExecArray> {
  // A byte order mark comes from how the output was saved, not from the program.
  return text.replace(/^\ufeff/, ' ').matchAll(TOKEN);
}

function spanOfToken({ index, 0: token }: RegExpExecArray): Span {
  return { start: index, end: index + token.length };
}

/** The first token of the output that is not the right one, if any. It is empty where the output ends early. */
export function firstWrongToken(output: string, right: string): Span | undefined {
  const wanted = tokensOf(right);
  for (const token of tokensOf(output)) {
    const next = wanted.next();
    if (next.done || next.value[0].toLowerCase() !== token[0].toLowerCase()) return spanOfToken(token);
  }
  return wanted.next().done ? undefined : { start: output.length, end: output.length };
}

/**
 * A program may put its line ends anywhere. With the right number of tokens, this gives the text with them where
 * the right output has them, and every token at its old offset.
 */
export function withRightLineEnds(output: string, right: string): string {
  const wanted = tokensOf(right);
  const parts: string[] = [];
  let end = 0;
  for (const { index, 0: token } of tokensOf(output)) {
    const next = wanted.next();
    if (next.done) return output;
    const gap = right[next.value.index - 1] === '\n' ? '\n' : ' ';
    parts.push(gap.padEnd(index - end).slice(0, index - end), token);
    end = index + token.length;
  }
  const lineCount = (text: string): number => text.match(/\S[^\r\n]*/g)?.length ?? 0;
  return wanted.next().done && lineCount(output) !== lineCount(right) ? parts.join('') : output;
}
