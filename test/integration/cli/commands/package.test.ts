import assert from 'node:assert/strict';
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { SAMPLE } from '../../../unit/support/fixtures';
import { SMALL_ANSWER, SMALL_INPUT } from '../../support/programs';
import { scratchFolder, wsp } from '../../support/run-wsp';

const SMALL_RULES = { puzzles: [1, 3], rows: [3, 5], columns: [3, 5], words: [1, 6], wordLength: [3, 8] };

function contents(folder) {
  const paths = readdirSync(folder, { recursive: true }).filter((path) =>
    statSync(join(folder, path)).isFile(),
  );
  return Object.fromEntries(
    paths.map((path) => [path.replaceAll('\\', '/'), readFileSync(join(folder, path), 'latin1')]),
  );
}

function packaged(name, files = {}) {
  const folder = scratchFolder(name, { 'wsp.json': JSON.stringify(SMALL_RULES), ...files });
  const { status, stderr } = wsp(['package', folder, '--seed', '1']);
  assert.equal(status, 0, stderr);
  const repackage = (rules) => {
    writeFileSync(join(folder, 'wsp.json'), JSON.stringify({ ...SMALL_RULES, ...rules }));
    return wsp(['package', folder]);
  };
  return { folder, stderr, repackage };
}

describe('wsp package', () => {
  it('makes valid data with right answers, and the same package from the same seed', () => {
    const { folder, repackage } = packaged('first');
    const files = contents(folder);
    assert.equal(wsp(['check', '--strict', join(folder, 'data')]).status, 0);
    assert.equal(wsp(['answers', '--check', join(folder, 'data')]).status, 0);
    assert.match(files['problem_statement/sample.pdf'], /^%PDF/);
    assert.ok(Object.keys(files).filter((path) => path.startsWith('submissions/wrong_answer/')).length >= 3);
    // Kattis's checker refuses any other name.
    for (const path of Object.keys(files)) assert.match(path, /^\w[\w.-]*(?:\/\w[\w.-]*)*$/);
    assert.deepEqual(contents(packaged('second').folder), files);
    assert.equal(repackage({}).stderr, 'The package in first has seed 1: nothing had to change.\n');
  });

  it("follows new rules in its own files, and names the setter's that it left", () => {
    const { folder, repackage } = packaged('changed', { 'problem_statement/problem.en.tex': 'Mine' });
    const edited = ['input_validators/validate.py', 'submissions/wrong_answer/never_reuses_a_cell.py'];
    for (const path of edited) writeFileSync(join(folder, path), 'Mine');
    const before = contents(folder);
    const { stderr } = repackage({ wrap: 'off', name: 'New' });
    const after = contents(folder);
    for (const path of [...edited, 'problem_statement/problem.en.tex']) {
      assert.equal(after[path], 'Mine', path);
      assert.ok(stderr.includes(`Left ${path} as it is`), stderr);
    }
    assert.match(after['submissions/accepted/solution.py'], /^WRAP = "off"$/m);
    assert.equal(after['submissions/wrong_answer/never_wraps.py'], undefined);
    assert.equal(after['problem.yaml'], before['problem.yaml'].replace('"Word Search"', '"New"'));
  });

  it("answers the setter's inputs, and never pairs an input with another's answers", () => {
    const { folder, stderr, repackage } = packaged('inputs', {
      'data/sample/1.in': SMALL_INPUT,
      'data/secret/large.in': SAMPLE,
      'data/secret/odd.in': SMALL_INPUT.replace('CAB', 'ABC'),
      'data/secret/odd.ans': 'Mine\n',
    });
    assert.equal(contents(folder)['data/sample/1.ans'], SMALL_ANSWER);
    assert.match(
      stderr,
      /large\.in as it is: it breaks the rules[^]*odd\.ans as it is: .* not the right output/,
    );
    repackage({ output: { heading: null } });
    assert.equal(contents(folder)['data/sample/1.ans'], 'R 1 3 CAB\n\n');
    assert.equal(contents(folder)['data/secret/odd.ans'], 'Mine\n');
  });

  it('keeps the sample when the setter copies it to the secret data', () => {
    const { folder, repackage } = packaged('copied');
    const before = contents(folder);
    writeFileSync(join(folder, 'data/secret/sample.in'), before['data/sample/1.in']);
    repackage({});
    assert.deepEqual(contents(folder)['data/sample/1.in'], before['data/sample/1.in']);
  });

  it('still owns the answers that wsp answers brought up to date', () => {
    const { folder, repackage } = packaged('answered');
    const rules = { output: { countFrom: 0 }, rows: [3, 6] };
    writeFileSync(join(folder, 'wsp.json'), JSON.stringify({ ...SMALL_RULES, ...rules }));
    wsp(['answers', '--force', join(folder, 'data')]);
    assert.doesNotMatch(repackage(rules).stderr, /Left/);
  });

  it('writes nothing under wrong rules or a damaged record', () => {
    for (const [name, text] of Object.entries({ 'wsp.json': '{"rows": 3}', 'wsp-package.json': '<<<<' })) {
      const folder = scratchFolder(`wrong-${name}`, { [name]: text });
      const { status, stderr } = wsp(['package', folder]);
      assert.deepEqual(
        [status, stderr.includes(name), existsSync(join(folder, 'data'))],
        [2, true, false],
        name,
      );
    }
  });
});
