/** A puzzle's rules: the directions in which words may run, and whether they may wrap round the edges. */
import { DEFAULT_CONTEST, type Contest } from './contest';
import { DIRECTIONS, type Direction } from './direction';

export interface Rules {
  /** The allowed directions, without repeats, in the order of `DIRECTIONS`. */
  readonly directions: readonly Direction[];
  /** Rows and columns each wrap on their own, so the grid is a torus. */
  readonly wrap: boolean;
  /**
   * `false` for `@wrap once`, where a word may cross the edges but use no cell twice. By default it may reuse
   * cells.
   */
  readonly laps?: false;
  /**
   * The contest that the puzzle belongs to. In a contest, accents must match, and a palindrome counts once each
   * way.
   */
  readonly contest?: Contest;
}

export const DIRECTION_SETS = {
  straight: ['R', 'D', 'L', 'U'],
  all: DIRECTIONS,
  forward: ['R', 'D', 'DR', 'UR'],
} as const satisfies Record<string, readonly Direction[]>;

/** The rules of a contest's puzzle that has no directive. */
export function rulesOfContest(contest: Contest): Rules {
  const { directions, wrap, laps } = contest;
  return { directions, wrap, ...(laps === false && { laps }), contest };
}

export const CONTEST_RULES = rulesOfContest(DEFAULT_CONTEST);

export function inStandardOrder(directions: readonly Direction[]): Direction[] {
  return DIRECTIONS.filter((direction) => directions.includes(direction));
}

export function sameDirections(a: readonly Direction[], b: readonly Direction[]): boolean {
  return a.length === b.length && a.every((direction, index) => direction === b[index]);
}

/** The directions as `@directions` takes them: the set's name if it has one, such as `straight`, or else its codes. */
export function nameDirections(directions: readonly Direction[]): string {
  const named = Object.entries(DIRECTION_SETS).find(([, set]) => sameDirections(set, directions));
  return named?.[0] ?? directions.join(' ');
}

/** For example `straight, wraps`. */
export function describeRules({ directions, wrap, laps }: Rules): string {
  const name = nameDirections(directions);
  return `${name === 'all' ? 'all directions' : name}${wrap ? ', wraps' : ''}${laps === false ? ' once' : ''}`;
}
