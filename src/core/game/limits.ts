/** The length of the dictionary words that count in a hunt. */
export const HUNT_LETTERS = { min: 4, max: 7 } as const;

/** A game is posted to its page whole, so it must stay small for any grid and list. */
export const MOST_WORDS = { goal: 1000, bonus: 10_000 } as const;
