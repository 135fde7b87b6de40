/** The two reports of a solved file: a contest's output, in its own wording, and the `positions` report. */
import { DEFAULT_CONTEST, type OutputWording } from '../../core/contest';
import { rowTexts, type Cell, type GridSize } from '../../core/grid';
import { lastCell, wraps, type Placement } from '../../core/placement';
import type { Puzzle } from '../../core/puzzle';
import type { Rules } from '../../core/rules';
import type { Matches } from '../../core/search/matches';
import type { ReportStyle } from '../layouts/names';

export interface Solution extends Puzzle {
  /** The puzzle's place in its file, from 1. */
  readonly number: number;
  /** One for each word. */
  readonly matches: readonly Matches[];
}

export interface ReportForm {
  readonly style: ReportStyle;
  /** The templates of a `contest` report. */
  readonly wording?: OutputWording;
  /** Writes the text above a puzzle's answers, if the report has any. */
  readonly heading?: (solution: Solution) => string;
  readonly answer: (grid: GridSize, word: string, placement: Placement | undefined) => string;
  readonly countFrom: 0 | 1;
  readonly blankLine: OutputWording['blankLine'];
}

/** Writes a cell as `(2,5)`, counted from 0. */
export function formatCell({ row, column }: Cell): string {
  return `(${row},${column})`;
}

/** Two end cells don't describe a word that crosses an edge, so its line ends with this. */
export function wrappingNote(grid: GridSize, placement: Placement): string {
  return wraps(grid, placement) ? ` going ${placement.direction}, wrapping` : '';
}

const POSITIONS: ReportForm = {
  style: 'positions',
  // Σ first, or a row that ends in it would get a final ς.
  heading: ({ grid }) => rowTexts(grid).join('\n').replaceAll('Σ', 'σ').toLowerCase(),
  answer: (grid, word, at) =>
    at
      ? `Found ${word.toLowerCase()} at ${formatCell(at)}-${formatCell(lastCell(grid, at))}${wrappingNote(grid, at)}`
      : `${word.toLowerCase()} does not exist.`,
  countFrom: 0,
  blankLine: 'between',
};

/** A template's text and its placeholders' names, by turns: `Case {puzzle}:` is `Case `, `puzzle` and `:`. */
export function templateParts(template: string): string[] {
  return template.split(/\{(\w+)\}/);
}

function fill(parts: readonly string[], valueOf: (placeholder: string) => string | number): string {
  let line = parts[0];
  for (let at = 1; at < parts.length; at += 2) line += String(valueOf(parts[at])) + parts[at + 1];
  return line;
}

function contestForm(wording: OutputWording): ReportForm {
  const { countFrom, directionNames, blankLine } = wording;
  const [heading, found, absent] = [wording.heading ?? '', wording.found, wording.absent].map(templateParts);
  const answer: ReportForm['answer'] = (grid, word, at) => {
    if (!at) return fill(absent, () => word);
    return fill(found, (placeholder) => {
      if (placeholder === 'word') return word;
      if (placeholder === 'direction') return directionNames[at.direction] ?? at.direction;
      if (placeholder === 'row' || placeholder === 'column') return at[placeholder] + countFrom;
      return lastCell(grid, at)[placeholder === 'endRow' ? 'row' : 'column'] + countFrom;
    });
  };
  const writeHeading = ({ number }: Solution): string => fill(heading, () => number);
  return {
    style: 'contest',
    wording,
    heading: wording.heading === null ? undefined : writeHeading,
    answer,
    countFrom,
    blankLine,
  };
}

/** `rules` are those of any puzzle of the file. Outside a contest, its report has the default wording. */
export function reportFormOf(style: ReportStyle, rules?: Rules): ReportForm {
  return style === 'positions' ? POSITIONS : contestForm((rules?.contest ?? DEFAULT_CONTEST).output);
}

/** Gives each word's first placement. */
export function writeReport(solutions: Iterable<Solution>, style: ReportStyle): string {
  let form: ReportForm | undefined;
  const blocks = Array.from(solutions, (solution) => {
    const { grid, words, matches, rules } = solution;
    const { heading, answer, blankLine } = (form ??= reportFormOf(style, rules));
    const lines = words.map((word, index) => answer(grid, word, matches[index].placements.at(0)));
    if (heading) lines.unshift(heading(solution));
    if (blankLine === 'after') lines.push('');
    return lines.length > 0 ? `${lines.join('\n')}\n` : '';
  });
  return blocks.join(form?.blankLine === 'between' ? '\n' : '');
}
