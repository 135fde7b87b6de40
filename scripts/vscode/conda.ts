import { randomUUID } from 'node:crypto';
import { existsSync } from 'node:fs';
import { mkdir, rm, symlink } from 'node:fs/promises';
import { join } from 'node:path';
import { DOWNLOADS } from '../paths';
import { findProgram, runProgram, type Command } from '../programs';

/** The command for conda-forge's code-server, installed on first use; `undefined` if it can't be had. */
export async function installWithConda(version: string): Promise<Command | undefined> {
  const prefix = join(DOWNLOADS, `code-server-${version}`);
  if (!existsSync(prefix)) await install(version, prefix);
  if (!existsSync(prefix)) return undefined;
  // Not `bin/code-server`: that shell script splits every path at its spaces.
  return [join(prefix, 'bin', 'node'), join(prefix, 'share', 'code-server', 'out', 'node', 'entry.js')];
}

/** Links `prefix` to an install only once that is whole, so an interrupted or rival run does no harm. */
async function install(version: string, prefix: string): Promise<void> {
  const conda = findProgram('micromamba', 'mamba', 'conda');
  // conda-forge has no code-server for Windows.
  if (!conda || process.platform === 'win32') return;

  console.log(`Installing code-server ${version} in ${DOWNLOADS}...`);
  const target = `${prefix}-${randomUUID().slice(0, 8)}`;
  const channel = ['--override-channels', '--channel', 'conda-forge'];
  try {
    await mkdir(DOWNLOADS, { recursive: true });
    await runProgram([conda, 'create', '--yes', '--prefix', target, ...channel, `code-server=${version}`]);
    await symlink(target, prefix);
  } catch (error) {
    await rm(target, { recursive: true, force: true });
    if (!existsSync(prefix)) console.warn((error as Error).message);
  }
}
