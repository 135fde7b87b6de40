import assert from 'node:assert/strict';
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import * as vscode from 'vscode';
import {
  actionsOnLine,
  closeEditors,
  makeFile,
  replaceLine,
  run,
  showFile,
  until,
  whenProblemsAre,
  whenTextIs,
} from './support/editor';
import { ANSWERS, INPUT } from './support/small-contest';

const BROKEN = INPUT.replace('ABCE', 'ABC');

/** Writes a folder named `data`, and gives a function from a name in it to its address. */
function dataFolder(files) {
  const root = join(dirname(makeFile('problem.yaml', '').fsPath), 'data');
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(root, name)), { recursive: true });
    writeFileSync(join(root, name), text);
  }
  return (name = '') => vscode.Uri.file(join(root, name));
}

async function openAsInput(uri) {
  const { document } = await vscode.window.showTextDocument(uri, { preview: false });
  await until(vscode.workspace.onDidOpenTextDocument, () => document.languageId === 'wsp');
  return document;
}

async function withSetting(name, value, work) {
  const settings = vscode.workspace.getConfiguration('wsp');
  await settings.update(name, value, true);
  await work().finally(() => settings.update(name, undefined, true));
}

describe('a data folder', () => {
  before(() => showFile('running.wsp', ''));
  afterEach(closeEditors);

  it('gives its inputs the language, even broken and empty ones, and leaves other files alone', async () => {
    const others = { 'Makefile.in': 'all:\n\tcc -o a a.c\n', 'secret/sum.in': '2\n1 2\n3 4\n' };
    const at = dataFolder({ ...others, 'sample/1.in': INPUT, 'secret/2.in': BROKEN, 'secret/3.in': '' });
    const documents = await Promise.all(
      Object.keys(others).map((name) => vscode.workspace.openTextDocument(at(name))),
    );
    for (const name of ['secret/2.in', 'secret/3.in', 'sample/1.in']) await openAsInput(at(name));
    assert.ok(documents.every(({ languageId }) => languageId !== 'wsp'));
  });

  it('has its closed inputs checked, once only when they are opened, and again when they change', async () => {
    const at = dataFolder({ 'sample/1.in': INPUT, 'secret/2.in': BROKEN });
    await openAsInput(at('sample/1.in'));
    await whenProblemsAre(at('secret/2.in'), ['4 row-length']);
    const document = await openAsInput(at('secret/2.in'));
    await replaceLine(document, 3, 'ABCE');
    await whenProblemsAre(document.uri, []);
    await closeEditors();
    await whenProblemsAre(document.uri, ['4 row-length']);
  });

  it('warns of stale answers, and fixes them', async () => {
    const at = dataFolder({ '1.in': INPUT, '1.ans': ANSWERS.replaceAll('\n', '\r\n') });
    const input = await openAsInput(at('1.in'));
    await replaceLine(input, 7, 'BGD');
    await whenProblemsAre(at('1.ans'), ['3 stale-answer']);
    const [{ command }] = await actionsOnLine(await vscode.workspace.openTextDocument(at('1.ans')), 2);
    await run(command.command, ...command.arguments);
    assert.equal(readFileSync(at('1.ans').fsPath, 'utf8'), ANSWERS.replace('D 1 2 DBG', 'D 2 2 BGD'));
    await whenProblemsAre(at('1.ans'), []);
  });

  it('has its answers updated from the menu, except beside an input with errors', async () => {
    const at = dataFolder({ 'a/1.in': INPUT, 'b/2.in': BROKEN });
    await run('wsp.updateAnswers', at());
    assert.deepEqual(
      [readFileSync(at('a/1.ans').fsPath, 'utf8'), existsSync(at('b/2.ans').fsPath)],
      [ANSWERS, false],
    );
  });

  it('never has the answers of an .in file replaced by those of a .wsp file of the same name', async () => {
    const at = dataFolder({ '1.in': INPUT, '1.wsp': INPUT.replace('DBG', 'BGD') });
    await run('wsp.updateAnswers', at());
    assert.equal(readFileSync(at('1.ans').fsPath, 'utf8'), ANSWERS);
  });

  it('has an answer file updated on save, if asked', () =>
    withSetting('updateAnswersOnSave', true, async () => {
      const at = dataFolder({ '1.in': INPUT, '1.ans': ANSWERS });
      const { document: answers } = await vscode.window.showTextDocument(at('1.ans'), vscode.ViewColumn.Two);
      const input = await openAsInput(at('1.in'));
      await replaceLine(input, 7, 'BGD');
      await input.save();
      await whenTextIs(answers, /D 2 2 BGD/);
    }));

  it('gets a new test for an edge case that it misses', async () => {
    const at = dataFolder({ 'sample/1.in': INPUT });
    await run('wsp.coverage', at());
    const report = vscode.window.activeTextEditor.document;
    const lenses = await run('vscode.executeCodeLensProvider', report.uri);
    const { command } = lenses.find(({ command }) => command.title.endsWith('wrap-U'));
    await run(command.command, ...command.arguments);
    assert.deepEqual(readdirSync(at('secret').fsPath), ['wrap-U-1.ans', 'wrap-U-1.in']);
    await whenTextIs(report, /Covered:[^]*wrap-U/);
  });
});
