/**
 * The plain layout: a grid and a word list in any form that people save. docs/reader.md explains how it is read.
 * A line of dashes parts two puzzles, but people also draw borders and underline titles with one.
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
import { readList, withSpareWords } from '../../list/word-list';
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
  const suspected = refusal ? undefined : knownCause(lines.content);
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

function isClearlyPuzzle({ outline }: PlainSection): boolean {
  return (
    outline !== undefined &&
    outline.rows.length > 1 &&
    !/\d/.test(outline.rows[0].packed) &&
    holdsMost(gridTest(outline.rows), outline.list.entries)
  );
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
  const reading = readRows(rows, problems, size?.columns);
  const sizeProblem = checkSize(size, rows);
  if (sizeProblem) problems.add(sizeProblem);
  // The line that makes a grid invalid is the place to look, whichever way it was meant.
  const ambiguity = 'grid' in reading || outline.secondGrid ? explainAmbiguity(text, outline) : undefined;
  if (ambiguity) problems.add(ambiguity);
  // Whoever writes `@words` knows that `#` starts a comment. In a pasted file it may be a bullet.
  const unread = outline.reading.page.isMarked ? [] : comments;
  const { ambiguities } = withSpareWords({ ...list, asides: [] }, gridTest(rows), unread);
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
    ...('grid' in reading ? { ...reading, hasWrongRowCount: sizeProblem?.code === 'row-count' } : reading),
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

const DIGIT_ROW = /^\W*(?:\d(?:[\s,;|]+\d){2,}|\d{4,})\W*$/;
const LINES_LOOKED_AT = 100;
/** Labels, blank-line separators and the like may take this many lines. */
const OTHER_LINES = 200_000;
const MOST_PIECES = 2 * LIMITS.gridCells;

function knownCause(lines: readonly Line[]): Problem | undefined {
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

function noGrid(line: Line): Problem {
  const message = `Expected a grid: rows of letters, all of one length. Found none from "${shortened(line.text)}" on.`;
  return error('not-a-puzzle', line, message);
}

/** Refuses, before any line is classified, a puzzle that no reading could bring within the limits. */
function puzzleTooLarge(text: string, lines: readonly Line[]): Problem | undefined {
  const limits = `more than a grid of ${formatNumber(LIMITS.gridCells)} cells and a list of ${formatNumber(LIMITS.listWords)} words can have`;
  const rows = lines.length - LIMITS.listWords - OTHER_LINES;
  if (rows > 0) {
    // The middle line can only be a row, and all but the list must be like it.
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

interface PlainSection extends Section {
  /** Absent if it has no grid. */
  readonly outline: PlainOutline | undefined;
}

interface SectionGroup {
  readonly pieces: PlainSection[];
  /** Of the first piece that has a grid. */
  outline: PlainOutline | undefined;
  hasWords: boolean;
}

/** The lines of dashes that are rows of a grid whose empty cells are dashes. */
function emptyRows(content: readonly Line[]): Set<Line> {
  const rows = new Set<Line>();
  for (let from = 0, to = 1; from < content.length; from = to++) {
    const { length } = content[from].text;
    while (to < content.length && content[to].text.length === length) to++;
    const dashed =
      length > '---'.length ? content.slice(from, to).filter(({ text }) => text.includes('-')) : [];
    const marked = dashed.filter(({ text }) => /\p{L}/u.test(text) && /^-\S|--|-$/.test(text));
    if (marked.length > 1) for (const line of dashed) rows.add(line);
  }
  return rows;
}

/** The numbers part the cases, so the divider of each is the empty text at the end of the one above. */
function countedSections(text: string, { cases }: CountedFile): PlainSection[] {
  return cases.map(({ lines, rows, words }, index) => {
    const end = index > 0 ? (cases[index - 1].lines.at(-1)?.end ?? 0) : 0;
    const isListed = ({ start }: Line): boolean =>
      start > rows[rows.length - 1].start || (start >= words[0]?.start && start < rows[0].start);
    return { divider: { start: end, end, text: '' }, lines, outline: outlinePlain(text, lines, isListed) };
  });
}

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
    // One word above a rule is "an underlined title", and no grid of one row.
    const isTitle = !outline?.reading.page.isMarked && lines.length === 1 && /^\p{L}+$/u.test(lines[0].text);
    group.outline ??= isTitle ? undefined : outline;
    group.hasWords ||=
      !isTitle && outline !== undefined && (outline.reading.page.isMarked || outline.list.entries.length > 0);
  }
  return groups.map(({ pieces }, index) => {
    const whole = { divider: pieces[0].divider, lines: pieces.flatMap(({ lines }) => lines) };
    return pieces.length === 1 ? pieces[0] : outlined(whole, groups.at(index + 1)?.pieces[0]);
  });
}

function isEvidentGrid(outline: PlainOutline | undefined): outline is PlainOutline {
  const rows = outline?.rows ?? [];
  const width = rows.length > 1 ? commonWidth(rows) : 0;
  return width > 0 && rows.filter((row) => row.width !== width).length <= rows.length / 3;
}

function startsPuzzle(above: SectionGroup, { divider, lines, outline }: PlainSection): boolean {
  if (!above.outline) return false;
  if (!outline) return divider?.text === '---' && above.hasWords && !lines.every(isProse);
  const { rows, list, reading } = outline;
  const isPuzzle = reading.model.isSeparated || holdsMost(gridTest(rows), list.entries);
  // A longer rule is a border, unless it has a whole new puzzle below it: "two puzzles parted by a long rule".
  if (divider?.text !== '---')
    return isPuzzle && isEvidentGrid(outline) && !isKeyFor(above.outline.rows, rows);
  // Under a grid that has no words yet, a rule may only set its list apart: "a rule between a grid and its list".
  const isWrittenAlike = reading.model.letterCase === above.outline.reading.model.letterCase;
  return (
    above.hasWords ||
    isPuzzle ||
    (isWrittenAlike && !outline.runnerUp) ||
    !holdsMost(gridTest(above.outline.rows), lines)
  );
}

/** Spaced capitals, with the rules as directives. `@words` leaves no question where the grid ends. */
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
