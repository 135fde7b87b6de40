/**
 * Tells the lines of a word list from the text around them, in three passes.
 *
 * 1. Each line is judged by its own look: a count, a label, an answer key, a remark or words.
 * 2. A doubtful line is settled by the other lines of its paragraph.
 * 3. A line that is unlike the rest of the list, and not in the grid, is no word. This pass knows no phrases, so it
 *    catches the headings and footers that the first has never met.
 */
import { wordKey } from '../../core/letters';
import { most, weigh } from '../evidence';
import { BEYOND_CHANCE, holdsMost, type GridTest } from '../grid/grid-test';
import { areApart, caseOf, type Line } from '../text/lines';
import { hasCoordinates, type ListEntry } from './clues';
import {
  entriesOf,
  isBulleted,
  hasSeparators,
  isOneWord,
  phrasesOf,
  startingCase,
  wordCount,
} from './entries';
import {
  afterLabel,
  endsAsSentence,
  headsTable,
  isBareLabel,
  isHeaderOrFooter,
  isInstruction,
  isKeyHeading,
  isNoteOnDirections,
  isSentence,
  mayBeProse,
  namesList,
} from './prose';

/**
 * The ways in which a line may be unlike the rest of its list. Any makes it doubtful, and `SURELY_UNLIKE` points make it
 * text. Beside each is the name of an example in `test/unit/support/file-kinds.ts` that needs it.
 */
export const UNLIKE_WEIGHTS = {
  setApart: 2, // "a missing word that stands apart"
  unmarked: 2, // "a heading with no bullet"
  otherCase: 1, // "a footer that touches a bulleted list"
  moreWords: 1, // "a heading in other words"
  otherEnding: 1, // "a cheer under capitalised words"
  aboveAllWords: 1, // "a heading in other words"
  touchesLastWord: -1, // "a missing phrase at the end of the list"
};
const SURELY_UNLIKE = 3;
/** A longer list is a dictionary, and has no headings. */
const MOST_LINES_COMPARED = 1000;

const BULLET = /^[-*•]\s/;
/** Matches two or three words, or a longer name in title case. */
const SHORT_PHRASE =
  /^(?:[\p{L}.'’-]+(?: [\p{L}'’-]+){1,2}|\p{Lu}\p{L}*(?: (?:\p{Lu}\p{L}*|\p{Ll}{1,3})){0,20} \p{Lu}\p{L}*)$/u;
/** Matches a closing rule such as `*** END ***`, a line of numbers, or compass points such as `Directions: E, S, W`. */
const NEVER_WORDS =
  /^([-=~]{2}|\*{3} ).*\p{L}.*(?:[-=~]{3}| \*{3})$|^\d+(?:[\s,;|]+\d+)+[\s,;|]*$|:(?:[\s,/]+[NSEW]{1,2}){2,8}\.?$/u;

/** An `ambiguous` line is skipped like `text`, but gets a warning because it may have been meant as words. */
export type LineRole = 'words' | 'count' | 'label' | 'key' | 'text' | 'ambiguous';

/**
 * The first pass has two more roles. `known` is a recognised instruction or footer. `prose` is shaped like a
 * remark, but could be a phrase to find.
 */
type FirstRole = LineRole | 'known' | 'prose';

interface ListContext {
  readonly clued: ReadonlyMap<Line, ListEntry>;
  /** It is undefined for a list that has no grid. */
  readonly isInGrid: GridTest | undefined;
  /** The first line below `@words`, if there is one. */
  readonly pinned: Line | undefined;
}

interface List extends ListContext {
  readonly lines: readonly Line[];
  /** For each line, whether it starts a paragraph. */
  readonly starts: readonly boolean[];
}

