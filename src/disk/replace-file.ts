/** Writes a user's file whole or not at all. The command and the extension's Node entry point share this. */
import {
  accessSync,
  chmodSync,
  chownSync,
  closeSync,
  constants,
  fsyncSync,
  ftruncateSync,
  mkdirSync,
  openSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
  type Stats,
} from 'node:fs';
import { dirname } from 'node:path';

const BUSY = { attempts: 20, pauseMs: 100 };
const ANYONE_MAY_WRITE = 0o222;

/**
 * Writes a temporary file beside the target, and renames it into place. A missing folder is made, and a symbolic link
 * is followed. The other names of a hard-linked file keep the old content, unless `keepHardLinks` is set.
 *
 * The `write-file-atomic` package won't do: it takes a short write to a full disk for a whole one.
 */
export function replaceFile(
  path: string,
  content: string | Uint8Array,
  { keepHardLinks = false } = {},
): void {
  refuseReadOnly(path);
  const existing = statSync(path, { throwIfNoEntry: false });
  const target = existing ? realpathSync(path) : path;
  const temporary = `${target}.${crypto.randomUUID().slice(0, 8)}.tmp`;
  if (!existing) mkdirSync(dirname(target), { recursive: true });
  try {
    writeFileSync(temporary, content, { flag: 'wx', mode: existing?.mode, flush: true });
    if (existing) copyPermissions(existing, temporary);
    if (!keepHardLinks || !existing || existing.nlink === 1) {
      renameWhenFree(temporary, target);
      return;
    }
  } catch (error) {
    rmSync(temporary, { force: true });
    throw error;
  }
  // Hard links survive only an overwrite. The temporary file is kept until that has succeeded, as a backup.
  overwrite(target, content, temporary);
  rmSync(temporary);
}

/** Throws if the file is read-only. A rename would replace it all the same, and so would any write by root. */
export function refuseReadOnly(path: string): void {
  const existing = statSync(path, { throwIfNoEntry: false });
  if (!existing?.isFile()) return;
  if ((existing.mode & ANYONE_MAY_WRITE) === 0) throw new Error('it is read-only');
  accessSync(path, constants.W_OK);
}

/** On Windows, a file can't be replaced while a virus scanner, an indexer or an editor has it open, which is usually brief. */
function renameWhenFree(from: string, to: string): void {
  for (let attempt = 1; ; attempt++) {
    try {
      renameSync(from, to);
      return;
    } catch (cause) {
      const { code = '' } = cause as NodeJS.ErrnoException;
      if (process.platform !== 'win32' || !['EPERM', 'EACCES', 'EBUSY'].includes(code)) throw cause;
      if (attempt === BUSY.attempts) throw new Error('another program has it open', { cause });
      // This pause blocks, so that a signal can't end the command while the temporary file exists.
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, BUSY.pauseMs);
    }
  }
}

/** The file is cut to its new length last, so its blocks are reused and a full disk can't leave it empty. */
function overwrite(path: string, content: string | Uint8Array, temporary: string): void {
  try {
    const descriptor = openSync(path, 'r+');
    try {
      writeFileSync(descriptor, content);
      ftruncateSync(descriptor, Buffer.byteLength(content));
      fsyncSync(descriptor);
    } finally {
      closeSync(descriptor);
    }
  } catch (cause) {
    throw new Error(`${(cause as Error).message}. Its whole new content is in ${temporary}`, { cause });
  }
}

function copyPermissions({ mode, uid, gid }: Stats, path: string): void {
  try {
    chmodSync(path, mode);
    chownSync(path, uid, gid);
  } catch {
    // Only root may give a file away, and some disks have neither owners nor modes.
  }
}
