/** Tells the lines of a word list from the text around them. */
import { weigh, type Evidence } from '../evidence';
import { holdsMost, type GridTest } from '../grid/grid-test';
import { areApart, caseOf, partOf } from '../text/line-shapes';
import type { Line } from '../text/lines';
import { hasCoordinates } from './annotated';
import { entriesOf, isMarked, isOneWord } from './entries';
import { phrasesOf } from './phrases';
import {
  afterLabel,
  headsTable,
  isBareLabel,
  isHeaderOrFooter,
  isInstruction,
  isKeyHeading,
  isNoteOnDirections,
  isSentence,
  mayBePhrase,
  mayBeProse,
  namesList,
} from './prose';

/** `ambiguous` is skipped as `text` is, but may have been meant as words. */
export type Role = 'words' | 'count' | 'label' | 'key' | 'text' | 'ambiguous';

/** A line that scores above 0 holds words. */
const WEIGHTS = {
  anyLine: 2,
  inGrid: 25,
  bullet: 10,
  shortPhrase: 1.5,
  underLabel: 15,
  blankOrRule: -40,
  onlyNumbers: -40,
  compassPoints: -40,
  noteOnDirections: -18,
  knownText: -9.5,
  likeProse: -6,
  // By the other lines of its paragraph.
  besideWords: 2,
  betweenWords: 3,
  inProse: -8,
};
const AMBIGUOUS_ABOVE = -3;

const BULLET = /^[-*•]\s/;
const TITLE_CASE = /^\p{Lu}\p{L}*(?: (?:\p{Lu}\p{L}*|\p{Ll}{1,3}))* \p{Lu}\p{L}*$/u;
const NUMBER_PAIR = /\d[\s,;]{1,20}\d/;

interface Context {
  readonly isClued: (line: Line) => boolean;
  /** A list on its own has no grid to ask. */
  readonly isInGrid: GridTest | undefined;
  readonly isPinned: boolean;
}

interface List extends Context {
  readonly lines: readonly Line[];
  /** For each line, whether it starts a paragraph. */
  readonly starts: readonly boolean[];
}

export function sortLines(text: string, lines: readonly Line[], context: Context): Role[] {
  const starts = lines.map((line, at) => at === 0 || areApart(text, lines[at - 1], line));
  const list = { ...context, lines, starts };
  const seen = new Set<Role>();
  const scores = new Map<number, number>();
  let isInKey = false;
  let isUnderLabel = list.isPinned;
  const roles = lines.map((line, at) => {
    const isEntry = list.isClued(line) || (seen.has('words') && /^[A-Za-z\d]+$/.test(line.text));
    let role = isEntry ? 'words' : plainRole(list, at, seen);
    isUnderLabel = role === 'label' || (isUnderLabel && (at === 0 || !starts[at]));
    isInKey &&= role !== 'label' && !namesList(partOf(line, 0, line.text.search(/:|$/)));
    isInKey ||= startsKey(list, at);
    if (isInKey) role = 'key';
    if (!role) {
      const score = weigh(WEIGHTS, evidenceOf(list, at, seen.has('words'), isUnderLabel));
      scores.set(at, score);
      role = score > 0 ? 'words' : 'text';
    }
    seen.add(role);
    return role;
  });
  for (let from = 0, to = 1; from < lines.length; from = to++) {
    while (to < lines.length && !starts[to]) to++;
    settleParagraph(list, from, to, roles, scores);
  }
  return roles;
}

/** Weighs each line again, now that the roles of its neighbours are known. */
function settleParagraph(
  list: List,
  from: number,
  to: number,
  roles: Role[],
  scores: ReadonlyMap<number, number>,
): void {
  const own = roles.slice(from, to);
  if (!own.includes('text') && !own.includes('key')) return;
  const [first, last] = [own.indexOf('words'), own.lastIndexOf('words')];
  const isSure = (line: Line, at: number): boolean =>
    own[at] === 'label' ||
    own[at] === 'count' ||
    (own[at] === 'words' && (isOneWord(line) || isMarked(line) || list.isClued(line) || isFound(list, line)));
  const isProse = list.isInGrid !== undefined && !list.lines.slice(from, to).some(isSure);
  for (const [at, role] of own.entries()) {
    const alone = scores.get(from + at);
    if (alone === undefined) continue;
    const besideWords = !isProse && first >= 0;
    const betweenWords = besideWords && at > first && at < last;
    const score = alone + weigh(WEIGHTS, { besideWords, betweenWords, inProse: isProse && role === 'words' });
    roles[from + at] = score > 0 ? 'words' : score > AMBIGUOUS_ABOVE ? 'ambiguous' : 'text';
  }
}

/** The roles that need no weighing. */
function plainRole(list: List, at: number, seen: ReadonlySet<Role>): Role | undefined {
  const line = list.lines[at];
  const isAtTop = !seen.has('words');
  if (isAtTop && !seen.has('count') && /^\d+$/.test(line.text) && at + 1 < list.lines.length) return 'count';
  if (hasCoordinates(line) && !headsTable(line) && (NUMBER_PAIR.test(line.text) || !isFound(list, line)))
    return 'key';
  const isLabel = isBareLabel(line) || (isAtTop && !seen.has('label') && isHeading(list, at));
  return isLabel && !BULLET.test(line.text) && !isHeaderOrFooter(line) ? 'label' : undefined;
}

