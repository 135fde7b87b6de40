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

/** Renaming over a file needs no permission on the file itself, and root has every permission, so this is tested first. */
export function refuseReadOnly(path: string): void {
  const existing = statSync(path, { throwIfNoEntry: false });
  if (!existing?.isFile()) return;
  if ((existing.mode & ANYONE_MAY_WRITE) === 0) throw new Error('it is read-only');
  accessSync(path, constants.W_OK);
}

/**
 * Writes a draft beside the file, and renames it into place. A missing folder is made. A symbolic link is followed. The other names of a
 * hard-linked file keep the old content, unless `keepHardLinks` asks for them to change too.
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
  const draft = `${target}.${crypto.randomUUID().slice(0, 8)}.tmp`;
  if (!existing) mkdirSync(dirname(target), { recursive: true });
  try {
    writeFileSync(draft, content, { flag: 'wx', mode: existing?.mode, flush: true });
    if (existing) copyPermissions(existing, draft);
    if (!keepHardLinks || !existing || existing.nlink === 1) {
      renameWhenFree(draft, target);
      return;
    }
  } catch (error) {
    rmSync(draft, { force: true });
    throw error;
  }
  // The draft has shown that the content fits, and it outlives a failure or a crash in the middle of this.
  overwrite(target, content, draft);
  rmSync(draft);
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
      // A pause that blocks, so that a signal can't end the command while the draft exists.
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, BUSY.pauseMs);
    }
  }
}

/** The file is cut to its new length last, so its blocks are reused and a full disk can't leave it empty. */
function overwrite(path: string, content: string | Uint8Array, draft: string): void {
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
    throw new Error(`${(cause as Error).message}. Its whole new content is in ${draft}`, { cause });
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
