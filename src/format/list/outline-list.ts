import type { GridTest } from '../grid-test';
import { areApart, caseOf, isBorder, partOf } from '../line-shapes';
import type { Line } from '../lines';
import { entriesOf, entriesOfOnlyLine, isMarked } from './entries';
import { afterLabel, isInstruction, isPageFurniture, isSentence, namesList } from './prose';

export interface ListOutline {
  /** A number above the words. */
  readonly count?: Line;
  readonly entries: readonly Line[];
  /** Labels, instructions and the like. */
  readonly asides: readonly Line[];
  readonly isLabelled: boolean;
}

/** Sorts the lines of a word list into its entries and the text around them. */
export function outlineList(text: string, all: readonly Line[], isInGrid?: GridTest): ListOutline {
  const asides: Line[] = [];
  const lines = all.filter((line) => {
    if (isBulleted(line) || !isPageFurniture(line)) return !isBorder(line);
    asides.push(line);
    return false;
  });
  const isProse = (line: Line, neighbour: Line | undefined): boolean => {
    const [above, below] = neighbour && neighbour.start < line.start ? [neighbour, line] : [line, neighbour];
    const standsAlone = below ? areApart(text, above, below) : isInGrid !== undefined;
    if (isBulleted(line) || !(isInstruction(line) || (standsAlone && isSentence(line)))) return false;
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
  const split = end - first === 1 ? entriesOfOnlyLine : entriesOf;
  for (const line of withoutLetterBullets(lines.slice(first, end))) {
    const rest = afterLabel(line);
    if (rest !== line) {
      isLabelled = true;
      asides.push({ start: line.start, end: rest.start, text: text.slice(line.start, rest.start).trimEnd() });
    }
    for (const entry of split(rest)) entries.push(entry);
  }
  return { count, entries, asides, isLabelled };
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

/** A label with no colon. `WORDS` may well be a word to find, so it takes more than its spelling. */
function isHeading(text: string, [line, ...below]: readonly Line[], isInGrid?: GridTest): boolean {
  if (isBulleted(line)) return false;
  const isItem = (other: Line): boolean => isBulleted(other) || /^\d+[.)]/.test(other.text);
  const headsBullets = below.length > 1 && below.every(isItem) && !isMarked(line);
  const headsTable = /^\W*(?:(?:no|#)\W+)?word\s*[|,;\t]\s*(?:found|done|clue|length|$)/i.test(line.text);
  if (headsTable) return true;
  if (!headsBullets && !namesList(line)) return false;
  const entries = entriesOf(line);
  if (entries.length > 1 && !entries.every(namesList)) return false;
  if (isInGrid) return !isInGrid(entries);
  const next = below.at(0);
  if (!next) return false;
  const looksDifferent = caseOf(line.text) !== caseOf(next.text) || isMarked(next) !== isMarked(line);
  return looksDifferent || /\s/.test(line.text) || areApart(text, line, next);
}
