import {
  chmodSync,
  chownSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
  type Stats,
} from 'node:fs';
import { INTERRUPTIONS } from './exit';

/**
 * Writes a file whole or not at all.
 * The `write-file-atomic` package won't do: it takes a short write to a full disk for a whole one.
 */
export function replaceFile(path: string, content: string | Uint8Array): void {
  const existing = statSync(path, { throwIfNoEntry: false });
  const target = existing ? realpathSync(path) : path;
  const draft = `${target}.${crypto.randomUUID().slice(0, 8)}.tmp`;
  deferInterruptions();
  try {
    writeFileSync(draft, content, { flag: 'wx', mode: existing?.mode, flush: true });
    if (existing) copyPermissions(existing, draft);
    renameSync(draft, target);
  } finally {
    rmSync(draft, { force: true });
  }
}

/** A listener runs only between tasks, when no draft exists. It stays, because removing it would drop a signal that is waiting. */
function deferInterruptions(): void {
  for (const signal of Object.keys(INTERRUPTIONS)) {
    if (process.listenerCount(signal) === 0) process.once(signal, () => process.kill(process.pid, signal));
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
