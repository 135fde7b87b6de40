import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { chmodSync, linkSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { SAMPLE, SAMPLE_ANSWER } from '../../unit/support/fixtures';
import { CLI, filesIn, scratchFile, scratchFolder, wsp } from '../support/run-wsp';

describe('a file that the command writes', () => {
  it('is never one that the command reads, under any name', () => {
    const files = { 'a.wsp': SAMPLE, 'words.txt': 'heron\nowl\n', 'sol.js': '' };
    const cwd = scratchFolder('own-inputs', files);
    linkSync(join(cwd, 'a.wsp'), join(cwd, '..', 'other-name'));
    for (const args of [
      'solve a.wsp -o ./a.wsp',
      'solve a.wsp -o ../other-name',
      'solve - -o a.wsp < a.wsp',
      'solve a.wsp --words words.txt -o words.txt',
      'check . --fix -o a.wsp',
      'export a.wsp --to svg -o a.wsp',
      'generate words.txt -o words.txt',
      'stress --solution sol.js -o sol.js',
    ]) {
      const { status, stderr } = spawnSync(`"${process.execPath}" "${CLI}" ${args}`, { cwd, shell: true });
      assert.deepEqual([status, /this command reads it/.test(stderr), filesIn(cwd)], [2, true, files], args);
    }
  });

  it('may be the input of a conversion', () => {
    const path = scratchFile('converted.wsp', `# a comment\n${SAMPLE}`);
    assert.equal(wsp(['export', path, '--to', 'contest', '-o', path]).status, 0);
    assert.equal(readFileSync(path, 'utf8'), SAMPLE);
  });

  it('is never a read-only one', () => {
    const folder = scratchFolder('locked', { '1.in': SAMPLE, '1.ans': '' });
    chmodSync(join(folder, '1.ans'), 0o444);
    for (const args of ['answers locked', 'solve locked/1.in -o locked/1.ans']) {
      const { status, stderr } = wsp(args.split(' '));
      assert.deepEqual(
        [status, /1\.ans: it is read-only/.test(stderr), filesIn(folder)['1.ans']],
        [2, true, ''],
        args,
      );
    }
  });

  it("is check's report, whatever it found or could not read", () => {
    const report = scratchFile('report.json', '{"problems":[]}');
    const broken = scratchFile('broken.wsp', SAMPLE.replace('AGE', 'AXE'));
    for (const [path, status, code] of [
      [broken, 1, 'word-not-found'],
      ['nowhere.wsp', 2, 'not-a-puzzle'],
    ]) {
      assert.equal(wsp(['check', path, '-o', report]).status, status, path);
      assert.equal(JSON.parse(readFileSync(report, 'utf8')).problems[0].code, code, path);
    }
  });

  it('keeps its permissions', () => {
    const path = scratchFile('shared.txt', '');
    chmodSync(path, 0o660);
    const { mode } = statSync(path);
    wsp(['solve', '-', '-o', path], SAMPLE);
    assert.deepEqual([statSync(path).mode, readFileSync(path, 'utf8')], [mode, SAMPLE_ANSWER]);
  });
});
