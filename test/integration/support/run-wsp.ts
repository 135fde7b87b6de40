import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';

export const CLI = join(__dirname, '..', '..', '..', 'dist', 'cli.js');
const scratch = mkdtempSync(join(tmpdir(), 'wsp-cli-'));
process.on('exit', () => rmSync(scratch, { recursive: true, force: true }));

/** Writes a file in the folder that `wsp` runs in, and returns its full path. */
export function scratchFile(name, content) {
  writeFileSync(join(scratch, name), content);
  return join(scratch, name);
}

/** Writes files, by their paths, in a folder below the one that `wsp` runs in, and returns its full path. */
export function scratchFolder(name, files) {
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(scratch, name, path)), { recursive: true });
    scratchFile(join(name, path), content);
  }
  return join(scratch, name);
}

export function filesIn(folder) {
  return Object.fromEntries(
    readdirSync(folder).map((name) => [name, readFileSync(join(folder, name), 'utf8')]),
  );
}

/** Runs the built command. */
export function wsp(args, input = '', env = {}) {
  const { status, stdout, stderr } = spawnSync(process.execPath, [CLI, ...args], {
    cwd: scratch,
    input,
    env: { ...process.env, ...env },
    encoding: 'utf8',
  });
  return { status, stdout, stderr };
}

/** What a script gets from `wsp ... 2>&1`. The arguments must need no quoting. */
export function wspJoined(args) {
  const command = `"${process.execPath}" "${CLI}" ${args.join(' ')} 2>&1`;
  return spawnSync(command, { cwd: scratch, shell: true, encoding: 'utf8' }).stdout;
}
