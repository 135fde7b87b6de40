/**
 * The fifth step of reading a plain puzzle: once the grid is chosen, gives every other line its role as the title,
 * the size, the list or other text.
 */
import { gridTest, holdsMost, type GridTest } from '../../grid/grid-test';
import { commonWidth } from '../../grid/read-rows';
import { numbersOn, readWrapLine } from '../../grid/size-line';
import {
  entriesOf,
  entriesOfOnlyLine,
  isBulleted,
  hasSeparators,
  startingCase,
  withPlainBullets,
} from '../../list/entries';
import { afterLabel, isBareLabel, isHeaderOrFooter, isInstruction, namesList } from '../../list/prose';
import { outlineList, accountForSkippedText, type ListOutline } from '../../list/word-list';
import { areApart, partOf, type Line } from '../../text/lines';
import { withoutMargins, type RowsInMargins } from './margins';
import { endOfHugeGrid } from './propose';
import { chooseGrid, readHeader, type ChosenGrid, type SizeLine } from './score';

const TITLE_FIELD = /^\W*(?:title|theme|topic)\W*:/i;
/** Matches the likes of `Find the Flowers`, which has the words of an instruction but the capitals of a title. */
const HEADLINE =
  /^(?!Word (?:List|Bank|Box)$|Words [Tt]o|.*\b(?:[Tt]hese?|[Tt]he|Find|Hidden) Words$)\p{Lu}[\p{L}\d':. ]* \p{Lu}\p{L}+$/u;

export interface PlainOutline extends ChosenGrid, Pick<RowsInMargins, 'rows'> {
  readonly size?: SizeLine;
  readonly title?: Line;
  /** What a `WRAP` or `NO_WRAP` line says. */
  readonly wraps?: boolean;
  readonly list: ListOutline;
  /** The start of what looks like another puzzle. Nothing is read from there on. */
  readonly secondGrid?: Line;
}

/**
 * Returns undefined if the lines hold no grid. Pass `isListed` if `@words` or counts show which lines are the
 * list.
 */
export function outlinePlain(
  text: string,
  lines: readonly Line[],
  isListed?: (line: Line) => boolean,
): PlainOutline | undefined {
  // The grid is sought in `head`. `tail` is known to be the list, and is read unless a second grid comes before it.
  const head = isListed ? lines.filter((line) => !isListed(line)) : lines.slice(0, endOfHugeGrid(lines));
  const tail = isListed ? lines.filter(isListed) : lines.slice(head.length);
  const choice = chooseGrid(text, head, isListed && tail);
  if (!choice) return undefined;
  const { best, runnerUp } = choice;
  const { page } = best;
  const { from, to, rows, beside } = withoutMargins(best);
  const counts = { rows: rows.length, columns: commonWidth(rows) };
  const { used } = readHeader(page, from, counts);
  const end = page.grids.find((grid) => grid.from >= to)?.from ?? Infinity;
  const [above, below, unread]: Line[][] = [[], [...beside], []];
  for (const [at, { kind, line }] of page.items.entries()) {
    if ((at < from || at >= to) && !used.includes(line))
      (kind === 'key' || at >= end ? unread : at < from ? above : below).push(line);
  }

  const isInGrid = gridTest(rows);
  const after = below.concat(isListed || end === Infinity ? tail : []);
  const wrapLine = findWrapLine(above, after, isInGrid);
  const [over, under] = [above, after].map((side) => side.filter((line) => line !== wrapLine));
  const { title, list } = outlineText(text, withPlainBullets(over), under, isInGrid, page.hasWordsMark);
  const words = list.entries.length;
  const { size, spare } = readHeader(page, from, { ...counts, words });
  const isCount = !list.count && Number(spare?.text) === words;
  const asides = list.asides.concat(unread, spare && !isCount ? spare : []);
  // With no list, a grid that looks like an answer key may have been meant to give the words, so it gets a warning.
  const key = words === 0 ? page.items.slice(to).find(({ kind }) => kind === 'key') : undefined;
  const ambiguities = list.ambiguities.concat(key?.line ?? []);
  const whole = { ...list, count: isCount ? spare : list.count, asides, ambiguities };
  const secondGrid = page.items.at(end)?.line;
  return { best, runnerUp, rows, size, title, wraps: readWrapLine(wrapLine), secondGrid, list: whole };
}

/**
 * Finds a line that says `WRAP` or `NO_WRAP` as a rule. `WRAP` may also be a word to find, so it counts only beside a
 * word count, or if a listed word has to wrap.
 */
function findWrapLine(above: readonly Line[], below: readonly Line[], isInGrid: GridTest): Line | undefined {
  const numberOn = (line?: Line): number => Number(line && numbersOn(line)?.[0].text);
  const [first, last] = [below.at(0), below.at(-1)];
  const wraps = ({ text }: Line): boolean => isInGrid(text) && !isInGrid.withoutWrapping(text);
  const isRule =
    first?.text === 'NO_WRAP' || (first?.text === 'WRAP' && !isInGrid('WRAP') && below.some(wraps));
  if (isRule || (readWrapLine(first) !== undefined && numberOn(below.at(1)) >= 0)) return first;
  // In a list that has a word count, the line may also come after the words, or above the grid.
  if (readWrapLine(last) !== undefined && numberOn(first) === below.length - 2) return last;
  return numberOn(first) >= 0 ? above.find((line) => readWrapLine(line) !== undefined) : undefined;
}

/** Reads the title and the list from the lines around the grid. The list may be above it, below it, or both. */
function outlineText(
  text: string,
  linesAbove: readonly Line[],
  linesBelow: readonly Line[],
  isInGrid: GridTest,
  hasWordsMark: boolean,
): Pick<PlainOutline, 'title' | 'list'> {
  const pinned = hasWordsMark ? linesBelow.at(0) : undefined;
  const below = outlineList(text, linesBelow, isInGrid, { pinned });
  const alone = accountForSkippedText(below, isInGrid);
  if (linesAbove.length === 0) return { list: alone };
  // If the grid holds the words above it but not those below, the list is above, and the text below is a footer.
  const isFooter =
    !holdsMost(isInGrid, alone.entries) &&
    holdsMost(isInGrid, outlineList(text, linesAbove, isInGrid).entries);
  const hasListBelow = hasWordsMark || (alone.entries.length > 0 && !isFooter);
  const title = findTitle(text, linesAbove, isInGrid, hasListBelow);
  const rest = linesAbove.filter((line) => line !== title);
  // With a list below the grid, other text above it is a subtitle. But single words in small letters are more of the
  // list, even if the grid lacks them.
  const { entries } = outlineList(text, rest, isInGrid);
  const areWords = entries.length > 0 && entries.every((entry) => /^\p{Ll}\S*$/u.test(entry.text));
  const list =
    !hasListBelow || areWords || holdsMost(isInGrid, entries)
      ? outlineList(text, rest.concat(linesBelow), isInGrid, { pinned })
      : { ...below, asides: rest.concat(below.asides) };
  return { title: title && titleText(title), list: accountForSkippedText(list, isInGrid, title && [title]) };
}

/** The title is the first line that is not known to be something else, unless it starts a list. */
function findTitle(
  text: string,
  lines: readonly Line[],
  isInGrid: GridTest,
  hasListBelow: boolean,
): Line | undefined {
  // Fields such as `Name:` are skipped, except for `Title: Pets`.
  const at = lines.findIndex((line) => TITLE_FIELD.test(line.text) || !isKnownText(line));
  if (at < 0) return lines.find((line) => HEADLINE.test(line.text) && !isHeaderOrFooter(line));
  const [line, next] = [lines[at], lines.at(at + 1)];
  if (TITLE_FIELD.test(line.text)) return line;
  const rest = afterLabel(line);
  const isOneEntry = entriesOf(rest).length === 1;
  const beforeClue = entriesOf(partOf(line, 0, line.text.search(/:| - |$/)));
  const inGrid = holdsMost(isInGrid, entriesOfOnlyLine(rest)) || holdsMost(isInGrid, beforeClue);
  const nextWord = (next && entriesOf(next).at(0)?.text) ?? '';
  const isLower = startingCase(line.text) === 'lower';
  const standsOut =
    !next ||
    isKnownText(next) ||
    areApart(text, line, next) ||
    (hasSeparators(next)
      ? !hasSeparators(line)
      : !isLower && startingCase(line.text) !== startingCase(next.text));
  // A title that the grid holds is reported later, as any skipped word is.
  if (hasListBelow) return (isOneEntry || !inGrid) && (standsOut || !isInGrid(nextWord)) ? line : undefined;
  if (inGrid || isLower || (isBulleted(line) && !(next && areApart(text, line, next)))) return undefined;
  // Above a list, a title is known by a number or a colon, as in `Grade 2, Week 5`, by standing out, or by being a
  // phrase above a word of the grid.
  const isNamed = rest === line && /[\d:]/.test(line.text);
  return isNamed || (isOneEntry && (standsOut || (/\s/.test(line.text) && isInGrid(nextWord))))
    ? line
    : undefined;
}

function isKnownText(line: Line): boolean {
  const isLabel = isBareLabel(line) || (namesList(line) && !/search|find$/i.test(line.text));
  return isLabel || isHeaderOrFooter(line) || isInstruction(line) || !/\p{L}/u.test(line.text);
}

/** Strips a spreadsheet's empty cells, Markdown's emphasis and `Title:` from a title. */
function titleText(line: Line): Line {
  const from =
    /^(?:\W*(?:title|theme|topic)\W*:)?[\s,;|>"*_=~\u2500-\u257f-]*/i.exec(line.text)?.[0].length ?? 0;
  let to = line.text.length;
  while (to > from && /[\s,;|"*_=~\u2500-\u257f-]/.test(line.text[to - 1])) to--;
  return partOf(line, from, to);
}
