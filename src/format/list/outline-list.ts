/** Sorts the lines of a word list into its entries and the text around them. */
import { wordKey } from '../../core/letters';
import { holdsMost, type GridTest } from '../grid/grid-test';
import { LIMITS } from '../problems/limits';
import { areApart, caseOf, isBorder, partOf } from '../text/line-shapes';
import type { Line } from '../text/lines';
import { byPosition } from '../text/span';
import { cluesIn, hasClueColumn, hasCoordinates, keyedWords, withClueColumn, type Entry } from './annotated';
import { entriesOf, entriesOfOnlyLine, isMarked, isOneWord } from './entries';
import { entriesOfSentence, namesWordInGrid, phrasesOf } from './phrases';
import {
  afterLabel,
  headsTable,
  isBareLabel,
  isHeaderOrFooter,
  isInstruction,
  isKeyHeading,
  isNoteOnDirections,
  isSentence,
  listsCompassPoints,
  mayBePhrase,
  mayBeProse,
  namesList,
} from './prose';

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

/** `doubtful` could be prose or a phrase, and its paragraph decides. */
type Part = 'words' | 'count' | 'label' | 'text' | 'key' | 'doubtful';

const NUMBER_PAIR = /\d[\s,;]{1,20}\d/;
const SHORT_PHRASE = /^\p{L}+(?: \p{L}+){1,2}$/u;

interface Context {
  readonly text: string;
  readonly lines: readonly Line[];
  /** For each line, whether it starts a paragraph. */
  readonly starts: readonly boolean[];
  readonly clues: ReadonlyMap<Line, Entry>;
  /** A list on its own has no grid to ask. */
  readonly isInGrid?: GridTest;
}

export function outlineList(text: string, all: readonly Line[], isInGrid?: GridTest): ListOutline {
  const lines = all.filter((line) => isOneWord(line) || !isBorder(line));
  const starts = lines.map((line, at) => at === 0 || areApart(text, lines[at - 1], line));
  const clues = lines.every(isOneWord) ? new Map<Line, Entry>() : cluesIn(lines, isInGrid);
  const context = { text, lines, starts, clues, isInGrid };
  const parts = classifyLines(context);
  const ambiguities = settleParagraphs(context, parts);
  const linesOf = (...wanted: Part[]): Line[] => lines.filter((_, at) => wanted.includes(parts[at]));
  const asides = linesOf('label', 'text', 'key');

  const entries: Entry[] = [];
  const wordLines = linesOf('words');
  const hasColumn =
    asides.some((line) => headsTable(line) && /clue|hint|definition/i.test(line.text)) ||
    hasClueColumn(wordLines, isInGrid);
  // Once half the lines have several words, so may one whose other word is missing.
  const sharesLine = (line: Line): boolean =>
    isInGrid !== undefined && !isMarked(line) && !isInGrid(line.text) && phrasesOf(line, isInGrid).areFound;
  const sample = wordLines.slice(0, 20);
  const style = {
    isOnlyLine: wordLines.length === 1,
    isSpaced:
      sample.length > 1 &&
      sample.filter((line) => line.text.length < 200 && sharesLine(line)).length * 2 >= sample.length,
  };
  let isLabelled = parts.slice(0, parts.indexOf('words')).includes('label');
  for (const [at, line] of withoutLetterBullets(wordLines).entries()) {
    const clued = clues.get(wordLines[at]) ?? (hasColumn ? withClueColumn(line) : undefined);
    const rest = clued ? line : afterLabel(line);
    if (rest !== line) {
      isLabelled = true;
      asides.push(labelOf(line, rest));
    }
    for (const entry of clued ? [withoutBullet(clued, line)] : entriesOn(rest, style, isInGrid))
      entries.push(entry);
    if (entries.length > LIMITS.listWords) break;
  }
  return { count: linesOf('count').at(0), entries, asides, ambiguities, keyed: linesOf('key'), isLabelled };
}

function classifyLines(context: Context): Part[] {
  const seen = new Set<Part>();
  let isInKey = false;
  return context.lines.map((line, at) => {
    let part = partOfLine(context, at, seen);
    if (part === 'label' || (isInKey && namesList(partOf(line, 0, line.text.search(/:|$/))))) isInKey = false;
    isInKey ||= startsKey(context, at);
    if (isInKey) part = 'key';
    seen.add(part);
    return part;
  });
}

/** `solution` may well be a word to find. */
function startsKey({ lines, starts, clues, isInGrid }: Context, at: number): boolean {
  const [line, next] = [lines[at], lines.at(at + 1)];
  if (!isKeyHeading(line) || clues.has(line) || isBulleted(line)) return false;
  if (line.text.includes(':')) return true;
  if (isInGrid?.(line.text)) return false;
  const isAboveKey = next !== undefined && (hasCoordinates(next) || /^\S\s+\S(?:\s|$)/.test(next.text));
  return isAboveKey || (isInGrid !== undefined && at > 0 && starts[at] && !isOneWord(line));
}

