/**
 * The plain layout: a grid and a word list, in any form that people save. This file splits a text into puzzles,
 * reports their problems, and writes them.
 *
 * Nothing in such a text says which lines are the grid, so the reader scores several candidates and takes the
 * best:
 *
 *     1  Ponds
 *     2  FERNQ
 *     3  MOSSZ
 *     4  REEDX
 *     5  fern
 *     6  moss
 *
 * 1. `classify.ts` judges each line alone. All six are runs of letters, so any could be a row.
 * 2. `propose.ts` suggests ranges of lines, such as 2-4, 1-4 and 2-6, and finds `fern` in line 2 and `moss` in
 *    line 3.
 * 3. `score.ts` picks 2-4. Its rows have one width and one case, and they hold the words that other lines list.
 * 4. `margins.ts` takes off row numbers and column letters, of which there are none here.
 * 5. `outline.ts` makes line 1 the title, and hands lines 5 and 6 to `list/word-list.ts`.
 * 6. `ambiguities.ts` would warn if another candidate had scored nearly as well.
 *
 * `test/unit/support/file-kinds.ts` has an example of each kind of file. docs/reader.md says how to add one.
 */
import { EMPTY_CELL, rowLetters } from '../../../core/grid';
import { DIRECTION_SETS, type Rules } from '../../../core/rules';
import { formatNumber, shortened } from '../../../core/wording';
import { resolveRules, settingsOf, type Directive } from '../../directives';
import { gridTest, holdsMost } from '../../grid/grid-test';
import { commonWidth, letterColumns, readRows, type Row } from '../../grid/read-rows';
import { rowShape, SURE_CELL_MARK } from '../../grid/row-shape';
import { setSize, wrongSize } from '../../grid/size-line';
import { withNumberedComments } from '../../list/entries';
import { isProse } from '../../list/prose';
import { readList, accountForSkippedText } from '../../list/word-list';
import type { ParsedPuzzle, PuzzleSource, ReaderInput, ReaderOutput } from '../../parsed';
import { LIMITS } from '../../problems/limits';
import { error, type Fix, type Problem } from '../../problems/problem';
import { tooManyPuzzles } from '../../problems/too-large';
import { wrongCount } from '../../problems/wrong-count';
import { deleteLine, insertLineBelow, lineEndOf, type Edit } from '../../text/edit';
import type { Line } from '../../text/lines';
import { lastIndexFrom } from '../../text/span';
import { readCountedCases, type CountedFile } from '../counted-cases';
import type { Layout } from '../layout';
import { countSections, directivesBySection, sectionSpan, splitSections, type Section } from '../sections';
import { headLines, joinLines, listLines, type PuzzleToWrite } from '../write-parts';
import { explainAmbiguity } from './ambiguities';
import { outlinePlain, type PlainOutline } from './outline';
import { isKeyFor } from './propose';
import type { SizeLine } from './score';

const PLAIN_RULES: Rules = { directions: DIRECTION_SETS.all, wrap: false };

const DIGIT_ROW = /^\W*(?:\d(?:[\s,;|]+\d){2,}|\d{4,})\W*$/;
const LINES_LOOKED_AT = 100;
/** A puzzle may have this many lines, such as labels, besides its rows and its words. */
const OTHER_LINES = 200_000;
/** The most separate letters and words that one puzzle may have. */
const MOST_PIECES = 2 * LIMITS.gridCells;

export const PLAIN_LAYOUT: Layout = {
  name: 'plain',
  description: 'A grid and a word list, for people to read.',
  defaultRules: PLAIN_RULES,
  report: 'positions',
  isJudgeInput: false,
  listMarker: '@words',
  detect: () => true,
  countPuzzles: countSections,
  read: readPlain,
  write: writePlain,
  addWords: startList,
};

interface PlainSection extends Section {
  /** It is undefined if the section has no grid. */
  readonly outline: PlainOutline | undefined;
}

/** Neighbouring sections that are one puzzle, because the lines of dashes between them are only decoration. */
interface SectionGroup {
  readonly pieces: PlainSection[];
  /** The outline of the first piece that has a grid. */
  outline: PlainOutline | undefined;
  hasWords: boolean;
}

