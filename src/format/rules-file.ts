/** Reads a `wsp.json` file into a `Contest`. Any mistake is an error that names its key: the defaults never stand in for it. */
import {
  BLANK_LINES,
  DEFAULT_CONTEST,
  LETTER_CASES,
  type Bounds,
  type Contest,
  type OutputWording,
} from '../core/contest';
import { DIRECTIONS, isDirection, STEPS, type Direction } from '../core/direction';
import { counted, formatNumber, listed, messageOf, shortened } from '../core/wording';
import { DIRECTIVES, readDirections } from './directives';
import { LIMITS } from './problems/limits';
import { nearest } from './text/look-alikes';
import type { Span } from './text/span';

export const RULES_FILE_NAME = 'wsp.json';

/** What each template may hold. */
const PLACEHOLDERS = {
  heading: ['puzzle'],
  found: ['word', 'row', 'column', 'endRow', 'endColumn', 'direction'],
  absent: ['word'],
} as const;

interface RulesMistake {
  /** Such as `rows` or `output.found`. It is empty for the file as a whole. */
  readonly key: string;
  readonly message: string;
}

class InvalidRules extends Error {
  constructor(
    readonly key: string,
    message: string,
  ) {
    super(message);
  }
}

/** Reads the value of one key, or throws `InvalidRules`. */
type Reader<T> = (value: unknown, key: string) => T;

export function readRules(text: string): Contest | RulesMistake {
  try {
    const { wrap, ...given } = readKeys(parseJson(text), '', CONTEST_KEYS);
    const contest = { ...DEFAULT_CONTEST, ...given, ...wrap };
    checkSatisfiable(contest);
    return contest;
  } catch (error) {
    if (error instanceof InvalidRules) return { key: error.key, message: error.message };
    throw error;
  }
}

/** Finds a key such as `output.found` in the text, to underline it. One that was left to its default gives the file's start. */
export function spanOfKey(text: string, key: string): Span {
  const parents: string[] = [];
  let path = '';
  for (const { 0: token, 1: quoted, 2: colon, index } of text.matchAll(/("(?:[^"\\]|\\.)*")(\s*:)?|[{}]/g)) {
    if (token === '{') parents.push(path && `${path}.`);
    else if (token === '}') parents.pop();
    else if (colon) {
      path = `${parents.at(-1) ?? ''}${quoted.slice(1, -1)}`;
      if (path === key) return { start: index, end: index + quoted.length };
    }
  }
  return { start: 0, end: 1 };
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text.replace(/^\ufeff/, ''));
  } catch (error) {
    throw new InvalidRules('', `Expected JSON. ${messageOf(error).replace(/\s+/g, ' ')}.`);
  }
}

function expected(key: string, what: string, value: unknown): InvalidRules {
  const subject = key === '' ? 'Expected' : `"${key}" takes`;
  return new InvalidRules(key, `${subject} ${what}; found ${shortened(JSON.stringify(value), 60)}.`);
}

function readKeys<T>(
  value: unknown,
  parent: string,
  readers: { [Key in keyof T]: Reader<T[Key]> },
): Partial<T> {
  if (typeof value !== 'object' || value === null || Array.isArray(value))
    throw expected(parent, 'an object in braces', value);
  const known = Object.keys(readers).filter((name) => name !== '$schema');
  const entries = Object.entries(value).map(([name, inner]) => {
    const key = parent === '' ? name : `${parent}.${name}`;
    if (Object.hasOwn(readers, name)) return [name, readers[name as keyof T](inner, key)];
    const suggestion = nearest(name, known);
    const advice = suggestion ? `Did you mean "${suggestion}"?` : `Expected ${listed(known, 'or')}.`;
    throw new InvalidRules(key, `"${shortened(key)}" is not a key. ${advice}`);
  });
  return Object.fromEntries(entries) as Partial<T>;
}

function oneOf<const T>(choices: readonly T[]): Reader<T> {
  return (value, key) => {
    if (choices.includes(value as T)) return value as T;
    throw expected(
      key,
      listed(
        choices.map((choice) => JSON.stringify(choice)),
        'or',
      ),
      value,
    );
  };
}

function boundsFrom(least: number): Reader<Bounds> {
  return (value, key) => {
    const [min, max] = Array.isArray(value) && value.length === 2 ? (value as number[]) : [];
    if (Number.isSafeInteger(min) && Number.isSafeInteger(max) && least <= min && min <= max)
      return { min, max };
    throw expected(
      key,
      `the least and then the most, as whole numbers from ${least}, such as [3, 12]`,
      value,
    );
  };
}

const readLine: Reader<string> = (value, key) => {
  if (typeof value === 'string' && value.trim() !== '' && !/[^\P{Cc}\t]|[\u2028\u2029\p{Cs}]/u.test(value))
    return value;
  throw expected(key, 'one line of text', value);
};

