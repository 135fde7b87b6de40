import { randomUUID } from 'node:crypto';
import { mkdir, rename, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { CACHE, DIST } from './paths';

/** Replaces a file of `dist/` in one step, so that no reader, and no other build, meets half of it. */
export async function writeToDist(name: string, contents: string | Uint8Array): Promise<void> {
  await mkdir(CACHE, { recursive: true });
  await mkdir(DIST, { recursive: true });
  const draft = join(CACHE, `${randomUUID()}.tmp`);
  const isProgram = Buffer.from(contents.slice(0, 2)).toString() === '#!';
  await writeFile(draft, contents, { mode: isProgram ? 0o755 : 0o644 });
  await rename(draft, join(DIST, name));
}
