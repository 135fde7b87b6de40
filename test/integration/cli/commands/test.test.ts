import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { generateContestData } from '../../../../src/contest/test-data';
import { SAMPLE, SAMPLE_ANSWER } from '../../../unit/support/fixtures';
import { javascriptSolution, QUOTED_ANSWER, runSolution, SMALL_ANSWER } from '../../support/programs';
import { filesIn, scratchFile, scratchFolder, wsp } from '../../support/run-wsp';
import { RIGHT_CPP, RIGHT_PYTHON, WRONG_PYTHON } from '../../../unit/support/solution-files';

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

describe('wsp test', () => {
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
    const source = `process.stdout.write(${JSON.stringify(SAMPLE_ANSWER.replaceAll('\n', ' \n'))})`;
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
      assert.deepEqual([verdict, mistakes.length], ['wrong', 1], encoding);
      assert.match(mistakes[0].message, cause, encoding);
      assert.equal(wsp(['judge', INPUT, path, '--tokens']).status, 0, encoding);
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
      /how to run a\.rb.*\.py.*--run/,
    );
  });
});

describe('a right solution', () => {
  it('in C++ gets what a judge gives it: ONLINE_JUDGE, one header for all, and a large stack', () => {
    const source = `#include <bits/stdc++.h>
      int main() {
        volatile char cells[50000000];
        for (int i = 0; i < 50000000; i += 999) cells[i] = 1;
      #ifdef ONLINE_JUDGE
        std::cout << ${QUOTED_ANSWER};
      #endif
      }`;
    const { verdict, printed } = runSolution({ 'a.cpp': source });
    assert.equal(verdict, 'accepted', printed);
  });

  it("reads and writes named files, side by side, and leaves the user's own alone", () => {
    const source = `const fs = require('fs');
      fs.writeFileSync('search.out', fs.readFileSync('prefix.txt', 'utf8') + fs.readFileSync('search.in', 'utf8'));`;
    const files = { 'a.js': source, 'prefix.txt': 'echo ', 'search.in': 'mine', 'search.out': 'mine too' };
    const folder = scratchFolder('named', files);
    for (const number of [1, 2, 3, 4])
      scratchFolder('echoes', { [`${number}.in`]: `${number}`, [`${number}.out`]: `echo ${number}` });
    const flags = ['--expected', '--input-file', 'search.in', '--output-file', 'search.out', '--jobs', '4'];
    scratchFolder('.', { 'here.js': source, 'prefix.txt': files['prefix.txt'] });
    for (const program of [['named/a.js'], ['--run', 'node here.js']]) {
      assert.match(
        wsp(['test', 'echoes', ...program, ...flags]).stdout,
        /4 of 4 tests passed/,
        program.join(' '),
      );
    }
    assert.deepEqual(filesIn(folder), files);
  });
});

describe('a wrong solution', () => {
  const printing = (text) => `process.stdout.write(${JSON.stringify(text)});`;
  const READ = "require('fs').readFileSync(0);";

  for (const [name, source, expected, flags] of [
    [
      'only adds a prompt and a debugging line',
      READ + printing(`Count: ${SMALL_ANSWER}took 3 ms`),
      /Every answer is right, but .* standard error/,
    ],
    ['adds a second answer', READ + printing(`${SMALL_ANSWER}L 1 1 CAB`), /^Wrong answer: 1 mistake\.$/],
    [
      'crashes at the very end',
      `${READ + printing(SMALL_ANSWER)} process.exitCode = 1`,
      /Every answer was printed first, and is right/,
    ],
    [
      'prints where it should write a file',
      READ + printing(SMALL_ANSWER),
      /did not write out\.txt/,
      ['--output-file', 'out.txt'],
    ],
    [
      'floods its file',
      "for (;;) require('fs').appendFileSync('out.txt', 'x'.repeat(9999))",
      /far more/,
      ['--output-file', 'out.txt'],
    ],
  ]) {
    it(`is told so if it ${name}`, () =>
      assert.match(runSolution({ 'a.js': source }, { flags }).message, expected));
  }

  it('is told about --input-file, in place of a pattern or a small case, only if it reads no input', () => {
    const { printed, path } = runSolution({ 'a.js': printing('R 1 1 CAT') });
    assert.match(printed, /seems not to read its standard input.*--input-file/);
    const stressed = wsp(['stress', '--solution', join(path, 'a.js')]);
    assert.deepEqual([stressed.status, stressed.stdout, /--input-file/.test(stressed.stderr)], [1, '', true]);
    assert.equal(runSolution({ 'a.js': READ + printing('R 1 1 CAT') }).printed, '');
  });

  it('is pointed to the stored answers that it matches, and passes by them with --expected', () => {
    const files = { 'a.js': READ + printing('1 3 east'), 'test.ans': '1 3 east\n' };
    assert.match(runSolution(files).printed, /matches test\.ans.*--expected/);
    assert.equal(runSolution(files, { flags: ['--expected'] }).verdict, 'accepted');
    const { mistakes } = runSolution({ ...files, 'test.ans': '1 3\nwest\n' }, { flags: ['--expected'] });
    assert.equal(mistakes[0].message, 'Expected "west"; found "east".');
  });
});

describe('--words', () => {
  it('gives test and judge the words, and the program only the grid', () => {
    const answer = 'cat\ndog\nFound cat at (0,0)-(0,2)\n';
    const source = `if (require('fs').readFileSync(0, 'utf8') === 'cat-dog\\n') console.log(${JSON.stringify(answer)})`;
    scratchFolder('listed', {
      'grid.in': 'cat-dog\n',
      'words.txt': 'cat\n',
      'a.js': source,
      'a.out': answer,
    });
    for (const args of ['test listed/grid.in listed/a.js', 'judge listed/grid.in listed/a.out'])
      assert.equal(wsp([...args.split(' '), '--words', 'listed/words.txt']).status, 0, args);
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

describe('wsp stress', () => {
  it('saves the shrunk input with its answers, in a new folder, and explains it on standard error', () => {
    const wrong = scratchFile('w.js', javascriptSolution("if (direction === 'L' && wraps) continue;"));
    const path = join(dirname(wrong), 'new', 'small.in');
    const { status, stderr } = wsp(['stress', '--seed', '1', '--solution', wrong, '-o', path]);
    assert.deepEqual([status, /^All \d+ failures run left and wrap/.test(stderr)], [1, true]);
    assert.match(readFileSync(path, 'utf8'), /^1\n3 3\n(...\n){3}1\n...\n$/);
    assert.equal(wsp(['answers', '--check', path]).status, 0);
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
