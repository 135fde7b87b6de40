import { rowTexts } from '../../../src/core/grid';
import { parse } from '../../../src/format/parse';

/** What a text says, whatever its form. */
export function meaningOf(text) {
  return parse(text).puzzles.map(({ title, grid, words, rules }) => ({
    title,
    rows: grid && rowTexts(grid),
    words,
    directions: rules.directions,
    wrap: rules.wrap,
  }));
}

export function problemCodes(text) {
  return parse(text).problems.map(({ code }) => code);
}
