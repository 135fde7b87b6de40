import { listedUpTo, shortened } from '../../core/wording';
import type { Problem } from '../../format/problems/problem';
import { lineAround } from '../../format/text/edit';
import type { Span } from '../../format/text/span';
import { compareAttempts, type Attempt } from './attempts';
import { isOfShape } from './typos/proposal';

/** One problem for all that an attempt cures, at its edit. `rivals` are all that cure any of it. */
export function restate(
  text: string,
  group: readonly Problem[],
  best: Attempt,
  rivals: readonly Attempt[],
): Problem {
  const { cause, span, edits } = best.fix;
  const line = lineAround(text, (span ?? edits[0]).start);
  const isOnLine = ({ start }: Span): boolean => line.start <= start && start <= line.end;
  const ofShape = group.filter(isOfShape);
  const lead = ofShape.find((problem) => isOnLine(problem.span)) ?? ofShape.at(0) ?? group[0];
  const others = group.filter((problem) => problem !== lead);
  if (others.length === 0) {
    const isCertain = !rivals.some((rival) => rival !== best && compareAttempts(rival, best) <= 0);
    // One lost word can't tell a typo in the grid from one of its own, and its message has said what is known.
    if (!cause || !isCertain || (!isOfShape(lead) && best.fix.grid)) return lead;
  }

  const lost = group.filter(({ code }) => code === 'word-not-found');
  const wordAt = ({ span }: Problem): string => shortened(text.slice(span.start, span.end));
  const isAboutLost = ofShape.length === 0 && lost.length > 0;
  const finding = isAboutLost
    ? `${listedUpTo(3, lost, wordAt)} ${lost.length === 1 ? 'is' : 'are'} not in the grid.`
    : lead.message;
  const moves = span !== undefined && (!isOnLine(lead.span) || (others.length > 0 && ofShape.length === 0));
  const { code, severity } = isAboutLost ? lost[0] : lead;
  return {
    code,
    severity,
    span: moves ? span : lead.span,
    message: cause ? `${finding} ${cause}` : finding,
    related: (moves ? group : others).map((problem) => ({ span: problem.span, message: problem.message })),
  };
}
