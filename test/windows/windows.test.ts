/** What goes wrong only on Windows. `npm run test:windows` runs these, with the rest of the command's tests. */
import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { QUOTED_ANSWER, runSolution, SMALL_ANSWER, SMALL_INPUT } from '../integration/support/programs';
import { CLI, scratchFile, scratchFolder, wsp } from '../integration/support/run-wsp';

const PRINT_IN_PYTHON = { 'a.py': `print(${QUOTED_ANSWER}, end="")` };

describe('on Windows', () => {
  for (const [name, source] of Object.entries({
    'задача.cpp': `#include "beside.h"\nint main() { std::cout << ${QUOTED_ANSWER}; }`,
    'задача.java': `public class Main { public static void main(String[] a) { System.out.print(${QUOTED_ANSWER}); } }`,
    'задача.py': `import sys\nprint("Иван", file=sys.stderr)\n${PRINT_IN_PYTHON['a.py']}`,
  })) {
    it(`${name} runs in a folder, and for a user, whose names are outside the code page`, () => {
      const temporary = scratchFolder('Иван/Temp', { 'keep.txt': '' });
      const files = { [name]: source, 'beside.h': '#include <iostream>\n' };
      const { verdict, printed } = runSolution(files, {
        folder: 'Иван/Задачи',
        env: { TEMP: temporary, TMP: temporary },
      });
      assert.equal(verdict, 'accepted', printed);
    });
  }

  it("a program's own CRLF passes --exact", () =>
    assert.equal(runSolution(PRINT_IN_PYTHON, { flags: ['--exact'] }).verdict, 'accepted'));

  it("Python is found as a `py` shim, past the Store's stub, which alone is no installation", () => {
    const python = execFileSync('python', ['-c', 'import sys; print(sys.executable)'], {
      encoding: 'utf8',
    }).trim();
    const tools = scratchFolder('stubs', { 'python.cmd': '@exit /b 9009\r\n' });
    const env = { PATH: `${tools};${process.env.SystemRoot}\\System32` };
    assert.match(runSolution(PRINT_IN_PYTHON, { env }).printed, /^wsp: Python is not installed/);
    scratchFolder('stubs', { 'py.cmd': `@"${python}" %2 %3 %4 %5\r\n` });
    const { verdict, printed } = runSolution(PRINT_IN_PYTHON, { env });
    assert.equal(verdict, 'accepted', printed);
  });

  it('a crash is named by its code', () => {
    const source = 'int main(int count, char **words) { return 1000 / (count - 1) + words[0][0]; }';
    assert.match(runSolution({ 'a.c': source }).message, /0xC0000094, an arithmetic error/);
  });

  it('-o NUL makes no file', () => {
    const folder = scratchFolder('null', { 'a.in': SMALL_INPUT });
    assert.equal(wsp(['solve', join(folder, 'a.in'), '-o', 'NUL']).status, 0);
    assert.deepEqual(
      readdirSync(dirname(folder)).filter((name) => /^nul\b/i.test(name)),
      [],
    );
  });

  it('a file that another program holds for a moment is still replaced', async () => {
    const path = scratchFile('held.ans', 'old');
    // The holder lets go once the command's draft is there, so the first rename nearly always meets it.
    const hold = `import glob, sys, time\nheld = open(sys.argv[1])\nprint(flush=True)\nwhile not glob.glob(sys.argv[1] + ".*.tmp"): time.sleep(0.3)`;
    const holder = spawn('python', ['-c', hold, path]);
    await once(holder.stdout, 'data');
    const command = spawn(process.execPath, [CLI, 'solve', scratchFile('held.in', SMALL_INPUT), '-o', path]);
    const [status] = await once(command, 'exit');
    holder.kill();
    assert.deepEqual([status, readFileSync(path, 'utf8')], [0, SMALL_ANSWER]);
  });
});
