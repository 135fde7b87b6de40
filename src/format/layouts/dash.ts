/** The dash layout, in which a whole grid is one line with dashes between its rows, such as `cat-dog-owl`. */
import { hasEmptyCells, rowTexts } from '../../core/grid';
import { characterCount } from '../../core/letters';
import { DIRECTION_SETS, type Rules } from '../../core/rules';
import { shortened } from '../../core/wording';
import { resolveRules, settingsOf } from '../directives';
import { gridTest, holdsMost, type GridTest } from '../grid/grid-test';
import { commonWidth, readRows, type Row, type GridOrError } from '../grid/read-rows';
import { rowShape } from '../grid/row-shape';
import { entriesOfOnlyLine } from '../list/entries';
import { afterLabel } from '../list/prose';
import { outlineList, readList, accountForSkippedText } from '../list/word-list';
import type { ParsedPuzzle, ReaderInput, ReaderOutput } from '../parsed';
import { error, ProblemList, warning, type Problem } from '../problems/problem';
import { insertLineBelow } from '../text/edit';
import { caseOf, partOf, splitLines, type Line } from '../text/lines';
import type { Layout } from './layout';
import { countSections, directivesBySection, sectionSpan, splitSections, type Section } from './sections';
import { headLines, joinLines, listLines, rulesToState, type PuzzleToWrite } from './write-parts';

export const DASH_RULES: Rules = { directions: DIRECTION_SETS.straight, wrap: false };

/** A word processor turns a typed hyphen into any of these. */
const DASH = /[-\u2010-\u2014]/;

const LINES_LOOKED_AT = 40;
const LONGEST_ROW = 100_000;
/** A line with fewer letters than this could be a title or a word, such as `Tic-Tac-Toe`. */
const CLEARLY_A_GRID = 12;

export const DASH_LAYOUT: Layout = {
  name: 'dash',
  description: 'Two lines a puzzle: row-row-row, then word,word.',
  defaultRules: DASH_RULES,
  report: 'positions',
  isJudgeInput: false,
  rowSeparator: '-',
  wordSeparator: ',',
  detect: (content, directives) => isDash(content) && !directives.some(({ name }) => name === 'words'),
  countPuzzles: countSections,
  read: readDash,
  write: writeDash,
  cannotHold: ({ grid }) => {
    if (hasEmptyCells(grid)) return 'has empty cells, which only the plain layout can hold.';
    return grid.rows === 1 ? 'has one row, and the dash layout needs two to put a dash between.' : undefined;
  },
  addWords: (text, { span }, words) => insertLineBelow(text, span.end, words.join(',')),
};

interface DashPuzzle extends Section {
  readonly title?: Line;
  readonly grid: Line;
  readonly below: readonly Line[];
}

function readDash(input: ReaderInput): ReaderOutput {
  const { text, lines, options, problems } = input;
  const sections = splitSections(lines.content).flatMap(dashPuzzles);
  const assigned = directivesBySection(input, sections);
  const puzzles = sections.map((section, index): ParsedPuzzle => {
    const directives = assigned[index];
    for (const directive of directives.filter(({ name }) => name === 'words')) {
      const message = '@words belongs to the plain layout. In a dash file, the words follow the rows.';
      problems.add(error('directive', directive, message));
    }
    const { divider, title, grid: line, below } = section;
    if (divider?.text === '') problems.add(missingDivider(text, divider, line));
    const rows = dashRows(line);
    const isInGrid = gridTest(rows);
    const list = accountForSkippedText(outlineList(text, below, isInGrid), isInGrid);
    const { words, clues, sources } = readList(list, problems);
    const settings = settingsOf(directives);
    return {
      number: index + 1,
      title: settings.title ?? title?.text,
      note: settings.note,
      rules: resolveRules(DASH_RULES, settings, options),
      words,
      clues,
      source: {
        span: sectionSpan(section, directives),
        directives,
        rows: rows.map(({ cells }) => cells),
        wordCount: list.count,
        words: sources,
        asides: title && settings.title ? [title, ...list.asides] : list.asides,
      },
      ...readDashRows(line, rows, problems),
    };
  });
  return { puzzles };
}

function readDashRows(line: Line, rows: readonly Row[], problems: ProblemList): GridOrError {
  if (rows.length > 1) return readRows(rows, problems);
  const message = `Expected rows joined by dashes, such as "abc-def-ghi"; found no dash in "${shortened(line.text)}".`;
  const gridError = error('row-count', line, message);
  problems.add(gridError);
  return { gridError };
}

export function dashRows(line: Line): Row[] {
  let from = 0;
  return line.text.split(DASH).map((piece) => {
    const cells = partOf(line, from, from + piece.length);
    from += piece.length + 1;
    return {
      cells,
      packed: cells.text,
      width: characterCount(cells.text),
    };
  });
}

/** Validates a `row-row-row` typed into an input box. Returns the error message, if there is one. */
export function checkDashes(input: string): string | undefined {
  const line = partOf({ start: 0, end: input.length, text: input }, 0);
  const rows = dashRows(line);
  const gridOrError = readDashRows(line, rows, new ProblemList());
  if (!('gridError' in gridOrError)) return undefined;
  const { code, span, message } = gridOrError.gridError;
  const row = rows.findIndex(({ cells }) => span.start <= cells.end) + 1;
  if (code === 'row-length') return message.replace('This row', `Row ${row}`);
  return code === 'not-a-letter' ? `Row ${row}: ${message}` : message;
}

