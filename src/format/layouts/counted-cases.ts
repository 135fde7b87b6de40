/**
 * Reads the input of other judges, in which numbers say where each part of a case ends, but not as in the contest
 * layout. Every known form is tried against the whole file.
 */
import { gridFromRows } from '../../core/grid';
import { solve } from '../../core/puzzle';
import { CONTEST_RULES, DIRECTION_SETS } from '../../core/rules';
import { rowShape } from '../grid/row-shape';
import { numbersOn, readWrapLine } from '../grid/size-line';
import type { Line } from '../text/lines';

const SIZES = [{ headerNumbers: 2 }, { headerNumbers: 1 }];
const SIZES_WITH_COUNT = [
  { headerNumbers: 3, wordsAt: 2 },
  { headerNumbers: 3, wordsAt: 0 },
  { headerNumbers: 2, wordsAt: 1 },
  { headerNumbers: 3, wordsAt: 2, hasWordsFirst: true },
  { headerNumbers: 3, wordsAt: 0, hasWordsFirst: true },
];
const END_OF_INPUT = /^0[\s0]*$/;
const FORMS: readonly CaseForm[] = [true, false].flatMap((countsWords) =>
  [false, true].flatMap((countsCases) =>
    (countsWords ? SIZES : [...SIZES_WITH_COUNT, ...SIZES]).map((header) => ({
      ...header,
      countsCases,
      countsWords,
    })),
  ),
);
const CASES_SEARCHED = 20;
const LINES_SEARCHED = 200;

interface CaseForm {
  /** The file starts with the number of cases. */
  readonly countsCases: boolean;
  /** How many numbers start a case: a square's side or rows and columns, and perhaps the word count. */
  readonly headerNumbers: number;
  /** Where the word count is among them, if it is. */
  readonly wordsAt?: number;
  /** The word count has a line of its own, under the grid. */
  readonly countsWords: boolean;
  readonly hasWordsFirst?: boolean;
}

interface CountedCase {
  readonly lines: readonly Line[];
  readonly rows: readonly Line[];
  readonly words: readonly Line[];
  readonly hasWrapLine: boolean;
}

export interface CountedFile {
  readonly form: CaseForm;
  readonly caseCount?: Line;
  readonly cases: readonly CountedCase[];
}

/** The file's cases, if all of it has one of the forms. */
export function readCountedCases(lines: readonly Line[]): CountedFile | undefined {
  const isEndedByZero = ({ countsCases }: CaseForm, cases: readonly CountedCase[]): boolean =>
    !countsCases &&
    END_OF_INPUT.test(lines[lines.length - 1].text) &&
    cases.every(({ words }) => words.length > 0);
  const files = (lines.length > 0 && numbersOn(lines[0]) ? FORMS : [])
    .map((form) => ({
      form,
      caseCount: form.countsCases ? lines[0] : undefined,
      cases: casesOf(lines, form),
    }))
    // A size above one grid is an everyday plain puzzle, whose size may be wrong.
    .filter(
      ({ form, cases }) =>
        cases.length > (form.countsWords || form.headerNumbers === 3 || isEndedByZero(form, cases) ? 0 : 1),
    );
  return (
    files.find(({ caseCount, cases }) => !caseCount || Number(caseCount.text) === cases.length) ?? files.at(0)
  );
}

/** Returns no cases if any part of the file doesn't fit the form. */
function casesOf(lines: readonly Line[], form: CaseForm): CountedCase[] {
  const { countsCases, headerNumbers, wordsAt, countsWords, hasWordsFirst } = form;
  let at = 0;
  const takeNumbers = (wanted: number): number[] => {
    const values: number[] = [];
    for (let numbers; values.length < wanted && at < lines.length && (numbers = numbersOn(lines[at])); at++) {
      values.push(...numbers.map(({ text }) => Number(text)));
    }
    return values.length === wanted ? values : [];
  };
  const takeWrapLine = (): boolean => {
    const isThere = countsWords && readWrapLine(lines.at(at)) !== undefined;
    if (isThere) at++;
    return isThere;
  };
  const cases: CountedCase[] = [];
  if (countsCases && takeNumbers(1).length === 0) return [];
  // Some judges end their input with a line of zeros.
  while (at < lines.length && !(at === lines.length - 1 && END_OF_INPUT.test(lines[at].text))) {
    const from = at;
    const header = takeNumbers(headerNumbers);
    const [height = 0, width = height] = header.filter((_, place) => place !== wordsAt);
    const first = hasWordsFirst ? lines.slice(at, (at += header[wordsAt ?? 0] ?? 0)) : [];
    const wrapsAbove = lines.at(at)?.text.length !== width && takeWrapLine();
    const rows = lines.slice(at, (at += height));
    const odd = rows.filter((row) => rowShape(row)?.width !== width).length;
    if (
      height === 0 ||
      first.some(numbersOn) ||
      rows.some(saysNoWrap) ||
      rows.length < height ||
      odd > Number(height > 2 && countsWords)
    )
      return [];
    const hasWrapLine = wrapsAbove || takeWrapLine();
    const isContest =
      countsCases && countsWords && headerNumbers === 2 && !hasWrapLine && !rows.every(isSpacedLowerCase);
    if (isContest || (countsWords && takeNumbers(1).length === 0)) return [];
    const wordsFrom = at;
    while (at < lines.length && !numbersOn(lines[at])) at++;
    const words = first.concat(lines.slice(wordsFrom, at));
    const isOneLine = headerNumbers === 3 && words.length === 1;
    if (wordsAt !== undefined && words.length !== header[wordsAt] && !isOneLine) return [];
    cases.push({ lines: lines.slice(from, at), rows, words, hasWrapLine });
  }
  return cases;
}

/** Unlike `WRAP`, `NO_WRAP` can't be a row or a word. */
function saysNoWrap({ text }: Line): boolean {
  return text === 'NO_WRAP';
}

/** Contest rows are packed capitals, and no single typo makes them both spaced and small. */
function isSpacedLowerCase({ text }: Line): boolean {
  return /^[a-z](?: [a-z])+$/.test(text);
}

/**
 * Whether the file is another judge's. A form that is one typo away from the contest's counts only if its letters
 * or its words break the contest's rules.
 */
export function isOtherJudgesForm(lines: readonly Line[]): boolean {
  const file = readCountedCases(lines);
  if (!file) return lines.slice(0, LINES_SEARCHED).some(saysNoWrap);
  const { form, cases } = file;
  const lostNumber =
    form.headerNumbers === 2
      ? !form.countsCases && numbersOn(lines[0])?.length === 2
      : form.countsCases && cases.length === 1;
  if (!form.countsWords || !lostNumber || cases[0].hasWrapLine) return true;
  return cases.slice(0, CASES_SEARCHED).some(({ rows, words }) => {
    if (rows.every(({ text }) => /[^A-Z]/.test(text))) return true;
    if (!rows.every(({ text }) => /^[A-Z]+$/.test(text) && text.length === rows[0].text.length)) return false;
    const grid = gridFromRows(rows.map(({ text }) => text));
    const typed = words.map(({ text }) => text);
    const missing = solve({ grid, words: typed, rules: CONTEST_RULES }, 1).flatMap(({ count }, at) =>
      count > 0 ? [] : [typed[at]],
    );
    if (cases.length === 1) return missing.length > 0;
    return solve({ grid, words: missing, rules: { directions: DIRECTION_SETS.all, wrap: false } }, 1).some(
      ({ count }) => count > 0,
    );
  });
}
