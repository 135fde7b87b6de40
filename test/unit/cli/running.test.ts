import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { Runner } from '../../../src/runner/runner';
import { generateContestData } from '../../../src/contest/test-data';
import { SAMPLE, SAMPLE_ANSWER } from '../support/fixtures';
import { scratchFile, scratchFolder, wsp } from '../support/run-wsp';
import { RIGHT_CPP, RIGHT_PYTHON, WRONG_PYTHON } from '../support/solution-files';

const ROOT = join(__dirname, '..', '..', '..');
const INPUT = "it's $(a) test.in";

function test(name, source, ...flags) {
  const { stdout, status } = wsp([
    'test',
    INPUT,
    '--json',
    '--solution',
    scratchFile(name, source),
    ...flags,
  ]);
  return { status, ...JSON.parse(stdout).tests[0] };
}

describe('wsp test', function () {
  this.timeout(60_000);
  before(() => scratchFile(INPUT, `\ufeff# from the statement\n${SAMPLE}`.replaceAll('\n', '\r\n')));

  it('compiles and runs a solution, whatever its name', () => {
    const { status, verdict } = test('-my $(sol); 1.cpp', RIGHT_CPP);
    assert.deepEqual([status, verdict], [0, 'accepted']);
  });

  it("shows a compiler's error", () => {
    const { status, stderr } = wsp([
      'test',
      INPUT,
      '--solution',
      scratchFile('bad.c', 'int main() { oops; }'),
    ]);
    assert.equal(status, 1);
    assert.match(stderr, /oops[^]*bad\.c does not compile/);
  });

  it('compares by tokens, unless asked to be exact', () => {
    const source = `process.stdout.write(${JSON.stringify(SAMPLE_ANSWER.replaceAll('\n', '\r\n'))})`;
    assert.deepEqual(
      [test('a.js', source).verdict, test('a.js', source, '--exact').verdict],
      ['accepted', 'format'],
    );
  });

  it("gives the input as a judge's file, and keeps the standard error of a crash", () => {
    const path = process.platform === 'win32' ? 0 : '/dev/stdin';
    const source = `console.error(require('fs').readFileSync(${JSON.stringify(path)}, 'utf8')); process.exitCode = 3`;
    const { verdict, message, stderr } = test('a.js', source);
    assert.deepEqual([verdict, message, stderr], ['crash', 'Crashed with exit code 3.', `${SAMPLE}\n`]);
  });

  it('fails a program that prints a byte order mark or UTF-16, though a saved output is forgiven', () => {
    for (const [encoding, cause] of [
      ['utf8', /byte order mark \(BOM\) first/],
      ['utf16le', /prints UTF-16/],
    ]) {
      const path = scratchFile('marked.out', Buffer.from(`\ufeff${SAMPLE_ANSWER}`, encoding));
      const source = `process.stdout.write(require('fs').readFileSync(${JSON.stringify(path)}))`;
      const { verdict, mistakes } = test('a.js', source);
      assert.deepEqual([verdict, mistakes.length], ['wrong', 1]);
      assert.match(mistakes[0].message, cause);
      assert.equal(wsp(['judge', INPUT, path, '--tokens']).status, 0);
    }
  });

  it("runs a solution in its source's folder, and a shell command in the caller's", () => {
    const source = "process.stdout.write(require('fs').readFileSync('beside.txt'))";
    scratchFolder('student', { 'a.js': source, 'beside.txt': SAMPLE_ANSWER });
    assert.equal(wsp(['test', INPUT, '--solution', 'student/a.js']).status, 0);
    assert.match(wsp(['test', INPUT, '--run', 'node student/a.js']).stdout, /^crash/);
  });

  it('stops a program that hangs or floods', () => {
    assert.equal(test('a.js', 'for (;;);', '--time-limit', '0.5').verdict, 'timeout');
    assert.match(test('a.py', 'while True: print("x" * 999)').message, /printing far more/);
  });

  it('says the pattern before the mistakes, and runs nothing on an invalid input', () => {
    scratchFile('data.in', generateContestData({ count: 10, seed: 1 }));
    scratchFile('broken.in', SAMPLE.replace('AGE', 'AXE'));
    const { status, stdout } = wsp([
      'test',
      'data.in',
      'broken.in',
      '--solution',
      scratchFile('w.py', WRONG_PYTHON),
    ]);
    assert.equal(status, 1);
    assert.match(
      stdout,
      /^wrong .* data\.in\ninvalid-input .* broken\.in\n\nAll \d+ failures run left and wrap;/,
    );
  });

  it('asks for a program that it knows how to run', () => {
    assert.match(wsp(['test', INPUT]).stderr, /Expected a program/);
    assert.match(
      wsp(['test', INPUT, '--solution', scratchFile('a.rb', '')]).stderr,
      /how to run a\.rb.*\.py/,
    );
  });
});

