/**
 * Decides which puzzle each line of an output is about. It weighs the headings' numbers against the
 * words below them, so a lost, repeated or misnumbered heading never shifts what follows.
 */
import type { Solution } from '../../format/reports/report';
import type { OutputLine } from './report-lines';
import { OutputSection } from './section';

export interface SplitOutput {
  /** The lines above the first section. */
  readonly preamble: readonly OutputLine[];
  /** In the order of the output, each with its puzzle's index. A puzzle has at most one. */
  readonly sections: ReadonlyMap<number, OutputSection>;
}

export function splitOutput(solutions: readonly Solution[], lines: readonly OutputLine[]): SplitOutput {
  return new Splitter(solutions, lines).split();
}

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
        } else if (this.isWaiting(named)) this.start(named, undefined);
        this.add(line);
      }
    }
    return { preamble: this.preamble, sections: this.started };
  }

  /** The current puzzle, if the heading is one too many. */
  private puzzleHeadedBy(heading: OutputLine, below: OutputLine | undefined): number {
    const named = this.indexOfNumber.get(heading.heading) ?? -1;
    const next = this.current + 1;
    if (named === next && this.isWaiting(next)) return next;
    const headingsLeft = this.headings.length - this.headingsRead;
    const evidence = (index: number): number =>
      2 * Number(index === named && index !== this.current) +
      3 * Number(below !== undefined && this.awaits(index, below)) +
      2 * Number(this.nextNamed() === index + 1) +
      2 * Number(headingsLeft === this.all.length - index - 1);
    return [...[named, next].filter((index) => this.isWaiting(index)), this.current].reduce((best, other) =>
      evidence(other) > evidence(best) ? other : best,
    );
  }

  /** Whether the line answers the next puzzle, whose heading is not still to come. */
  private opensNextPuzzle(line: OutputLine): boolean {
    const next = this.current + 1;
    return (
      !this.awaits(this.current, line) &&
      this.isWaiting(next) &&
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

  private nextNamed(): number | undefined {
    return this.indexOfNumber.get(this.headings.at(this.headingsRead)?.heading);
  }

  private isWaiting(index: number): boolean {
    return index >= 0 && index < this.all.length && !this.started.has(index);
  }

  private awaits(index: number, line: OutputLine): boolean {
    return index >= 0 && this.all[index].openWord(line) !== undefined;
  }
}
