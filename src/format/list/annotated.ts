/** Entries that have more than a word: a clue, or the coordinates of an answer key. */
import { holdsMost, type GridTest } from '../grid/grid-test';
import { partOf } from '../text/line-shapes';
import type { Line } from '../text/lines';
import type { Span } from '../text/span';
import { entriesOf, entriesOfOnlyLine, splitAtSpaces } from './entries';
import { isHeaderOrFooter, LONGEST_PROSE, speaksOfWords } from './prose';

export interface Entry extends Line {
  readonly clue?: Line;
  /** The word with its clue or coordinates. */
  readonly extent?: Span;
}

const BEFORE_CLUE =
  /[:：](?!\/)|\s(?:[-–—=→]|[-=]>)\s|—|(?<=\p{L})=(?=\p{L})|\s\((?=[^()]*(?:\([^()]*\)[^()]*)?\)$)/u;
const COORDINATES =
  /[([]\s*\d+\s*[,;]\s*\d|\b(?:row|col(?:umn)?|line|fila|zeile)\W{0,3}\d|\b[xy]\s?[=:]\s?\d|\p{L}[\s:@,]+\d+[\s,:]+\d+\b(?![.)]\s)|\b[A-Z]\d+\s?(?:-|to)\s?[A-Z]\d|\b[A-Z]\d+[\s,(]+(?:up|down|left|right|across|[NS]?[EW]|[NS])\b|^found\s+"/iu;
const KEYED_WORD =
  /^([^\p{L}]*(?:[Ff]ound\s+"?)?)(\p{L}[\p{L}\p{M}'’ -]*?)(?=\s+(?:[NS]?[EW]|[NS]|at|from|row|is|starts|was|[A-Z]\d+)\b|\s*[([:@,="–\d]|\s-\s)/u;

/** `likely` needs most of the list to be like it, `possible` needs that of the others, and a `field` must also touch one. */
interface ClueReading {
  readonly entry: Entry;
  readonly grade: 'sure' | 'likely' | 'possible' | 'field';
}

/** Two entries with a comma between them and one clue, as in `well, well: a clue`, are one phrase. */
function phraseWithComma(line: Line, parts: readonly Line[], isInGrid?: GridTest): Line | undefined {
  if (parts.length !== 2) return undefined;
  const [from, to] = [parts[0].start - line.start, parts[1].end - line.start];
  const phrase = partOf(line, from, to);
  const isPhrase = phrase.text === `${parts[0].text}, ${parts[1].text}` && (isInGrid?.(phrase.text) ?? true);
  return isPhrase ? phrase : undefined;
}

function clueOn(line: Line, isInGrid?: GridTest): ClueReading | undefined {
  const match = line.text.length > LONGEST_PROSE ? null : BEFORE_CLUE.exec(line.text);
  if (!match || line.text.includes('___')) return undefined;
  const parts = entriesOf(partOf(line, 0, match.index));
  const word = parts.length === 1 ? parts[0] : phraseWithComma(line, parts, isInGrid);
  const clue = partOf(line, match.index + match[0].length, match[0].endsWith('(') ? -1 : undefined);
  const others = entriesOf(clue);
  const extent = { start: parts.at(0)?.start ?? line.start, end: line.end };
  // Only a clue has such commas in it, so here the word comes second.
  if (
    !word &&
    parts.length > 1 &&
    others.length === 1 &&
    isInGrid?.(clue.text) &&
    !holdsMost(isInGrid, parts)
  ) {
    const before = partOf(line, extent.start - line.start, match.index);
    return { entry: { ...others[0], clue: before, extent }, grade: 'possible' };
  }
  if (!word || others.length === 0 || !/\p{L}/u.test(word.text)) return undefined;
  const hasColon = /[:：]/.test(match[0]);
  // Our own writers give each word a hyphen, and its clue a colon.
  const isWritten = hasColon && line.text.startsWith('- ');
  if ((hasCoordinates(line) && !isWritten) || isInGrid?.(line.text.slice(word.start - line.start)))
    return undefined;
  const entry = { ...word, clue: /^\d+$/.test(clue.text) && !hasColon ? undefined : clue, extent };
  const isField = !isWritten && (isHeaderOrFooter(line) || speaksOfWords(word));
  if (!isInGrid) {
    const isList = others.length > 1 && others.every(({ text }) => !/\s\S+\s/.test(text));
    if (isField) return isList && speaksOfWords(word) ? undefined : { entry, grade: 'field' };
    if (isList) return { entry, grade: isWritten && /^\p{Ll}/u.test(word.text) ? 'sure' : 'possible' };
    return { entry, grade: hasColon && parts.length === 1 ? 'sure' : 'likely' };
  }
  const isList = holdsMost(isInGrid, entriesOfOnlyLine(clue));
  if (isInGrid(word.text)) {
    const isLabel =
      isList && (isField || others.length > 1 || (/[-–—]/.test(match[0]) && clue.text.includes(match[0])));
    return isLabel && !isWritten ? undefined : { entry, grade: isField ? 'field' : 'sure' };
  }
  if (isField) return undefined;
  if (!isList)
    return { entry, grade: isWritten || (hasColon && /^\p{Ll}/u.test(word.text)) ? 'sure' : 'possible' };
  const isClueFirst = others.length === 1 && isInGrid(clue.text) && !isWritten;
  return isClueFirst ? { entry: { ...others[0], clue: word, extent }, grade: 'sure' } : undefined;
}

/** The lines that give a word and its clue. */
export function cluesIn(lines: readonly Line[], isInGrid?: GridTest): Map<Line, Entry> {
  const readings = lines.map((line) => clueOn(line, isInGrid));
  const isClued = (at: number): boolean => /sure|likely/.test(readings[at]?.grade ?? '');
  const isBare = (line: Line, at: number): boolean =>
    !readings[at] && (isInGrid?.(line.text) ?? !line.text.includes(':'));
  const clued = lines.filter((_, at) => isClued(at)).length;
  const areMostClued = clued > lines.filter(isBare).length;
  const clues = new Map<Line, Entry>();
  const touchesClue = ({ start, end }: Line, other: Line | undefined): boolean =>
    other !== undefined &&
    clues.has(other) &&
    Math.max(other.start - end, start - other.end) <= '\r\n'.length;
  // Down the list and up again, so that a field is reached from either side.
  for (const at of clued > 0 ? [...lines.keys(), ...[...lines.keys()].reverse()] : []) {
    const reading = readings[at];
    const fits =
      reading?.grade !== 'field' ||
      touchesClue(lines[at], lines[at - 1]) ||
      touchesClue(lines[at], lines[at + 1]);
    if (reading && (reading.grade === 'sure' || (areMostClued && fits))) clues.set(lines[at], reading.entry);
  }
  return clues;
}

/** Whether most lines are a word and then, in the next column, several words that are no entry. */
export function hasClueColumn(lines: readonly Line[], isInGrid?: GridTest): boolean {
  const sample = lines.slice(0, 20);
  const isClued = (line: Line): boolean => {
    const { text = '', clue } = withClueColumn(line) ?? {};
    if (!clue || /\s\S+\s/.test(text)) return false;
    return isInGrid
      ? isInGrid(text) &&
          !isInGrid(line.text) &&
          /\S \S/.test(clue.text) &&
          !holdsMost(isInGrid, entriesOf(clue))
      : entriesOf(clue).some((part) => /\s\S+\s\S+\s/.test(part.text));
  };
  return sample.length > 1 && sample.filter(isClued).length * 2 > sample.length;
}

/** A word in capitals needs only a space before a clue that is not. */
export function withClueColumn(line: Line): Entry | undefined {
  const isSpaced = /^\p{Lu}{2,} \p{Lu}?\p{Ll}/u.test(line.text);
  const [word, ...rest] =
    line.text.length > LONGEST_PROSE ? [] : (isSpaced ? splitAtSpaces : entriesOf)(line);
  if (rest.length === 0) return undefined;
  const clue = partOf(line, rest[0].start - line.start, rest[rest.length - 1].end - line.start);
  return { ...word, clue, extent: { start: word.start, end: clue.end } };
}

export function hasCoordinates({ text }: Line): boolean {
  return /[\d"]/.test(text) && COORDINATES.test(text.slice(0, LONGEST_PROSE));
}

/** The words of a line such as `MOTH E @ (1, 1), WASP E @ (1, 3)`. */
export function keyedWords(line: Line): Entry[] {
  const label = /^[^:(\d]*\b(?:key|solutions?|answers?)\s*:/i.exec(line.text)?.[0].length ?? 0;
  const rest = partOf(line, label);
  if (!hasCoordinates(rest)) return entriesOf(rest);
  let from = 0;
  return rest.text.split(/(?<=[)\]])(?=[,;]|\s+\p{L}{3,}\s*[([])/u).flatMap((piece) => {
    const part = partOf(rest, from, (from += piece.length));
    const match = KEYED_WORD.exec(part.text.slice(0, LONGEST_PROSE));
    if (!match) return [];
    const word = partOf(part, match[1].length, match[0].length);
    return [{ ...word, extent: { start: word.start, end: part.end } }];
  });
}
