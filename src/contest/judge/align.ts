import type { Solution } from '../../format/reports/report';
import { inOrder } from './in-order';
import type { OutputLine } from './report-lines';
import type { OutputSection } from './section';
import { splitOutput } from './split-output';

/** One line of the right output: a word's answer, or else the heading. */
export interface Slot {
  readonly solution: Solution;
  readonly wordIndex?: number;
}

export type Pairing =
  | { readonly kind: 'paired'; readonly slot: Slot; readonly line: OutputLine; readonly moved?: boolean }
  | { readonly kind: 'missing-line' | 'missing-puzzle'; readonly slot: Slot }
  | { readonly kind: 'extra'; readonly solution?: Solution; readonly lines: readonly OutputLine[] };

/** Pairs the output's lines with the right ones, in the order of the output, with each gap where it belongs. */
export function* align(
  solutions: readonly Solution[],
  lines: readonly OutputLine[],
  hasHeadings: boolean,
): Generator<Pairing> {
  const { preamble, sections } = splitOutput(solutions, lines);
  const unmoved = inOrder([...sections.keys()]);
  let nextIndex = 0;
  function* missingUpTo(end: number): Generator<Pairing> {
    for (; nextIndex < end; nextIndex++) {
      if (!sections.has(nextIndex))
        yield { kind: 'missing-puzzle', slot: { solution: solutions[nextIndex] } };
    }
  }

  if (preamble.length > 0) yield { kind: 'extra', lines: preamble };
  for (const [index, section] of sections) {
    const moved = !unmoved.has(index);
    if (!moved) yield* missingUpTo(index);
    const { solution, heading } = section;
    const slot = { solution };
    if (hasHeadings)
      yield heading ? { kind: 'paired', slot, line: heading, moved } : { kind: 'missing-line', slot };
    yield* alignWords(section);
  }
  yield* missingUpTo(solutions.length);
}

function* alignWords(section: OutputSection): Generator<Pairing> {
  const { solution, entries } = section;
  const unmoved = inOrder(entries.flatMap(({ wordIndex }) => wordIndex ?? []));
  let nextIndex = 0;
  let strays: OutputLine[] = [];
  const unansweredUpTo = (end: number): number[] => {
    const indexes: number[] = [];
    for (; nextIndex < end; nextIndex++) if (!section.isAnswered(nextIndex)) indexes.push(nextIndex);
    return indexes;
  };

  for (const { line, wordIndex } of entries) {
    if (wordIndex === undefined) {
      strays.push(line);
      continue;
    }
    const moved = !unmoved.has(wordIndex);
    yield* alignGap(solution, strays, moved ? [] : unansweredUpTo(wordIndex));
    strays = [];
    yield { kind: 'paired', slot: { solution, wordIndex }, line, moved };
  }
  yield* alignGap(solution, strays, unansweredUpTo(solution.words.length));
}

/** A stray line where an answer belongs is that answer, garbled: one mistake, not two. */
function* alignGap(
  solution: Solution,
  strays: readonly OutputLine[],
  unanswered: readonly number[],
): Generator<Pairing> {
  const answersOnly = strays.length > unanswered.length && strays.some(({ key }) => key !== undefined);
  let paired = 0;
  let extra: OutputLine[] = [];
  for (const line of strays) {
    // Once a heading is extra, so is everything below it.
    const isInExtraPuzzle = (extra.at(0) ?? line).heading !== undefined;
    const isAnswer = line.key !== undefined;
    const pairs = paired < unanswered.length && !isInExtraPuzzle && (isAnswer || !answersOnly);
    const joinsExtra = !pairs && line.heading === undefined && (isInExtraPuzzle || !isAnswer);
    if (!joinsExtra && extra.length > 0) {
      yield { kind: 'extra', solution, lines: extra };
      extra = [];
    }
    if (pairs) yield { kind: 'paired', slot: { solution, wordIndex: unanswered[paired++] }, line };
    else extra.push(line);
  }
  if (extra.length > 0) yield { kind: 'extra', solution, lines: extra };
  for (const wordIndex of unanswered.slice(paired))
    yield { kind: 'missing-line', slot: { solution, wordIndex } };
}