export function assignRoles(text: string, lines: readonly Line[], context: ListContext): LineRole[] {
  const starts = lines.map((line, at) => at === 0 || areApart(text, lines[at - 1], line));
  const list = { ...context, lines, starts };
  const firstRoles = rolesByLook(list);
  const paragraphs: number[][] = [];
  for (const at of lines.keys()) {
    if (starts[at]) paragraphs.push([]);
    paragraphs[paragraphs.length - 1].push(at);
  }
  const roles = paragraphs.flatMap((paragraph) => settleParagraph(list, paragraph, firstRoles));
  if (lines.length <= MOST_LINES_COMPARED) skipUnlikeLines(list, paragraphs, roles);
  return roles;
}

function rolesByLook(list: List): FirstRole[] {
  const seen = new Set<FirstRole>();
  const listed = new Set<string>();
  const hasKey = list.lines.some(isKeyHeading);
  let isBelowKeyHeading = false;
  let isUnderLabel = false;
  return list.lines.map((line, at) => {
    const sure = list.clued.has(line) ? 'words' : sureRole(list, at, seen);
    isUnderLabel =
      sure === 'label' || line.start === list.pinned?.start || (isUnderLabel && !list.starts[at]);
    // A key repeats the list, or shows the grid again. That tells it from a group of words that is headed
    // `Solutions:`.
    isBelowKeyHeading ||= hasKey && isKeyHeading(line) && sure !== 'words' && !list.isInGrid?.(line.text);
    const keys = hasKey ? wordsOn(list, line).map(({ text }) => wordKey(text)) : [];
    const isKey =
      isBelowKeyHeading && (keys.some((key) => listed.has(key)) || /^\S(?:\s+\S)+$/.test(line.text));
    const role = isKey ? 'key' : (sure ?? likelyRole(list, at, seen.has('words'), isUnderLabel));
    for (const key of role === 'words' ? keys : []) listed.add(key);
    seen.add(role);
    return role;
  });
}

function wordsOn({ clued, isInGrid }: List, line: Line): Line[] {
  const entry = clued.get(line);
  if (entry ?? isOneWord(line)) return [entry ?? line];
  const rest = afterLabel(line);
  const spaced = isInGrid && !hasSeparators(rest) ? phrasesOf(rest, isInGrid) : undefined;
  return spaced?.areFound ? spaced.entries : entriesOf(rest);
}

/** Whether the grid holds the line, or most of the words on it. */
function isFound(list: List, line: Line): boolean {
  const { isInGrid } = list;
  return isInGrid !== undefined && (isInGrid(line.text) || holdsMost(isInGrid, wordsOn(list, line)));
}

/** Recognises a word count, a line of an answer key, or a label. */
function sureRole(list: List, at: number, seen: ReadonlySet<FirstRole>): LineRole | undefined {
  const line = list.lines[at];
  const isAtTop = !seen.has('words');
  if (isAtTop && !seen.has('count') && /^\d+$/.test(line.text) && at + 1 < list.lines.length) return 'count';
  if (hasCoordinates(line) && !/^\d+[\s,;]+\d/.test(line.text)) return 'key';
  const headsKey = isKeyHeading(line) && /^[^:]*\p{L} \p{L}[^:]*$/u.test(line.text) && !isFound(list, line);
  const isLabel = headsKey || isBareLabel(line) || (isAtTop && !seen.has('label') && isHeading(list, at));
  return isLabel && !BULLET.test(line.text) && !isHeaderOrFooter(line) ? 'label' : undefined;
}

/**
 * Whether the line is a label with no colon. `WORDS` may be a word to find, so its spelling alone is not enough.
 */
function isHeading({ lines, starts, isInGrid }: List, at: number): boolean {
  const [line, next] = [lines[at], lines.at(at + 1)];
  // `readTable` misses a header such as `Word,Found` if the second column is empty.
  if (headsTable(line)) return true;
  // A lone `Word` is the header of a spreadsheet that has one column.
  const entries = namesList(line) || (!isInGrid && /^word$/i.test(line.text)) ? entriesOf(line) : [];
  if (entries.length === 0 || (entries.length > 1 && !entries.every(namesList))) return false;
  if (isInGrid) return !holdsMost(isInGrid, entries);
  if (!next) return false;
  const looksDifferent =
    caseOf(line.text) !== caseOf(next.text) || hasSeparators(next) !== hasSeparators(line);
  // Language teachers may list each noun with its article, so `las palabras` is no heading.
  const isPhrase = /\s/.test(line.text) && !/^(?:l[aeo]s?|die|as|de)\s\S+$/i.test(line.text);
  return looksDifferent || isPhrase || starts[at + 1];
}

