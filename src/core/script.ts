/** Unicode keeps the right-to-left scripts together: Hebrew to Arabic, their presentation forms, and two later ranges. */
const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;

export function hasRightToLeft(text: string): boolean {
  return RIGHT_TO_LEFT.test(text);
}

export function isAllRightToLeft(text: string): boolean {
  return hasRightToLeft(text) && !/\p{L}/u.test(text.split(RIGHT_TO_LEFT).join(''));
}

/** The first letter decides, as it does for `dir="auto"` in HTML. */
export function startsRightToLeft(text: string): boolean {
  return hasRightToLeft(/\p{L}/u.exec(text)?.[0] ?? '');
}

export function areMostRightToLeft(texts: readonly string[]): boolean {
  return texts.filter(startsRightToLeft).length * 2 > texts.length;
}
