/** Sorts the lines above a grid into a title, other text, and words. */
import { holdsMost, type GridTest } from '../../grid/grid-test';
import { entriesOf, entriesOfOnlyLine, isMarked } from '../../list/entries';
import { NO_LIST, outlineList, type ListOutline } from '../../list/outline-list';
import {
  afterLabel,
  isBareLabel,
  isHeaderOrFooter,
  isInstruction,
  isSentence,
  namesList,
} from '../../list/prose';
import { areApart, caseOf, partOf } from '../../text/line-shapes';
import type { Line } from '../../text/lines';

export interface Heading {
  readonly title?: Line;
  readonly list: ListOutline;
}

const TITLE_FIELD = /^\W*(?:title|theme|topic)\W*:/i;
const NAMES_A_PUZZLE =
  /word ?(?:search|find)|puzzle|sopa de letras|mots (?:mêlés|cachés)|suchsel|woordzoeker/i;
const ITEM = /^[-*•]\s|^\d+[.)]/;
/** This many lines of one word each are a list, even if the grid has none of them. */
const SURELY_A_LIST = 3;

export function outlineHeading(
  text: string,
  lines: readonly Line[],
  isInGrid: GridTest,
  hasListBelow: boolean,
): Heading {
  const at = lines.findIndex((line) => TITLE_FIELD.test(line.text) || !isKnownText(line));
  const hasTitle = at >= 0 && isTitle(text, lines[at], lines.slice(at + 1, at + 20), isInGrid, hasListBelow);
  const title = hasTitle
    ? lines[at]
    : at < 0 && (hasListBelow || lines.length === 1)
      ? lines.find(isHeadline)
      : undefined;
  const rest = lines.filter((line) => line !== title);
  const list = outlineList(text, rest, isInGrid);
  // With a list below the grid, other text up here is a subtitle, unless it is clearly more of the list.
  const singleWords = list.entries.filter((entry) => !/\s/.test(entry.text)).length;
  const isList =
    !hasListBelow ||
    holdsMost(isInGrid, list.entries) ||
    (list.isLabelled && list.entries.length > 1) ||
    Math.min(singleWords, rest.length - list.asides.length) >= SURELY_A_LIST ||
    (singleWords > 0 && list.entries.every((entry) => /^\p{Ll}\S*$/u.test(entry.text)));
  return { title: title && titleText(title), list: isList ? list : { ...NO_LIST, asides: rest } };
}

function isKnownText(line: Line): boolean {
  if (line.text.endsWith(':') && line.text.startsWith(':')) return true;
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

/** Such as `Find the Flowers`: it has the words of a label or an instruction, but the capitals of a title. */
function isHeadline({ text }: Line): boolean {
  return (
    /^\p{Lu}[\p{L}\d':. ]* \p{Lu}\p{L}+$/u.test(text) &&
    !/^word (?:list|bank|box)$|\b(?:these|the|to find|hidden) words$|^words to/i.test(text) &&
    !isHeaderOrFooter({ start: 0, end: 0, text })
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
  const isWord = isInGrid(line.text);
  if (NAMES_A_PUZZLE.test(line.text) && entriesOf(rest).length < 3) return !isWord || hasListBelow;
  const holdsWords =
    holdsMost(isInGrid, entriesOfOnlyLine(rest)) ||
    holdsMost(isInGrid, entriesOf(partOf(line, 0, line.text.search(/:| - |$/))));
  const isOneEntry = entriesOf(line).length < 2;
  if (rest !== line || ITEM.test(line.text)) {
    return (
      !holdsWords &&
      isOneEntry &&
      parseInt(next?.text ?? '') !== parseInt(line.text) + 1 &&
      /^[^-*•]/.test(line.text) &&
      (hasListBelow || next !== undefined)
    );
  }
  if (!next)
    return hasListBelow
      ? isOneEntry || !holdsWords
      : isOneEntry && !isWord && !holdsWords && !/^\p{Ll}/u.test(line.text);
  const isSetApart = next !== after[0] || areApart(text, line, next);
  if (hasListBelow) return isSetApart || !holdsMost(isInGrid, [line, next]);
  if (next !== after[0] && !holdsWords) return true;
  if (!isOneEntry)
    return (
      !holdsWords &&
      isInGrid(next.text) &&
      (isSetApart || /\d/.test(line.text)) &&
      /^\p{Lu}/u.test(line.text) &&
      caseOf(line.text) === 'mixed'
    );
  if (isWord || (holdsWords && !isSetApart)) return false;
  const allStandApart =
    after.length > 1 && next === after[0] && areApart(text, next, after[1]) && !isKnownText(after[1]);
  const isUnlikeList =
    /\d/.test(line.text) ||
    isMarked(next) ||
    (caseOf(line.text) !== caseOf(next.text) &&
      caseOf(next.text) !== 'capitalised' &&
      !/^\p{Ll}/u.test(line.text));
  return isUnlikeList || (isSetApart && !allStandApart);
}

/** Without a spreadsheet's empty cells, Markdown's emphasis, or `Title:`. */
function titleText(line: Line): Line {
  const from =
    /^(?:\W*(?:title|theme|topic)\W*:)?[\s,;|>"*_=~\u2500-\u257f-]*/i.exec(line.text)?.[0].length ?? 0;
  let to = line.text.length;
  while (to > from && /[\s,;|"*_=~\u2500-\u257f-]/.test(line.text[to - 1])) to--;
  return partOf(line, from, to);
}