/** Tells words from remarks, for a line that has no `sureRole`. */
function likelyRole(list: List, at: number, isBelowWords: boolean, isUnderLabel: boolean): FirstRole {
  const { lines, starts, isInGrid } = list;
  const line = lines[at];
  // Every kind of remark has a space or a mark in it.
  if (isOneWord(line)) return 'words';
  const text = line.text.slice(0, 200);
  const standsAlone = starts[at] && (starts.at(at + 1) ?? true);
  // A name such as `amazon.com` is a footer only when it stands apart from the words.
  const isFooter = isHeaderOrFooter(line) && (standsAlone || !/^[A-Za-z]+\.[A-Za-z]+$/.test(text));
  // `name ___` is a word, and not a field to fill in, if the words around it have blanks too.
  const hasBlank = (other: Line): boolean => /^[^:_]+_+$/.test(other.text);
  if (!standsAlone && hasBlank(line) && most(lines.slice(Math.max(0, at - 4), at + 5), hasBlank))
    return 'words';
  // A field such as `Name: ____` is never a word, even if the grid holds NAME.
  if ((isFooter && text.includes('___')) || NEVER_WORDS.test(text)) return 'text';
  if (isInGrid && isNoteOnDirections(line)) return isFound(list, line) ? 'words' : 'text';

  const isAmongWords = /^\p{Ll}/u.test(text) || (isBelowWords && !starts[at]);
  const instructs = isInstruction(line);
  const isKnown =
    isFooter || (instructs && (!isAmongWords || endsAsSentence(text) || /\bwords\b/i.test(text)));
  const isProse = !instructs && isInGrid !== undefined && mayBeProse(line);
  if (!(isKnown || isProse) || BULLET.test(text) || isFound(list, line)) return 'words';
  if (isKnown) return 'known';
  return isUnderLabel && !isSentence(line) && !/\d/.test(text) ? 'words' : 'prose';
}

/**
 * Settles doubtful lines by their paragraph. A remark among words may be a phrase to find, and a phrase among
 * remarks is a remark.
 */
function settleParagraph(list: List, paragraph: readonly number[], roles: readonly FirstRole[]): LineRole[] {
  const { lines, clued, isInGrid } = list;
  const words = paragraph.filter((at) => roles[at] === 'words');
  const isSure = (line: Line): boolean =>
    isOneWord(line) || hasSeparators(line) || clued.has(line) || isFound(list, line);
  const isLabelled = paragraph.some((at) => roles[at] === 'label' || roles[at] === 'count');
  // When an instruction runs over several lines, a short one may look like words. It is prose like the rest.
  const isAllProse =
    isInGrid && words.length < paragraph.length && !isLabelled && !words.some((at) => isSure(lines[at]));
  return paragraph.map((at) => {
    const role = roles[at];
    const isBetweenWords = !isAllProse && at > words[0] && at < words[words.length - 1];
    if (role === 'known') return isBetweenWords ? 'ambiguous' : 'text';
    if (role !== 'prose') return role === 'words' && isAllProse ? 'text' : role;
    const mayBeWords = (words.length > 0 && !isAllProse) || SHORT_PHRASE.test(lines[at].text);
    return isBetweenWords ? 'words' : mayBeWords ? 'ambiguous' : 'text';
  });
}

/**
 * Compares each line with the lines that are surely the list: those that the grid holds or, with no grid, the
 * longest paragraph below its first line. Above `fern` and `moss`, `Spelling List` has another case and more words,
 * and stands where a heading does, so it is text. `Paris` below them has only another case, so it gets a warning.
 */
