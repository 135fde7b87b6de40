/** Adds up weighted evidence, for the parts of the reader that have to guess. */

/** How much of each kind of evidence there is: yes or no, a count, or a share. */
export type EvidenceAmounts<Weights> = Partial<Record<keyof Weights, number | boolean>>;

export function weigh<Weights extends Record<keyof Weights, number>>(
  weights: Weights,
  evidence: EvidenceAmounts<Weights>,
): number {
  let score = 0;
  for (const name in evidence) if (evidence[name]) score += weights[name] * Number(evidence[name]);
  return score;
}

/** Whether more than half of the items pass the test. */
export function most<Item>(items: readonly Item[], has: (item: Item) => unknown): boolean {
  return items.filter(has).length * 2 > items.length;
}
