import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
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

/** Runs a command, and gives the messages that it shows. `answer` picks one of a message's buttons. */
async function messagesOf(command, argument, answer = () => undefined) {
  const { showInformationMessage, showWarningMessage } = vscode.window;
  const messages = [];
  const show = async (message, ...buttons) => (messages.push(message), answer(buttons));
  Object.assign(vscode.window, { showInformationMessage: show, showWarningMessage: show });
  await run(command, argument);
  Object.assign(vscode.window, { showInformationMessage, showWarningMessage });
  return messages.join('\n');
}

function wsp(...args) {
  const env = { ...process.env, ELECTRON_RUN_AS_NODE: '1' };
  return spawnSync(process.execPath, [join(__dirname, '../command/cli.js'), ...args], { env }).stdout;
}

/** Each way in which an input or its answer file has gone wrong for someone. */
const MIXED = {
  'sample/1.in': INPUT,
  'sample/1.ans': ANSWERS.replace('R 1 3', 'R 2 3'),
  'sample/1.wsp': INPUT.replace('DBG', 'BGD'),
  'secret/cut.in': INPUT.slice(0, 12),
  'secret/empty.in': '',
  'secret/fresh.in': INPUT,
  'secret/other.in': 'hello\nworld\n',
  'secret/other.ans': 'YES\n',
  'secret/spaced.in': INPUT.replace(/(?<=[A-Z])(?=[A-Z])/g, ' '),
  'secret/traceback.in': 'Traceback (most recent call last):\n  File "gen.py", line 3\nNameError: x\n',
  'secret/worded.in': INPUT,
  'secret/worded.ans': '1 3 east\n',
  'invalid_input/1.in': BROKEN,
  'invalid_output/1.in': INPUT,
};

async function withSetting(name, value, work) {
  const settings = vscode.workspace.getConfiguration('wsp');
  await settings.update(name, value, true);
  await work().finally(() => settings.update(name, undefined, true));
}

describe('a data folder', () => {
  before(() => showFile('running.wsp', ''));
  afterEach(closeEditors);

  it("gives its inputs the language, however broken, and leaves build files and another problem's data alone", async () => {
    const at = dataFolder({ ...MIXED, 'Makefile.in': 'all:\n\tcc -o a a.c\n' });
    const others = [at('Makefile.in'), dataFolder({ 'secret/sum.in': '2\n1 2\n3 4\n' })('secret/sum.in')];
    const documents = await Promise.all(others.map((uri) => vscode.workspace.openTextDocument(uri)));
    for (const name of ['secret/traceback.in', 'secret/empty.in', 'sample/1.in']) await openAsInput(at(name));
    assert.ok(documents.every(({ languageId }) => languageId !== 'wsp'));
  });

  it('has the same problems as for the command, and the summary says what was not checked', async () => {
    const at = dataFolder(MIXED);
    const summary = await messagesOf('wsp.checkInputs', at());
    const inEditor = Object.keys(MIXED)
      .filter((name) => !name.endsWith('.ans'))
      .map(at)
      .flatMap((uri) => vscode.languages.getDiagnostics(uri).map(({ message }) => [uri.fsPath, message]));
    const { problems } = JSON.parse(wsp('check', '--json', at().fsPath));
    assert.deepEqual(inEditor.sort(), problems.map(({ file, message }) => [file, message]).sort());
    assert.equal(new Set(inEditor.map(([file]) => file)).size, 5);
    assert.match(summary, new RegExp(`^Checked 9 inputs: ${problems.length + 2} problems`));
    assert.match(
      summary,
      /no answer file for sample\/1\.wsp and secret\/fresh\.in\. Skipped data\/invalid_input/,
    );
  });

  it('gets the same answer files as from the command, and keeps those that are not its own', async () => {
    const [byEditor, byCommand] = [dataFolder(MIXED), dataFolder(MIXED)];
    const message = await messagesOf('wsp.updateAnswers', byEditor());
    wsp('answers', byCommand().fsPath);
    for (const at of [byEditor, byCommand]) {
      const files = readdirSync(at().fsPath, { recursive: true })
        .filter((name) => name.includes('.'))
        .map((name) => [name.replaceAll('\\', '/'), readFileSync(at(name).fsPath, 'utf8')]);
      const expected = { ...MIXED, 'sample/1.ans': ANSWERS, 'secret/fresh.ans': ANSWERS };
      assert.deepEqual(Object.fromEntries(files), expected, String(at));
    }
    assert.match(message, /^Wrote 2 answer files\. Fix .* Rename sample\/1\.wsp.* Kept secret\/worded\.ans/);
  });

  it('has a kept answer file replaced once the user agrees', async () => {
    const at = dataFolder({ '1.in': INPUT, '1.ans': '1 3 east\n' });
    await openAsInput(at('1.in'));
    await whenProblemsAre(at('1.ans'), ['1 stale-answer']);
    await messagesOf('wsp.updateAnswers', at(), ([replace]) => replace);
    await whenProblemsAre(at('1.ans'), []);
    assert.equal(readFileSync(at('1.ans').fsPath, 'utf8'), ANSWERS);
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

  it('has an answer file updated on save, if asked, unless it is not its own', () =>
    withSetting('updateAnswersOnSave', true, async () => {
      const at = dataFolder({ '1.in': INPUT, '1.ans': ANSWERS, '2.in': INPUT, '2.ans': 'YES\n' });
      const other = await openAsInput(at('2.in'));
      await replaceLine(other, 7, 'BGD');
      await other.save();
      const { document: answers } = await vscode.window.showTextDocument(at('1.ans'), vscode.ViewColumn.Two);
      const input = await openAsInput(at('1.in'));
      await replaceLine(input, 7, 'BGD');
      await input.save();
      await whenTextIs(answers, /D 2 2 BGD/);
      assert.equal(readFileSync(at('2.ans').fsPath, 'utf8'), 'YES\n');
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
