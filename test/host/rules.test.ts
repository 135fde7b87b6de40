import assert from 'node:assert/strict';
import { rmSync, writeFileSync } from 'node:fs';
import * as vscode from 'vscode';
import { actionsOnLine, closeEditors, replaceLine, run, showFile, whenProblemsAre } from './support/editor';

const DIAGONALS = '1\n5 5\nMQWEP\nTAYUI\nOJRDF\nGKLSZ\nXCVBH\n1\nMARSH\n';

describe('wsp.json', () => {
  afterEach(closeEditors);

  it('is written by the fix of other-rules, and rechecks its input at each unsaved edit', async () => {
    const input = await showFile('a.wsp', DIAGONALS);
    await whenProblemsAre(input.uri, ['9 other-rules']);
    const { command } = (await actionsOnLine(input, 8)).find(({ title }) => title.includes('wsp.json'));
    await run(command.command, ...command.arguments);
    await whenProblemsAre(input.uri, []);

    const rules = await vscode.workspace.openTextDocument(vscode.Uri.joinPath(input.uri, '../wsp.json'));
    await replaceLine(rules, 2, '"rows": [6, 9]');
    await whenProblemsAre(input.uri, ['2 contest-limit']);
    await replaceLine(rules, 2, '"rows": [9, 6]');
    const [problem] = await whenProblemsAre(input.uri, ['1 rules']);
    assert.match(problem.message, /wsp\.json: "rows" takes/);
    await whenProblemsAre(rules.uri, ['3 rules']);
  });

  it('governs the workspace while it is on disk, and an unsaved minimal input too', async () => {
    const inFolder = (name) => vscode.Uri.joinPath(vscode.workspace.workspaceFolders[0].uri, name);
    const [rules, input] = [inFolder('wsp.json'), inFolder('small.wsp')];
    writeFileSync(input.fsPath, '1\n3 3\nabc\ndef\nghi\n1\nabc\n');
    await vscode.window.showTextDocument(input);
    await whenProblemsAre(input, ['3 lower-case', '7 lower-case']);
    try {
      await vscode.workspace.fs.writeFile(
        rules,
        new TextEncoder().encode('{"letters": "lower", "rows": [4, 9]}'),
      );
      await whenProblemsAre(input, ['2 contest-limit']);
      await run('wsp.openMinimalInput', { uri: input, index: 0 }, 'abc');
      const { document } = vscode.window.activeTextEditor;
      assert.ok(document.isUntitled);
      await whenProblemsAre(document.uri, ['2 contest-limit']);
    } finally {
      await vscode.workspace.fs.delete(rules);
    }
    await whenProblemsAre(input, ['3 lower-case', '7 lower-case']);
    rmSync(input.fsPath);
  });
});
