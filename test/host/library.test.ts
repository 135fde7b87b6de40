import assert from 'node:assert/strict';
import * as vscode from 'vscode';
import { moveFrom, placeIn } from '../../src/extension/panels/collection';
import { readText, writeWhole } from '../../src/extension/files/files';
import { BUILT_IN } from '../../src/extension/library/built-in';
import { copyInto } from '../../src/extension/library/copy-all';
import { MyPuzzles } from '../../src/extension/library/my-puzzles';

const { fs } = vscode.workspace;
const PUZZLE = '@title Pets\nCAT\nDOG\n@words\ncat\n';
const inWorkspace = (...path) =>
  vscode.Uri.joinPath(vscode.workspace.workspaceFolders[0].uri, 'library', ...path);

describe('the library', () => {
  const [first, second] = BUILT_IN.files;
  const onePuzzleEach = { askLatest: async () => 1, whyUnchecked: () => undefined };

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

  it('moves among the built-in puzzles even when no collection is given', async () => {
    const address = { uri: first, index: 0 };
    const after = async (move) => (await moveFrom(onePuzzleEach, undefined, address, move)).uri.path;
    assert.equal(placeIn(undefined, address, 1).label, 'Built in 1 of 24');
    assert.equal(await after('next'), second.path);
    assert.equal(await after('previous'), BUILT_IN.files.at(-1).path);
  });

  it('never moves at random to the current puzzle', async () => {
    const pair = { name: 'Pair', files: [first, second] };
    for (let count = 0; count < 20; count++)
      assert.equal((await moveFrom(onePuzzleEach, pair, { uri: first, index: 0 }, 'random')).uri, second);
  });

  it('keeps what two windows save under one title at once, and copies both to a folder', async () => {
    const windows = [0, 1].map(() => new MyPuzzles(inWorkspace('shared'), () => undefined));
    await Promise.all(windows.map((mine, number) => mine.add('Pets', `# ${number}\n${PUZZLE}`)));
    await fs.createDirectory(inWorkspace('copies'));
    await copyInto(inWorkspace('copies'), await windows[0].files());
    windows[0].dispose();

    const copies = await fs.readDirectory(inWorkspace('copies'));
    const texts = await Promise.all(copies.map(([name]) => readText(inWorkspace('copies', name))));
    assert.deepEqual(texts.sort(), [`# 0\n${PUZZLE}`, `# 1\n${PUZZLE}`]);
  });

  it('hears of a puzzle that another window saves', async () => {
    let resolve;
    const promise = new Promise((given) => (resolve = given));
    const mine = new MyPuzzles(inWorkspace('watched'), resolve);
    assert.deepEqual(await mine.files(), []);
    await writeWhole(inWorkspace('watched', 'other.wsp'), PUZZLE);
    assert.equal((await promise).path, inWorkspace('watched', 'other.wsp').path);
    mine.dispose();
  });
});
