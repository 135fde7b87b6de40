/** Reads the lines of a word list as its entries and the text around them. */
import type { GridTest } from '../grid/grid-test';
import { LIMITS } from '../problems/limits';
import { isBorder, partOf } from '../text/line-shapes';
import type { Line } from '../text/lines';
import { cluesIn, hasClueColumn, withClueColumn, type Entry } from './annotated';
import { isMarked, isOneWord } from './entries';
import { entriesOn, phrasesOf } from './phrases';
import { afterLabel, headsTable, labelOf } from './prose';
import { sortLines, type Role } from './sort-lines';

export interface ListOutline {
  /** A number above the words. */
  readonly count?: Line;
  readonly entries: readonly Entry[];
  /** Labels, instructions and the like. */
  readonly asides: readonly Line[];
  /** The asides that may have been meant as words. */
  readonly ambiguities: readonly Line[];
  /** The asides that are an answer key. */
  readonly keyed: readonly Line[];
  readonly isLabelled: boolean;
}

export const NO_LIST: ListOutline = {
  entries: [],
  asides: [],
  ambiguities: [],
  keyed: [],
  isLabelled: false,
};

/** `isPinned` says that `@words` or the file's counts show that the list starts here. */
export function outlineList(
  text: string,
  all: readonly Line[],
  grid?: GridTest,
  isPinned = false,
): ListOutline {
  if (all.length === 0) return NO_LIST;
  const isInGrid = grid?.isTooLarge ? undefined : grid;
  const lines = all.filter((line) => isOneWord(line) || !isBorder(line));
  const clues = lines.every(isOneWord) ? new Map<Line, Entry>() : cluesIn(lines, isInGrid);
  const roles = sortLines(text, lines, { isClued: (line) => clues.has(line), isInGrid, isPinned });
  const linesOf = (...wanted: Role[]): Line[] => lines.filter((_, at) => wanted.includes(roles[at]));
  const asides = linesOf('label', 'text', 'ambiguous', 'key');
  const wordLines = linesOf('words');
  const hasColumn =
    asides.some((line) => headsTable(line) && /clue|hint|definition/i.test(line.text)) ||
    hasClueColumn(wordLines, isInGrid);
  // Once half the lines have several words, so may one whose other word is missing.
  const sharesLine = (line: Line): boolean =>
    isInGrid !== undefined &&
    /^.{1,200}\s/.test(line.text) &&
    !isMarked(line) &&
    !isInGrid(line.text) &&
    phrasesOf(line, isInGrid).areFound;
  const sample = wordLines.slice(0, 20);
  const isOnlyLine = sample.length === 1;
  const style = {
    isOnlyLine,
    isSpaced: !isOnlyLine && sample.filter(sharesLine).length * 2 >= sample.length,
  };

  const entries: Entry[] = [];
  let isLabelled = roles.slice(0, roles.indexOf('words')).includes('label');
  for (const [at, line] of withoutLetterBullets(wordLines).entries()) {
    const clued = clues.get(wordLines[at]) ?? (hasColumn ? withClueColumn(line) : undefined);
    const rest = clued || isOneWord(line) ? line : afterLabel(line);
    if (rest !== line) {
      isLabelled = true;
      asides.push(...labelOf(line));
    }
    if (clued) entries.push({ ...clued, ...partOf(clued, Math.max(0, line.start - clued.start)) });
    else for (const entry of entriesOn(rest, style, isInGrid)) entries.push(entry);
    if (entries.length > LIMITS.listWords) break;
  }
  return {
    count: linesOf('count').at(0),
    entries,
    asides,
    ambiguities: linesOf('ambiguous'),
    keyed: linesOf('key'),
    isLabelled,
  };
}

/** `e. coli` is a word, so a letter is a bullet only in a list that starts `a.`, `b.`. */
function withoutLetterBullets(lines: readonly Line[]): readonly Line[] {
  const bulletOf = (line: Line | undefined): string => /^[a-z](?=[.)]\s)/i.exec(line?.text ?? '')?.[0] ?? '';
  if ((bulletOf(lines.at(0)) + bulletOf(lines.at(1))).toLowerCase() !== 'ab') return lines;
  return lines.map((line) => (bulletOf(line) ? partOf(line, 'a.'.length) : line));
}
