import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import * as vscode from 'vscode';
import { closeEditors, makeFile, replaceLine, run, showFile, whenProblemsAre } from './support/editor';

const SAMPLE = readFileSync(join(__dirname, '../fixtures/contest/sample.wsp'), 'utf8');
const ANSWER = readFileSync(join(__dirname, '../fixtures/contest/sample.ans'), 'utf8');
const BODY = SAMPLE.slice('2\n'.length);

async function lensesOf({ uri }) {
  return (await run('vscode.executeCodeLensProvider', uri)).map(({ range, command }) => ({
    line: range.start.line,
    ...command,
  }));
}

function whenChanged(document) {
  return new Promise((resolve) => {
    const listener = vscode.workspace.onDidChangeTextDocument((event) => {
      if (event.document !== document) return;
      listener.dispose();
      resolve(undefined);
    });
  });
}

describe('solving', () => {
  afterEach(closeEditors);

  it('puts Solve all above the file, and the actions and a summary above each puzzle', async () => {
    const lenses = await lensesOf(await showFile('sample.wsp', SAMPLE));
    const titlesOn = (wanted) => lenses.filter(({ line }) => line === wanted).map(({ title }) => title);
    assert.deepEqual(titlesOn(0), ['Solve all']);
    assert.deepEqual(titlesOn(1), ['Solve', 'Run', '6×12 · straight, wraps · 5 of 5 found']);
    assert.equal(titlesOn(14).at(-1), '3×7 · straight, wraps · 2 of 2 found');
  });

  it('offers Play and Find words above a puzzle that is not contest input', async () => {
    const lenses = await lensesOf(await showFile('pets.wsp', 'C A T\nD O G\n\ncat\n'));
    assert.deepEqual(lenses.map(({ title }) => title).slice(0, 3), ['Solve', 'Play', 'Find words']);
  });

  it('checks a .in file once its language is set, on the exact character, and stops when it is unset', async () => {
    const { uri } = await vscode.languages.setTextDocumentLanguage(
      await showFile('a.in', SAMPLE.replace('LTOS', 'LT0S')),
      'wsp',
    );
    const [{ range }] = await whenProblemsAre(uri, ['8 not-a-letter']);
    assert.deepEqual([range.start.character, range.end.character], [10, 11]);
    await vscode.languages.setTextDocumentLanguage(await vscode.workspace.openTextDocument(uri), 'plaintext');
    await whenProblemsAre(uri, []);
  });

  it("opens an untitled file's report byte for byte, and keeps it current", async () => {
    const document = await vscode.workspace.openTextDocument({ language: 'wsp', content: SAMPLE });
    await vscode.window.showTextDocument(document);
    await run('wsp.solveAll');
    const report = vscode.workspace.textDocuments.findLast(({ uri }) => uri.scheme === 'wsp-report');
    assert.equal(report.getText(), ANSWER);
    await Promise.all([whenChanged(report), replaceLine(document, 19, 'EGA')]);
    assert.equal(report.getText(), ANSWER.replace('D 1 4 AGE', 'U 3 4 EGA'));
  });

  it('lists no problems for the old side of a diff', async () => {
    const broken = SAMPLE.replace('AGE', 'APE');
    await showFile('running.wsp', '');
    const [before, now] = ['before.wsp', 'now.wsp'].map((name) => makeFile(name, broken));
    await run('vscode.diff', before, now);
    await whenProblemsAre(now, ['20 word-not-found']);
    assert.deepEqual(vscode.languages.getDiagnostics(before), []);
  });

  it('leaves a puzzle out of the open report for as long as it is played', async () => {
    const { uri } = await showFile('spoiler.wsp', SAMPLE);
    await run('wsp.solveAll');
    const report = vscode.workspace.textDocuments.find((open) => open.uri.path === '/spoiler.ans');
    await Promise.all([whenChanged(report), run('wsp.play', { uri, index: 0 })]);
    assert.match(report.getText(), /^Word search puzzle #2:/);
    assert.match((await lensesOf(report))[0].title, /Puzzle 1 is left out/);
    const { tabGroups } = vscode.window;
    const game = tabGroups.all
      .flatMap(({ tabs }) => tabs)
      .find(({ input }) => input instanceof vscode.TabInputWebview);
    await Promise.all([whenChanged(report), tabGroups.close(game)]);
    assert.equal(report.getText(), ANSWER);
  });

  it('lists the problems of a file only while it has a tab, be it a diff', async () => {
    const broken = SAMPLE.replace('AGE', 'APE');
    const uri = makeFile('tabless.wsp', broken);
    await run('wsp.play', { uri, index: 0 });
    const shown = await showFile('shown.wsp', broken);
    await whenProblemsAre(shown.uri, ['20 word-not-found']);
    assert.deepEqual(vscode.languages.getDiagnostics(uri), []);
    await run('vscode.diff', shown.uri, uri);
    await whenProblemsAre(uri, ['20 word-not-found']);
    await run('workbench.action.closeActiveEditor');
    await whenProblemsAre(uri, []);
  });

  it('acts on the right puzzle when a lens is clicked after an edit', async () => {
    const document = await showFile('moved.wsp', SAMPLE.replace('KNIGHTS', 'KNIGHT5'));
    const lens = (await lensesOf(document)).findLast(({ title }) => title === 'Solve');
    await replaceLine(document, 0, `4\n${BODY.trimEnd()}`);
    await run(lens.command, ...lens.arguments);
    assert.equal(document.getText(vscode.window.activeTextEditor.selection), '5');
    assert.equal(vscode.window.activeTextEditor.selection.active.line, 36);
  });

  it('checks a long file in the worker, ends on the last edit, and forgets it when it is closed', async () => {
    const document = await showFile('long.wsp', `2000\n${BODY.repeat(1000)}`);
    for (const row of ['JARWORDEPID', 'JARWORDEPIDG', 'JARWORDEPID?']) await replaceLine(document, 2, row);
    await whenProblemsAre(document.uri, ['3 not-a-letter']);
    await closeEditors();
    await whenProblemsAre(document.uri, []);
  });

  it('caps the problems, with a note of how many more there are', async () => {
    const { uri } = await showFile('broken.wsp', `1\n600 3\n${'A?C\n'.repeat(600)}1\nABC\n`);
    const shown = Array.from({ length: 500 }, (_, row) => `${row + 3} not-a-letter`);
    const diagnostics = await whenProblemsAre(uri, [...shown, '502 undefined']);
    assert.match(diagnostics.at(-1).message, /^100 more problems/);
  });

  it('works on a virtual file system', async () => {
    const bytes = new TextEncoder().encode(SAMPLE.replace('AGE', 'APE'));
    const provider = {
      onDidChangeFile: new vscode.EventEmitter().event,
      watch: () => new vscode.Disposable(() => undefined),
      stat(uri) {
        if (uri.path !== '/a.wsp') throw vscode.FileSystemError.FileNotFound(uri);
        return { type: vscode.FileType.File, ctime: 0, mtime: 0, size: bytes.length };
      },
      readFile: () => bytes,
    };
    const writing = Object.fromEntries(
      ['readDirectory', 'createDirectory', 'writeFile', 'delete', 'rename'].map((name) => [
        name,
        () => assert.fail(name),
      ]),
    );
    const registration = vscode.workspace.registerFileSystemProvider(
      'virtual',
      { ...provider, ...writing },
      { isReadonly: true },
    );
    const { document } = await vscode.window.showTextDocument(vscode.Uri.parse('virtual:/a.wsp'));
    await whenProblemsAre(document.uri, ['20 word-not-found']);
    assert.match((await lensesOf(document)).at(-1).title, /1 of 2 found/);
    await closeEditors();
    registration.dispose();
  });
});
