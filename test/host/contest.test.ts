import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import * as vscode from 'vscode';
import {
  actionsOnLine,
  closeEditors,
  makeFile,
  replaceLine,
  run,
  showFile,
  whenProblemsAre,
  whenTextIs,
} from './support/editor';
import { ANSWERS, INPUT } from './support/small-contest';

const WRONG = ANSWERS.replace('D 1 2', 'D 2 1');

async function judged(outputText) {
  const input = await showFile('judged.in', INPUT);
  const output = await showFile('judged.out', outputText);
  await run('wsp.judge', output.uri, input.uri);
  return { input, output };
}

describe('contest tools', () => {
  before(closeEditors);
  afterEach(closeEditors);

  it('keeps the mistakes current as either file is edited, and frees them on close', async () => {
    const { input, output } = await judged(WRONG);
    await whenProblemsAre(output.uri, ['3 swapped']);
    await replaceLine(output, 2, 'D 1 2 DBG');
    await whenProblemsAre(output.uri, []);
    await replaceLine(input, 2, 'WORD');
    await replaceLine(input, 7, 'OBG');
    await replaceLine(output, 2, 'D 1 2 OBG');
    const [{ message }] = await whenProblemsAre(output.uri, ['2 other']);
    assert.match(message, /WORD runs right from row 1, column 1/);
    await closeEditors();
    await whenProblemsAre(output.uri, []);
  });

  it('compares by tokens, and when exact sees a byte order mark that the editor hides', async () => {
    const { output } = await judged(`\ufeff${ANSWERS}`);
    assert.deepEqual(vscode.languages.getDiagnostics(output.uri), []);
    const settings = vscode.workspace.getConfiguration('wsp');
    await settings.update('exactOutput', true, true);
    const [{ message }] = await whenProblemsAre(output.uri, ['1 format']);
    await settings.update('exactOutput', undefined, true);
    assert.match(message, /byte order mark/);
  });

  it('opens the minimal input for a mistake', async () => {
    const { output } = await judged(WRONG);
    const [{ command }] = await actionsOnLine(output, 2);
    await run(command.command, ...command.arguments);
    assert.equal(vscode.window.activeTextEditor.document.getText(), '1\n3 4\nRDWO\nABCE\nFGHI\n1\nDBG\n');
  });

  it('reports the coverage of a closed file as it is now', async () => {
    await showFile('running.wsp', '');
    const uri = makeFile('closed.in', INPUT);
    await run('wsp.coverage', uri);
    const report = vscode.window.activeTextEditor.document;
    assert.match(report.getText(), /by 1 puzzle\./);
    writeFileSync(uri.fsPath, `2${INPUT.slice(1)}${INPUT.slice(2)}`);
    await run('wsp.coverage', uri);
    await whenTextIs(report, /by 2 puzzles/);
  });

  it('reports the coverage of several files together', async () => {
    const right = await showFile('right.in', INPUT);
    const left = await showFile('left.in', INPUT.replace('WORD', 'DROW'));
    await run('wsp.coverage', right.uri, [right.uri, left.uri]);
    const report = vscode.window.activeTextEditor.document.getText();
    assert.match(report, /by 2 puzzles[^]*Missed:[^]*wrap-D[^]*Covered:[^]*wrap-R[^]*wrap-L/);
  });
});
