import assert from 'node:assert/strict';
import * as vscode from 'vscode';
import { AnalysisStore } from '../../src/extension/documents/analysis-store';
import { EditHistory } from '../../src/extension/documents/edit-history';
import { PuzzleTracker } from '../../src/extension/panels/puzzle-tracker';
import { makeFile } from './support/editor';

const PUZZLE = 'CAT\nDOG\n@words\nCAT\n';

describe("a panel's puzzle", () => {
  const listeners = [];
  let history, store, panel, tracker, files;

  beforeEach(async () => {
    history = new EditHistory();
    store = new AnalysisStore(() => assert.fail('Texts this short need no worker.'));
    panel = vscode.window.createWebviewPanel('test', 'Test', vscode.ViewColumn.One);
    files = ['a.wsp', 'b.wsp'].map((name) => makeFile(name, PUZZLE));
    const address = { uri: files[0], index: 0 };
    tracker = new PuzzleTracker({ store, history }, address, (isCurrent) => tracker.followEdits(isCurrent));
    tracker.attachTo(panel);
    await tracker.show(address, { name: 'Pair', files });
  });

  afterEach(() => vscode.Disposable.from(panel, store, history, ...listeners.splice(0)).dispose());

  it('is followed, with its collection, when its file or its folder is renamed', async () => {
    const near = (path) => vscode.Uri.joinPath(files[0], '..', path);
    for (const [from, to] of [
      ['a.wsp', 'old/c.wsp'],
      ['old', 'new'],
    ]) {
      const edit = new vscode.WorkspaceEdit();
      edit.renameFile(near(from), near(to));
      const heard = new Promise((resolve) => listeners.push(vscode.workspace.onDidRenameFiles(resolve)));
      await Promise.all([heard, vscode.workspace.applyEdit(edit)]);
      await tracker.refresh();
    }
    assert.equal(tracker.address.uri.path, near('new/c.wsp').path);
    assert.equal(tracker.place.label, 'Pair 1 of 2');
  });

  it('is found by an anchor that is handed over with an outdated index', async () => {
    const { address, anchor } = tracker;
    await tracker.show({ uri: files[1], index: 0 }, undefined);
    const edit = new vscode.WorkspaceEdit();
    edit.insert(files[0], new vscode.Position(0, 0), `${PUZZLE}---\n`);
    await vscode.workspace.applyEdit(edit);
    await tracker.show(address, undefined, anchor);
    await (await vscode.workspace.openTextDocument(files[0])).save();
    assert.equal(tracker.address.index, 1);
  });

  it('makes no move that something else has overtaken', async () => {
    const overtaken = tracker.destinationOf('next');
    await tracker.refresh();
    assert.equal(await overtaken, undefined);
    assert.deepEqual(await tracker.destinationOf('next'), { uri: files[1], index: 0 });
  });

  it('has its analysis released when the last panel leaves it', async () => {
    const released = [];
    store.onDidRelease(({ path }) => released.push(path));
    const otherPanel = store.keep(files[1]);
    for (const uri of files.toReversed()) await tracker.show({ uri, index: 0 }, undefined);
    panel.dispose();
    otherPanel.dispose();
    assert.deepEqual(released, [files[0].path, files[0].path, files[1].path]);
  });
});
