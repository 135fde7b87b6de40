/**
 * Works out how one line would read as a row of the grid: its cells, its row number, and any text beside it. The
 * functions at the end look at all the rows together, to find the empty cells of a shape.
 */
import { EMPTY_CELL } from '../../core/grid';
import { characterCount, characters, isLetter } from '../../core/letters';
import { lineAround } from '../text/edit';
import { partOf, type Line } from '../text/lines';
import { commonWidth, type Row } from './read-rows';
import { numbersOn } from './size-line';

/** What people put in an empty cell. */
export const CELL_MARK = '[-._+*·•#=~]';
/** Nobody types this by mistake, so it marks an empty cell even where it is the only one. */
export const SURE_CELL_MARK = '·';

const GAP = String.raw`\s,;|"'\x60[\]{}，、\u200b\u2500-\u257f`;
const TOKEN = new RegExp(`[^${GAP}]+`, 'g');
const GAPS = new RegExp(`[${GAP}]+`, 'g');
/**
 * Latin, Greek, Cyrillic and Chinese letters of one UTF-16 unit. Most rows have only these, and skip tokenising.
 */
const SIMPLE_LETTER = '[A-Za-zÀ-ÖØ-öø-ɏΑ-ΡΣ-ωЀ-ѿ一-鿿]';
const PACKED = new RegExp(`^${SIMPLE_LETTER}+$`);
const IS_MARK = new RegExp(`^${CELL_MARK}$`);
const WITH_MARKS = new RegExp(`^(?=.*\\p{L})(?:[\\p{L}\\p{M}]|${CELL_MARK})+$`, 'u');
const ALTERNATING = new RegExp(`^(?:${SIMPLE_LETTER}[ \\t,;-])+${SIMPLE_LETTER}$`);

