/** Runs a package's real programs, under seeded random rules, and holds them to our own answers and checks. */
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import {
  PROGRAM_SOURCES,
  writeCppSolution,
  writePythonSolution,
  writeValidator,
} from '../../../../src/contest/package/programs';
import { escapeLatex, writeStatement } from '../../../../src/contest/package/statement';
import { ALL_BUGS, defeatedBugs } from '../../../../src/contest/package/wrong-solutions';
import { asTestInput } from '../../../../src/contest/test-input';
import { Random } from '../../../../src/core/random';
import { writeContest } from '../../../../src/format/layouts/contest/layout';
import { hasErrors } from '../../../../src/format/problems/problem';
import { writeReport } from '../../../../src/format/reports/report';
import { analyse } from '../../../../src/language/analyse';
import { scratchFile } from '../../support/run-wsp';
import {
  AWKWARD_WORDING,
  contestOf,
  randomContest,
  randomTest,
  spoiltInputs,
} from '../../../unit/support/small-contests';

const MEDIA = join(__dirname, '..', '..', '..', '..', 'media', 'package');
const SOURCES = Object.fromEntries(
  PROGRAM_SOURCES.map((name) => [name, readFileSync(join(MEDIA, name), 'utf8')]),
);
const SEARCHES = ['plain_search', 'automaton'];

/** Starting Python takes longer than these programs do, so one process runs them all. */
const RUN_ALL = `
import functools, io, json, sys
compiled = functools.lru_cache(None)(lambda source: compile(source, "program", "exec"))
results, real_stdout = [], sys.stdout
for source, text in json.loads(sys.stdin.buffer.read()):
    sys.stdin, sys.stdout = io.TextIOWrapper(io.BytesIO(text.encode())), io.TextIOWrapper(io.BytesIO())
    sys.stderr, status = io.StringIO(), 0
    try:
        exec(compiled(source), {})
    except SystemExit as stop:
        status = stop.code
    finally:
        sys.stderr = sys.__stderr__
    results.append({"status": status, "output": sys.stdout.buffer.getvalue().decode()})
json.dump(results, real_stdout)`;

function runPython(runs) {
  const input = JSON.stringify(runs.map(({ source, input }) => [source, input]));
  const python = process.platform === 'win32' ? 'python' : 'python3';
  return JSON.parse(execFileSync(python, ['-I', '-c', RUN_ALL], { input, encoding: 'utf8', maxBuffer: 1e8 }));
}

