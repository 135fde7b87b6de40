import type { Contest } from '../../core/contest';
import type { Puzzle } from '../../core/puzzle';
import type { Rules } from '../../core/rules';
import type { Directive } from '../directives';
import type { PuzzleSource, ReaderInput, ReaderOutput } from '../parsed';
import type { Edit } from '../text/edit';
import type { Line } from '../text/lines';
import type { LayoutName, ReportStyle } from './names';
import type { PuzzleToWrite } from './write-parts';

/** One way to write puzzles in a file. Code outside `layouts` reads these fields, and never compares names. */
export interface Layout {
  readonly name: LayoutName;
  /** For a list of layouts to choose from. */
  readonly description: string;
  readonly defaultRules: Rules;
  readonly report: ReportStyle;
  /** It is a judge's input: counts say where each part ends, words are bare capitals, and titles are not written. */
  readonly isJudgeInput: boolean;
  /** What stands between the rows, if they share a line. */
  readonly rowSeparator?: string;
  /** What stands between the words, if they share a line. */
  readonly wordSeparator?: string;
  /** The line that settles where the grid ends and the list starts. */
  readonly listMarker?: string;

  /** Asked only if no earlier layout in the registry has claimed the file. */
  readonly detect: (content: readonly Line[], directives: readonly Directive[]) => boolean;
  /** An estimate that reads no puzzle, so that too many are refused before they fill the memory. */
  readonly countPuzzles: (content: readonly Line[]) => number;
  readonly read: (input: ReaderInput) => ReaderOutput;
  readonly write: (puzzles: readonly PuzzleToWrite[]) => string;
  /** Why a puzzle can't be written in this layout, as the rest of a sentence that starts "Puzzle 2 ...". */
  readonly cannotHold?: (puzzle: Puzzle, contest?: Contest) => string | undefined;
  /** Puts words below a puzzle that has no list to continue. */
  readonly addWords: (text: string, source: PuzzleSource, words: readonly string[]) => Edit;
}
