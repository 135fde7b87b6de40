/** The text and JSON reports of `wsp find`. */
import type { FoundWord } from '../../core/dictionary/find-words';
import type { GridSize } from '../../core/grid';
import { lastCell } from '../../core/placement';
import { counted } from '../../core/wording';
import type { Layout } from '../layouts/layout';
import { puzzleJson, type PuzzleJson, type WordJson } from './json';
import { formatCell, wrappingNote, type Solution } from './report';

export interface FindJson extends PuzzleJson {
  readonly words: readonly (WordJson & Pick<FoundWord, 'score' | 'common'>)[];
}

/** One line a placement, counted from 0: `bone from (2,0) to (2,3)`. */
export function writeFindReport(
  grid: GridSize,
  found: readonly FoundWord[],
  { scores = false } = {},
): string {
  return found
    .map(({ word, score, placements }) => {
      const points = scores ? `: ${counted(score, 'point')}` : '';
      const name = word.toLowerCase();
      return placements
        .map(
          (at) =>
            `${name} from ${formatCell(at)} to ${formatCell(lastCell(grid, at))}${wrappingNote(grid, at)}${points}\n`,
        )
        .join('');
    })
    .join('');
}

/** The puzzle as `solve` gives it, with the words found in place of those listed. */
export function findJson(puzzle: Solution, layout: Layout, found: readonly FoundWord[]): FindJson {
  const json = puzzleJson({ ...puzzle, words: found.map(({ word }) => word), matches: found }, layout);
  const words = json.words.map(({ word, ...matches }, index) => {
    const { score, common } = found[index];
    return { word, score, common, ...matches };
  });
  return { ...json, words };
}
