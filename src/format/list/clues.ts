/**
 * Reads list entries that have more than a word: a clue after a mark, as in `cat: a pet`, a clue in another column
 * of a table, or the coordinates of an answer key.
 */
import { most } from '../evidence';
import { holdsMost, type GridTest } from '../grid/grid-test';
import { caseOf, partOf, type Line } from '../text/lines';
import type { Span } from '../text/span';
import { entriesOf, entriesOfOnlyLine, isBulleted, wordCount } from './entries';
import { isHeaderOrFooter, isKeyHeading, LONGEST_PROSE, speaksOfWords } from './prose';

const BEFORE_CLUE =
  /[:：](?!\/)|\s(?:[-–—=→]|[-=]>)\s|—|(?<=\p{L})=(?=\p{L})|\s\((?=[^()]*(?:\([^()]*\)[^()]*)?\)$)/u;
const COORDINATES =
  /[([]\s*\d+\s*[,;]\s*\d|\b(?:row|col(?:umn)?|line|fila|zeile)\W{0,3}\d|\b[xy]\s?[=:]\s?\d|\p{L}[\s:@,]+\d+[\s,:]+\d+\b(?![.)]\s)|\b[A-Z]\d+\s?(?:-|to)\s?[A-Z]\d|\b[A-Z]\d+[\s,(]+(?:up|down|left|right|across|[NS]?[EW]|[NS])\b|^found\s+"/iu;
const KEYED_WORD =
  /^([^\p{L}]*(?:[Ff]ound\s+"?)?)(\p{L}[\p{L}\p{M}'’ -]*?)(?=\s+(?:[NS]?[EW]|[NS]|at|from|row|is|starts|was|[A-Z]\d+)\b|\s*[([:@,="–\d]|\s-\s)/u;

export const COLUMN_ORDERS = ['words', 'word,clue', 'clue,word'] as const;
/**
 * In order of preference, so `cat,small, furry` is cut at its bare comma. The last is the first space in `MOTH
 * flies at night`.
 */
const DELIMITERS = ['\\t', '\\|', ';', ',(?! )', ',', '\\s{2,}', '(?<=^\\p{Lu}{2,}) (?=\\p{Lu}?\\p{Ll}.* )'];
const CELL_PATTERNS = DELIMITERS.map(cellPattern);
const CELLS_AT_COLON = cellPattern(': ');
const NAMES_CLUES = /^\W*(?:clue|hint|definition)s?\W*$/i;
const NAMES_WORDS = /^\W*(?:word|answer)s?\W*$/i;
const ROWS_JUDGED = 30;
const MOST_LINES_IN_CELL = 6;
/** A cell of this many words is a clue, and not a phrase to find. */
const SURELY_A_CLUE = 4;

export interface ListEntry extends Line {
  readonly clue?: Line;
  /** The word with its clue or coordinates. */
  readonly extent?: Span;
}

export type ColumnOrder = (typeof COLUMN_ORDERS)[number];

/** An order of the columns that nothing in the list confirms. */
export interface ColumnGuess {
  readonly order: ColumnOrder;
  /** The first row, to show the user. */
  readonly example: Line;
}

export interface Table {
  /** The rows that give a word and its clue. */
  readonly clued: Map<Line, ListEntry>;
  /** The header, if there is one, and any rows above it. */
  readonly head: readonly Line[];
  /** The header, if it names the column of clues. Any other is only a guess. */
  readonly label?: Line;
  readonly guess?: ColumnGuess;
}

interface TableRow {
  readonly line: Line;
  readonly cells: readonly Line[];
}

/** The lines that give a word and its clue. */
export function cluesIn(lines: readonly Line[], isInGrid?: GridTest): Map<Line, ListEntry> {
  const splits = lines.map((line) => clueOn(line, isInGrid));
  const bare = lines.filter(({ text }, at) => !splits[at] && (isInGrid?.(text) ?? !text.includes(':')));
  const areMostClued = splits.filter((split) => split?.isSure).length > bare.length;
  const touchesClue = (at: number): boolean =>
    [at - 1, at + 1].some(
      (next) =>
        splits[next] &&
        Math.max(lines[next].start - lines[at].end, lines[at].start - lines[next].end) <= '\r\n'.length,
    );
  const clues = new Map<Line, ListEntry>();
  for (const [at, split] of splits.entries())
    if (split && (split.isSure || (areMostClued && touchesClue(at)))) clues.set(lines[at], split.entry);
  return clues;
}

/**
 * Splits a line into a word and its clue. A split that is not sure counts only if most lines of the list have
 * clues.
 */
function clueOn(line: Line, isInGrid?: GridTest): { entry: ListEntry; isSure: boolean } | undefined {
  const match = line.text.length > LONGEST_PROSE ? null : BEFORE_CLUE.exec(line.text);
  // `Name: ___` is a blank to fill in, and `cat: The ___ sat` is a clue.
  if (!match || /:[\s_]*___[\s_]*(?:$|\p{L}+:)|^[^:]*___[^\p{L}]*$/u.test(line.text)) return undefined;
  const parts = entriesOf(partOf(line, 0, match.index));
  const clue = partOf(line, match.index + match[0].length, match[0].endsWith('(') ? -1 : undefined);
  const others = entriesOf(clue);
  if (parts.length === 0 || others.length === 0) return undefined;
  const word = partOf(line, parts[0].start - line.start, parts[parts.length - 1].end - line.start);
  const extent = { start: word.start, end: line.end };
  // A bare number, such as the length in `moth (4)`, is not a clue.
  const entry = { ...word, clue: /^\d+$/.test(clue.text) && match[0] !== ':' ? undefined : clue, extent };
  // Our own writers give each word a hyphen, and its clue a colon.
  if (match[0] === ':' && line.text.startsWith('- ') && parts.length === 1 && isInGrid?.(word.text) !== false)
    return { entry, isSure: true };
  const isOnlyClueFound = others.length === 1 && isInGrid?.(clue.text) && !holdsMost(isInGrid, parts);
  // The clue may come before its word, as in `a pet: cat`.
  if (isOnlyClueFound && !speaksOfWords(word))
    return { entry: { ...others[0], clue: word, extent }, isSure: true };
  // `well, well: a clue` is one phrase.
  const isOneEntry = parts.length === 1 || word.text === `${parts[0].text}, ${parts[1].text}`;
  if (!isOneEntry || !/\p{L}/u.test(word.text) || isInGrid?.(line.text.slice(word.start - line.start)))
    return undefined;

  // Several words after the colon suggest a label, though a clue may have two parts, as in `cat: small, furry`. A
  // field such as `Date: today`, or a line of a key, only looks like a clue.
  const isList = isInGrid
    ? holdsMost(isInGrid, entriesOfOnlyLine(clue))
    : others.length > (/^\p{Ll}/u.test(word.text) ? 2 : 1) && others.every(({ text }) => wordCount(text) < 3);
  const mayInstruct = speaksOfWords(word) && (match[0] === ':' || wordCount(word.text) > 1);
  const isField = isHeaderOrFooter(line) || mayInstruct || hasCoordinates(line);
  const isWord = isInGrid?.(word.text) ?? !(isList && (speaksOfWords(word) || isKeyHeading(line)));
  if (!isWord && (isField || isList)) return undefined;
  return { entry, isSure: !isField && !isList && (isWord || /^\p{Ll}/u.test(word.text)) };
}

/** The first line, if it only names the two sides of the others, as `Term: Meaning` does above `cat: a pet`. */
export function headerOfClues(clued: ReadonlyMap<Line, ListEntry>, isInGrid?: GridTest): Line[] {
  const rows = [...clued].map(([line, entry]) => ({ line, cells: [entry, entry.clue ?? entry] }));
  const namesSides = rows.at(0)?.cells.every(({ text }) => /^\p{Lu}\p{L}+$/u.test(text));
  return namesSides && isHeader(rows, 0, isInGrid) ? [rows[0].line] : [];
}

/** Cuts `cat: a pet, dog: it barks` into a line for each pair, unless another line shows that a clue may hold a colon. */
export function splitPairs(lines: readonly Line[]): readonly Line[] {
  const pairsOn = (line: Line): Line[] => {
    const mark = /[:：=]| [-–—] | \(/.exec(line.text)?.[0].replace('(', '\\(');
    if (!mark || line.text.startsWith('- ')) return [line];
    const gaps = [...line.text.matchAll(new RegExp(`(?<=${mark}.{1,300})[,;](?=[^,;()]{1,60}${mark})`, 'g'))];
    const cuts = [-1, ...gaps.map(({ index }) => index)];
    return cuts.map((cut, at) => partOf(line, cut + 1, cuts.at(at + 1)));
  };
  const clued = lines.filter((line) => BEFORE_CLUE.test(line.text) && !line.text.endsWith(':'));
  return most(clued, (line) => pairsOn(line).length > 1) ? lines.flatMap(pairsOn) : lines;
}

export function hasCoordinates({ text }: Line): boolean {
  return /[\d"]/.test(text) && COORDINATES.test(text.slice(0, LONGEST_PROSE));
}

/** The words of a line such as `MOTH E @ (1, 1), WASP E @ (1, 3)`. */
export function keyedWords(line: Line): ListEntry[] {
  const label = /^[^:(\d]*\b(?:key|solutions?|answers?)\s*:/i.exec(line.text)?.[0].length ?? 0;
  const rest = partOf(line, label);
  let from = 0;
  return rest.text.split(/(?<=[)\]])(?=[,;]|\s+\p{L}{3,}\s*[([])/u).flatMap((piece) => {
    const part = partOf(rest, from, (from += piece.length));
    const match = KEYED_WORD.exec(part.text.slice(0, LONGEST_PROSE));
    if (!match) return [];
    const word = partOf(part, match[1].length, match[0].length);
    return [{ ...word, extent: { start: word.start, end: part.end } }];
  });
}

function cellPattern(gap: string): RegExp {
  return new RegExp(`( *"(?:[^"]|"")*" *(?=${gap}|$)|(?:(?!${gap}).)*)(?:${gap}|$)`, 'gu');
}

function hasLetter(cell?: Line): boolean {
  return /\p{L}/u.test(cell?.text ?? '');
}

/**
 * Reads a list that is a table, such as a spreadsheet's `cat,a pet`.
 *
 * The lines are cut into cells at the first delimiter that gives most of them two. Then each column is judged as a
 * whole. Under a grid, the words are the column that the grid holds. On its own, a list's clues are the column
 * that its header calls so, or else the one with the most words in a cell. Two columns of single words may be a
 * glossary or just twice the words, so the result is marked as a guess, and the caller asks.
 */
export function readTable(
  lines: readonly Line[],
  isInGrid?: GridTest,
  chosen?: ColumnOrder,
): Table | undefined {
  const rows = rowsOfTable(lines, isInGrid !== undefined);
  const named = rows.slice(0, 5).findIndex(namesClues);
  const header = named >= 0 ? named : [0, 1, 2].findLastIndex((at) => isHeader(rows, at, isInGrid));
  const body = rows.slice(header + 1);
  const isKey = named < 0 && most(rows, ({ line }) => hasCoordinates(line));
  if (isKey || body.length < (chosen || named >= 0 ? 1 : 2)) return undefined;
  const names = header < 0 ? [] : rows[header].cells.map(({ text }) => text);
  const roles = columnRoles(body.slice(0, ROWS_JUDGED), names, isInGrid, chosen);
  if (!roles) return undefined;

  const { word, clue, order, isGuess } = roles;
  const clued = new Map<Line, ListEntry>();
  for (const { line, cells } of order === 'words' ? [] : body) {
    // A comma inside a clue cuts it up, so with no header to say otherwise it runs to the end of the row.
    const runsOn = clue > word && !line.text.includes('\t') && !names.slice(clue + 1).some(Boolean);
    const parts = cells.slice(clue, runsOn ? undefined : clue + 1).filter(({ text }) => text);
    const words = cells.slice(word, word + 1).flatMap(entriesOf);
    if (words.length === 1) clued.set(line, parts.length > 0 ? withClue(line, words[0], parts) : words[0]);
  }
  const head = header < 0 ? [] : lines.slice(0, lines.indexOf(rows[header].line) + 1);
  const guess = isGuess ? { order, example: body[0].line } : undefined;
  return { clued, head, label: rows[named]?.line, guess };
}

/** The lines that have two cells or more, if most of those from the first to the last do. */
function rowsOfTable(lines: readonly Line[], hasGrid: boolean): TableRow[] {
  const rowsOf = (some: readonly Line[], pattern: RegExp): TableRow[] =>
    some
      .filter(({ text }) => text.length <= LONGEST_PROSE)
      .map((line) => ({ line, cells: cellsOf(line, pattern) }))
      .filter(({ cells }) => cells.slice(cells.findIndex(hasLetter) + 1).some(({ text }) => text));
  const sample = lines.slice(0, ROWS_JUDGED);
  const withColons = sample.filter(({ text }) => BEFORE_CLUE.test(text)).length;
  // In `cat: small, furry` and in `well, well: a clue`, the colon parts the word from its clue.
  const isCutByColon = ({ line, cells }: TableRow): boolean =>
    BEFORE_CLUE.test(cells.find(hasLetter)?.text ?? '') || /^[^,\t;|]+, [^,]+(?::| - )/.test(line.text);
  const cuts = CELL_PATTERNS.map((pattern) => ({ pattern, rows: rowsOf(sample, pattern) }));
  const [{ pattern, rows }] = cuts.sort((a, b) => b.rows.length - a.rows.length);
  const places = rows.map(({ line }) => sample.indexOf(line));
  const areClose = rows.length * 2 > places[places.length - 1] - places[0] + 1;
  if (areClose && rows.length >= withColons && !most(rows, isCutByColon)) return rowsOf(lines, pattern);
  // `cat: a pet` needs no table, but `a pet: cat` is read as one, so that the user is asked which side is the
  // word.
  const hasClueFirst = ({ text }: Line): boolean => /^(?!- )[^:]+ [^:]+: [^\s,]+$/.test(text);
  return !hasGrid && most(sample, hasClueFirst) ? rowsOf(lines, CELLS_AT_COLON) : [];
}

function cellsOf(line: Line, pattern: RegExp): Line[] {
  return Array.from(line.text.matchAll(pattern), ({ 1: cell, index }) =>
    partOf(line, index, index + cell.length),
  );
}

/** Whether a row is a header that names the column of clues. `clue,a small sign` is not: it hides the word CLUE. */
function namesClues({ cells }: TableRow): boolean {
  const isEntry = /^clue|^hint/i.test(cells[0].text) && /^\p{L}+ /u.test(cells.at(1)?.text ?? '');
  return !isEntry && cells.some(({ text }) => NAMES_CLUES.test(text));
}

/**
 * Recognises a header in unknown words by its being unlike the rows below, as `Term,Meaning` is above `cat,a pet`.
 */
function isHeader(rows: readonly TableRow[], at: number, isInGrid?: GridTest): boolean {
  const [first, ...rest] = rows.slice(at, ROWS_JUDGED);
  if (rest.length < 2 || isBulleted(first.line)) return false;
  const cells = first.cells.filter(hasLetter);
  if (isInGrid && holdsMost(isInGrid, cells)) return false;
  const differs = (cell: Line, look: (text: string) => unknown): boolean =>
    rest.every((row) => look(row.cells[first.cells.indexOf(cell)]?.text ?? '') !== look(cell.text));
  // One short clue is a weak sign, so it is not enough to drop the rows above as well.
  const isShort = (cell: Line): boolean => at === 0 && wordCount(cell.text) === 1 && differs(cell, wordCount);
  // A header that is styled like its rows is recognised only by a first cell of `Word` or `Term`.
  const namesWords = at === 0 && /^(?:Word|Term)$/.test(first.cells[0].text);
  return namesWords || cells.every((cell) => differs(cell, caseOf)) || cells.some(isShort);
}

/** Decides which column holds the words and which the clues. Returns undefined if the cells are all just words. */
function columnRoles(
  rows: readonly TableRow[],
  names: readonly string[],
  isInGrid: GridTest | undefined,
  chosen: ColumnOrder | undefined,
): { word: number; clue: number; order: ColumnOrder; isGuess?: boolean } | undefined {
  const namedClue = names.findIndex((name) => NAMES_CLUES.test(name));
  const columns = rows[0].cells
    .map((_, at) => ({ at, cells: rows.flatMap(({ cells }) => cells.at(at) ?? []) }))
    .filter(({ at }) => at === namedClue || most(rows, ({ cells }) => hasLetter(cells.at(at))))
    .map((column) => ({ ...column, size: column.cells.reduce((sum, { text }) => sum + wordCount(text), 0) }));
  if (columns.length < 2) return undefined;
  const [left, right] = chosen === 'clue,word' ? [columns[1], columns[0]] : columns;
  if (chosen) return { word: left.at, clue: right.at, order: chosen };

  const found = columns.filter(({ cells }) => isInGrid && holdsMost(isInGrid, cells.flatMap(entriesOf)));
  const others = columns.filter(({ at }) => at !== namedClue);
  const word =
    others.find(({ at }) => NAMES_WORDS.test(names[at] ?? '')) ??
    others.find((column) => found.includes(column)) ??
    others.find(({ cells }) => most(cells, ({ text }) => wordCount(text) === 1)) ??
    others.toSorted((a, b) => a.size - b.size)[0];
  const clue =
    columns.find(({ at }) => at === namedClue) ??
    columns.filter((column) => column !== word).sort((a, b) => b.size - a.size)[0];
  const order: ColumnOrder = word.at < clue.at ? 'word,clue' : 'clue,word';
  const clued = { word: word.at, clue: clue.at, order };
  if (namedClue >= 0) return clued;
  // If the second column has its own bullets, as in `1. cat   2. dog`, both columns are words.
  if (most(columns[1].cells, isBulleted)) return undefined;

  const arePhrases = clue.size > word.size && most(clue.cells, ({ text }) => wordCount(text) > 1);
  const isPair = columns.length === 2;
  // If the grid holds the words of just one column, the other has their clues or their translations.
  if (isInGrid) return found.length === 1 && (arePhrases || (isPair && rows.length > 2)) ? clued : undefined;
  const areLong = isPair && most(clue.cells, ({ text }) => wordCount(text) >= SURELY_A_CLUE);
  if (arePhrases) return { ...clued, isGuess: names.length === 0 && !areLong };
  // Columns that have names of their own are likelier to hold different things.
  return isPair ? { ...clued, order: names.length > 0 ? order : 'words', isGuess: true } : undefined;
}

function withClue(line: Line, word: Line, cells: readonly Line[]): ListEntry {
  const typed = partOf(line, cells[0].start - line.start, cells[cells.length - 1].end - line.start);
  // A spreadsheet puts quotes round a cell, and doubles those inside it.
  const text = /^"((?:[^"]|"")*)"$/.exec(typed.text)?.[1].replaceAll('""', '"').trim() ?? typed.text;
  const extent = { start: Math.min(word.start, typed.start), end: Math.max(word.end, typed.end) };
  return { ...word, clue: { ...typed, text }, extent };
}

/** A spreadsheet's quoted cell may hold line breaks. Its lines become one, with spaces for the breaks. */
export function joinQuotedLines(text: string, lines: readonly Line[]): Line[] {
  const joined: Line[] = [];
  for (let at = 0; at < lines.length; at++) {
    const { start } = lines[at];
    const below = /[\t,;]"[^"\s][^"]*$/.test(lines[at].text)
      ? lines.slice(at + 1, at + MOST_LINES_IN_CELL)
      : [];
    const more = below.findIndex((line) => /^[^"]*"(?:$|[\t,;])/.test(line.text)) + 1;
    const { end } = lines[(at += more)];
    joined.push(more > 0 ? { start, end, text: text.slice(start, end).replace(/[\r\n]/g, ' ') } : lines[at]);
  }
  return joined;
}