describe("a package's solutions", () => {
  it('print our answers in Python, with either search', () => {
    const random = new Random(1);
    const runs = Array.from({ length: 24 }, () => randomContest(random)).flatMap((contest) => {
      const test = randomTest(random, contest, { puzzles: 12, mostWords: 10 });
      const [input, expected] = [writeContest(test), writeReport(test, 'contest')];
      return SEARCHES.map((search) => ({
        source: writePythonSolution(SOURCES, contest, search),
        input,
        expected,
      }));
    });
    runPython(runs).forEach(({ output }, index) => assert.equal(output, runs[index].expected));
  });

  it('print our answers in C++, with either search', () => {
    const random = new Random(0);
    const variants = [
      { wrap: 'on', output: AWKWARD_WORDING },
      { wrap: 'off', output: { heading: null, blankLine: 'between' } },
      { wrap: 'once', output: { countFrom: 0, blankLine: 'none' } },
    ].flatMap((rules) => {
      const contest = randomContest(random, { ...rules, letters: 'any', directions: 'all' });
      return SEARCHES.map((search) => ({ contest, source: writeCppSolution(SOURCES, contest, search) }));
    });
    // The headers take most of the compiler's time, so the variants share one program, and an argument picks one.
    const program = scratchFile(
      'variants.cpp',
      [
        ...SOURCES['solution.cpp'].match(/^#include <.*/gm),
        ...variants.map(({ source }, at) => `namespace v${at} {\n${source.replace('int main', 'void run')}}`),
        `void (*runs[])() = {${variants.map((_, at) => `v${at}::run`)}};`,
        "int main(int, char** arguments) { runs[*arguments[1] - '0'](); }",
      ].join('\n'),
    );
    execFileSync('g++', ['-std=c++11', '-Wall', '-Werror', '-o', `${program}.exe`, program]);
    for (const [at, { contest }] of variants.entries()) {
      const test = randomTest(random, contest, { puzzles: 100, mostWords: 10 });
      const printed = execFileSync(`${program}.exe`, [String(at)], {
        input: writeContest(test),
        encoding: 'utf8',
      });
      assert.equal(printed.replaceAll('\r', ''), writeReport(test, 'contest'), JSON.stringify(contest));
    }
  });

  it('print, with each bug, just what its model says', () => {
    const random = new Random(2);
    const runs = Array.from({ length: 16 }, () => randomContest(random)).flatMap((contest) => {
      const test = randomTest(random, contest, { puzzles: 6, mostWords: 8 });
      const search = random.pick(SEARCHES);
      return ALL_BUGS.filter(({ fits }) => fits?.(contest, search) ?? true).map(({ name, output }) => ({
        name,
        source: writePythonSolution(SOURCES, contest, search, name),
        input: writeContest(test),
        expected: output(test, contest),
        isWrong: output(test, contest) !== writeReport(test, 'contest'),
      }));
    });
    runPython(runs).forEach(({ output }, index) =>
      assert.equal(output, runs[index].expected, runs[index].name),
    );
    const named = SOURCES['bugs.diff'].match(/(?<=^@@ )\w+/gm);
    assert.deepEqual(new Set(runs.filter(({ isWrong }) => isWrong).map(({ name }) => name)), new Set(named));
  });

  it('include three wrong ones, but none whose bug the wording hides', () => {
    const contest = contestOf({
      rows: [1, 6],
      columns: [1, 6],
      output: { heading: null, found: 'yes', absent: 'YES' },
    });
    const solutions = randomTest(new Random(3), contest, { puzzles: 9, mostWords: 9 });
    assert.deepEqual(
      defeatedBugs(contest, 'plain_search', [{ solutions, answers: writeReport(solutions, 'contest') }]),
      ['prompts_for_input', 'echoes_the_puzzle_count', 'leaves_debug_output'],
    );
  });
});

describe("a package's validator", () => {
  it('agrees with the strict check on valid and spoilt inputs', () => {
    const runs = spoiltInputs(new Random(4)).flatMap(({ contest, inputs }) => {
      const source = writeValidator(SOURCES, contest);
      return inputs.map((input) => {
        const isValid = !hasErrors(asTestInput(analyse(input, { contest, strict: true })));
        return { source, input, contest, isValid };
      });
    });
    runPython(runs).forEach(({ status }, index) => {
      const { input, contest, isValid } = runs[index];
      assert.equal(status, isValid ? 42 : 43, JSON.stringify({ input, contest }));
    });
    assert.ok(runs.filter(({ isValid }) => isValid).length > 50);
  });
});

describe("a package's statement", () => {
  it("keeps users' text as text", () => {
    assert.equal(
      escapeLatex('\\input{a_b} 5% & $x^2$'),
      '\\textbackslash{}input\\{a\\_b\\} 5\\% \\& \\$x\\textasciicircum{}2\\$',
    );
    assert.equal(escapeLatex('é--И'), 'é-{}-{[}U+0418{]}');
  });

  it('states the rules that hold, and no others', () => {
    const usual = writeStatement(contestOf({}));
    assert.match(usual, /\$3 \\le n \\le 12\$[^]*\$s \\ge 1\$/);
    assert.match(usual, /use a cell more than once[^]*exactly one placement/);
    assert.doesNotMatch(usual, /diagonal|NOT.FOUND|topmost/);
    const output = { found: '{endRow}{endColumn}', countFrom: 0 };
    const other = writeStatement(
      contestOf({ wrap: 'off', absentWords: true, severalPlacements: true, output }),
    );
    assert.match(other, /does not wrap[^]*topmost[^]*\$r'\$\{\}\$c'\$[^]*from \$0\$[^]*NOT~FOUND/);
  });
});
