/** The command's behaviour that needs `sh`, signals or symbolic links. `npm run test:windows` leaves this file out. */
import assert from 'node:assert/strict';
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, linkSync, symlinkSync } from 'node:fs';
import { createServer } from 'node:net';
import { basename, dirname, join } from 'node:path';
import { SAMPLE, SAMPLE_ANSWER } from '../../unit/support/fixtures';
import { QUOTED_ANSWER, runSolution, SMALL_INPUT } from '../support/programs';
import { CLI, filesIn, scratchFile, scratchFolder, wsp } from '../support/run-wsp';

describe('a file that the command writes', () => {
  for (const args of ['solve big.in -o big.ans', 'answers big.in', 'check --strict --fix big.in']) {
    it(`is left as it was when the disk takes only part of it: wsp ${args}`, () => {
      const input = wsp(['generate', '--contest', '--count', '50', '--seed', '1']).stdout;
      const files = { 'big.in': input.replaceAll('\n', '\r\n'), 'big.ans': SAMPLE_ANSWER };
      const cwd = scratchFolder(args, files);
      linkSync(join(cwd, 'big.in'), `${cwd}.link`);
      const limited = ['-c', `ulimit -f 2; exec "$@" ${args}`, 'sh', process.execPath, CLI];
      const { status, stderr } = spawnSync('sh', limited, { cwd, encoding: 'utf8' });
      assert.match(stderr, /Can't write big\.\w+: the file has reached the largest size allowed/);
      assert.deepEqual([status, filesIn(cwd)], [2, files]);
    });
  }

  for (const signal of ['SIGINT', 'SIGTERM']) {
    it(`is finished, and the run stops, when ${signal} comes in the middle of it`, () => {
      const interrupter = scratchFile(
        'interrupter.js',
        `const fs = require('node:fs'), { renameSync } = fs;
        fs.renameSync = (...paths) => (process.kill(process.pid, '${signal}'), renameSync(...paths));`,
      );
      const inputs = Object.fromEntries([...'abcde'].map((name) => [`${name}.in`, SAMPLE]));
      const cwd = scratchFolder(signal, inputs);
      const result = spawnSync(process.execPath, ['-r', interrupter, CLI, 'answers', '.'], { cwd });
      const written = Object.entries(filesIn(cwd)).filter(([name]) => !(name in inputs));
      assert.equal(result.signal, signal);
      assert.deepEqual(written[0], ['a.ans', SAMPLE_ANSWER]);
      // Node may look for signals only after the next file.
      assert.match(written.map(([name]) => name).join(), /^a\.ans(,b\.ans)?$/);
    });
  }
});

describe('a symbolic link', () => {
  it('to a folder is followed, but not round in a circle', () => {
    const root = scratchFolder('linked', { 'data/1.in': '', 'more/2.in': '' });
    symlinkSync(join(root, 'more'), join(root, 'data', 'more'));
    symlinkSync(root, join(root, 'more', 'up'));
    const { stdout, stderr } = wsp(['check', '--json', join(root, 'data')]);
    assert.deepEqual(
      JSON.parse(stdout).problems.map(({ file }) => basename(file)),
      ['1.in', '2.in'],
    );
    assert.match(stderr, /Skipped .*up: it links back/);
  });

  it('to cli.js, as npm makes, leads to every subcommand', () => {
    const link = join(dirname(scratchFile('linked-posix.wsp', SAMPLE)), 'wsp-link');
    symlinkSync(CLI, link);
    assert.match(
      String(spawnSync(process.execPath, ['--preserve-symlinks-main', link, '--help']).stdout),
      /coverage/,
    );
  });
});

describe('a machine with other tools', () => {
  /** Gives an environment in which these shell scripts come first on the PATH. */
  function withTools(name, scripts) {
    const folder = scratchFolder(name, scripts);
    for (const script of Object.keys(scripts)) chmodSync(join(folder, script), 0o755);
    return { PATH: `${folder}:${process.env.PATH}` };
  }

  it('compiles C++ with a compiler from before C++20', () => {
    const env = withTools('old', {
      'g++': '#!/bin/sh\ncase "$*" in *++2[0a]*) exit 1;; esac\nPATH=${PATH#*:} exec g++ "$@"\n',
    });
    const source = `#include <cstdio>\nint main() { std::puts(${QUOTED_ANSWER}); }`;
    assert.equal(runSolution({ 'a.cpp': source }, { env }).verdict, 'accepted');
  });

  it('says that Python is not installed if there is only an offer to install it', () => {
    const stub = '#!/bin/sh\necho Install the developer tools. >&2; exit 1\n';
    const { status, printed } = runSolution(
      { 'a.py': '' },
      { env: withTools('offer', { python3: stub, python: stub }) },
    );
    assert.deepEqual([status, /^wsp: Python is not installed/.test(printed)], [2, true]);
  });
});

describe("a program's children", () => {
  /** Runs `wsp test` on a command around a child that holds a connection. Resolves once that closes, as the child ends. */
  async function whenChildEnds(commandFor, onConnection) {
    const server = createServer().listen(0, '127.0.0.1');
    await once(server, 'listening');
    const connect = `require('net').connect(${server.address().port}, '127.0.0.1', () => console.log())`;
    const run = commandFor(`"${process.execPath}" "${scratchFile('child.js', connect)}"`);
    const command = spawn(process.execPath, [
      CLI,
      'test',
      scratchFile('small.in', SMALL_INPUT),
      '--time-limit',
      '600',
      '--run',
      run,
    ]);
    const [socket] = await once(server, 'connection');
    onConnection?.(command);
    const closed = new Promise((resolve) =>
      socket
        .on('error', () => undefined)
        .once('close', resolve)
        .resume(),
    );
    const [[status]] = await Promise.all([once(command, 'exit'), closed]);
    server.close();
    return status;
  }

  it('end at Ctrl+\\, even one in a session of its own', async () => {
    const detach = `require('child_process').spawn(process.argv[2], process.argv.slice(3), { detached: true })`;
    const commandFor = (child) => `"${process.execPath}" "${scratchFile('detach.js', detach)}" ${child}`;
    assert.equal(await whenChildEnds(commandFor, (command) => command.kill('SIGQUIT')), 131);
  });

  it('end with the program, even one that `timeout` put in another process group', async () =>
    assert.equal(await whenChildEnds((child) => `(timeout 600 ${child} &) | head -n 1`), 1));
});

describe('in a terminal', () => {
  const cwd = scratchFolder('terminal', {
    'data/1.in': SAMPLE,
    'data/1.ans': SAMPLE_ANSWER,
    'wrong.out': SAMPLE_ANSWER.replace('U 4 3', 'U 3 4'),
  });
  const green = (text) => `\x1b[32m${text}\x1b[39m`;
  const red = (text) => `\x1b[31m${text}\x1b[39m`;

  /** Node can't open a terminal, and the flags of `script` differ between systems, so Python does it. */
  function shownBy(args, env = {}) {
    const python = ['-c', 'import pty, sys; pty.spawn(sys.argv[1:])', process.execPath, CLI, ...args];
    const options = { cwd, env: { PATH: process.env.PATH, TERM: 'xterm', ...env } };
    return String(spawnSync('python3', python, options).stdout).replaceAll('\r\n', '\n');
  }

  it('verdicts have colour, unless NO_COLOR is set', () => {
    const judge = (output, env?) => shownBy(['judge', 'data/1.in', output], env).split('\n').at(-2);
    assert.equal(judge('data/1.ans'), `${green('Accepted')}.`);
    assert.equal(judge('wrong.out'), `${red('Wrong answer')}: 1 mistake.`);
    assert.equal(judge('data/1.ans', { NO_COLOR: '1' }), 'Accepted.');
    const test = (output) => shownBy(['test', 'data', '--run', `cat ${output}`]).split(' ')[0];
    assert.deepEqual([test('data/1.ans'), test('wrong.out')], [green('accepted'), red('wrong')]);
  });

  it('check and answers say that all is well, which a script is not told', () => {
    for (const [command, line] of [
      ['check', 'No problems in 1 file.\n'],
      ['answers', '1 answer file was up to date.\n'],
    ]) {
      assert.equal(shownBy([command, 'data']), line, command);
      assert.deepEqual(wsp([command, join(cwd, 'data')]), { status: 0, stdout: '', stderr: '' }, command);
    }
  });

  it('coverage lists what is missed, and only counts what is covered', () => {
    assert.match(
      shownBy(['coverage', 'data']),
      /^Missed:\n( {2}.*\n)+\n\d+ of 33 edge cases covered by 2 puzzles\.\n$/,
    );
  });
});
