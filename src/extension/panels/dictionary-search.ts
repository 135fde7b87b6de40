import * as vscode from 'vscode';
import { UserError } from '../../core/user-error';
import type { SearchOutcome, WordLengths } from '../../protocol/preview';
import { Cancelled } from '../../worker/client';
import type { FindRequest } from '../../worker/dictionary-jobs';
import type { PuzzleRef } from '../documents/puzzle-ref';
import { stemOf } from '../documents/workspace';
import { explainFailure } from '../failures';
import { saveAs } from '../files/dialogs';
import { dictionaryFile, dictionarySource } from '../files/dictionary';
import { runLongJob } from '../long-job';
import type { Services } from '../services';
import { onDidChangeSetting } from '../settings';

const TITLE = 'Finding words';
const DEBOUNCE_MS = 300;

/** The preview's dictionary searches. A new one cancels the one before. */
export class DictionarySearch {
  private running?: AbortController;
  private watching?: vscode.Disposable;
  private timer?: ReturnType<typeof setTimeout>;

  /** `onOutdated` is called when the dictionary of the last search is edited, or another is chosen. */
  constructor(
    private readonly services: Services,
    private readonly onOutdated: () => void,
  ) {}

  async find(puzzle: PuzzleRef, bounds: WordLengths): Promise<SearchOutcome> {
    this.dispose();
    const cancellation = (this.running = new AbortController());
    this.watch(puzzle.uri);
    try {
      const request = await this.requestFor(puzzle, bounds);
      return await runLongJob(this.services.worker, TITLE, 'findForPage', request, cancellation);
    } catch (error) {
      return { warning: error instanceof Cancelled ? 'The search was cancelled.' : explainFailure(error) };
    }
  }

  async save(puzzle: PuzzleRef, bounds: WordLengths, words: readonly string[]): Promise<void> {
    const request = { ...(await this.requestFor(puzzle, bounds)), words };
    const report = await runLongJob(this.services.worker, TITLE, 'findForReport', request);
    await saveAs(this.services, puzzle.uri, `${stemOf(puzzle.uri)}-words.txt`, report);
  }

  dispose(): void {
    clearTimeout(this.timer);
    this.running?.abort();
    this.watching?.dispose();
  }

  private watch(puzzle: vscode.Uri): void {
    const outdate = (): void => {
      clearTimeout(this.timer);
      this.timer = setTimeout(this.onOutdated, DEBOUNCE_MS);
    };
    const file = dictionaryFile(this.services, puzzle);
    this.watching = vscode.Disposable.from(
      onDidChangeSetting('dictionary', outdate),
      ...(file ? [file.onDidChange(outdate)] : []),
    );
  }

  private async requestFor(puzzle: PuzzleRef, bounds: WordLengths): Promise<FindRequest> {
    const { grid, rules } = (await puzzle.ask.describePuzzle()) ?? {};
    if (!grid || !rules) throw new UserError('Fix the grid first.');
    return { grid, rules, bounds, source: await dictionarySource(this.services, puzzle.uri) };
  }
}
