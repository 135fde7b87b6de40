/**
 * What the automaton would cost, in the letter comparisons that take as long. The other searches are usually
 * far quicker, but can be quadratic, so they may spend this much before they give up.
 */
export function automatonCost(patternLetters: number, cells: number, directions: number): number {
  return 5000 + 12 * patternLetters + cells * directions;
}
