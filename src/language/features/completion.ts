/**
 * Completes directives and their values. It also completes a word from its place in the grid: on a word's line, the run
 * `L 4 5 40` stands for the 40 letters that go left from row 4, column 5.
 */
import { DIRECTIONS, isDirection, STEPS, type Direction } from '../../core/direction';
import { contains } from '../../core/grid';
import { LONGEST_NEW_WORD, newWordAlong } from '../../core/new-word';
import { DIRECTION_SETS } from '../../core/rules';
import { counted, describeCell, describeSize, formatNumber } from '../../core/wording';
import { DIRECTIVES } from '../../format/directives';
import { recount } from '../../format/edits/word-edits';
import { parse } from '../../format/parse';
import type { Edit } from '../../format/text/edit';
import type { Analysis } from '../analysis';

interface Completion {
  readonly kind: 'directive' | 'value';
  readonly label: string;
  readonly description: string;
  /** The text to insert. It ends in a space if a value must follow. */
  readonly text: string;
  /** Whether there are values to suggest once it has been accepted. */
  readonly leadsOn: boolean;
}

interface Completions {
  /** How many characters before the cursor a completion replaces. */
  readonly typed: number;
  readonly items: readonly Completion[];
}

export interface WordCompletion {
  /** How many characters before the cursor it replaces. */
  readonly typed: number;
  /** It is missing if the run spells no word that could be listed. */
  readonly word?: string;
  readonly verdict: string;
  /** These edits correct the word count. */
  readonly edits: readonly Edit[];
}

const MEANINGS: Readonly<Record<string, string>> = {
  ...Object.fromEntries(Object.entries(DIRECTION_SETS).map(([name, set]) => [name, set.join(' ')])),
  ...Object.fromEntries(Object.entries(STEPS).map(([code, { arrow, name }]) => [code, `${arrow} ${name}`])),
  on: 'words may cross the edges',
  once: 'words may cross the edges, but use no cell twice',
  off: 'words end at the edges',
  contest: 'counts and sizes, as a judge reads them',
  dash: 'rows joined by dashes, then the words',
  plain: 'a grid and a word list',
};

const RUN_AT_END = new RegExp(
  String.raw`(?<=^|[\s,;])(${DIRECTIONS.join('|')})[ \t]+(\d+)[ \t]+(\d+)[ \t]+(\d+)$`,
  'i',
);
const LONGEST_RUN_TEXT = 60;
const STAND_IN = 'PLACEHOLDER';

/** Suggests what may come next, given the text of the line before the cursor. */
export function completionsAfter(line: string): Completions {
  const name = /^\s*(@\w*)?$/.exec(line);
  if (name) return { typed: name.at(1)?.length ?? 0, items: directiveNames() };
  if (!/^\s*@/.test(line)) return { typed: 0, items: [] };
  const [directive, ...values] = line.trimStart().split(/[\s,]+/);
  const typed = values.pop()?.length ?? 0;
  const items = valuesAfter(directive.slice(1).toLowerCase(), values).map((label): Completion => ({
    kind: 'value',
    label,
    description: MEANINGS[label],
    text: label,
    leadsOn: false,
  }));
  return { typed, items };
}

function directiveNames(): Completion[] {
  return Object.entries(DIRECTIVES).map(([name, { purpose, values }]) => ({
    kind: 'directive',
    label: `@${name}`,
    description: purpose,
    text: name === 'words' ? `@${name}` : `@${name} `,
    leadsOn: values.length > 0,
  }));
}

function valuesAfter(name: string, given: readonly string[]): readonly string[] {
  const values = Object.entries(DIRECTIVES).find(([known]) => known === name)?.[1].values ?? [];
  const first = given.length === 0 ? values : [];
  const codes = given.map((value) => value.toUpperCase());
  if (name !== 'directions' || !codes.every(isDirection)) return first;
  return [...first, ...DIRECTIONS.filter((code) => !codes.includes(code))];
}

/** Whether the line ends in a run such as `L 4 5 40`. This is quick enough for every keystroke. */
export function endsWithRun(line: string): boolean {
  return RUN_AT_END.test(line.slice(-LONGEST_RUN_TEXT));
}

export function completeWord({ text, options }: Analysis, offset: number): WordCompletion | undefined {
  const match = RUN_AT_END.exec(text.slice(Math.max(0, offset - LONGEST_RUN_TEXT), offset));
  if (!match || /^\w/.test(text.charAt(offset))) return undefined;
  const typed = match[0].length;
  const start = offset - typed;
  // The numbers could be read as a size or a row, so the text is read as it will be, with a word in their place.
  const { puzzles } = parse(text.slice(0, start) + STAND_IN + text.slice(offset), options);
  const puzzle = puzzles.findLast(({ source }) => source.span.start <= start);
  if (!puzzle?.grid || !puzzle.source.words.some((word) => word.start <= start && start < word.end))
    return undefined;

  const [row, column, length] = match.slice(2).map(Number);
  const run = { row: row - 1, column: column - 1, direction: match[1].toUpperCase() as Direction, length };
  const refusal = (verdict: string): WordCompletion => ({ typed, verdict, edits: [] });
  if (!contains(puzzle.grid, run)) {
    return refusal(`The ${describeSize(puzzle.grid)} grid has no ${describeCell(run)}. Both count from 1.`);
  }
  if (length < 1 || length > LONGEST_NEW_WORD)
    return refusal(`The length must be from 1 to ${formatNumber(LONGEST_NEW_WORD)}.`);
  const { word, error, warning } = newWordAlong(puzzle, run);
  if (error !== undefined) return refusal(error);
  const shift = typed - STAND_IN.length;
  const edits = recount(puzzle.source, puzzle.words.length)
    .map((edit) =>
      edit.start < start ? edit : { ...edit, start: edit.start + shift, end: edit.end + shift },
    )
    .filter((edit) => text.slice(edit.start, edit.end) !== edit.text);
  return { typed, word, verdict: warning ?? `${counted(length, 'letter')}, in the grid once`, edits };
}