/** Matches a bulleted word, or the line in which Excel names its separator. */
const NEVER_A_ROW = /^[-*•] \p{L}{3}|^sep=.?$/u;
/** Matches the line break that ends a row in a string literal, in LaTeX or in HTML. */
const WRITTEN_LINE_BREAK = /(?:\\n["',+ ]{0,4}|\\\\|<br ?\/?>)$/i;
const ROW_NUMBER = /^(?:R?\d{1,7}[.:)]|R\d{1,7}|\d{1,7})$/;
const EMPHASISED = /^(?:\*\*?|__?|\()(\p{L}\p{M}*)(?:\*\*?|__?|\))$/u;
/** A row with text beside it has at least this many cells, or any phrase with initials would be one. */
const FEWEST_CELLS_BESIDE_TEXT = 3;
/** `WITH_MARKS` would overflow the stack on a far longer line. */
const LONGEST_MARKED_ROW = 8192;

const MARKS = new RegExp(CELL_MARK, 'g');
const MOST_ALIGNED_CELLS = 62_500;

export interface RowShape extends Row {
  readonly line: Line;
  readonly isSeparated: boolean;
  /** Numbers at its ends: the row's own, unless the other rows have none. */
  readonly numberBefore?: Line;
  readonly numberAfter?: Line;
  /** Text on the same line, such as a word list in the next column. */
  readonly beside?: readonly Line[];
}

/** Returns undefined if the line doesn't look like a row. */
export function rowShape(line: Line): RowShape | undefined {
  const { text } = line;
  if (PACKED.test(text)) return { line, cells: line, packed: text, width: text.length, isSeparated: false };
  // `T-V` is a word, but `A-B-C` is a row.
  if (ALTERNATING.test(text) && (text.length > 3 || text[1] !== '-')) {
    const packed = text.replace(/[ \t,;-]/g, '');
    return { line, cells: line, packed, width: packed.length, isSeparated: true };
  }
  if (NEVER_A_ROW.test(text) || numbersOn(line)) return undefined;
  if (text.length < LONGEST_MARKED_ROW && WITH_MARKS.test(text)) return forcedShape(line);
  const tokens = tokensOf(line);
  return separatedShape(line, tokens) ?? packedShape(line, tokens);
}

export function withoutGaps(text: string): string {
  return text.replace(GAPS, '');
}

/** Treats a whole line as a row however it looks, as one that lies between two rows must be. */
export function forcedShape(line: Line): RowShape {
  const packed = withoutGaps(line.text);
  return { line, cells: line, packed, width: characterCount(packed), isSeparated: false };
}

/**
 * Splits a line at its gaps. It leaves out `Row` before a number, Markdown's `>`, `grid = ` and a written line
 * break.
 */
function tokensOf(line: Line): Line[] {
  const from =
    /^\W{0,3}row\s?(?=\d)|^(?:>\s?)+|^[\w\s<>[\]:]{1,60}=\s*(?=[[{])/i.exec(line.text)?.[0].length ?? 0;
  return Array.from(
    line.text.slice(from).replace(WRITTEN_LINE_BREAK, '').matchAll(TOKEN),
    ({ 0: token, index }) => {
      const text = (token.length > 2 && EMPHASISED.exec(token)?.[1]) || token;
      const start = line.start + from + index + token.indexOf(text);
      return { start, end: start + text.length, text };
    },
  );
}

function isSingleLetter({ text }: Line): boolean {
  return /^\p{L}/u.test(text) && characterCount(text) === 1;
}

/** Two letters may be two cells that lack their separator; more are a word. */
function isWord({ text }: Line): boolean {
  return text.length > 2 && characterCount(text) > 2 && /\p{L}/u.test(text) && !ROW_NUMBER.test(text);
}

function separatedShape(line: Line, tokens: readonly Line[]): RowShape | undefined {
  const [from, end] = longestRunOfCells(tokens);
  const to = end - from > FEWEST_CELLS_BESIDE_TEXT ? endOfCells(line, tokens, from, end) : end;
  const cells = tokens.slice(from, to).filter(({ text }) => !ROW_NUMBER.test(text));
  const letters = cells.filter(isSingleLetter).length;
  const fewest = from > 0 || to < tokens.length ? FEWEST_CELLS_BESIDE_TEXT : 2;
  // Marks count as empty cells, as in the row `# O I L #`, but a single one may be a bullet.
  const dots = letters > 0 && fewest === 2 ? cells.filter(({ text }) => IS_MARK.test(text)).length : 0;
  const isRow =
    letters +
      (dots > 1 || /^[.·]$/.test(cells[0]?.text ?? '') || cells[1]?.text === SURE_CELL_MARK ? dots : 0) >=
    Math.max(fewest, cells.length / 2);
  return isRow ? shapeOf(line, tokens, from, to, true) : undefined;
}

/**
 * Finds where the cells end. Text beside a row may start with a bullet or a short word, and only the width of the
 * gaps tells those from cells.
 */
function endOfCells(line: Line, tokens: readonly Line[], from: number, end: number): number {
  const gapBefore = (index: number): string =>
    line.text.slice(tokens[index - 1].end - line.start, tokens[index].start - line.start);
  const usual = gapBefore(from + 2);
  const hasWordAfter = end < tokens.length;
  const startsText = (index: number): boolean => {
    if (index <= from + 2) return false;
    const gap = gapBefore(index);
    const startsPhrase = hasWordAfter && gapBefore(index + 1) === ' ';
    if (startsPhrase) return gap !== ' ';
    return gap.length > usual.length && !isSingleLetter(tokens[index]) && /\p{L}/u.test(tokens[index].text);
  };
  let to = [end - 1, end - 2, end - 3].find(startsText) ?? end;
  while (to < tokens.length && to > from && !/\p{L}/u.test(tokens[to - 1].text)) to--;
  return to;
}

function longestRunOfCells(tokens: readonly Line[]): [from: number, to: number] {
  let longest: [number, number] = [0, 0];
  let from = 0;
  for (let index = 0; index <= tokens.length; index++) {
    if (index < tokens.length && !isWord(tokens[index])) continue;
    if (index - from > longest[1] - longest[0]) longest = [from, index];
    from = index + 1;
  }
  return longest;
}

function packedShape(line: Line, tokens: readonly Line[]): RowShape | undefined {
  const at = tokens.length > 1 && ROW_NUMBER.test(tokens[0].text) ? 1 : 0;
  const token = tokens.at(at);
  if (!token || token.text.endsWith(':') || ROW_NUMBER.test(token.text)) return undefined;
  const others = token.text.match(/[^\p{L}\p{M}]/gu)?.length ?? 0;
  if (others * 2 > token.text.length) return undefined;
  const rest = tokens.slice(at + 1);
  // A row may end in its number, or in a mark such as `/`.
  const endsRow = ({ text }: Line): boolean => ROW_NUMBER.test(text) || /^[\\/$#*+-]$/.test(text);
  if (rest.length === 0 || (rest.length === 1 && endsRow(rest[0]))) {
    return shapeOf(line, tokens, 0, tokens.length, false);
  }
  const gap = line.text.slice(token.end - line.start, rest[0].start - line.start);
  return /\t|\s\s|,,|;;|\|/.test(gap) ? shapeOf(line, tokens, 0, at + 1, false) : undefined;
}

function shapeOf(
  line: Line,
  tokens: readonly Line[],
  from: number,
  to: number,
  isSeparated: boolean,
): RowShape {
  const numberBefore = ROW_NUMBER.test(tokens[from].text) ? tokens[from] : undefined;
  // Some grids number their rows at the right, as in `M O T H 1`.
  const numberAfter = /^\d+$/.test(tokens[to - 1].text) ? tokens[to - 1] : undefined;
  const run = tokens.slice(numberBefore ? from + 1 : from, numberAfter ? to - 1 : to);
  const cells = partOf(line, run[0].start - line.start, run[run.length - 1].end - line.start);
  // A quote or a bracket that closes the last cell is no part of the text after it.
  const after = partOf(line, tokens[to - 1].end - line.start);
  const beside = [
    ...(from > 0 ? [partOf(line, 0, tokens[from].start - line.start)] : []),
    ...(to < tokens.length ? [partOf(after, /^["'*\]]*/.exec(after.text)?.[0].length ?? 0)] : []),
  ];
  return {
    line,
    cells,
    packed: run.map(({ text }) => text).join(''),
    width: run.reduce((sum, { text }) => sum + characterCount(text), 0),
    isSeparated,
    numberBefore,
    numberAfter,
    beside: beside.length > 0 ? beside : undefined,
  };
}

/** A mark that recurs among the cells stands for an empty one. One stray mark stays, to be reported as a typo. */
export function withMarkedCells(rows: readonly Row[]): readonly Row[] {
  const seen = new Set([SURE_CELL_MARK]);
  const recurs = rows.some(({ packed }) =>
    packed.match(MARKS)?.some((mark) => seen.has(mark) || !seen.add(mark)),
  );
  if (!recurs) return rows;
  return rows.map((row) => ({ ...row, packed: row.packed.replace(MARKS, EMPTY_CELL), isShaped: true }));
}

/**
 * Removes a mark that starts or ends every row, such as the `$` of `MOTHQ$`. A column of spaced dots stays, since
 * those are empty cells.
 */
export function withoutEdgeMarks(rows: readonly RowShape[]): readonly RowShape[] {
  const edges = /^(\P{L}?)\p{L}(?:.*[\p{L}\p{M}])?([^\p{L}\p{M}]?)$/u;
  const [, before = '', after = ''] = edges.exec(rows[0].packed) ?? [];
  const marks = before + after;
  const startsWithDots = rows[0].isSeparated && /^\.|\P{L}\.$/u.test(rows[0].cells.text);
  if (rows.length < 2 || !/^\D+$/.test(marks) || startsWithDots) return rows;
  const isAlike = ({ packed }: Row): boolean => edges.exec(packed)?.slice(1).join() === `${before},${after}`;
  // If the mark only separates the rows, the last row has none.
  const mayEndBare = rows.length > 2 && before === '' && rows[rows.length - 1].width === rows[0].width - 1;
  if (!(mayEndBare ? rows.slice(0, -1) : rows).every(isAlike)) return rows;
  return rows.map((row) => {
    if (!isAlike(row)) return row;
    const cells = partOf(row.cells, before.length, row.cells.text.length - after.length);
    const packed = row.packed.slice(before.length, row.packed.length - after.length);
    return { ...row, cells, packed, width: row.width - characterCount(marks) };
  });
}

/**
 * Reads uneven rows as a shape, if their letters line up in columns. A single row with a gap has only lost a
 * letter.
 */
export function alignedRows(text: string, rows: readonly RowShape[]): Row[] | undefined {
  const width = commonWidth(rows);
  if (rows.length * width > MOST_ALIGNED_CELLS || rows.filter((row) => row.width !== width).length < 2)
    return undefined;
  if (rows.some(({ packed, beside }) => beside !== undefined || /[^\p{L}\p{M}]/u.test(packed)))
    return undefined;

  // The words of a list numbered `9.`, `10.`, `11.` start in different columns too.
  if (rows.some(({ line, cells }) => /[^\s\d,;|│]/.test(line.text.slice(0, cells.start - line.start))))
    return undefined;
  const separator = rows.map(({ cells }) => /[\t,;|]/.exec(cells.text)?.[0]).find(Boolean);
  const places = rows.map((row) => placesOf(text, row, separator));
  const left = places.reduce((least, row) => Math.min(least, row[0]), Infinity);
  const gaps = places.flatMap((row) => row.slice(1).map((place, at) => place - row[at]));
  const pitch = gaps.reduce((least, gap) => Math.min(least, gap), Infinity);
  const columns = places.map((row) => row.map((place) => (place - left) / pitch));
  const size = columns.reduce((most, row) => Math.max(most, row[row.length - 1] + 1), 0);
  const withGaps = columns.filter((row) => row[row.length - 1] >= row.length).length;
  const linesUp = columns.every((row) => row.every(Number.isInteger));
  // If the full rows are all indented, this is a rectangle beside a title or a word that is not, rather than a
  // shape.
  const even = columns.filter((row) => row.length === width);
  const isIndented = even.length * 2 > rows.length && even.every((row) => row[0] > 0);
  if (!linesUp || isIndented || withGaps < 2 || size * rows.length > MOST_ALIGNED_CELLS) return undefined;
  return rows.map(({ cells }, row) => {
    const filled = Array<string>(size).fill(EMPTY_CELL);
    for (const [at, letter] of characters(cells.text).filter(isLetter).entries())
      filled[columns[row][at]] = letter;
    return { cells, packed: filled.join(''), width: size, isShaped: true };
  });
}

/** How far each letter is from the start of its line: in a spreadsheet's cells if there is a separator, else in characters. */
function placesOf(text: string, { cells }: Row, separator: string | undefined): number[] {
  const places: number[] = [];
  const margin = text.slice(lineAround(text, cells.start).start, cells.start);
  let place = separator ? margin.split(separator).length - 1 : margin.length;
  for (const character of characters(cells.text)) {
    if (isLetter(character)) places.push(place);
    if (!separator || character === separator) place++;
  }
  return places;
}
