import assert from 'node:assert/strict';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import * as vscode from 'vscode';
import { makeFile, run } from './support/editor';

describe("Make a Judge's Package", () => {
  it("makes one for the folder's rules, and follows a change to them", async () => {
    const rules = makeFile('wsp.json', '{"name": "First", "rows": [3, 5], "columns": [3, 5]}');
    const folder = vscode.Uri.joinPath(rules, '..');
    const read = (path) => readFileSync(join(folder.fsPath, path), 'latin1');
    await run('wsp.makePackage', folder);
    assert.match(read('problem.yaml'), /^name: "First"/);
    assert.match(read('problem_statement/sample.pdf'), /^%PDF/);
    assert.match(read('submissions/wrong_answer/never_wraps.py'), /Wrong on purpose/);

    writeFileSync(rules.fsPath, '{"rows": [3, 5], "columns": [3, 5], "wrap": "off"}');
    await run('wsp.makePackage', folder);
    assert.match(read('input_validators/validate.py'), /^WRAP = "off"$/m);
    assert.ok(!existsSync(join(folder.fsPath, 'submissions/wrong_answer/never_wraps.py')));
  });
});