function readPlain(input: ReaderInput): ReaderOutput {
  const { text, directives, problems } = input;
  const lines = withNumberedComments(input.lines);
  const pieces = splitSections(lines.content, emptyRows(lines.content));
  const tooLarge = pieces.map((piece) => puzzleTooLarge(text, piece.lines)).find(Boolean);
  const isPinned = pieces.length > 1 || directives.some(({ name }) => name === 'words');
  const counted = tooLarge || isPinned ? undefined : readCountedCases(lines.content);
  const refusal = tooLarge ?? (counted && tooManyPuzzles(counted.cases.length));
  const sections = refusal
    ? []
    : counted
      ? countedSections(text, counted)
      : puzzleSections(text, pieces, directives);
  const suspected = refusal ? undefined : otherKindOfFile(lines.content);
  const cause = refusal ?? (suspected && sections.some(isClearlyPuzzle) ? undefined : suspected);
  if (cause ?? sections.every(({ outline }) => !outline)) {
    problems.add(cause ?? noGrid(lines.content[0]));
    return { puzzles: [] };
  }
  if (counted?.caseCount && Number(counted.caseCount.text) !== sections.length) {
    const actual = sections.length;
    problems.add(wrongCount({ code: 'puzzle-count', noun: 'puzzle', actual }, counted.caseCount));
  }
  const assigned = directivesBySection(input, sections);
  const comments = sections.map((): Line[] => []);
  for (const line of lines.comments) {
    const section = lastIndexFrom(sections, line.start, ({ divider }) => divider?.start ?? 0);
    comments[Math.max(0, section)].push(line);
  }
  return {
    puzzles: sections.map((section, index) =>
      readPuzzle(input, section, index + 1, assigned[index], comments[index]),
    ),
  };
}

function readPuzzle(
  { text, options, problems }: ReaderInput,
  section: PlainSection,
  number: number,
  directives: readonly Directive[],
  comments: readonly Line[],
): ParsedPuzzle {
  const settings = settingsOf(directives);
  const { outline } = section;
  const rules = resolveRules(PLAIN_RULES, { wrap: outline?.wraps, laps: false }, settings, options);
  const span = sectionSpan(section, directives);
  if (!outline) {
    const gridError = noGrid(section.lines[0]);
    problems.add(gridError);
    const source = { span, directives, rows: [], words: [] };
    return { number, title: settings.title, rules, words: [], source, gridError };
  }

  for (const extra of directives.filter(({ name }) => name === 'words').slice(1)) {
    const message = 'This puzzle already has @words. Put a line --- between two puzzles.';
    const fixes = (): Fix[] => [{ title: 'Remove this line', edits: [deleteLine(text, extra.start)] }];
    problems.add(error('directive', extra, message, fixes));
  }
  const { title, size, list, rows } = outline;
  const gridOrError = readRows(rows, problems, size?.columns);
  const sizeProblem = checkSize(size, rows);
  if (sizeProblem) problems.add(sizeProblem);
  // An invalid grid already has an error at the doubtful line, so it needs no warning as well.
  const ambiguity = 'grid' in gridOrError || outline.secondGrid ? explainAmbiguity(text, outline) : undefined;
  if (ambiguity) problems.add(ambiguity);
  // Whoever writes `@words` knows that `#` starts a comment. In a pasted file it may be a bullet.
  const unread = outline.best.page.hasWordsMark ? [] : comments;
  const { ambiguities } = accountForSkippedText({ ...list, asides: [] }, gridTest(rows), unread);
  const doubts = ambiguities.filter(({ start }) => start !== ambiguity?.span.start);
  const { words, clues, sources } = readList({ ...list, ambiguities: doubts }, problems);
  return {
    number,
    title: settings.title ?? title?.text,
    note: settings.note,
    rules,
    words,
    clues,
    source: {
      span,
      directives,
      sizeLine: size?.line,
      rows: rows.map(({ cells }) => cells),
      letterColumns: letterColumns(rows),
      wordCount: list.count,
      words: sources,
      asides: title && settings.title ? [title, ...list.asides] : list.asides,
    },
    ...('grid' in gridOrError
      ? { ...gridOrError, hasWrongRowCount: sizeProblem?.code === 'row-count' }
      : gridOrError),
  };
}

function checkSize(size: SizeLine | undefined, rows: readonly Row[]): Problem | undefined {
  if (!size) return undefined;
  const actual = { rows: rows.length, columns: commonWidth(rows, size.columns) };
  const numbers = [actual.rows, actual.columns];
  const right = size.line.text.replace(/\d+/g, () => String(numbers.shift()));
  const claimed = { rows: size.rows, columns: size.columns ?? actual.columns };
  return wrongSize(size.line, claimed, actual, () => [setSize(size.line, right)]);
}

/**
 * Groups the sections between lines of dashes into puzzles. Such a line usually separates two puzzles, but people
 * also draw borders and underline titles with one.
 */
