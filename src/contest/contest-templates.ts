/** Writes `wsp.json` files: the ready-made ones of New Contest, and one that fits an input from another judge. */
import { DEFAULT_CONTEST, type Bounds } from '../core/contest';
import { nameDirections } from '../core/rules';
import { nameWrap } from '../format/directives';
import { solvedAmong, type Analysis } from '../language/analysis';

export interface ContestTemplate {
  readonly label: string;
  readonly detail: string;
  /** The keys of its `wsp.json`. */
  readonly rules: object;
  /** A first input, which is strictly valid under those rules. */
  readonly input: string;
}

/** Every key is spelt out, so that a setter sees what can be changed. */
const LOOPY = {
  puzzles: [1, 100],
  rows: [3, 12],
  columns: [3, 20],
  words: [1, 1000],
  wordLength: [3, 100],
  letters: 'upper',
  directions: 'straight',
  wrap: 'on',
  absentWords: false,
  severalPlacements: false,
  output: DEFAULT_CONTEST.output,
};

export const CONTEST_TEMPLATES: readonly ContestTemplate[] = [
  {
    label: 'Four directions, wrapping',
    detail: 'Loopy Word Search: words run along rows and columns, and go on across the edges.',
    rules: LOOPY,
    input: '1\n3 5\nOPXLO\nTACEW\nKBZRN\n3\nLOOP\nCAT\nOWN\n',
  },
  {
    label: 'Eight directions, no wrap',
    detail: 'As in a magazine: words may run diagonally, and stop at the edges.',
    rules: { ...LOOPY, wordLength: [3, 20], directions: 'all', wrap: 'off' },
    input: '1\n4 5\nSDRIB\nXUKZE\nQJNVE\nFISHW\n4\nFISH\nBIRD\nSUN\nBEE\n',
  },
  {
    label: 'Eight directions, wrapping',
    detail: 'Words may run diagonally, and go on across the edges and the corners.',
    rules: { ...LOOPY, directions: 'all' },
    input: '1\n4 5\nOPXLO\nKZJVS\nUQBFW\nGNHMY\n2\nLOOP\nSUN\n',
  },
];

/** Writes the JSON with each pair of bounds on one line, as a person would. */
export function writeRules(keys: object): string {
  return `${JSON.stringify(keys, undefined, 2).replace(/\[\n\s+(\d+),\n\s+(\d+)\n\s+\]/g, '[$1, $2]')}\n`;
}

/** Writes rules that fit a file with the problem `other-rules`: its directions and wrap, and any limit that it needs widened. */
export function rulesThatFit(analysis: Analysis): string | undefined {
  const { otherRules, text } = analysis;
  if (!otherRules) return undefined;
  const puzzles = solvedAmong(analysis);
  const widened = ({ min, max }: Bounds, values: readonly number[]): number[] | undefined => {
    const least = values.reduce((a, b) => Math.min(a, b), min);
    const most = values.reduce((a, b) => Math.max(a, b), max);
    return least < min || most > max ? [least, most] : undefined;
  };
  const parts = puzzles.flatMap(({ source }) => [...source.rows, ...source.words]);
  const has = (letters: RegExp): boolean =>
    parts.some(({ start, end }) => letters.test(text.slice(start, end)));
  const { directions = DEFAULT_CONTEST.directions, wrap = DEFAULT_CONTEST.wrap } = otherRules;
  return writeRules({
    directions: nameDirections(directions),
    wrap: nameWrap({ wrap }),
    rows: widened(
      DEFAULT_CONTEST.rows,
      puzzles.map(({ grid }) => grid.rows),
    ),
    columns: widened(
      DEFAULT_CONTEST.columns,
      puzzles.map(({ grid }) => grid.columns),
    ),
    wordLength: widened(
      DEFAULT_CONTEST.wordLength,
      puzzles.flatMap(({ words }) => words.map(({ length }) => length)),
    ),
    letters: has(/[a-z]/) ? (has(/[A-Z]/) ? 'any' : 'lower') : undefined,
  });
}
