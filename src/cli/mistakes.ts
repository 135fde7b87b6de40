import type { Mistake } from '../contest/judge/mistake';
import { counted } from '../core/wording';

/** Public. */
export function mistakesJson(mistakes: readonly Mistake[]): object[] {
  return mistakes.map(({ puzzle, word, line, kind, message }) => ({ puzzle, word, line, kind, message }));
}

/** The first few, each with the output's name and line. */
export function mistakeLines(name: string, mistakes: readonly Mistake[], most: number): string[] {
  const lines = mistakes
    .slice(0, most)
    .map(
      ({ puzzle, line, kind, message }) =>
        `${name}:${line}: ${puzzle === null ? '' : `puzzle ${puzzle}: `}${message} [${kind}]`,
    );
  const more = mistakes.length - lines.length;
  return more > 0 ? [...lines, `${name}: and ${counted(more, 'more mistake')}.`] : lines;
}

export function asLines(lines: readonly (string | undefined)[]): string {
  return lines.flatMap((line) => (line === undefined ? [] : `${line}\n`)).join('');
}
