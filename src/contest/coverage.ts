/** Measures which edge cases a set of test inputs covers, and writes the report of `wsp coverage`. */
import { DEFAULT_CONTEST, type Contest } from '../core/contest';
import { sameDirections } from '../core/rules';
import { counted } from '../core/wording';
import type { Solution } from '../format/reports/report';
import { findExamples } from './data/edge-case-search';
import { edgeCasesOf, type EdgeCase } from './edge-cases';
import { answeredPuzzles } from './word-tests';

export interface Coverage {
  /** The names of the edge cases that some puzzle covers. */
  readonly hit: readonly string[];
  readonly missed: readonly string[];
  /** How many puzzles were counted. */
  readonly puzzles: number;
  /** How many puzzles were not counted, because the contest's rules don't apply to them. */
  readonly leftOut: number;
  /** Every edge case that is named in `hit` or `missed`. */
  readonly edgeCases: readonly EdgeCase[];
}

/**
 * Finds which edge cases the files cover between them, of those that their rules allow. A word with no right answer covers
 * none.
 */
export function coverage(files: readonly (readonly Solution[])[]): Coverage {
  const counting = files.map((solutions) => solutions.filter(followsContest));
  const byContest = new Map<string, { contest: Contest; missed: readonly EdgeCase[] }>();
  const groupOf = (contest = DEFAULT_CONTEST): { missed: readonly EdgeCase[] } => {
    const key = JSON.stringify(contest);
    const group = byContest.get(key) ?? { contest, missed: edgeCasesOf(contest) };
    byContest.set(key, group);
    return group;
  };
  for (const solutions of counting.filter(({ length }) => length > 0)) {
    const group = groupOf(solutions[0].rules.contest);
    for (const puzzle of answeredPuzzles(solutions)) {
      if (group.missed.length === 0) break;
      group.missed = group.missed.filter(({ isCoveredBy }) => !isCoveredBy(puzzle));
    }
  }
  if (byContest.size === 0) groupOf(files.flat().at(0)?.rules.contest);

  // Where the files are of several contests, a edge case is missed if any of them misses it.
  const edgeCases = new Map<string, EdgeCase>();
  const missed = new Set<string>();
  for (const { contest, missed: uncovered } of byContest.values()) {
    const examples = findExamples(contest, uncovered);
    for (const edgeCase of uncovered) if (examples.has(edgeCase)) missed.add(edgeCase.name);
    for (const edgeCase of edgeCasesOf(contest)) {
      const isListed = missed.has(edgeCase.name) || !uncovered.some(({ name }) => name === edgeCase.name);
      if (isListed) edgeCases.set(edgeCase.name, edgeCase);
    }
  }
  const puzzles = counting.flat().length;
  return {
    hit: [...edgeCases.keys()].filter((name) => !missed.has(name)),
    missed: [...missed],
    puzzles,
    leftOut: files.flat().length - puzzles,
    edgeCases: [...edgeCases.values()],
  };
}

/** A directive or a flag may have replaced the contest's directions or its wrap. */
function followsContest({ rules: { contest, directions, wrap, laps } }: Solution): boolean {
  return (
    !!contest &&
    sameDirections(directions, contest.directions) &&
    wrap === contest.wrap &&
    laps === contest.laps
  );
}

/** Lists the missed edge cases first, each with the bug that it lets through. A brief report only counts the covered ones. */
export function writeCoverageReport(
  { hit, missed, puzzles, leftOut, edgeCases }: Coverage,
  { isBrief = false } = {},
): string {
  const width = Math.max(...edgeCases.map(({ name }) => name.length));
  const part = (
    heading: string,
    names: readonly string[],
    describe: (edgeCase: EdgeCase) => string,
  ): string[] => {
    const lines = edgeCases
      .filter(({ name }) => names.includes(name))
      .map((edgeCase) => `  ${edgeCase.name.padEnd(width)}  ${describe(edgeCase)}`);
    return lines.length > 0 ? ['', heading, ...lines] : [];
  };
  const indent = ' '.repeat(width + 4);
  const note = `Left out, as not under contest rules: ${counted(leftOut, 'puzzle')}.`;
  const count = `${hit.length} of ${edgeCases.length} edge cases covered by ${counted(puzzles, 'puzzle')}.`;
  const notes = leftOut > 0 ? [note] : [];
  const missedPart = part(
    'Missed:',
    missed,
    ({ bug, needs }) => `May pass a solution that ${bug}.\n${indent}Add ${needs}.`,
  );
  if (isBrief) return `${[...missedPart, '', ...notes, count].join('\n').trimStart()}\n`;
  return [
    count,
    'These are the bugs that we know of. A solution with another may still pass.',
    ...notes,
    ...missedPart,
    ...part('Covered:', hit, ({ bug }) => `Tests for a solution that ${bug}.`),
    '',
  ].join('\n');
}

/** Finds the missed edge cases in a report's text, each with its line, counted from 0. */
export function missedInReport(report: string): { readonly line: number; readonly name: string }[] {
  return report.split('\n').flatMap((text, line) => {
    const name = /^ {2}(\S+) +May pass /.exec(text)?.[1];
    return name === undefined ? [] : { line, name };
  });
}