function puzzleSections(
  text: string,
  sections: readonly Section[],
  directives: readonly Directive[],
): PlainSection[] {
  const marks = directives.filter(({ name }) => name === 'words');
  const outlined = ({ divider, lines }: Section, next: Section | undefined): PlainSection => {
    const mark = marks.at(lastIndexFrom(marks, (divider?.start ?? 0) - 1, ({ start }) => start) + 1);
    const isOwn = mark !== undefined && mark.start < (next?.divider?.start ?? Infinity);
    const outline = outlinePlain(text, lines, isOwn ? ({ start }) => start > mark.start : undefined);
    return { divider, lines, outline };
  };

  const groups: SectionGroup[] = [];
  for (const [index, section] of sections.entries()) {
    const piece = outlined(section, sections.at(index + 1));
    const last = groups.at(-1);
    const group =
      last && !startsPuzzle(last, piece) ? last : { pieces: [], outline: undefined, hasWords: false };
    if (group !== last) groups.push(group);
    group.pieces.push(piece);
    const { outline, lines } = piece;
    group.hasWords ||= group.outline !== undefined && !isEvidentGrid(outline);
    // One word above a line of dashes is an underlined title, and not a grid of one row.
    const isTitle = !outline?.best.page.hasWordsMark && lines.length === 1 && /^\p{L}+$/u.test(lines[0].text);
    group.outline ??= isTitle ? undefined : outline;
    group.hasWords ||=
      !isTitle &&
      outline !== undefined &&
      (outline.best.page.hasWordsMark || outline.list.entries.length > 0);
  }
  return groups.map(({ pieces }, index) => {
    const whole = { divider: pieces[0].divider, lines: pieces.flatMap(({ lines }) => lines) };
    return pieces.length === 1 ? pieces[0] : outlined(whole, groups.at(index + 1)?.pieces[0]);
  });
}

/** Whether a section starts a new puzzle, rather than continuing the one above. */
function startsPuzzle(above: SectionGroup, { divider, lines, outline }: PlainSection): boolean {
  if (!above.outline) return false;
  if (!outline) return divider?.text === '---' && above.hasWords && !lines.every(isProse);
  const { rows, list, best } = outline;
  const isPuzzle = best.typicalRow.isSeparated || holdsMost(gridTest(rows), list.entries);
  // More than three dashes are a border, unless a whole puzzle follows.
  if (divider?.text !== '---')
    return isPuzzle && isEvidentGrid(outline) && !isKeyFor(above.outline.rows, rows);
  // Under a grid that has no words yet, the dashes may only set its list apart.
  const isWrittenAlike = best.typicalRow.letterCase === above.outline.best.typicalRow.letterCase;
  return (
    above.hasWords ||
    isPuzzle ||
    // Rows that are clearly written as those above are a second grid, even if neither has any words.
    (isWrittenAlike && !outline.runnerUp) ||
    !holdsMost(gridTest(above.outline.rows), lines)
  );
}

/** Whether there are several rows, and at least two thirds of them have the same width. */
function isEvidentGrid(outline: PlainOutline | undefined): outline is PlainOutline {
  const rows = outline?.rows ?? [];
  const width = rows.length > 1 ? commonWidth(rows) : 0;
  return width > 0 && rows.filter((row) => row.width !== width).length <= rows.length / 3;
}

/** Counted cases have no `---` between them, so each gets an empty divider at the end of the case above. */
function countedSections(text: string, { cases }: CountedFile): PlainSection[] {
  return cases.map(({ lines, rows, words }, index) => {
    const end = index > 0 ? (cases[index - 1].lines.at(-1)?.end ?? 0) : 0;
    const isListed = ({ start }: Line): boolean =>
      start > rows[rows.length - 1].start || (start >= words[0]?.start && start < rows[0].start);
    return { divider: { start: end, end, text: '' }, lines, outline: outlinePlain(text, lines, isListed) };
  });
}

/**
 * Finds the lines of dashes that divide nothing, because they are a shape's empty rows, as `-----` is above `-OIL-`.
 */
function emptyRows(content: readonly Line[]): Set<Line> {
  const rows = new Set<Line>();
  for (let from = 0, to = 1; from < content.length; from = to++) {
    const { length } = content[from].text;
    while (to < content.length && content[to].text.length === length) to++;
    const dashed =
      length > '---'.length ? content.slice(from, to).filter(({ text }) => text.includes('-')) : [];
    const withLetters = dashed.filter(({ text }) => /\p{L}/u.test(text) && /^-\S|--|-$/.test(text));
    if (withLetters.length > 1) for (const line of dashed) rows.add(line);
  }
  return rows;
}

