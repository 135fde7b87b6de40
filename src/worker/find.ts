import { findWords } from '../core/dictionary/find-words';
import type { Grid } from '../core/grid';
import { occurrences } from '../core/occurrences';
import type { Rules } from '../core/rules';
import { writeFindReport } from '../format/reports/find';
import type { WordLengths, FoundView, SearchOutcome } from '../protocol/preview';
import type { ReportProgress } from '../protocol/worker';
import { loadDictionary, type DictionarySource } from './dictionaries';

export interface FindRequest {
  readonly grid: Grid;
  readonly rules: Rules;
  readonly bounds: WordLengths;
  readonly source: DictionarySource;
}

/** A large grid holds tens of thousands of words, so each of them lists fewer placements. */
const PLACEMENTS_LISTED = { small: 50, large: 4 };
const SMALL_GRID = 10_000;

/** The words come as JSON, which the extension host can hand to the page without taking it apart. */
export function findForPage(
  { grid, rules, bounds, source }: FindRequest,
  progress: ReportProgress,
): SearchOutcome {
  const { dictionary, warning } = loadDictionary(source);
  const limit = PLACEMENTS_LISTED[grid.cells.length <= SMALL_GRID ? 'small' : 'large'];
  const found = findWords(grid, rules, dictionary, { ...bounds, limit }, progress).map(
    ({ word, score, count, placements }): FoundView => {
      const distinct = occurrences(grid, rules, placements);
      return {
        word,
        score,
        placements: distinct,
        count: count === placements.length ? distinct.length : count,
      };
    },
  );
  return {
    json: JSON.stringify(found),
    dictionary: 'name' in source ? source.name : 'the built-in English dictionary',
    warning,
  };
}

/** The report of `wsp find`, for some of the words and in their order. */
export function findForReport(
  request: FindRequest & { readonly words: readonly string[] },
  progress: ReportProgress,
): string {
  const { grid, rules, bounds, source, words } = request;
  const all = findWords(grid, rules, loadDictionary(source).dictionary, bounds, progress);
  const byWord = new Map(all.map((found) => [found.word, found]));
  return writeFindReport(
    grid,
    words.flatMap((word) => byWord.get(word) ?? []),
  );
}
