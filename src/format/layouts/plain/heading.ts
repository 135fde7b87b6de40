/** Sorts the lines above a grid into a title, other text, and words. */
import type { GridTest } from '../../grid/grid-test';
import { entriesOf, entriesOfOnlyLine } from '../../list/entries';
import { isBareLabel, outlineList, type ListOutline } from '../../list/outline-list';
import { afterLabel, isHeaderOrFooter, isInstruction, isSentence, namesList } from '../../list/prose';
import { areApart, partOf } from '../../text/line-shapes';
import type { Line } from '../../text/lines';

export interface Heading {
  readonly title?: Line;
  readonly list: ListOutline;
}

const TITLE_FIELD = /^\W*(?:title|theme|topic)\W*:/i;
const NAMES_A_PUZZLE =
  /word ?(?:search|find)|puzzle|sopa de letras|mots (?:mêlés|cachés)|suchsel|woordzoeker/i;
/** This many lines of one word each are a list, even if the grid has none of them. */
const SURELY_A_LIST = 3;

export function outlineHeading(
  text: string,
  lines: readonly Line[],
  isInGrid: GridTest,
  hasListBelow: boolean,
): Heading {
  const candidate = lines.find((line) => TITLE_FIELD.test(line.text) || !isKnownText(line));
  const after = candidate ? lines.filter(({ start }) => start > candidate.start) : [];
  const title = candidate && isTitle(text, candidate, after, isInGrid, hasListBelow) ? candidate : undefined;
  const rest = lines.filter((line) => line !== title);
  const list = outlineList(text, rest, isInGrid);
  // With a list below the grid, other text up here is a subtitle, unless it is clearly more of the list.
  const singleWords = list.entries.filter((entry) => !/\s/.test(entry.text)).length;
  const isList =
    !hasListBelow ||
    isInGrid(list.entries) ||
    (list.isLabelled && list.entries.length > 1) ||
    Math.min(singleWords, rest.length - list.asides.length) >= SURELY_A_LIST ||
    (singleWords > 0 && list.entries.every((entry) => /^\p{Ll}\S*$/u.test(entry.text)));
  return {
    title: title && titleText(title),
    list: isList ? list : { entries: [], asides: rest, ambiguities: [], isLabelled: false },
  };
}

function isKnownText(line: Line): boolean {
  const isTitleLike = NAMES_A_PUZZLE.test(line.text) && !isSentence(line) && !isHeaderOrFooter(line);
  if (isTitleLike && !isInstruction(line)) return isBareLabel(line);
  return (
    isHeaderOrFooter(line) ||
    isBareLabel(line) ||
    namesList(line) ||
    isInstruction(line) ||
    !/\p{L}/u.test(line.text)
  );
}

function isTitle(
  text: string,
  line: Line,
  after: readonly Line[],
  isInGrid: GridTest,
  hasListBelow: boolean,
): boolean {
  if (TITLE_FIELD.test(line.text)) return true;
  const next = after.find((other) => !isKnownText(other));
  const rest = afterLabel(line);
  if (NAMES_A_PUZZLE.test(line.text) && entriesOf(rest).length < 3) return !isInGrid([line]) || hasListBelow;
  if (rest !== line || /^[-*•]\s|^\d+[.)]/.test(line.text)) return false;
  const entries = entriesOfOnlyLine(line);
  if (!next) {
    if (hasListBelow) return entriesOf(line).length < 2 || !isInGrid(entries);
    return (
      entriesOf(line).length < 2 && !isInGrid([line]) && !isInGrid(entries) && !/^\p{Ll}/u.test(line.text)
    );
  }
  const isSetApart = next !== after[0] || areApart(text, line, next);
  if (hasListBelow) return isSetApart || !isInGrid([line, next]);
  const allStandApart =
    after.length > 1 && next === after[0] && areApart(text, next, after[1]) && !isKnownText(after[1]);
  return isSetApart && !allStandApart && entriesOf(line).length < 2 && !isInGrid([line]);
}

/** Without a spreadsheet's empty cells, Markdown's emphasis, or `Title:`. */
function titleText(line: Line): Line {
  const from =
    /^(?:\W*(?:title|theme|topic)\W*:)?[\s,;|>"*_=~\u2500-\u257f-]*/i.exec(line.text)?.[0].length ?? 0;
  let to = line.text.length;
  while (to > from && /[\s,;|"*_=~\u2500-\u257f-]/.test(line.text[to - 1])) to--;
  return partOf(line, from, to);
}
