import assert from 'node:assert/strict';
import { basename } from 'node:path';
import { generateContestData } from '../../../../src/contest/test-data';
import { javascriptSolution, QUOTED_ANSWER, SMALL_INPUT } from '../../support/programs';
import { scratchFolder, wsp } from '../../support/run-wsp';

const RIGHT = javascriptSolution();
const NO_LEFT_WRAP = javascriptSolution("if (direction === 'L' && wraps) continue;");

function grade(...args) {
  const { status, stdout, stderr } = wsp(['test', 'class-data', '--json', ...args]);
  const rows = JSON.parse(stdout).solutions;
  return {
    status,
    stderr,
    rows,
    verdicts: Object.fromEntries(rows.map((row) => [basename(row.solution), row.verdict])),
  };
}

describe('wsp test, on a class', () => {
  before(() =>
    scratchFolder('class-data', { '1.in': SMALL_INPUT, '2.in': generateContestData({ count: 3, seed: 1 }) }),
  );

  it("gives each student a row, whatever the others' programs do", () => {
    const folder = scratchFolder('class', {
      'ana.js': RIGHT,
      'bo/src/main.js': NO_LEFT_WRAP,
      'bo/src/notes.js': '',
      'cy.py': 'print(',
      'di.js': 'require("fs").readFileSync("search.in")',
      'ed.js': 'for (;;) require("fs").writeSync(1, "x".repeat(9999))',
      'fay/a.js': RIGHT,
      'fay/b.js': RIGHT,
      'gus.rb': '',
    });
    const { status, stderr, rows, verdicts } = grade('--solution', folder);
    assert.deepEqual(Object.entries(verdicts), [
      ['ana.js', 'accepted'],
      ['bo', 'wrong'],
      ['cy.py', 'compile-error'],
      ['di.js', 'crash'],
      ['ed.js', 'wrong'],
      ['fay', 'not-run'],
    ]);
    const [ana, bo] = rows;
    assert.deepEqual([ana.passed, ana.wordsRight, bo.passed, bo.total], [2, ana.words, 1, 2]);
    assert.deepEqual(
      [bo.pattern.traits, bo.words - bo.wordsRight],
      [['L', 'wraps'], bo.tests[1].mistakes.length],
    );
    assert.match(rows[3].message, /--input-file.*ENOENT.*search\.in/);
    assert.match(rows[5].message, /Can't tell which file is the program: a\.js or b\.js/);
    assert.match(stderr, /no program of a known language in .*gus\.rb[^]*with your own rights[^]*\[6\/6\]/);
    assert.equal(status, 2);
  });

  it("compiles a student's other files with the main one, but only if it needs them", () => {
    const folder = scratchFolder('projects', {
      'ana/main.c': 'void say(void); int main() { say(); }',
      'ana/src/say.c': `#include <stdio.h>\nvoid say(void) { printf(${QUOTED_ANSWER}); }`,
      'bo/main.c': `#include <stdio.h>\nint main() { printf(${QUOTED_ANSWER}); }`,
      'bo/old.c': 'unfinished',
      'cy/main.c': 'void say(void); int main() { say(); }',
      'cy/say.c': 'void say(void) { return oops; }',
    });
    const { stdout } = wsp(['test', 'class-data/1.in', '--solution', folder]);
    assert.match(stdout, /ana +accepted.*\n.*bo +accepted.*\n.*cy +compile-error.*oops/);
  });

  it('takes several programs from flags, from a wildcard, and from among the paths', () => {
    scratchFolder('pair', { 'a.js': NO_LEFT_WRAP, 'b.js': RIGHT });
    for (const args of [
      '--solution pair/b.js --solution pair/a.js',
      '--solution pair/*.js',
      '--solution pair/a.js pair/b.js',
    ]) {
      const { status, verdicts } = grade(...args.split(' '));
      assert.deepEqual([status, verdicts], [1, { 'a.js': 'wrong', 'b.js': 'accepted' }], args);
    }
  });

  it("holds a package's solutions to the verdicts of their folders", () => {
    const files = {
      'accepted/a.js': RIGHT,
      'wrong_answer/b.js': NO_LEFT_WRAP,
      'run_time_error/c.js': 'null.x',
    };
    assert.equal(grade('--solution', scratchFolder('submissions', files)).status, 0);
    scratchFolder('submissions', { 'wrong_answer/b.js': RIGHT });
    const { status, stdout } = wsp(['test', 'class-data', '--solution', 'submissions']);
    assert.match(
      stdout,
      /b\.js +accepted, not wrong +2\/2[^]*\n2 of 3 solutions got the expected verdict\.\n$/,
    );
    assert.equal(status, 1);
  });

  it('writes a grade book in which no name is a formula', () => {
    scratchFolder('.', { '=1+1;@x,y.js': RIGHT });
    const { stdout } = wsp(['test', 'class-data/1.in', '=1+1;@x,y.js', '--csv']);
    assert.equal(
      stdout,
      `solution,verdict,passed,total,wordsRight,words,message\n"'=1+1;'@x,y.js",accepted,1,1,1,1,\n`,
    );
  });
});
