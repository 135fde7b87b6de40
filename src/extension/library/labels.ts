/** What the tree and the search say about a file or a puzzle. */
import { counted, formatNumber } from '../../core/wording';
import type { Catalogue, CatalogueEntry } from '../../language/views/catalogue';

export function puzzleLabel({ title }: CatalogueEntry, index: number): string {
  return title ?? `Puzzle ${formatNumber(index + 1)}`;
}

/** For example `6×12 · 5 words · 1 problem`. */
export function describePuzzle({ size, wordCount, problems }: CatalogueEntry): string {
  if (!size) return withProblems('broken grid', problems);
  return withProblems(`${size} · ${wordCount === 0 ? 'no words' : counted(wordCount, 'word')}`, problems);
}

export function describeFile({ puzzles, total, problems, gridError }: Catalogue): string {
  // A row has room for what was found, and its tooltip for what was expected too.
  if (total === 0) return gridError?.replace(/^Expected .*?; found /, '') ?? 'no puzzle yet';
  return total === 1
    ? describePuzzle({ ...puzzles[0], problems })
    : withProblems(counted(total, 'puzzle'), problems);
}

function withProblems(description: string, problems: number): string {
  return problems === 0 ? description : `${description} · ${counted(problems, 'problem')}`;
}
