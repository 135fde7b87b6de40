/**
 * Pairs each line of a program's output with the line that it should have been, so that one lost or extra line is one
 * mistake and doesn't make every later line wrong. It is like a diff, but it matches lines by their word, not by their text.
 *
 * First `Splitter` divides the output into one section for each puzzle. In a section, each line is matched with the word
 * that it names. The longest increasing subsequence of those words counts as in place, and the others as moved. Last, lines
 * that name no word are paired with the unanswered words in the same gap.
 *
 * Say that the list is LOOP, CAT, OWN, PAB, and the output has lines for PAB and LOOP, then `???`, then a line for OWN. The
 * words' indexes are 3, 0, 2, whose longest increasing subsequence is 0, 2, so only PAB is out of order. `???` lies between
 * LOOP and OWN, where CAT is unanswered, so it is reported as a wrong answer for CAT.
 */
import { wordKey } from '../../core/letters';
import type { Solution } from '../../format/reports/report';
import { lastIndexFrom } from '../../format/text/span';
import type { OutputLine } from './report-lines';

/** One line of the right output: a word's answer, or else the heading. */
export interface Slot {
  readonly solution: Solution;
  readonly wordIndex?: number;
}

type Pairing =
  | { readonly kind: 'paired'; readonly slot: Slot; readonly line: OutputLine; readonly moved?: boolean }
  | { readonly kind: 'missing-line' | 'missing-puzzle'; readonly slot: Slot }
  | { readonly kind: 'extra'; readonly solution?: Solution; readonly lines: readonly OutputLine[] };

