/** The contest layout: how a file is recognised as one, and how puzzles are written in it. */
import { DEFAULT_CONTEST, type Contest } from '../../../core/contest';
import { hasEmptyCells, rowTexts } from '../../../core/grid';
import { CAPITALS, isPalindrome, wordKey } from '../../../core/letters';
import type { Puzzle } from '../../../core/puzzle';
import { CONTEST_RULES, rulesOfContest } from '../../../core/rules';
import { shortened } from '../../../core/wording';
import { resolveContestRules } from '../../directives';
import { readWrapLine } from '../../grid/size-line';
import { insertLineBelow, lineEndOf } from '../../text/edit';
import type { Line } from '../../text/lines';
import { isOtherJudgesForm } from '../counted-cases';
import type { Layout } from '../layout';
import { joinLines, ruleDirectives, rulesToState } from '../write-parts';
import { looksNumeric, readCount, readSize } from './numbers';
import { readContest } from './read-contest';
import { countsHoldFrom, startsWithTypo } from './typos';

const LINES_LOOKED_AT = 1000;

export const CONTEST_LAYOUT: Layout = {
  name: 'contest',
  description: "Counts, sizes and capitals, as a judge's input. Comments and titles are left out.",
  defaultRules: CONTEST_RULES,
  report: 'contest',
  isJudgeInput: true,
  detect: isContest,
  // A puzzle has two lines of numbers.
  countPuzzles: (content) => content.reduce((count, line) => count + Number(looksNumeric(line)), 0) >> 1,
  read: readContest,
  write: writeContest,
  cannotHold,
  addWords: (text, { span, wordCount }, words) =>
    insertLineBelow(text, span.end, (wordCount ? words : [words.length, ...words]).join(lineEndOf(text))),
};

/**
 * A contest file has three marks: a puzzle count, a size line and a word count. One typing mistake
 * removes at most one of them, and a plain puzzle shows at most one, so two of them decide.
 */
function isContest(content: readonly Line[]): boolean {
  if (startsWithColumnsThenRows(content)) return false;
  if (startsAsOnePuzzle(content) || endsAsOnePuzzle(content)) return true;
  if (isOtherJudgesForm(content) || startsWithDigitRows(content)) return false;
  const firstText = content.findIndex((line) => !isCountOrSize(line));
  if (firstText < 0 || startsWithTypo(content)) return true;
  const separator = content.findIndex(
    ({ text }, index) => index > firstText && text[0] === '-' && /^-{3,}$/.test(text),
  );
  const lines = separator < 0 ? content : content.slice(0, separator);
  if (hasLaterPuzzle(lines, firstText)) return true;

  const sizeAt = lines.slice(0, 5).findIndex(readSize);
  if (sizeAt > 0 && readCount(lines[sizeAt - 1]) !== undefined) return true;

  const countAt = lines.findIndex(
    (line, index) => index > Math.max(firstText, sizeAt) && isCountOrSize(line),
  );
  const wordCount = countAt < 0 ? undefined : readCount(lines[countAt]);
  // Contest rows are packed. Spaced ones would be a second mistake, and are the likelier mark of a plain puzzle.
  if (wordCount === undefined || /[\s,;|]/.test(lines[countAt - 1].text)) return false;

  const afterWords = lines.at(countAt + 1 + wordCount);
  const countHolds = countAt + 1 + wordCount === lines.length || readSize(afterWords) !== undefined;
  const size = readSize(lines.at(sizeAt));
  if (sizeAt >= 0) return countHolds || size?.rows === countAt - sizeAt - 1;

  const first = readCount(lines[0]);
  const isSquareSize = first === countAt - 1 && first === lines[1].text.length && afterWords === undefined;
  return first !== undefined && countHolds && !isSquareSize;
}

function cannotHold({ grid, words, rules }: Puzzle, contest?: Contest): string | undefined {
  if (hasEmptyCells(grid)) return 'has empty cells, but a contest grid is a full rectangle.';
  const phrase = words.find((word) => /[^\p{L}\p{M}]/u.test(word));
  if (phrase) return `lists "${shortened(phrase)}", but a contest word holds letters only.`;
  if (rules.contest || !resolveContestRules(contest, rules).contest) return undefined;

  const under = 'would come under contest rules, which allow';
  if (/[^A-Z]/.test(grid.cells)) return `${under} only the letters A to Z, and its grid has others.`;
  const foreign = words.find((word) => /[^A-Za-z]/.test(word));
  if (foreign) return `${under} only the letters A to Z, and it lists "${shortened(foreign)}".`;
  const palindrome = contest?.severalPlacements ? undefined : words.find(isPalindrome);
  return palindrome && `${under} no palindromes, and it lists "${shortened(palindrome)}".`;
}

