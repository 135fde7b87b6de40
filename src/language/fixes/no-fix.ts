import { wordLength } from '../../core/letters';
import { counted } from '../../core/wording';
import type { Problem } from '../../format/problems/problem';
import { hasRoom } from '../checks/not-found/place';
import type { Attempt } from './attempts';
import type { Evidence } from './typos/proposal';

/** The problem, with the reason in its message if it has no fix. `refused` left more problems than it found. */
export function sayingWhyNoFix(evidence: Evidence, problem: Problem, refused?: Attempt): Problem {
  const reason = reasonFor(evidence, problem, refused);
  if (!reason || problem.fixes?.().length) return problem;
  return { ...problem, message: `${problem.message} There is no fix: ${reason}.` };
}

function reasonFor(evidence: Evidence, { code, span }: Problem, refused?: Attempt): string | undefined {
  const { text, puzzle } = evidence;
  if (refused) return `"${refused.fix.title}" would leave ${counted(refused.caused.length, 'problem')}`;
  if (code === 'row-length' || code === 'not-a-letter') return 'no one small edit is enough';
  if (code === 'word-ambiguous') return 'no one cell that the other words can spare breaks the extra copies';
  const word = text.slice(span.start, span.end);
  if (code !== 'word-not-found' || !puzzle.grid || hasRoom(evidence, puzzle, word)) return undefined;
  return !puzzle.rules.wrap && wordLength(word) > Math.max(puzzle.grid.rows, puzzle.grid.columns)
    ? 'it is longer than any line of the grid'
    : 'no small edit finds it, and the other words leave no room for it';
}
