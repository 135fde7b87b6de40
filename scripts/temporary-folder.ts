import { mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onExit } from './on-exit';

/** A new, empty folder that is removed when this process ends. */
export function temporaryFolder(): string {
  // The real path, because VS Code's file watcher reports changes under that name.
  const folder = realpathSync.native(mkdtempSync(join(tmpdir(), 'wsp-')));
  onExit(() => rmSync(folder, { recursive: true, force: true, maxRetries: 5 }));
  return folder;
}