function template(name: keyof typeof PLACEHOLDERS): Reader<string> {
  return (value, key) => {
    const line = readLine(value, key);
    const allowed = PLACEHOLDERS[name].map((placeholder) => `{${placeholder}}`);
    const unknown = line.match(/\{\w*\}/g)?.find((placeholder) => !allowed.includes(placeholder));
    if (unknown === undefined) return line;
    throw new InvalidRules(
      key,
      `"${key}" has no placeholder ${shortened(unknown)}. It may use ${listed(allowed)}.`,
    );
  };
}

const DIRECTION_NAME_KEYS = Object.fromEntries(DIRECTIONS.map((code) => [code, readLine])) as Record<
  Direction,
  Reader<string>
>;

const OUTPUT_KEYS = {
  heading: (value: unknown, key: string) => (value === null ? null : template('heading')(value, key)),
  found: template('found'),
  absent: template('absent'),
  countFrom: oneOf([0, 1]),
  directionNames: (value: unknown, key: string) => readKeys(value, key, DIRECTION_NAME_KEYS),
  blankLine: oneOf(BLANK_LINES),
};

const CONTEST_KEYS = {
  $schema: readLine,
  name: readLine,
  puzzles: boundsFrom(1),
  rows: boundsFrom(1),
  columns: boundsFrom(1),
  words: boundsFrom(0),
  wordLength: boundsFrom(1),
  letters: oneOf(LETTER_CASES),
  directions: (value: unknown, key: string) => {
    const isList =
      Array.isArray(value) && value.every((code) => typeof code === 'string' && isDirection(code));
    const directions = (isList || typeof value === 'string') && readDirections(String(value));
    if (directions) return directions;
    throw expected(key, DIRECTIVES.directions.takes, value);
  },
  wrap: (value: unknown, key: string) => {
    const choice = oneOf(['on', 'off', 'once'])(value, key);
    return choice === 'once' ? ({ wrap: true, laps: false } as const) : { wrap: choice === 'on' };
  },
  absentWords: oneOf([true, false]),
  severalPlacements: oneOf([true, false]),
  output: (value: unknown, key: string): OutputWording => ({
    ...DEFAULT_CONTEST.output,
    ...readKeys(value, key, OUTPUT_KEYS),
  }),
};

function greatestCommonDivisor(a: number, b: number): number {
  return b === 0 ? a : greatestCommonDivisor(b, a % b);
}

/** The most letters that a word can have in a grid of this size. A wrapping diagonal of 4×6 comes back to its start after 12 cells. */
export function longestWordIn(
  { directions, wrap, laps }: Pick<Contest, 'directions' | 'wrap' | 'laps'>,
  rows: number,
  columns: number,
): number {
  if (wrap && laps !== false) return Infinity;
  const diagonal = wrap ? (rows * columns) / greatestCommonDivisor(rows, columns) : Math.min(rows, columns);
  const lengths = directions.map((direction) => {
    const { down, right } = STEPS[direction];
    return down === 0 ? columns : right === 0 ? rows : diagonal;
  });
  return Math.max(...lengths);
}

/** A wrapping diagonal is longest where the sides share no factor, and some such pair is near the largest size. */
const SIZES_TRIED = 8;

/** Refuses the rules that no input could meet. */
function checkSatisfiable(contest: Contest): void {
  const { puzzles, rows, columns, words, wordLength, absentWords, severalPlacements, directions } = contest;
  const refuse = (key: keyof Contest, reason: string): never => {
    throw new InvalidRules(key, `No input can meet "${key}": ${reason}.`);
  };
  const beyond = (key: keyof Contest, least: number, limit: number, what: string): void => {
    if (least > limit) refuse(key, `wsp reads at most ${formatNumber(limit)} ${what}`);
  };
  beyond('puzzles', puzzles.min, LIMITS.puzzles, 'puzzles in a file');
  beyond('rows', rows.min * columns.min, LIMITS.gridCells, 'cells in a grid');
  beyond('words', words.min, LIMITS.listWords, 'words in a list');
  beyond('wordLength', wordLength.min, LIMITS.wordLetters, 'letters in a word');
  if (words.min === 0) return;

  const largest = ({ min, max }: Bounds): number[] =>
    Array.from({ length: Math.min(SIZES_TRIED, max - min + 1) }, (_, less) => max - less);
  const longest = Math.max(
    ...largest(rows).flatMap((r) => largest(columns).map((c) => longestWordIn(contest, r, c))),
  );
  if (!absentWords && wordLength.min > longest)
    refuse('wordLength', `the largest grid has room for only ${counted(longest, 'letter')} in a word`);
  const shortest = Math.max(wordLength.min, severalPlacements ? 1 : 2);
  if (shortest > wordLength.max)
    refuse('wordLength', 'a word of one letter is a palindrome, which needs "severalPlacements"');
  const lengths = (absentWords ? wordLength.max : Math.min(wordLength.max, longest)) - shortest + 1;
  const spellings = lengths * 26 ** Math.min(wordLength.max, 10);
  const mostWords = absentWords
    ? spellings
    : Math.min(spellings, rows.max * columns.max * directions.length * lengths);
  if (words.min > mostWords)
    refuse('words', `there can't be more than ${counted(mostWords, 'different word')}`);
}