function partOfLine(context: Context, at: number, seen: ReadonlySet<Part>): Part {
  const { lines, starts, clues, isInGrid } = context;
  const line = lines[at];
  const isAtTop = !seen.has('words');
  if (clues.has(line) || (!isAtTop && /^[A-Za-z\d]+$/.test(line.text))) return 'words';
  if (isAtTop && !seen.has('count') && /^\d+$/.test(line.text) && at + 1 < lines.length) return 'count';
  if (hasCoordinates(line) && !headsTable(line) && (NUMBER_PAIR.test(line.text) || !isFound(context, line)))
    return 'key';
  const standsAlone = starts[at] && (starts.at(at + 1) ?? true);
  if (isInGrid && isNoteOnDirections(line) && (listsCompassPoints(line) || !isFound(context, line)))
    return 'text';
  if (isBulleted(line)) return 'words';
  if (/^\d+(?:[\s,;|]+\d+){2,}$/.test(line.text.slice(0, 200))) return 'text';
  // A name such as `amazon.com` is a footer only when it stands apart from the words.
  const isName = !standsAlone && /^[A-Za-z]+\.[A-Za-z]+$/.test(line.text);
  if (isHeaderOrFooter(line) && !isName && (line.text.includes('___') || !isFound(context, line)))
    return 'text';
  if (isBareLabel(line) || (isAtTop && !seen.has('label') && isHeading(context, at))) return 'label';
  const mayBeText =
    !isOneWord(line) &&
    (isInstruction(line) ||
      (isInGrid ? mayBeProse(line) || (standsAlone && isUnlikeNeighbours(context, at)) : isSentence(line)));
  if (!mayBeText || isFound(context, line)) return 'words';
  const isAmongWords = /^\p{Ll}/u.test(line.text) || (!isAtTop && !starts[at]);
  if (isInstruction(line)) return isAmongWords && mayBePhrase(line) ? 'words' : 'text';
  if (isInGrid) return 'doubtful';
  // In a phrase book, most entries are sentences.
  const isUnlikeList =
    lines.length > 1 && lines.slice(0, 20).filter(isSentence).length * 2 <= Math.min(20, lines.length);
  return standsAlone && isUnlikeList && !/^[¿¡]/.test(line.text) ? 'text' : 'words';
}

/** A heading or a footer: one remark beside a block of words that the grid holds, and not written as they are. */
function isUnlikeNeighbours(context: Context, at: number): boolean {
  const { lines, starts } = context;
  const { text } = lines[at];
  const from = at === 0 ? 1 : at - 2;
  const block = from < 0 || starts[from + 1] ? [] : lines.slice(from, from + 2);
  if (block.length < 2 || !block.every((line) => isFound(context, line))) return false;
  if (/\d/.test(text)) return !/^\d+[.)]/.test(text) && /[\s/-]/.test(text);
  const isOtherCase = block.every((line) => caseOf(line.text) !== caseOf(text));
  return /^\P{Ll}.*\s/u.test(text) && !isMarked(lines[at]) && isOtherCase;
}

/** Whether the grid bears out that the line is words. */
function isFound({ isInGrid }: Context, line: Line): boolean {
  if (!isInGrid || !/\p{L}/u.test(line.text)) return false;
  const rest = afterLabel(line);
  return (
    isInGrid(line.text) ||
    holdsMost(isInGrid, entriesOf(rest)) ||
    (!isMarked(rest) && phrasesOf(rest, isInGrid).areFound)
  );
}

/** Settles the doubtful lines, and gives the skipped ones that may have been meant as words. */
function settleParagraphs(context: Context, parts: Part[]): Line[] {
  const { lines, starts, isInGrid } = context;
  const ambiguities: Line[] = [];
  for (let from = 0, to = 1; from < lines.length; from = to++) {
    while (to < lines.length && !starts[to]) to++;
    const own = parts.slice(from, to);
    if (own.every((part) => part === 'words' || part === 'label')) continue;
    const [first, last] = [own.indexOf('words'), own.lastIndexOf('words')];
    const isList = (line: Line, at: number): boolean =>
      own[at] === 'label' ||
      (own[at] === 'words' &&
        (isOneWord(line) || isMarked(line) || context.clues.has(line) || isFound(context, line)));
    const isProse = isInGrid !== undefined && !lines.slice(from, to).some(isList) && !own.includes('count');
    for (const [at, part] of own.entries()) {
      const isBetweenWords = !isProse && at > first && at < last;
      if (part === 'doubtful') parts[from + at] = isBetweenWords ? 'words' : 'text';
      else if (part === 'words' && isProse) parts[from + at] = 'text';
      const mayBeWord =
        part === 'doubtful'
          ? !isBetweenWords && ((!isProse && first >= 0) || SHORT_PHRASE.test(lines[from + at].text))
          : part === 'text' && isBetweenWords;
      if (mayBeWord) ambiguities.push(lines[from + at]);
    }
  }
  return ambiguities;
}