/** Pairs the output's lines with the right ones, in the order of the output, with each gap where it belongs. */
export function* align(
  solutions: readonly Solution[],
  lines: readonly OutputLine[],
  hasHeadings: boolean,
): Generator<Pairing> {
  const { preamble, sections } = new Splitter(solutions, lines).split();
  const unmoved = longestIncreasingSubsequence([...sections.keys()]);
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
  const unmoved = longestIncreasingSubsequence(entries.flatMap(({ wordIndex }) => wordIndex ?? []));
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

/**
 * Pairs the stray lines in a gap with its unanswered words. A garbled answer is then one mistake, not an extra line and a
 * missing one.
 */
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

interface SplitOutput {
  /** The lines above the first section. */
  readonly preamble: readonly OutputLine[];
  /** The sections in the order of the output, keyed by their puzzle's index. A puzzle has at most one. */
  readonly sections: ReadonlyMap<number, OutputSection>;
}

/**
 * Decides which puzzle each line of an output is about. It weighs a heading's number against the words below it, so a lost,
 * repeated or misnumbered heading never shifts what follows. If a program prints "puzzle #1" twice, and the second is
 * followed by a word of puzzle 2, that is puzzle 2 with a wrong heading.
 */
class Splitter {
  private readonly all: readonly OutputSection[];
  private readonly indexOfNumber: ReadonlyMap<number | undefined, number>;
  private readonly headings: readonly OutputLine[];
  private readonly started = new Map<number, OutputSection>();
  private readonly preamble: OutputLine[] = [];
  private headingsRead = 0;
  /** The index of the puzzle being read. */
  private current = -1;

  constructor(
    solutions: readonly Solution[],
    private readonly lines: readonly OutputLine[],
  ) {
    this.all = solutions.map((solution) => new OutputSection(solution));
    this.indexOfNumber = new Map(solutions.map(({ number }, index) => [number, index]));
    this.headings = lines.filter(({ heading }) => heading !== undefined);
  }

  split(): SplitOutput {
    for (const [at, line] of this.lines.entries()) {
      if (line.heading !== undefined) {
        this.headingsRead++;
        const target = this.puzzleHeadedBy(line, this.lines.at(at + 1));
        if (target === this.current) this.add(line);
        else this.start(target, line);
      } else {
        const named = this.indexOfNumber.get(line.puzzle);
        if (named === undefined) {
          if (this.opensNextPuzzle(line)) this.start(this.current + 1, this.takeGarbledHeading());
        } else if (this.isUnstarted(named)) this.start(named, undefined);
        this.add(line);
      }
    }
    return { preamble: this.preamble, sections: this.started };
  }

  /**
   * The index of the puzzle that a heading starts, or of the current puzzle if the heading is an extra one. Each candidate
   * scores for having the heading's number, listing the word below, preceding the next heading's puzzle, and leaving as many
   * puzzles as there are headings left.
   */
  private puzzleHeadedBy(heading: OutputLine, below: OutputLine | undefined): number {
    const named = this.indexOfNumber.get(heading.heading) ?? -1;
    const next = this.current + 1;
    if (named === next && this.isUnstarted(next)) return next;
    const headingsLeft = this.headings.length - this.headingsRead;
    const score = (index: number): number =>
      2 * Number(index === named && index !== this.current) +
      3 * Number(below !== undefined && this.awaits(index, below)) +
      2 * Number(this.nextNamed() === index + 1) +
      2 * Number(headingsLeft === this.all.length - index - 1);
    return [...[named, next].filter((index) => this.isUnstarted(index)), this.current].reduce(
      (best, other) => (score(other) > score(best) ? other : best),
    );
  }

  /** Whether the line answers a word of the next puzzle, and that puzzle's heading is missing rather than still to come. */
  private opensNextPuzzle(line: OutputLine): boolean {
    const next = this.current + 1;
    return (
      !this.awaits(this.current, line) &&
      this.isUnstarted(next) &&
      this.awaits(next, line) &&
      this.nextNamed() !== next
    );
  }

  /** A line such as `Case 2:` just above a puzzle's first answer stands for its heading. */
  private takeGarbledHeading(): OutputLine | undefined {
    const entries = this.started.get(this.current)?.entries;
    if (!entries) return this.preamble.pop();
    return entries.at(-1)?.line.key === undefined ? entries.pop()?.line : undefined;
  }

  private start(index: number, heading: OutputLine | undefined): void {
    this.current = index;
    this.all[index].heading = heading;
    this.started.set(index, this.all[index]);
  }

  private add(line: OutputLine): void {
    if (this.current < 0) this.preamble.push(line);
    else this.all[this.current].add(line);
  }

  /** The index of the puzzle that the next heading names. */
  private nextNamed(): number | undefined {
    return this.indexOfNumber.get(this.headings.at(this.headingsRead)?.heading);
  }

  private isUnstarted(index: number): boolean {
    return index >= 0 && index < this.all.length && !this.started.has(index);
  }

  /** Whether the line names an unanswered word of the puzzle at this index. */
  private awaits(index: number, line: OutputLine): boolean {
    return index >= 0 && this.all[index].unansweredWordOf(line) !== undefined;
  }
}

interface AnswerLine {
  readonly line: OutputLine;
  /** The word that the line answers. A stray line has none. */
  readonly wordIndex?: number;
}

/** The part of an output that is about one puzzle. */
class OutputSection {
  heading?: OutputLine;
  /** The lines below the heading. */
  readonly entries: AnswerLine[] = [];
  /** For each word, where it is listed, and how many of those places are known to be answered. */
  private readonly listed = new Map<string, { readonly indexes: number[]; used: number }>();
  private readonly answered = new Set<number>();
  private lastAnswered = -1;

  constructor(readonly solution: Solution) {
    for (const [index, word] of solution.words.entries()) {
      const key = wordKey(word);
      const copies = this.listed.get(key);
      if (copies) copies.indexes.push(index);
      else this.listed.set(key, { indexes: [index], used: 0 });
    }
  }

  /** The unanswered word that the line is for. Of a word listed twice, the next copy comes first. */
  unansweredWordOf({ key }: OutputLine): number | undefined {
    const copies = key === undefined ? undefined : this.listed.get(key);
    if (!copies) return undefined;
    const { indexes } = copies;
    const next = indexes.at(lastIndexFrom(indexes, this.lastAnswered, (index) => index) + 1);
    if (next !== undefined && !this.answered.has(next)) return next;
    while (this.answered.has(indexes[copies.used])) copies.used++;
    return indexes.at(copies.used);
  }

  add(line: OutputLine): void {
    const wordIndex = this.unansweredWordOf(line);
    this.entries.push({ line, wordIndex });
    if (wordIndex === undefined) return;
    this.answered.add(wordIndex);
    this.lastAnswered = wordIndex;
  }

  isAnswered(wordIndex: number): boolean {
    return this.answered.has(wordIndex);
  }
}

/** Finds the subsequence by patience sorting. The values must be distinct. */
function longestIncreasingSubsequence(values: readonly number[]): Set<number> {
  /** For each length, the lowest value that ends an increasing subsequence of that length. */
  const ends: number[] = [];
  const before = new Map<number, number | undefined>();
  for (const value of values) {
    const longest = lastIndexFrom(ends, value, (end) => end);
    before.set(value, ends[longest]);
    ends[longest + 1] = value;
  }
  const run = new Set<number>();
  for (let value = ends.at(-1); value !== undefined; value = before.get(value)) run.add(value);
  return run;
}
