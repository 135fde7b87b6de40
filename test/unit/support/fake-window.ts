import assert from 'node:assert/strict';
import { mock } from 'node:test';
import { FileModels } from '../../../src/extension/documents/file-models';
import { LiveView } from '../../../src/extension/documents/live-view';
import { HiddenAnswers } from '../../../src/extension/documents/puzzle-ref';
import { createReportFiles, reportAddress } from '../../../src/extension/files/report-files';
import * as heldAnalyses from '../../../src/worker/held-analyses';
import { FakeWorkspace, nextMessage, parseUri } from './fake-workspace';

/** In the suite that calls this, time passes only in `settle`. */
export function useFakeTime() {
  beforeEach(() => mock.timers.enable({ apis: ['setTimeout'] }));
  afterEach(() => mock.timers.reset());
}

/** Lets every pause run out, and every message that follows from it arrive. */
export async function settle() {
  for (let round = 0; round < 12; round++) {
    await nextMessage();
    mock.timers.tick(100);
  }
}

/** The models and the reports, wired as at activation, on a fake workspace. */
export class FakeWindow {
  readonly workspace = new FakeWorkspace();
  readonly panels = new Set();
  models: FileModels;
  hiddenAnswers: HiddenAnswers;
  private reports: ReturnType<typeof createReportFiles>;

  constructor(private readonly startThread = () => assert.fail('Texts this short need no worker.')) {
    this.activate();
  }

  /** The report tabs, as `[name, text, ...warnings]`, sorted. */
  get reportTabs() {
    return [...this.workspace.screen]
      .map(([uri, { text, notes }]) => [
        parseUri(uri).path.slice(1),
        text,
        ...notes.filter(({ isWarning }) => isWarning).map(({ message }) => message),
      ])
      .sort();
  }

  async showReport(reported) {
    await this.reports.show(reportAddress(reported));
    await settle();
  }

  /** Follows a puzzle as the preview and the game do. */
  async showPanel(puzzle) {
    const view = new LiveView({
      compute: ({ use, signal }) =>
        use(puzzle.file) &&
        puzzle.read(
          async (snapshot, index) => ({
            index,
            title: (await snapshot.ask.describePuzzle(index))?.title,
            answers: await snapshot.ask.answersOf(index),
            uri: snapshot.uri,
          }),
          signal,
        ),
      explain: (refusal) => ({ refusal, uri: puzzle.uri }),
      show: (content) => (panel.shown = content),
    });
    const panel = { shown: undefined, close: () => this.panels.delete(panel) && view.dispose() };
    this.panels.add(panel);
    await view.refresh();
    return panel;
  }

  /** Tabs and unsaved texts outlive a reload. Nothing in the extension does. */
  reload() {
    for (const panel of this.panels) panel.close();
    this.reports.dispose();
    this.models.dispose();
    this.activate();
  }

  private activate() {
    this.models = new FileModels(this.workspace, {
      loadInPlace: () => heldAnalyses,
      startThread: this.startThread,
    });
    this.hiddenAnswers = new HiddenAnswers();
    this.reports = createReportFiles(this.models, this.hiddenAnswers);
  }
}
