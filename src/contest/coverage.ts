import { wordKey } from '../core/letters';
import { counted } from '../core/wording';
import type { Solution } from '../format/reports/report';
import { TRAPS, type Answer, type Trap } from './traps';

export interface Coverage {
  /** The names of the traps that some puzzle covers. */
  readonly hit: readonly string[];
  readonly missed: readonly string[];
  /** How many puzzles were counted. */
  readonly puzzles: number;
  /** How many were not, since contest rules don't hold for them. */
  readonly leftOut: number;
}

/** Which traps the puzzles cover between them. A word without exactly one placement covers none. */
export function coverage(solutions: readonly Solution[]): Coverage {
  const puzzles = solutions.filter(({ rules }) => rules.contest);
  let missed = TRAPS;
  for (const puzzle of puzzles) {
    if (missed.length === 0) break;
    const answers = answersOf(puzzle);
    missed = missed.filter(({ isCoveredBy }) => !isCoveredBy(puzzle.grid, answers));
  }
  return {
    hit: TRAPS.filter((trap) => !missed.includes(trap)).map(({ name }) => name),
    missed: missed.map(({ name }) => name),
    puzzles: puzzles.length,
    leftOut: solutions.length - puzzles.length,
  };
}

function answersOf({ words, matches }: Solution): Answer[] {
  return matches.flatMap(({ count, placements }, index) =>
    count === 1 ? [{ ...placements[0], word: wordKey(words[index]) }] : [],
  );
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
    ...(leftOut > 0 ? [note] : []),
    ...part('Missed:', missed, ({ bug, needs }) => `Passes a solution that ${bug}.\n${indent}Add ${needs}.`),
    ...part('Covered:', hit, ({ bug }) => `Tests for a solution that ${bug}.`),
    '',
  ].join('\n');
}
