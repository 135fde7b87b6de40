/** The jobs that search a grid with a dictionary: Find Words, and the word hunt. */
import type { Dictionary } from '../core/dictionary/dictionary';
import { findWords } from '../core/dictionary/find-words';
import type { GameModes } from '../core/game/game';
import { makeGames, type PuzzleToPlay } from '../core/game/make-games';
import type { Grid } from '../core/grid';
import { occurrences } from '../core/puzzle';
import type { Rules } from '../core/rules';
import { UserError } from '../core/user-error';
import { counted } from '../core/wording';
import { readDictionary, unpackDictionary } from '../format/dictionary';
import { writeFindReport } from '../format/reports/find';
import { positionFinder } from '../format/text/span';
import type { FoundView, SearchOutcome, WordLengths } from '../protocol/preview';
import type { ReportProgress } from '../protocol/worker';

/** The built-in dictionary, or a file's text with its name for messages. */
export type DictionarySource =
  { readonly packed: Uint8Array } | { readonly name: string; readonly text: string };

interface LoadedDictionary {
  readonly dictionary: Dictionary;
  /** Names the first bad line, and says how many more there are. */
  readonly warning?: string;
}

export interface FindRequest {
  readonly grid: Grid;
  readonly rules: Rules;
  readonly bounds: WordLengths;
  readonly source: DictionarySource;
}

/** A large grid holds tens of thousands of words, so each of them lists fewer placements. */
const PLACEMENTS_LISTED = { small: 50, large: 4 };
const SMALL_GRID = 10_000;

let cached: (LoadedDictionary & { readonly id: string }) | undefined;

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

export function prepareGame(input: { puzzle: PuzzleToPlay; source: DictionarySource }): GameModes {
  return makeGames(input.puzzle, loadDictionary(input.source).dictionary);
}

/** Caches the last dictionary that was read. Throws if the file holds no word at all. */
function loadDictionary(source: DictionarySource): LoadedDictionary {
  const id = 'packed' in source ? '' : `${source.name}\n${source.text}`;
  if (cached?.id !== id) cached = { id, ...parseDictionary(source) };
  return cached;
}

function parseDictionary(source: DictionarySource): LoadedDictionary {
  if ('packed' in source) return { dictionary: unpackDictionary(source.packed) };
  const { name, text } = source;
  const { dictionary, problems, moreProblems } = readDictionary(text);
  const first = problems.at(0);
  if (!first) return { dictionary };
  const others = problems.length - 1 + moreProblems;
  const line = positionFinder(text)(first.span.start).line + 1;
  const warning = `${name}, line ${line}: ${first.message}${others > 0 ? ` (${counted(others, 'more bad line')})` : ''}`;
  if (dictionary.text === '') throw new UserError(warning);
  return { dictionary, warning };
}
