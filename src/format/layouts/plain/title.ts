/** Finds the title among the lines above a grid. */
import { weigh } from '../../evidence';
import { holdsMost, type GridTest } from '../../grid/grid-test';
import { entriesOf, entriesOfOnlyLine, isMarked } from '../../list/entries';
import { afterLabel, isBareLabel, isHeaderOrFooter, isInstruction, namesList } from '../../list/prose';
import { areApart, caseOf, partOf } from '../../text/line-shapes';
import type { Line } from '../../text/lines';

/** The first line that is not known to be something else is the title if it scores above 0. */
const WEIGHTS = {
  anyLine: 2,
  titleField: 50,
  listBelowGrid: 8,
  namesAPuzzle: 4,
  hasNumber: 5,
  hasColon: 3,
  phraseAboveWords: 2,
  setApart: 2,
  unlikeNextLine: 2,
  inGrid: -6.5,
  severalEntries: -3,
  severalInGrid: -4,
  lowerCase: -3,
  touchesNextLine: -3,
  likeNextWord: -8,
  labelledList: -10,
  listItem: -30,
};

const TITLE_FIELD = /^\W*(?:title|theme|topic)\W*:/i;
const NAMES_A_PUZZLE =
  /word ?(?:search|find)|puzzle|sopa de letras|mots (?:mêlés|cachés)|suchsel|woordzoeker/i;
/** Such as `Find the Flowers`: it has the words of a label or an instruction, but the capitals of a title. */
const HEADLINE =
  /^(?!Word (?:List|Bank|Box)$|Words [Tt]o|.*\b(?:[Tt]hese?|[Tt]he|Find|Hidden) Words$)\p{Lu}[\p{L}\d':. ]* \p{Lu}\p{L}+$/u;

export function findTitle(
  text: string,
  lines: readonly Line[],
  isInGrid: GridTest,
  hasListBelow: boolean,
): Line | undefined {
  const at = lines.findIndex((line) => TITLE_FIELD.test(line.text) || !isKnownText(line));
  if (at < 0 && !hasListBelow && lines.length > 1) return undefined;
  if (at < 0) return lines.find((line) => HEADLINE.test(line.text) && !isHeaderOrFooter(line));

  const [line, ...below] = lines.slice(at, at + 20);
  const next = below.find((other) => !isKnownText(other));
  const rest = afterLabel(line);
  const entries = entriesOf(line);
  const inGrid =
    isInGrid(line.text) ||
    holdsMost(isInGrid, entriesOfOnlyLine(rest)) ||
    holdsMost(isInGrid, entriesOf(partOf(line, 0, line.text.search(/:| - |$/))));
  const isDoubleSpaced = below.length > 1 && !isKnownText(below[1]) && areApart(text, below[0], below[1]);
  const setApart =
    next !== undefined &&
    (next !== below[0] || (areApart(text, line, next) && (hasListBelow || !isDoubleSpaced)));
  const lowerCase = /^\p{Ll}/u.test(line.text);
  const isAboveWord = next !== undefined && isInGrid(entriesOf(next).at(0)?.text ?? '');
  const unlikeNextLine =
    next !== undefined &&
    (isMarked(next)
      ? !isMarked(line)
      : caseOf(line.text) !== caseOf(next.text) && caseOf(next.text) !== 'capitalised' && !lowerCase);
  const score = weigh(WEIGHTS, {
    anyLine: true,
    titleField: TITLE_FIELD.test(line.text),
    listBelowGrid: hasListBelow,
    namesAPuzzle: NAMES_A_PUZZLE.test(line.text) && entriesOf(rest).length < 3,
    hasNumber: /\d/.test(line.text),
    hasColon: !inGrid && line.text.includes(':'),
    phraseAboveWords:
      isAboveWord && /^\p{Lu}.*\p{L} \p{L}/u.test(line.text) && !/\s/.test(entriesOf(next).at(0)?.text ?? ''),
    setApart,
    unlikeNextLine,
    inGrid,
    severalEntries: entries.length > 1,
    severalInGrid: inGrid && (entries.length > 1 || rest !== line),
    lowerCase,
    labelledList: rest !== line && entriesOf(rest).length > 1 && !hasListBelow,
    touchesNextLine: next !== undefined && !setApart,
    likeNextWord: hasListBelow && isAboveWord && !setApart && !unlikeNextLine,
    listItem:
      /^[-*•]\s/.test(line.text) ||
      (/^\d+[.)]/.test(line.text) &&
        (inGrid || (next ? parseInt(next.text) === parseInt(line.text) + 1 : !hasListBelow))),
  });
  return score > 0 ? line : undefined;
}

function isKnownText(line: Line): boolean {
  if (isHeaderOrFooter(line) || isBareLabel(line) || isInstruction(line) || !/\p{L}/u.test(line.text))
    return true;
  return /^:.*:$/.test(line.text) || (namesList(line) && !NAMES_A_PUZZLE.test(line.text));
}

/** Without a spreadsheet's empty cells, Markdown's emphasis, or `Title:`. */
export function titleText(line: Line): Line {
  const from =
    /^(?:\W*(?:title|theme|topic)\W*:)?[\s,;|>"*_=~\u2500-\u257f-]*/i.exec(line.text)?.[0].length ?? 0;
  let to = line.text.length;
  while (to > from && /[\s,;|"*_=~\u2500-\u257f-]/.test(line.text[to - 1])) to--;
  return partOf(line, from, to);
}
