import assert from 'node:assert/strict';
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import * as vscode from 'vscode';
import { VsCodeWorkspace } from '../../src/extension/documents/vscode-workspace';
import { fileNameOf, folderOf, MissingFile } from '../../src/extension/documents/workspace';
import { FakeWorkspace, parseUri } from '../unit/support/fake-workspace';
import { closeEditors, makeFile, rename, run, until, wholeOf } from './support/editor';

/** The fake's actions, done in VS Code. */
const REAL_USER = {
  open: (uri) => vscode.window.showTextDocument(uri, { preview: false }),
  async edit(uri, text) {
    const edit = new vscode.WorkspaceEdit();
    edit.replace(uri, wholeOf(await vscode.workspace.openTextDocument(uri)), text);
    await vscode.workspace.applyEdit(edit);
  },
  save: async (uri) => (await vscode.workspace.openTextDocument(uri)).save(),
  rename,
  async delete(uri) {
    const edit = new vscode.WorkspaceEdit();
    edit.deleteFile(uri);
    await vscode.workspace.applyEdit(edit);
  },
  close: () => run('workbench.action.revertAndCloseActiveEditor'),
  // An untitled file with a path goes through Save As without a dialog.
  async openUntitled(text, path) {
    const uri = path.with({ scheme: 'untitled' });
    await this.open(uri);
    await this.edit(uri, text);
    return uri;
  },
  saveAs: () => run('workbench.action.files.save'),
};

describe('the real workspace', () => {
  let real;

  beforeEach(() => void (real = new VsCodeWorkspace()));
  afterEach(async () => {
    real.dispose();
    await closeEditors();
  });

  /** Lists what a model would hear. A save is `changed` several times over, so those are left out. */
  async function storyIn(workspace, user, first) {
    const near = (name) => first.with({ path: `${folderOf(first).path}/${name}` });
    const nameOf = (uri) => (uri.scheme === 'untitled' ? 'untitled' : fileNameOf(uri));
    const tabs = () => [...workspace.textsInTabs()].map((tab) => nameOf(workspace.parseUri(tab))).join();
    const tabsAre = (names) => until(workspace.onDidChangeTabs, () => tabs() === names);
    const story = [];
    workspace.onDidChangeFile(({ kind, uri, to }) => {
      const line = `${kind} ${nameOf(uri)}${to ? ` to ${nameOf(to)}, with tabs ${tabs()}` : ''}`;
      if (kind !== 'changed' && line !== story.at(-1)) story.push(line);
    });
    await user.open(first);
    await user.edit(first, 'edited');
    await user.save(first);
    await user.rename(first, near('b.txt'));
    await tabsAre('b.txt');
    story.push(await workspace.readText(near('b.txt')));
    await user.delete(near('b.txt'));
    await tabsAre('');
    story.push(await workspace.readText(near('b.txt')).catch((error) => error instanceof MissingFile));
    const untitled = await user.openUntitled('new', near('c.txt'));
    story.push('edited untitled');
    await user.saveAs(untitled, near('c.txt'));
    await tabsAre('c.txt');
    story.push(workspace.documentAt(untitled), workspace.documentAt(near('c.txt')).getText());
    return story.filter((line, at) => line !== story[at - 1]);
  }

  it('tells of edits, a rename, a deletion and Save As as the fake does', async () => {
    const [fake, first] = [new FakeWorkspace(), parseUri('file:/outside/a.txt')];
    await fake.writeOnDisk(first, 'text');
    assert.deepEqual(
      await storyIn(real, REAL_USER, makeFile('a.txt', 'text')),
      await storyIn(fake, fake, first),
    );
  });

  it('does not take a file that is saved with the same text for Save As', async () => {
    const [shown, twin] = [makeFile('shown.txt', 'same'), makeFile('twin.txt', '')];
    const moves = [];
    real.onDidChangeFile((event) => event.kind === 'moved' && moves.push(event));
    await REAL_USER.open(shown);
    await REAL_USER.edit(twin, 'same');
    await REAL_USER.save(twin);
    await REAL_USER.open(twin);
    await closeEditors();
    assert.deepEqual(moves, []);
  });

  for (const [where, folder] of Object.entries({
    inside: () => vscode.Uri.joinPath(vscode.workspace.workspaceFolders[0].uri, 'watched'),
    outside: () => folderOf(makeFile('a.txt', '')),
  })) {
    it(`watches a folder ${where} the workspace, with or without its subfolders`, async () => {
      const root = folder();
      const paths = ['deep/low.txt', 'top.txt'].map((name) => vscode.Uri.joinPath(root, name).fsPath);
      mkdirSync(root.fsPath, { recursive: true });
      const [flat, deep] = [new Set(), new Set()];
      const watches = [flat, deep].map((heard) =>
        real.watch(root, heard === deep, ({ uri }) => heard.add(fileNameOf(uri))),
      );
      // VS Code does not say when a watcher has started, so the files are written until it is heard from.
      const writing = setInterval(() => {
        mkdirSync(dirname(paths[0]), { recursive: true });
        for (const path of paths) writeFileSync(path, String(Date.now()));
      }, 500);
      await until(
        real.onDidChangeFile,
        () => flat.has('top.txt') && deep.has('top.txt') && deep.has('low.txt'),
      );
      clearInterval(writing);
      vscode.Disposable.from(...watches).dispose();
      assert.ok(!flat.has('low.txt'));
    });
  }

  it("replaces a computed file's tabs, shown or hidden, and leaves the active editor alone", async () => {
    const files = real.provideFiles('computed', async (uri) => ({ text: String(uri) }));
    const from = vscode.Uri.from({ scheme: 'computed', path: '/a.ans', query: '{"uri":"file:///a"}' });
    const [to, copy] = [from.with({ path: '/b.ans' }), from.with({ path: '/b.ans', fragment: 'copy-2' })];
    const typed = makeFile('typed.txt', '');
    const { tabGroups } = vscode.window;
    const layout = () =>
      tabGroups.all.map(({ isActive, tabs, activeTab }) => ({
        isActive,
        shown: String(activeTab.input.uri),
        tabs: tabs.map(({ input }) => String(input.uri)).sort(),
      }));
    await files.open(to, vscode.ViewColumn.One);
    await files.open(from, vscode.ViewColumn.One);
    await files.open(from, vscode.ViewColumn.Two);
    await vscode.window.showTextDocument(typed, { viewColumn: vscode.ViewColumn.One });
    await files.rename(from, copy);
    assert.deepEqual(layout(), [
      { isActive: true, shown: String(typed), tabs: [to, copy, typed].map(String) },
      { isActive: false, shown: String(copy), tabs: [String(copy)] },
    ]);
    await closeEditors();
    files.dispose();
  });
});
