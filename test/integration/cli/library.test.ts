import assert from 'node:assert/strict';
import { execSync, spawnSync } from 'node:child_process';
import { existsSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { SAMPLE } from '../../unit/support/fixtures';
import { wsp } from '../support/run-wsp';

const ROOT = join(__dirname, '..', '..', '..');

describe('the npm package, installed from its tarball', function () {
  this.timeout(120_000);
  let project, load, library;
  const node = (...args) => spawnSync(process.execPath, args, { cwd: project, encoding: 'utf8' });

  before(() => {
    project = mkdtempSync(join(tmpdir(), 'wsp-user-'));
    const npm = (args) =>
      execSync(`npm ${args} --ignore-scripts --offline`, { cwd: project, encoding: 'utf8', stdio: 'pipe' });
    writeFileSync(join(project, 'package.json'), '{}');
    npm(`install --no-audit ./${npm(`pack "${ROOT}"`).trim().split('\n').at(-1)}`);
    load = createRequire(join(project, 'package.json'));
    library = load('wsp-word-search');
  });

  after(() => rmSync(project, { recursive: true }));

  it('has four functions, for require, for import and under its main', () => {
    const installed = join(project, 'node_modules', 'wsp-word-search');
    assert.deepEqual(Object.keys(library).sort(), ['check', 'findWords', 'generate', 'solve']);
    assert.equal(load(join(installed, load('wsp-word-search/package.json').main)), library);
    assert.ok(existsSync(load.resolve('wsp-word-search/dist/cli.js')));
    const script = "import { check } from 'wsp-word-search'; console.log(check('').problems[0].code)";
    assert.equal(node('--input-type=module', '-e', script).stdout, 'not-a-puzzle\n');
  });

  it('gives what the command prints', () => {
    const text = SAMPLE.replace('AGE', 'age');
    const json = (...args) => JSON.parse(wsp([...args, '-', '--json'], text).stdout);
    assert.deepEqual(library.solve(text, { wrap: false }), json('solve', '--wrap', 'off'));
    assert.deepEqual(library.check(text, { strict: true }), json('check', '--strict'));
    assert.deepEqual(library.findWords(text, { max: 4 }), json('find', '--max', '4'));
    assert.equal(
      library.generate(['otter', 'sea lion'], { seed: 1, size: 9, directions: ['R', 'D'] }),
      wsp(['generate', '-', '--seed', '1', '--size', '9', '--directions', 'R,D'], 'otter\nsea lion\n').stdout,
    );
  });

  it('tells of a line that it skips in a list', () => {
    const warnings = [];
    library.generate('Find the Lady\npoker\nsnap', { onWarning: (problem) => warnings.push(problem) });
    assert.deepEqual(
      warnings.map(({ code, line }) => [code, line]),
      [['skipped-line', 1]],
    );
  });

  it('names a wrong option, and words that do not fit', () => {
    assert.throws(() => library.solve(SAMPLE, { directions: 'sideways' }), /directions takes .*"sideways"/);
    assert.throws(() => library.solve(Buffer.from(SAMPLE)), TypeError);
    assert.throws(() => library.generate(['otter'], { size: 3 }), /otter/i);
  });

  it('has types that accept right use and refuse wrong use', () => {
    const use =
      "import { solve } from 'wsp-word-search';\nconst row: number = solve('').puzzles[0].words[0].placements[0].row;\n// @ts-expect-error\nsolve('', { wrap: 'twice' });\n";
    for (const name of ['use.mts', 'use.cts']) writeFileSync(join(project, name), use);
    const { status, stdout } = node(
      require.resolve('typescript/bin/tsc'),
      ...'--noEmit --strict --module node16 --lib es5 use.mts use.cts'.split(' '),
    );
    assert.equal(status, 0, stdout);
  });
});