describe('wsp judge', () => {
  it('keeps the pattern out of the lines that scripts read', () => {
    const output = scratchFile(
      'zero.out',
      SAMPLE_ANSWER.replace(/ \d+/g, (n) => ` ${n - 1}`),
    );
    const { stdout, stderr } = wsp(['judge', scratchFile('sample.in', SAMPLE), output]);
    assert.match(stderr, /^All 7 wrong answers make one mistake/);
    assert.match(stdout, /^.*zero\.out:2:/);
  });
});

describe('wsp stress', function () {
  this.timeout(120_000);

  it('prints the shrunk input, and explains it on standard error', () => {
    const { status, stdout, stderr } = wsp([
      'stress',
      '--seed',
      '1',
      '--solution',
      scratchFile('w.py', WRONG_PYTHON),
    ]);
    assert.equal(status, 1);
    assert.match(stdout, /^1\n3 3\n(...\n){3}1\n...\n$/);
    assert.match(stderr, /^All \d+ failures run left and wrap/);
  });

  it('passes a right solution', () => {
    const { status, stdout } = wsp([
      'stress',
      '--rounds',
      '1',
      '--solution',
      scratchFile('r.py', RIGHT_PYTHON),
    ]);
    assert.deepEqual([status, stdout], [0, '']);
  });
});

describe('Runner', () => {
  const runner = new Runner();
  const { signal } = new AbortController();
  after(() => runner.dispose());

  it('names a missing compiler', async () => {
    const languages = { '.zz': { compile: ['no-such-compiler', '{source}'], run: ['{program}'] } };
    await assert.rejects(
      runner.build(scratchFile('a.zz', ''), signal, languages),
      /Can't find no-such-compiler\./,
    );
  });

  it('compiles again only after a change', async () => {
    const build = (source) => runner.build(scratchFile('b.c', source), signal);
    const first = await build('int main() {}');
    assert.equal(await build('int main() {}'), first);
    assert.notDeepEqual(await build('int main() { return 1; }'), first);
  });

  it('ends the children of a cancelled program, even one that left its process group', async () => {
    const controller = new AbortController();
    // The child holds a connection, which closes when it ends.
    const server = createServer().listen(0, '127.0.0.1');
    await new Promise((resolve) => server.once('listening', resolve));
    const ended = new Promise((resolve) =>
      server.once('connection', (socket) => {
        socket
          .on('error', () => undefined)
          .once('close', resolve)
          .resume();
        controller.abort(new Error('Cancelled'));
      }),
    );
    const child = `require('net').connect(${server.address().port}, '127.0.0.1')`;
    const parent = `require('child_process').spawn(process.execPath, ['-e', ${JSON.stringify(child)}], { detached: true })`;
    const running = runner.run({ command: [process.execPath, '-e', parent] }, '', {
      seconds: 60,
      signal: controller.signal,
    });
    await assert.rejects(running, /Cancelled/);
    await ended;
    server.close();
  });
});

describe("the manual's input validator", () => {
  it('exits 42 for a valid input, and 43 for any other', () => {
    const [script] = /^#!\/bin\/sh\n.*\n/m.exec(readFileSync(join(ROOT, 'docs', 'contest.md'), 'utf8'));
    scratchFile('cli.js', readFileSync(join(ROOT, 'dist', 'cli.js')));
    const path = scratchFile('run', script);
    const statuses = [SAMPLE, `${SAMPLE}\n`, ''].map((input) => spawnSync('sh', [path], { input }).status);
    assert.deepEqual(statuses, [42, 43, 43]);
  });
});