function evidenceOf(
  list: List,
  at: number,
  isBelowWords: boolean,
  isUnderLabel: boolean,
): Evidence<typeof WEIGHTS> {
  const { lines, starts, isInGrid } = list;
  const line = lines[at];
  const text = line.text.slice(0, 200);
  if (/^(?:\d+[.)] |[-*•] )?[A-Za-z]+$/.test(line.text)) return { anyLine: true };
  const standsAlone = starts[at] && (starts.at(at + 1) ?? true);
  // A name such as `amazon.com` is a footer only when it stands apart from the words.
  const isFooter = isHeaderOrFooter(line) && (standsAlone || !/^[A-Za-z]+\.[A-Za-z]+$/.test(text));
  const isAmongWords = /^\p{Ll}/u.test(text) || (isBelowWords && !starts[at]);
  const instructs = isInstruction(line);
  const isKnown = isFooter || (instructs && !(isAmongWords && mayBePhrase(line)));
  const isNote = isInGrid !== undefined && isNoteOnDirections(line);
  const isProse =
    !isKnown &&
    !instructs &&
    (isInGrid
      ? mayBeProse(line) || (standsAlone && isUnlikeNeighbours(list, at))
      : standsAlone && isOddSentence(list, at));
  return {
    anyLine: true,
    inGrid: (isKnown || isNote || isProse) && isFound(list, line),
    bullet: BULLET.test(text),
    shortPhrase: isProse && (/^[\p{L}.'’-]+(?: [\p{L}'’-]+){1,2}$/u.test(text) || TITLE_CASE.test(text)),
    underLabel: isProse && isUnderLabel && !isSentence(line) && !/\d/.test(text),
    blankOrRule:
      (isFooter && text.includes('___')) || /^([-=~]{2}|\*{3} ).*\p{L}.*(?:[-=~]{3}| \*{3})$/u.test(text),
    onlyNumbers: /^\d+(?:[\s,;|]+\d+)+[\s,;|]*$/.test(text),
    compassPoints: isNote && /:(?:[\s,/]+[NSEW]{1,2}){2,8}\.?$/.test(text),
    noteOnDirections: isNote,
    knownText: isKnown,
    likeProse: isProse,
  };
}

/** Whether the grid bears out that the line is words. */
function isFound({ isInGrid }: List, line: Line): boolean {
  if (!isInGrid || !/\p{L}/u.test(line.text)) return false;
  const rest = afterLabel(line);
  return (
    isInGrid(line.text) ||
    holdsMost(isInGrid, entriesOf(rest)) ||
    (!isMarked(rest) && phrasesOf(rest, isInGrid).areFound)
  );
}

/** `solution` may well be a word to find. */
function startsKey({ lines, starts, isInGrid, isClued }: List, at: number): boolean {
  const [line, next] = [lines[at], lines.at(at + 1)];
  if (isOneWord(line) && next && isOneWord(next)) return false;
  if (!isKeyHeading(line) || isClued(line) || BULLET.test(line.text)) return false;
  if (line.text.includes(':')) return true;
  if (isInGrid?.(line.text)) return false;
  const isAboveKey = next !== undefined && (hasCoordinates(next) || /^\S\s+\S(?:\s|$)/.test(next.text));
  return isAboveKey || (isInGrid !== undefined && at > 0 && starts[at] && !isOneWord(line));
}

/** A label with no colon. `WORDS` may well be a word to find, so it takes more than its spelling. */
function isHeading({ lines, starts, isInGrid }: List, at: number): boolean {
  const [line, ...below] = lines.slice(at, at + 3);
  const headsBullets =
    below.length > 1 && below.every(({ text }) => /^[-*•]\s|^\d+[.)]/.test(text)) && !isMarked(line);
  if (headsTable(line)) return true;
  if (!headsBullets && !namesList(line)) return false;
  const entries = entriesOf(line);
  if (entries.length > 1 && !entries.every(namesList)) return false;
  if (isInGrid) return !holdsMost(isInGrid, entries);
  const next = below.at(0);
  if (!next) return false;
  const looksDifferent = caseOf(line.text) !== caseOf(next.text) || isMarked(next) !== isMarked(line);
  // Language teachers list nouns with their articles.
  const isPhrase = /\s/.test(line.text) && !/^(?:l[aeo]s?|die|as|de)\s\S+$/i.test(line.text);
  return looksDifferent || isPhrase || starts[at + 1];
}

/** A heading or a footer: one remark beside a block of words that the grid holds, and not written as they are. */
function isUnlikeNeighbours(list: List, at: number): boolean {
  const { lines, starts } = list;
  const { text } = lines[at];
  const from = at === 0 ? 1 : at - 2;
  const block = from < 0 || starts[from + 1] ? [] : lines.slice(from, from + 2);
  if (block.length < 2 || !block.every((line) => isFound(list, line))) return false;
  if (/\d/.test(text)) return !/^\d+[.)]/.test(text) && /[\s/-]/.test(text);
  const isOtherCase = block.every((line) => caseOf(line.text) !== caseOf(text));
  return /^\P{Ll}.*\s/u.test(text) && !isMarked(lines[at]) && isOtherCase;
}

/** In a phrase book, most entries are sentences. */
function isOddSentence({ lines }: List, at: number): boolean {
  const sample = lines.slice(0, 20);
  return (
    isSentence(lines[at]) &&
    !/^[¿¡]/.test(lines[at].text) &&
    sample.length > 1 &&
    sample.filter(isSentence).length * 2 <= sample.length
  );
}