function skipUnlikeLines(list: List, paragraphs: readonly (readonly number[])[], roles: LineRole[]): void {
  const { lines, isInGrid, pinned } = list;
  // In a double-spaced list, no word stands apart from the others.
  const isDoubleSpaced = paragraphs.length > 3 && paragraphs.length === lines.length;
  const blocks = (isDoubleSpaced ? [paragraphs.flat()] : paragraphs).map((paragraph) =>
    paragraph.filter((at) => roles[at] === 'words' || roles[at] === 'ambiguous'),
  );
  // `@words` says that its whole paragraph is the list, however odd a line of it looks.
  const unpinnedBlocks = blocks.filter(
    (block) => block.length > 0 && lines[block[0]].start !== pinned?.start,
  );
  if (unpinnedBlocks.length === 0) return;
  const wordsAt = (at: number): Line[] => wordsOn(list, lines[at]);
  const longest = blocks.reduce((a, b) => (b.flatMap(wordsAt).length > a.flatMap(wordsAt).length ? b : a));
  const found = blocks.flat().filter((at) => isFound(list, lines[at]));
  // The grid may hold a short heading or footer by chance. So the first and the last line that it holds count as
  // sure only if they are too long for that.
  const ends = found.length > 3 ? [found[0], found[found.length - 1]] : [];
  const byChance = ends.filter((at) => isInGrid && isInGrid.surprise(lines[at].text) < BEYOND_CHANCE);
  const sure = isInGrid
    ? found.filter((at) => !byChance.includes(at))
    : longest.filter((at, index) => index > 0 || wordsAt(at).length > 1);
  const sureWords = sure.flatMap(wordsAt).slice(0, MOST_LINES_COMPARED);
  if (sureWords.length < 2) return;
  // A spreadsheet's empty cells don't count as separators, so the title row `Farm,` has no marks.
  const hasMarks = (at: number): boolean =>
    list.clued.has(lines[at]) ||
    wordsAt(at).length > 1 ||
    (list.clued.size > 0 ? isBulleted : hasSeparators)(lines[at]);

  const sureLines = new Set(sure);
  for (const block of unpinnedBlocks) {
    const sureInBlock = block.filter((at) => sureLines.has(at));
    for (const at of block.filter((other) => !sureLines.has(other))) {
      const { text } = wordsAt(at).at(0) ?? lines[at];
      // A word with a clue, or a name such as `7 Up`, is an entry however it looks.
      const isEntry = sureInBlock.length > 0 && (list.clued.has(lines[at]) || /^\d+ \S+$/.test(text));
      if (isEntry || roles[at - 1] === 'label' || isBulleted(lines[at])) continue;
      const [isAbove, isBelow] = [
        sureInBlock.every((other) => at < other),
        sureInBlock.every((other) => at > other),
      ];
      const isOutside = isAbove || isBelow;
      const mayBeRemark = isOutside && startingCase(text) !== 'lower';
      const isNew = (style: (text: string) => unknown): boolean =>
        sureWords.every((word) => style(word.text) !== style(text));
      const signs = {
        setApart: sureInBlock.length === 0 && block.length <= (isInGrid ? 2 : 1),
        // The last line of a list in columns may have one word.
        unmarked: !hasMarks(at) && sure.every(hasMarks) && (isAbove || wordsAt(sure[0]).length === 1),
        otherCase: isOutside && isNew(startingCase),
        moreWords: mayBeRemark && most(sureWords, (word) => wordCount(word.text) < wordCount(text)),
        otherEnding: mayBeRemark && isNew((word) => /[.!?\d]$/.test(word)),
      };
      if (!Object.values(signs).includes(true)) continue;
      const place = { aboveAllWords: mayBeRemark && at < sure[0], touchesLastWord: isBelow && !isAbove };
      const doubt = weigh(UNLIKE_WEIGHTS, { ...signs, ...place });
      if (doubt >= SURELY_UNLIKE && isOutside) roles[at] = byChance.includes(at) ? 'ambiguous' : 'text';
      else if (isInGrid && !byChance.includes(at) && (doubt > 0 || signs.otherCase)) roles[at] = 'ambiguous';
    }
  }
}