/** Recognises files that are often mistaken for a word search: JSON, markup, and number searches. */
function otherKindOfFile(lines: readonly Line[]): Problem | undefined {
  const top = lines.slice(0, LINES_LOOKED_AT).map((line) => ({ ...line, text: line.text.slice(0, 400) }));
  const opening = top.slice(0, 3).reduce((all, { text }) => all + text, '');
  if (/^\[?\s*\{\s*"[^"]*"\s*:/.test(opening)) {
    const message = 'This is JSON. Expected a word search as text: the rows of the grid, then the words.';
    return error('not-a-puzzle', top[0], message);
  }
  if (/^(?:<[?!a-z]|\{\\rtf|\\documentclass)/i.test(opening)) {
    const message =
      'This is markup, such as HTML, RTF or LaTeX. Copy the puzzle from the page that it shows, as plain text.';
    return error('not-a-puzzle', top[0], message);
  }
  const digits = top.find((line, at) =>
    [line, top.at(at + 1)].every((row) => row?.text.length === line.text.length && DIGIT_ROW.test(row.text)),
  );
  const message = 'The cells of this grid are digits. Expected letters: number searches are not supported.';
  return digits && error('not-a-puzzle', digits, message);
}

/**
 * Whether the section has a grid of letters that holds its words. That overrules `otherKindOfFile`, to which two
 * lines of column numbers look like a number search.
 */
function isClearlyPuzzle({ outline }: PlainSection): boolean {
  return (
    outline !== undefined &&
    outline.rows.length > 1 &&
    !/\d/.test(outline.rows[0].packed) &&
    holdsMost(gridTest(outline.rows), outline.list.entries)
  );
}

function noGrid(line: Line): Problem {
  const message = `Expected a grid: rows of letters, all of one length. Found none from "${shortened(line.text)}" on.`;
  return error('not-a-puzzle', line, message);
}

/** Refuses a puzzle that is past the limits however it is read, before classifying its lines fills the memory. */
function puzzleTooLarge(text: string, lines: readonly Line[]): Problem | undefined {
  const limits = `more than a grid of ${formatNumber(LIMITS.gridCells)} cells and a list of ${formatNumber(LIMITS.listWords)} words can have`;
  const rows = lines.length - LIMITS.listWords - OTHER_LINES;
  if (rows > 0) {
    // With so many lines, the middle one must be a row, and all those outside the list must be as long as it.
    const middle = lines[lines.length >> 1];
    const alike = lines.reduce((count, line) => count + Number(line.text.length === middle.text.length), 0);
    if (alike < rows || rows * (rowShape(middle)?.width ?? Infinity) > LIMITS.gridCells)
      return error('too-large', lines[0], `This puzzle has ${formatNumber(lines.length)} lines, ${limits}.`);
  }
  const { end } = lines[lines.length - 1];
  if (end - lines[0].start < 2 * MOST_PIECES) return undefined;
  const piece = /[^\s,;|]+/g;
  piece.lastIndex = lines[0].start;
  let pieces = 0;
  while (pieces <= MOST_PIECES && piece.test(text) && piece.lastIndex <= end) pieces++;
  const message = `This puzzle has over ${formatNumber(MOST_PIECES)} separate letters and words, ${limits}.`;
  return pieces > MOST_PIECES ? error('too-large', lines[0], message) : undefined;
}

/** Puts the first words of a list below its label or `@words`, or else below the puzzle. */
function startList(text: string, source: PuzzleSource, words: readonly string[]): Edit {
  const lineEnd = lineEndOf(text);
  const mark = source.directives.find(({ name }) => name === 'words');
  const gridEnd = source.rows.at(-1)?.end ?? 0;
  const label = source.asides?.find(
    ({ start, end }) => start > (mark?.start ?? gridEnd) && text[end - 1] === ':',
  );
  const heading = label ?? mark;
  if (heading) return insertLineBelow(text, heading.start, words.join(lineEnd));
  return insertLineBelow(text, source.span.end, ['', ...words].join(lineEnd));
}

/** Writes spaced capitals, with the rules as directives. `@words` leaves no doubt where the grid ends. */
export function writePlain(puzzles: readonly PuzzleToWrite[]): string {
  return puzzles.map(writePuzzle).join('\n---\n\n');
}

function writePuzzle(puzzle: PuzzleToWrite): string {
  const { grid, rules } = puzzle;
  // A lone dot would read as a typo.
  const mark =
    grid.cells.indexOf(EMPTY_CELL) === grid.cells.lastIndexOf(EMPTY_CELL) ? SURE_CELL_MARK : EMPTY_CELL;
  const rows = Array.from({ length: grid.rows }, (_, row) =>
    rowLetters(grid, row).join(' ').replace(EMPTY_CELL, mark),
  );
  const list = listLines(puzzle, (entries) => entries);
  return joinLines([...headLines(puzzle, rules), '', ...rows, '', '@words', ...list]);
}