/**
 * `5`, `4` and four rows of five letters are a plain puzzle with its size reversed. No single typo turns `1`, `4
 * 5` into that.
 */
function startsWithColumnsThenRows(content: readonly Line[]): boolean {
  const [columns = 0, rows = 0] = content.slice(0, 2).map(readCount);
  const grid = content.slice(2, rows + 2);
  return (
    columns > 1 &&
    columns !== rows &&
    grid.length === rows &&
    rows > 1 &&
    grid.every((line) => isRowOf(columns, line)) &&
    !content.slice(rows + 2, LINES_LOOKED_AT).some(readSize)
  );
}

/**
 * Whether the file starts with `1`, a size and a row of that size. With one typo, a file of one puzzle can look
 * exactly like another judge's: without its word count, `1`, `3 3`, three rows and a word is also a one-word list
 * with its count on top. But a typo leaves either the start or the end intact, so this or `endsAsOnePuzzle` holds.
 */
function startsAsOnePuzzle(content: readonly Line[]): boolean {
  const size = readSize(content.at(1));
  return (
    size !== undefined &&
    readCount(content[0]) === 1 &&
    isRowOf(size.columns, content.at(2)) &&
    !content.slice(2, size.rows + 3).some((line) => readWrapLine(line) !== undefined)
  );
}

/** Whether rows, a word count and that many words follow numbers that are not just the grid's size. */
function endsAsOnePuzzle(content: readonly Line[]): boolean {
  const firstRow = content.slice(0, 4).findIndex(({ text }) => CAPITALS.test(text) && text.length > 2);
  const top = content.slice(0, Math.max(0, firstRow)).map(({ text }) => text);
  const numbers = top.join(' ').match(/\d+/g) ?? [];
  if (numbers.length < (top.length > 1 ? 2 : 3) || /\p{L}.*\p{L}/u.test(top.join(''))) return false;

  const columns = content[firstRow].text.length;
  let countAt = firstRow;
  while (isRowOf(columns, content.at(countAt))) countAt++;
  const rows = countAt - firstRow;
  const sizes = [`${rows} ${columns}`, ...(rows === columns ? [`1 ${rows}`] : [])];
  return (
    readCount(content.at(countAt)) === content.length - countAt - 1 && !sizes.includes(numbers.join(' '))
  );
}

function isRowOf(columns: number, line: Line | undefined): boolean {
  return line?.text.length === columns && CAPITALS.test(line.text);
}

/** Recognises a number search, which is left to the plain layout to report. */
function startsWithDigitRows(content: readonly Line[]): boolean {
  const isRow = ({ text }: Line): boolean =>
    /^(?:\d{4,}|\d(?:[\s,]\d){3,})$/.test(text) && text.length === content[0].text.length;
  return content.length > 2 && content.slice(0, 3).every(isRow);
}

/** A second puzzle whose counts all hold decides, however many typos the first one has. */
function hasLaterPuzzle(lines: readonly Line[], firstText: number): boolean {
  const top = lines.slice(0, LINES_LOOKED_AT);
  const from = Math.max(firstText, top.findIndex(looksNumeric)) + 1;
  return top.some((line, index) => index >= from && readSize(line) && countsHoldFrom(lines, index));
}

/** Like `looksNumeric`, but leaves out the numbered rows and words of a plain puzzle. */
function isCountOrSize(line: Line): boolean {
  return (
    looksNumeric(line) && !/\p{L}.*\p{L}/u.test(line.text.replace(/\b(?:puzzle|word|row|column)s?\b/gi, ''))
  );
}

/**
 * Writes a judge's input: bare letters in the contest's case, with a directive only for a rule that is not the
 * contest's.
 */
export function writeContest(puzzles: readonly Puzzle[]): string {
  const bodies = puzzles.flatMap((puzzle) => {
    const { grid, words } = puzzle;
    const { contest = DEFAULT_CONTEST } = puzzle.rules;
    const isMixed = contest.letters === 'any';
    const inCase = (capitals: string): string =>
      contest.letters === 'lower' ? capitals.toLowerCase() : capitals;
    return [
      ...ruleDirectives(rulesToState(puzzle, rulesOfContest(contest))),
      `${grid.rows} ${grid.columns}`,
      ...rowTexts(grid).map(isMixed ? inMixedCase : inCase),
      String(words.length),
      ...words.map((word) => (isMixed ? word : inCase(wordKey(word)))),
    ];
  });
  return joinLines([String(puzzles.length), ...bodies]);
}

/** A grid keeps only capitals. Where the contest mixes the cases, every other cell is small, so that a program has to ignore case. */
function inMixedCase(row: string, rowIndex: number): string {
  return row.replace(/[A-Z]/g, (letter, column: number) =>
    (rowIndex + column) % 2 === 0 ? letter : letter.toLowerCase(),
  );
}