function missingDivider(text: string, divider: Line, grid: Line): Problem {
  const message = 'This was read as the grid of another puzzle, but the line --- above it is missing.';
  return warning('ambiguous-layout', grid, message, () => [
    { title: 'Start a new puzzle here', edits: [insertLineBelow(text, divider.start, '---')] },
  ]);
}

/** Whether a file starts with `row-row-row`, or a title and that. If its first puzzle has lost its dashes, the second tells. */
function isDash(content: readonly Line[]): boolean {
  const sections = splitSections(content.slice(0, LINES_LOOKED_AT)).slice(0, 2);
  return sections.some(
    ({ lines }, index) =>
      (index === 0 || sections[0].lines.length <= 2) && isDashPuzzle(dashPuzzles({ lines })[0]),
  );
}

function isDashPuzzle({ grid: line, below }: DashPuzzle): boolean {
  const rows = dashRows(line);
  const spaced = rows.filter(({ packed }) => /[\s,;|]/.test(packed)).length;
  if (rows.length < 2 || rows[0].width === 0 || spaced > (rows.length > 2 ? 1 : 0)) return false;
  const shapes = below.map((other) => (other.text.length > LONGEST_ROW ? undefined : rowShape(other)));
  if (shapes.some((shape) => shape?.isSeparated && (below.length > 1 || !shape.line.text.includes(','))))
    return false;

  const width = commonWidth(rows);
  const odd = rows.filter((row) => row.width !== width).length;
  // A packed row with a dash typed in it, or with dashes for empty cells, is as long as the row below.
  if (shapes[0]?.width === line.text.length && (odd > 0 || rows.length === 2 || width < 2)) return false;
  if (below.length <= 1) return true;
  if (odd > rows.length / 3) return false;
  const hasCommas = below.every(({ text }) => text.includes(','));
  return rows.length * width >= CLEARLY_A_GRID || hasCommas || holdsMost(gridTest(rows), below);
}

/**
 * Finds the puzzles in a section. A title may come first, and `---` may have been forgotten between two. The
 * second then gets an empty divider at the end of the first.
 */
function dashPuzzles(section: Section): DashPuzzle[] {
  const { lines } = section;
  const puzzles: DashPuzzle[] = [];
  let { divider } = section;
  for (let from = 0; from < lines.length;) {
    const title = from === 0 && hasTitle(lines) ? lines[0] : undefined;
    const at = title ? from + 1 : from;
    const to = nextGrid(lines, at);
    puzzles.push({
      divider,
      lines: lines.slice(from, to),
      title,
      grid: lines[at],
      below: lines.slice(at + 1, to),
    });
    const { end } = lines[to - 1];
    divider = { start: end, end, text: '' };
    from = to;
  }
  return puzzles;
}

function hasTitle(lines: readonly Line[]): boolean {
  const rows = lines.length > 1 ? evenRows(lines[1]) : undefined;
  if (!rows || evenRows(lines[0])) return false;
  const shape = rowShape(lines[0]);
  const mayBeRow = shape !== undefined && caseOf(shape.packed) !== 'capitalised';
  if (!mayBeRow && rows.length > 2 && lines.length <= 3) return true;
  // Otherwise it could be a grid, or a list, with a word such as `ping-pong` below it.
  return !shape?.isSeparated && !gridTest(dashRows(lines[0]))(lines[1].text) && holdsWords(rows, lines.at(2));
}

function nextGrid(lines: readonly Line[], at: number): number {
  let above: readonly Row[] | undefined;
  let isInGrid: GridTest | undefined;
  for (let index = at + 1; index < lines.length; index++) {
    const rows = evenRows(lines[index]);
    if (!rows) continue;
    above ??= dashRows(lines[at]);
    const { width } = above[0];
    const isSameSize =
      rows.length > 2 && rows.length === above.length && rows.every((row) => row.width === width);
    const isGrid = isSameSize || holdsWords(rows, lines.at(index + 1));
    if (isGrid && !(isInGrid ??= gridTest(above))(lines[index].text)) return index;
  }
  return lines.length;
}

/** The line's rows, if it looks like a grid. Among four rows or more, one may have the wrong length. */
function evenRows(line: Line): Row[] | undefined {
  // The first test is the cheap one, and settles nearly every line.
  if (!DASH.test(line.text) || !/^[\p{L}\p{M}]{2,}\s?\p{Pd}[^,;]*$/u.test(line.text)) return undefined;
  const rows = dashRows(line);
  const width = commonWidth(rows);
  const odd = rows.filter((row) => row.width !== width).length;
  return rows.length > 1 && odd <= Number(rows.length > 3) ? rows : undefined;
}

function holdsWords(rows: readonly Row[], line: Line | undefined): boolean {
  return line !== undefined && holdsMost(gridTest(rows), entriesOfOnlyLine(afterLabel(line)));
}

/** Every grid needs two rows or more, or it has no dash. */
export function writeDash(puzzles: readonly PuzzleToWrite[]): string {
  const text = puzzles.map(writePuzzle).join('---\n');
  return isDash(splitLines(text)?.content ?? []) ? text : `@layout dash\n${text}`;
}

function writePuzzle(puzzle: PuzzleToWrite): string {
  return joinLines([
    ...headLines(puzzle, rulesToState(puzzle, DASH_RULES)),
    rowTexts(puzzle.grid).join('-'),
    ...listLines(puzzle, (entries) => [entries.join(',')]),
  ]);
}
