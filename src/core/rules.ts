import { DEFAULT_CONTEST, type Contest } from './contest';
import { DIRECTIONS, type Direction } from './direction';

export interface Rules {
  /** Without repeats, in the order of `DIRECTIONS`. */
  readonly directions: readonly Direction[];
  /** Rows and columns each wrap on their own, so the grid is a torus. */
  readonly wrap: boolean;
  /** `@wrap once`: a word may cross the edges, but uses no cell twice. Left out, a word may lap its line. */
  readonly laps?: false;
  /** The contest whose limits hold. In one, letters match exactly, and a palindrome read both ways counts twice. */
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

/** The name of the set if it has one, else its codes: what `@directions` takes. */
export function nameDirections(directions: readonly Direction[]): string {
  const named = Object.entries(DIRECTION_SETS).find(([, set]) => sameDirections(set, directions));
  return named?.[0] ?? directions.join(' ');
}

/** For example `straight, wraps`. */
export function describeRules({ directions, wrap, laps }: Rules): string {
  const name = nameDirections(directions);
  return `${name === 'all' ? 'all directions' : name}${wrap ? ', wraps' : ''}${laps === false ? ' once' : ''}`;
}
