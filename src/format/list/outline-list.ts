import type { GridTest } from '../grid/grid-test';
import { areApart, caseOf, isBorder, partOf } from '../text/line-shapes';
import type { Line } from '../text/lines';
import { entriesOf, entriesOfOnlyLine, isMarked } from './entries';
import { afterLabel, isHeaderOrFooter, isInstruction, isSentence, mayBePhrase, namesList } from './prose';
import { entriesOfSentence } from './sentence';

export interface Entry extends Line {
  readonly clue?: Line;
}

export interface ListOutline {
  /** A number above the words. */
  readonly count?: Line;
  readonly entries: readonly Entry[];
  /** Labels, instructions and the like. */
  readonly asides: readonly Line[];
  /** The asides that may have been meant as words. */
  readonly ambiguities: readonly Line[];
  readonly isLabelled: boolean;
}

/** Sorts the lines of a word list into its entries and the text around them. */
export function outlineList(text: string, all: readonly Line[], isInGrid?: GridTest): ListOutline {
  const clued = all.map((line) => /^(?:- )?([^:,]+?)(?::| -) (?=\S)/u.exec(line.text));
  if (
    all.length > 1 &&
    clued.every(Boolean) &&
    !all.some(({ text }) => /words|find/i.test(text.split(':')[0]))
  ) {
    const entries = all.map((line, index) => {
      const [head = '', word = ''] = clued[index] ?? [];
      return {
        ...partOf(line, head.indexOf(word), head.indexOf(word) + word.length),
        clue: partOf(line, head.length),
      };
    });
    return { entries, asides: [], ambiguities: [], isLabelled: false };
  }
  const asides: Line[] = [];
  const lines = all.filter((line, index) => {
    if (!isHeaderOrFooterAt(text, all, index, isInGrid)) return !isBorder(line);
    asides.push(line);
    return false;
  });
  const isProse = (line: Line, neighbour: Line | undefined): boolean => {
    const [above, below] = neighbour && neighbour.start < line.start ? [neighbour, line] : [line, neighbour];
    const standsAlone = below ? areApart(text, above, below) : isInGrid !== undefined;
    if (isBulleted(line) || !(isInstruction(line) || (standsAlone && isSentence(line)))) return false;
    const isLikeWords = /^\p{Ll}/u.test(line.text) || (!standsAlone && above !== line);
    if (isLikeWords && mayBePhrase(line)) return false;
    return !isInGrid?.([line]) && !isInGrid?.(entriesOfOnlyLine(afterLabel(line)));
  };

  let count: Line | undefined;
  let isLabelled = false;
  let first = 0;
  for (; first < lines.length; first++) {
    const line = lines[first];
    if (!count && /^\d+$/.test(line.text) && first + 1 < lines.length) {
      count = line;
      continue;
    }
    const isLabel: boolean =
      isBareLabel(line) || (!isLabelled && isHeading(text, lines.slice(first, first + 3), isInGrid));
    if (!isLabel && !isProse(line, lines.at(first + 1))) break;
    isLabelled ||= isLabel;
    asides.push(line);
  }
  let end = lines.length;
  while (end > first + 1 && isProse(lines[end - 1], lines[end - 2])) asides.push(lines[--end]);

  const entries: Line[] = [];
  const wordLines = lines.slice(first, end);
  const split = wordLines.length === 1 ? entriesOfOnlyLine : entriesOf;
  for (const [index, line] of withoutLetterBullets(wordLines).entries()) {
    const rest = afterLabel(line);
    if (rest !== line) {
      isLabelled = true;
      asides.push(labelOf(text, line, rest));
    }
    const isAtEnd = index === 0 || index === wordLines.length - 1;
    const inSentence = isInGrid && isAtEnd ? entriesOfSentence(rest, isInGrid) : undefined;
    for (const entry of inSentence ?? split(rest)) entries.push(entry);
  }
  const ambiguities = asides.length > 0 ? skippedAmongWords(text, all, wordLines) : [];
  return { count, entries, asides, ambiguities, isLabelled };
}

export function labelOf(text: string, line: Line, rest: Line): Line {
  return { start: line.start, end: rest.start, text: text.slice(line.start, rest.start).trimEnd() };
}

/** A field such as `date: a fruit` belongs above or below a list, not in the midst of it. */
function skippedAmongWords(text: string, all: readonly Line[], wordLines: readonly Line[]): Line[] {
  const hasWords = new Set(wordLines);
  const among: Line[][] = [];
  let sinceWords: Line[] | undefined;
  for (const [index, line] of all.entries()) {
    if (index > 0 && areApart(text, all[index - 1], line)) sinceWords = undefined;
    if (hasWords.has(line)) {
      if (sinceWords?.length) among.push(sinceWords);
      sinceWords = [];
    } else if (!isBorder(line)) sinceWords?.push(line);
  }
  return among.flat();
}

function isHeaderOrFooterAt(
  text: string,
  lines: readonly Line[],
  index: number,
  isInGrid?: GridTest,
): boolean {
  const line = lines[index];
  if (isBulleted(line) || !isHeaderOrFooter(line)) return false;
  if (line.text.includes('___')) return true;
  // A name such as `amazon.com` is a footer only when it stands apart from the words.
  const next = lines.at(index + 1);
  const touchesWord =
    (index > 0 && !areApart(text, lines[index - 1], line)) ||
    (next !== undefined && !areApart(text, line, next));
  if (touchesWord && /^[A-Za-z]+\.[A-Za-z]+$/.test(line.text)) return false;
  return !isInGrid?.(entriesOf(afterLabel(line)));
}

/** `e. coli` is a word, so a letter is a bullet only in a list that starts `a.`, `b.`. */
function withoutLetterBullets(lines: readonly Line[]): readonly Line[] {
  const bulletOf = (line: Line | undefined): string => /^[a-z](?=[.)]\s)/i.exec(line?.text ?? '')?.[0] ?? '';
  if ((bulletOf(lines.at(0)) + bulletOf(lines.at(1))).toLowerCase() !== 'ab') return lines;
  return lines.map((line) => (bulletOf(line) ? partOf(line, 'a.'.length) : line));
}

/** A bullet says that a line is an entry, whatever it looks like. */
function isBulleted({ text }: Line): boolean {
  return /^[-*•]\s/.test(text);
}

export function isBareLabel(line: Line): boolean {
  const rest = afterLabel(line);
  return rest !== line && entriesOf(rest).length === 0;
}

export function headsTable({ text }: Line): boolean {
  return /^\W*(?:(?:no|#)\W+)?word\s*[|,;\t]\s*(?:found|done|clue|length|$)/i.test(text);
}

/** A label with no colon. `WORDS` may well be a word to find, so it takes more than its spelling. */
function isHeading(text: string, [line, ...below]: readonly Line[], isInGrid?: GridTest): boolean {
  if (isBulleted(line)) return false;
  const isItem = (other: Line): boolean => isBulleted(other) || /^\d+[.)]/.test(other.text);
  const headsBullets = below.length > 1 && below.every(isItem) && !isMarked(line);
  if (headsTable(line)) return true;
  if (!headsBullets && !namesList(line)) return false;
  const entries = entriesOf(line);
  if (entries.length > 1 && !entries.every(namesList)) return false;
  if (isInGrid) return !isInGrid(entries);
  const next = below.at(0);
  if (!next) return false;
  const looksDifferent = caseOf(line.text) !== caseOf(next.text) || isMarked(next) !== isMarked(line);
  return looksDifferent || /\s/.test(line.text) || areApart(text, line, next);
}
