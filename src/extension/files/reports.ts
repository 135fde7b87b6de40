import * as vscode from 'vscode';
import type { PuzzleOrigin } from '../../protocol/navigation';
import { GO_TO_MISTAKE, placeProblem, problemIn } from '../commands/placed-problem';
import { reveal, stemOf } from '../documents/documents';
import type { FileModel } from '../documents/file-model';
import { PuzzleRef } from '../documents/puzzle-ref';
import type { Services } from '../services';
import { ComputedFiles } from './computed-files';
import { saveAs } from './dialogs';

export const REPORT_SCHEME = 'wsp-report';
const COUNTS_FROM_ZERO = { title: 'Rows and columns count from 0', command: '' };

/** A whole file, or one puzzle. */
export type Reported = FileModel | PuzzleRef;

/** The answers to a file's puzzles: on screen, where they follow the file, on the clipboard, or saved. */
export class Reports {
  private readonly files: ComputedFiles;
  private readonly lenses: vscode.Disposable;

  constructor(private readonly services: Services) {
    const { models, hiddenAnswers } = services;
    this.files = new ComputedFiles(REPORT_SCHEME, (address) => {
      const { uri, index, fingerprint } = reportedBy(address);
      const file = models.get(vscode.Uri.parse(uri));
      const puzzle = index === undefined ? undefined : models.puzzleFrom({ uri, index, fingerprint });
      return ({ use, signal }) => {
        // Unlike a report that is saved or copied, this one may be on screen beside a game.
        use(hiddenAnswers);
        return use(file).read(
          async (snapshot) =>
            snapshot.ask(
              'answersToShow',
              await puzzle?.indexIn(snapshot),
              await hiddenAnswers.indexIn(snapshot),
            ),
          signal,
        );
      };
    });
    // A lens, because the report's own text is compared byte for byte.
    this.lenses = vscode.languages.registerCodeLensProvider(
      { scheme: REPORT_SCHEME },
      {
        async provideCodeLenses({ uri }) {
          const file = models.get(vscode.Uri.parse(reportedBy(uri).uri));
          const countsFromZero = await file.ask('reportCountsFromZero').catch(() => false);
          return countsFromZero ? [new vscode.CodeLens(new vscode.Range(0, 0, 0, 0), COUNTS_FROM_ZERO)] : [];
        },
      },
    );
  }

  /** The address says what it is a report of, so that it outlives a reload. */
  open(reported: Reported, viewColumn = vscode.ViewColumn.Beside): Promise<void> {
    const query = JSON.stringify(
      reported instanceof PuzzleRef ? reported.origin : { uri: String(reported.uri) },
    );
    return this.files.show(vscode.Uri.from({ scheme: REPORT_SCHEME, path: `/${nameOf(reported)}`, query }), {
      viewColumn,
    });
  }

  async copy(reported: Reported): Promise<void> {
    if (!(await isWantedAnyway(reported, 'Copy Anyway'))) return;
    await vscode.env.clipboard.writeText(await answersOf(reported));
    vscode.window.setStatusBarMessage('Copied the report', 4000);
  }

  async save(reported: Reported): Promise<void> {
    if (!(await isWantedAnyway(reported, 'Save Anyway'))) return;
    await saveAs(this.services, reported.uri, nameOf(reported), await answersOf(reported));
  }

  dispose(): void {
    this.files.dispose();
    this.lenses.dispose();
  }
}

function reportedBy({ query }: vscode.Uri): Partial<PuzzleOrigin> & { uri: string } {
  return JSON.parse(query) as PuzzleOrigin;
}

/** Answers that leave the editor carry no sign that their input had errors, so the user is asked first. */
async function isWantedAnyway(reported: Reported, goOn: string): Promise<boolean> {
  const error = await (reported instanceof PuzzleRef
    ? reported.read(async (snapshot, index) =>
        placeProblem(snapshot, await snapshot.ask('firstError', index)),
      )
    : problemIn(reported, 'firstError'));
  if (!error) return true;
  const warning = 'The input has errors, so the answers may be incomplete.';
  const choice = await vscode.window.showWarningMessage(
    warning,
    { modal: true, detail: error.message },
    GO_TO_MISTAKE,
    goOn,
  );
  if (choice === GO_TO_MISTAKE) await reveal(error.location);
  return choice === goOn;
}

function answersOf(reported: { ask: (name: 'answersOf') => Promise<string> }): Promise<string> {
  return reported.ask('answersOf');
}

function nameOf(reported: Reported): string {
  return `${stemOf(reported.uri)}${reported instanceof PuzzleRef ? `-${reported.origin.index + 1}` : ''}.ans`;
}
