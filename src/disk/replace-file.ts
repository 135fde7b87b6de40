/** Writes a user's file whole or not at all. The command and the extension's Node entry point share this. */
import {
  accessSync,
  chmodSync,
  chownSync,
  closeSync,
  constants,
  fsyncSync,
  ftruncateSync,
  openSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
  type Stats,
} from 'node:fs';

const ANYONE_MAY_WRITE = 0o222;

/** Renaming over a file needs no permission on the file itself, and root has every permission, so this is tested first. */
export function refuseReadOnly(path: string): void {
  const existing = statSync(path, { throwIfNoEntry: false });
  if (!existing?.isFile()) return;
  if ((existing.mode & ANYONE_MAY_WRITE) === 0) throw new Error('it is read-only');
  accessSync(path, constants.W_OK);
}

/**
 * Writes a draft beside the file, and renames it into place. A symbolic link is followed. The other names of a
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
  try {
    writeFileSync(draft, content, { flag: 'wx', mode: existing?.mode, flush: true });
    if (existing) copyPermissions(existing, draft);
    if (!keepHardLinks || !existing || existing.nlink === 1) {
      renameSync(draft, target);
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
