import { rowTexts, type Cell, type GridSize } from '../../core/grid';
import { lastCell, wraps, type Placement } from '../../core/placement';
import type { Puzzle } from '../../core/puzzle';
import type { Matches } from '../../core/search/matches';

export const REPORT_STYLES = ['contest', 'positions'] as const;

export type ReportStyle = (typeof REPORT_STYLES)[number];

export interface Solution extends Puzzle {
  /** The puzzle's place in its file, from 1. */
  readonly number: number;
  /** One for each word. */
  readonly matches: readonly Matches[];
}

interface ReportForm {
  readonly heading: (solution: Solution) => string;
  readonly answer: (grid: GridSize, word: string, placement: Placement | undefined) => string;
  readonly between: string;
  readonly afterEach: string;
}

/** From 0: `(2,5)`. */
export function formatCell({ row, column }: Cell): string {
  return `(${row},${column})`;
}

/** Two end cells don't describe a word that crosses an edge, so its line ends with this. */
export function wrappingNote(grid: GridSize, placement: Placement): string {
  return wraps(grid, placement) ? ` going ${placement.direction}, wrapping` : '';
}

export const REPORT_FORMS: Readonly<Record<ReportStyle, ReportForm>> = {
  contest: {
    heading: ({ number }) => `Word search puzzle #${number}:`,
    answer: (_, word, at) =>
      at ? `${at.direction} ${at.row + 1} ${at.column + 1} ${word}` : `NOT FOUND ${word}`,
    between: '',
    afterEach: '\n',
  },
  positions: {
    // Σ first, or a row that ends in it would get a final ς.
    heading: ({ grid }) => rowTexts(grid).join('\n').replaceAll('Σ', 'σ').toLowerCase(),
    answer: (grid, word, at) =>
      at
        ? `Found ${word.toLowerCase()} at ${formatCell(at)}-${formatCell(lastCell(grid, at))}${wrappingNote(grid, at)}`
        : `${word.toLowerCase()} does not exist.`,
    between: '\n',
    afterEach: '',
  },
};

/** Gives each word's first placement. */
export function writeReport(solutions: readonly Solution[], style: ReportStyle): string {
  const { heading, answer, between, afterEach } = REPORT_FORMS[style];
  return solutions
    .map((solution) => {
      const { grid, words, matches } = solution;
      const answers = words.map((word, index) => `${answer(grid, word, matches[index].placements.at(0))}\n`);
      return `${heading(solution)}\n${answers.join('')}${afterEach}`;
    })
    .join(between);
}
