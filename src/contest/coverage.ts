import { counted } from '../core/wording';
import type { Solution } from '../format/reports/report';
import { TRAPS, type Trap } from './traps';
import { answeredPuzzles } from './word-tests';

export interface Coverage {
  /** The names of the traps that some puzzle covers. */
  readonly hit: readonly string[];
  readonly missed: readonly string[];
  /** How many puzzles were counted. */
  readonly puzzles: number;
  /** How many were not, since contest rules don't hold for them. */
  readonly leftOut: number;
}

/** Which traps the files cover between them. A word without exactly one placement covers none. */
export function coverage(files: readonly (readonly Solution[])[]): Coverage {
  const counting = files.map((solutions) => solutions.filter(({ rules }) => rules.contest));
  let missed = TRAPS;
  for (const solutions of counting) {
    for (const puzzle of answeredPuzzles(solutions)) {
      if (missed.length === 0) break;
      missed = missed.filter(({ isCoveredBy }) => !isCoveredBy(puzzle));
    }
  }
  const puzzles = counting.flat().length;
  return {
    hit: TRAPS.filter((trap) => !missed.includes(trap)).map(({ name }) => name),
    missed: missed.map(({ name }) => name),
    puzzles,
    leftOut: files.flat().length - puzzles,
  };
}

/** The missed traps first, each with the bug that it would let through. */
export function writeCoverageReport({ hit, missed, puzzles, leftOut }: Coverage): string {
  const width = Math.max(...TRAPS.map(({ name }) => name.length));
  const part = (heading: string, names: readonly string[], describe: (trap: Trap) => string): string[] => {
    const traps = TRAPS.filter(({ name }) => names.includes(name));
    const lines = traps.map((trap) => `  ${trap.name.padEnd(width)}  ${describe(trap)}`);
    return lines.length > 0 ? ['', heading, ...lines] : [];
  };
  const indent = ' '.repeat(width + 4);
  const note = `Left out, as not under contest rules: ${counted(leftOut, 'puzzle')}.`;
  return [
    `${hit.length} of ${TRAPS.length} edge cases covered by ${counted(puzzles, 'puzzle')}.`,
    'These are the bugs that we know of. A solution with another may still pass.',
    ...(leftOut > 0 ? [note] : []),
    ...part(
      'Missed:',
      missed,
      ({ bug, needs }) => `May pass a solution that ${bug}.\n${indent}Add ${needs}.`,
    ),
    ...part('Covered:', hit, ({ bug }) => `Tests for a solution that ${bug}.`),
    '',
  ].join('\n');
}

/** Each missed trap of a report, with its line from 0. */
export function missedInReport(report: string): { readonly line: number; readonly name: string }[] {
  return report.split('\n').flatMap((text, line) => {
    const name = /^ {2}(\S+) +May pass /.exec(text)?.[1];
    return name === undefined ? [] : { line, name };
  });
}
