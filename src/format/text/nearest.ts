/** Insertions, deletions and changes that turn one text into the other. */
function editDistance(from: string, to: string): number {
  let above = Array.from({ length: to.length + 1 }, (_, index) => index);
  for (let row = 0; row < from.length; row++) {
    const here = [row + 1];
    for (let column = 0; column < to.length; column++) {
      const change = above[column] + Number(from[row] !== to[column]);
      here.push(Math.min(change, above[column + 1] + 1, here[column] + 1));
    }
    above = here;
  }
  return above[to.length];
}

/** The candidate that `typed` is most likely a typo for, if any is close. */
export function nearest(typed: string, candidates: readonly string[]): string | undefined {
  if (typed === '' || typed.length > 30) return undefined;
  const distanceTo = (candidate: string): number =>
    typed.length > 2 && candidate.startsWith(typed) ? 1 : editDistance(typed, candidate);
  return candidates
    .filter((candidate) => distanceTo(candidate) <= Math.min(3, candidate.length / 2))
    .sort((a, b) => distanceTo(a) - distanceTo(b))
    .at(0);
}
