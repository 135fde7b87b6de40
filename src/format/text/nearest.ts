import { distance } from 'fastest-levenshtein';

/** The candidate that `typed` is most likely a typo for, if any is close. */
export function nearest(typed: string, candidates: readonly string[]): string | undefined {
  if (typed === '' || typed.length > 30) return undefined;
  const distanceTo = (candidate: string): number =>
    typed.length > 2 && candidate.startsWith(typed) ? 1 : distance(typed, candidate);
  return candidates
    .filter((candidate) => distanceTo(candidate) <= Math.min(3, candidate.length / 2))
    .sort((a, b) => distanceTo(a) - distanceTo(b))
    .at(0);
}
