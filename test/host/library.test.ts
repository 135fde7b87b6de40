import assert from 'node:assert/strict';
import { readdirSync, symlinkSync } from 'node:fs';
import { dirname } from 'node:path';
import * as vscode from 'vscode';
import { readText, writeNewFile } from '../../src/extension/documents/disk';
import { VsCodeWorkspace } from '../../src/extension/documents/vscode-workspace';
import { BUILT_IN } from '../../src/extension/files/built-in-puzzles';
import { copyFile, copyInto } from '../../src/extension/library/commands';
import { MyPuzzles } from '../../src/extension/library/my-puzzles';
import { moveFrom, placeIn } from '../../src/extension/panels/collection';
import { closeEditors, makeFile, run, showFile } from './support/editor';

const { fs } = vscode.workspace;
const PUZZLE = '@title Pets\nCAT\nDOG\n@words\ncat\n';
const inWorkspace = (...path) =>
  vscode.Uri.joinPath(vscode.workspace.workspaceFolders[0].uri, 'library', ...path);

describe('the library', () => {
  const [first, second] = BUILT_IN.files;
  const onePuzzleEach = { get: () => ({ ask: { describeFile: async () => ({ puzzleCount: 1 }) } }) };
  let workspace;

  before(() => void (workspace = new VsCodeWorkspace()));
  after(() => workspace.dispose());

  it('opens a built-in puzzle, and refuses to overwrite it', async () => {
    const text = (await vscode.workspace.openTextDocument(first)).getText();
    assert.match(text, /@title At the Beach/);
    await assert.rejects(async () => fs.writeFile(first, new Uint8Array()));
    assert.equal(await readText(first), text);
  });

  it("puts no answers beside a built-in puzzle's words", async () => {
    const { lineCount } = await vscode.workspace.openTextDocument(first);
    const all = new vscode.Range(0, 0, lineCount, 0);
    assert.deepEqual(await vscode.commands.executeCommand('vscode.executeInlayHintProvider', first, all), []);
  });

  it('moves round the built-in puzzles', async () => {
    const address = { uri: first, index: 0 };
    const after = async (move) => (await moveFrom(onePuzzleEach, BUILT_IN, address, move)).uri.path;
    assert.equal(placeIn(BUILT_IN, address, 1).label, 'Built in 1 of 24');
    assert.equal(await after('next'), second.path);
    assert.equal(await after('previous'), BUILT_IN.files.at(-1).path);
  });

  it('never moves at random to the current puzzle', async () => {
    const pair = { name: 'Pair', files: [first, second] };
    for (let count = 0; count < 20; count++)
      assert.equal((await moveFrom(onePuzzleEach, pair, { uri: first, index: 0 }, 'random')).uri, second);
  });

  it('keeps what two windows save under one title at once, and copies both to a folder', async () => {
    const windows = [0, 1].map(
      () => new MyPuzzles(workspace, inWorkspace('shared'), undefined, () => undefined),
    );
    await Promise.all(windows.map((mine, number) => mine.add('Pets', `# ${number}\n${PUZZLE}`)));
    await fs.createDirectory(inWorkspace('copies'));
    await copyInto({}, inWorkspace('copies'), await windows[0].files());
    for (const mine of windows) mine.dispose();

    const copies = await fs.readDirectory(inWorkspace('copies'));
    const texts = await Promise.all(copies.map(([name]) => readText(inWorkspace('copies', name))));
    assert.deepEqual(texts.sort(), [`# 0\n${PUZZLE}`, `# 1\n${PUZZLE}`]);
  });

  it("saves to the folder of the test's profile, and never to the user's own", async () => {
    const folder = vscode.workspace.getConfiguration('wsp').get('myPuzzlesFolder');
    assert.equal(dirname(folder), dirname(vscode.workspace.workspaceFolders[0].uri.fsPath));
    await showFile('saved.wsp', PUZZLE);
    await run('wsp.saveToLibrary');
    assert.match(readdirSync(folder).join(), /^pets-\w+\.wsp$/);
    await closeEditors();
  });

  it('still lists the stored puzzles if it cannot move them', async () => {
    const stored = makeFile('stored.wsp', PUZZLE);
    const disk = { fromHome: () => `${stored.fsPath}/below-a-file` };
    const mine = new MyPuzzles(workspace, vscode.Uri.joinPath(stored, '..'), disk, () => undefined);
    assert.deepEqual((await mine.files()).map(String), [String(stored)]);
    mine.dispose();
  });

  it('moves on from the place of a file that has been deleted', async () => {
    const [a, b, c] = ['a.wsp', 'b.wsp', 'c.wsp'].map((name) => inWorkspace(name));
    const after = async (move) =>
      (await moveFrom(onePuzzleEach, { name: 'Left', files: [a, c] }, { uri: b, index: 0 }, move)).uri;
    assert.deepEqual([await after('previous'), await after('next')], [a, c]);
  });

  it('loses nothing when a file is copied over itself under another address', async () => {
    const uri = makeFile('kept.wsp', PUZZLE);
    const alias = vscode.Uri.joinPath(uri, '../alias');
    // A junction needs no special rights on Windows, and is an ordinary link elsewhere.
    symlinkSync(dirname(uri.fsPath), alias.fsPath, 'junction');
    await copyFile({}, uri, vscode.Uri.joinPath(alias, 'kept.wsp'));
    assert.equal(await readText(uri), PUZZLE);
    await assert.rejects(
      copyInto({}, vscode.Uri.joinPath(uri, '..'), [uri.with({ scheme: 'vscode-userdata' })]),
      /folder of My puzzles itself/,
    );
  });

  it('hears of a puzzle that another window saves', async () => {
    let resolve;
    const promise = new Promise((given) => (resolve = given));
    const mine = new MyPuzzles(workspace, inWorkspace('watched'), undefined, resolve);
    await fs.createDirectory(inWorkspace('watched'));
    assert.deepEqual(await mine.files(), []);
    await writeNewFile(inWorkspace('watched', 'other.wsp'), PUZZLE);
    assert.equal((await promise).path, inWorkspace('watched', 'other.wsp').path);
    mine.dispose();
  });
});