function entriesOn(
  line: Line,
  { isOnlyLine, isSpaced }: { isOnlyLine: boolean; isSpaced: boolean },
  isInGrid?: GridTest,
): Line[] {
  if (isOneWord(line)) return [line];
  const sentence = isInGrid && entriesOfSentence(line, isInGrid);
  if (sentence) return sentence;
  const entries = isOnlyLine ? entriesOfOnlyLine(line) : entriesOf(line);
  // A question or a cheer is one phrase, however alone it is.
  if (isOnlyLine && /^[¿¡][^?!]*[?!]$/.test(line.text)) return entriesOf(line);
  if (
    !isInGrid ||
    isMarked(line) ||
    entries.length > LIMITS.listWords ||
    entries.every(({ text }) => isInGrid(text))
  )
    return entries;
  const phrases = phrasesOf(line, isInGrid);
  return phrases.areFound ||
    (isSpaced && phrases.entries.some(({ text }) => text.length > 2 && isInGrid(text)))
    ? phrases.entries
    : entries;
}

function withoutBullet(entry: Entry, line: Line): Entry {
  return entry.start < line.start ? { ...entry, ...partOf(entry, line.start - entry.start) } : entry;
}

function labelOf(line: Line, rest: Line): Line {
  return partOf(line, 0, rest.start - line.start);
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

/** A label with no colon. `WORDS` may well be a word to find, so it takes more than its spelling. */
function isHeading({ lines, starts, isInGrid }: Context, at: number): boolean {
  const [line, ...below] = lines.slice(at, at + 3);
  const isItem = (other: Line): boolean => isBulleted(other) || /^\d+[.)]/.test(other.text);
  const headsBullets = below.length > 1 && below.every(isItem) && !isMarked(line);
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

/**
 * A puzzle with no list may name its words in a sentence, or only in its answer key. Beside a list these give
 * no words, so a sentence that names one that the list lacks is an ambiguity.
 */
export function withSpareWords(list: ListOutline, isInGrid: GridTest): ListOutline {
  const keyed = new Set(list.keyed);
  const sentences = list.asides.filter((line) => !keyed.has(line));
  const wordsOf = (line: Line): Line[] => {
    const entries = entriesOfSentence(afterLabel(line), isInGrid);
    return entries && holdsMost(isInGrid, entries) ? entries : [];
  };
  if (list.entries.length > 0) {
    let listed: ReadonlySet<string> | undefined;
    const isUnlisted = ({ text }: Line): boolean =>
      !(listed ??= new Set(list.entries.map((entry) => wordKey(entry.text)))).has(wordKey(text));
    const more = sentences.filter((line) => wordsOf(line).some(isUnlisted));
    // Bare words under `Answers:` that the list lacks are more of it.
    const isBare = (line: Line): boolean =>
      !hasCoordinates(line) && keyedWords(line).every((word) => isInGrid(word.text) && isUnlisted(word));
    const extra = new Set(wordsOfKey(list, isInGrid).filter(isBare));
    return {
      ...list,
      entries:
        extra.size > 0 ? list.entries.concat([...extra].flatMap(keyedWords)).sort(byPosition) : list.entries,
      asides: list.asides.filter((line) => !extra.has(line)),
      ambiguities: [...new Set([...list.ambiguities, ...more])],
    };
  }
  const named = sentences.filter((line) => wordsOf(line).length > 0);
  const used = new Set(named.length > 0 ? named : wordsOfKey(list, isInGrid));
  const entries = [...used].sort(byPosition).flatMap(named.length > 0 ? wordsOf : keyedWords);
  const asides = list.asides.flatMap((line) => {
    const rest = afterLabel(line);
    return !used.has(line) ? [line] : rest === line || hasCoordinates(line) ? [] : [labelOf(line, rest)];
  });
  const ambiguities = sentences.filter((line) => !used.has(line) && namesWordInGrid(line, isInGrid));
  return { ...list, entries, asides, ambiguities };
}

/** The lines of a key that name words. Its heading and a key grid name none. */
function wordsOfKey({ keyed }: ListOutline, isInGrid: GridTest): Line[] {
  const lines = keyed.filter(
    (line) => !/^\S(?:\s+\S)+$/.test(line.text) && !(isKeyHeading(line) && !/:.*\p{L}/u.test(line.text)),
  );
  return holdsMost(isInGrid, lines.slice(0, 20).flatMap(keyedWords)) ? lines : [];
}
