import type { ParsedFile } from '../../format/parse';
import type { ParsedPuzzle } from '../../format/parsed';
import type { ProblemList } from '../../format/problems/problem-list';
import { lastIndexFrom } from '../../format/text/span';
import type { AnalysisOptions } from '../analysis';

/** What the checks of one file share. */
export interface CheckContext {
  readonly text: string;
  readonly file: ParsedFile;
  readonly options: AnalysisOptions;
  readonly problems: ProblemList;
}

export function indexOfPuzzle({ puzzles }: ParsedFile, puzzle: ParsedPuzzle): number {
  return lastIndexFrom(puzzles, puzzle.source.span.start, ({ source }) => source.span.start);
}
