/** The read-only `.ans` tabs that show the answers to a file or a puzzle. Unit tests run this without VS Code. */
import type * as vscode from 'vscode';
import type { Snapshot } from '../documents/analyser';
import type { FileModel } from '../documents/file-model';
import { isClosedUntitled, type FileModels } from '../documents/file-models';
import { PuzzleRef, type HiddenAnswers } from '../documents/puzzle-ref';
import { fileNameOf, stemOf, type ComputedText } from '../documents/workspace';
import { ComputedFiles } from './computed-files';

export const REPORT_SCHEME = 'wsp-report';
/** A rename or Save As passes through states that are not worth showing, such as an emptied text. */
const DEBOUNCE_MS = 100;

/** What a report is about: a whole file, or one puzzle. */
export type Reported = FileModel | PuzzleRef;

/** The reports on screen. Each follows its file or puzzle, and its tab is renamed when that gets another name or number. */
export function createReportFiles(models: FileModels, hiddenAnswers: HiddenAnswers): ComputedFiles {
  async function reportOn(snapshot: Snapshot, puzzle?: PuzzleRef): Promise<ComputedText> {
    const index = await puzzle?.indexIn(snapshot);
    if (puzzle?.isRemoved) {
      const message = `This puzzle is no longer in ${fileNameOf(snapshot.uri)}`;
      return { text: '', notes: [{ message, isWarning: true }] };
    }
    // This report may be on screen beside a game, so it leaves out the puzzle that is being played. A saved or copied
    // one doesn't.
    const { text, notes } = await snapshot.ask.answersToShow(index, await hiddenAnswers.indexIn(snapshot));
    return {
      text,
      notes: notes.map(({ error, ...note }) => ({
        ...note,
        cause: error && { location: snapshot.locationOf(error.span), message: error.message },
      })),
    };
  }

  return new ComputedFiles(
    models.workspace,
    REPORT_SCHEME,
    ({ query }) => {
      const { uri, index } = JSON.parse(query) as { uri: string; index?: number };
      const file = models.get(models.workspace.parseUri(uri));
      const puzzle = index === undefined ? undefined : new PuzzleRef(file, { index });
      return {
        address: () => reportAddress(puzzle ?? file),
        compute: ({ use, signal }) => {
          use(hiddenAnswers);
          return use(file).read((snapshot) => reportOn(snapshot, puzzle), signal);
        },
      };
    },
    DEBOUNCE_MS,
  );
}

/** For example `sample.ans`, or `sample-2.ans` for its second puzzle. */
export function reportName(reported: Reported): string {
  const { uri } = reported;
  const puzzle =
    reported instanceof PuzzleRef ? `-${reported.isRemoved ? 'removed' : reported.index + 1}` : '';
  return `${stemOf(uri)}${puzzle}${isClosedUntitled(uri) ? ' (closed)' : ''}.ans`;
}

export function reportAddress(reported: Reported): vscode.Uri {
  const { uri } = reported;
  const query = JSON.stringify({
    uri: String(uri),
    index: reported instanceof PuzzleRef ? reported.index : undefined,
  });
  return uri.with({
    scheme: REPORT_SCHEME,
    authority: '',
    path: `/${reportName(reported)}`,
    query,
    fragment: '',
  });
}
