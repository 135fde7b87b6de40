/** The problem of a puzzle count or a word count that is wrong. */
import { counted, shortened } from '../../core/wording';
import { replace } from '../text/edit';
import type { Line } from '../text/lines';
import { error, type Problem, type ProblemCode } from './problem';

export interface Counted {
  readonly code: ProblemCode;
  readonly noun: string;
  readonly actual: number;
  /** A line may have been given the wrong role, so fixing the count could hide the real mistake. */
  readonly isUncertain?: boolean;
}

/**
 * Whether the digits of a count or a size, readable or not, make a number above `actual`. That number may be
 * the only sign that something was lost, so no safe fix lowers it.
 */
export function claimsMore(typed: string, actual: number): boolean {
  return Number(typed.replace(/\D/g, '')) > actual;
}

export function wrongCount({ code, noun, actual, isUncertain }: Counted, line: Line): Problem {
  const typed = shortened(line.text);
  const message = !/^\+?\d+$/.test(line.text)
    ? `Expected the number of ${noun}s, which is ${actual}; found "${typed}".`
    : `The ${noun} count says ${typed}, but ${counted(actual, noun)} ${actual === 1 ? 'follows' : 'follow'}.`;
  return error(code, line, message, () => [
    {
      title: `Set the ${noun} count to ${actual}`,
      edits: [replace(line, String(actual))],
      safe: !isUncertain && !/\p{L}/u.test(line.text) && !claimsMore(line.text, actual),
    },
  ]);
}
