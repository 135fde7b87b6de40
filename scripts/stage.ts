import { cp, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { listFiles, PackageManager } from '@vscode/vsce';
import { listingOf } from './listing';
import { ROOT } from './paths';
import { temporaryFolder } from './temporary-folder';

/** Copies the files that ship into a temporary folder, where no later build can change them. */
export async function stageExtension(): Promise<string> {
  const folder = temporaryFolder();
  const files = await listFiles({ cwd: ROOT, packageManager: PackageManager.None });
  for (const file of [...files, '.vscodeignore']) await cp(join(ROOT, file), join(folder, file));
  await writeFile(join(folder, 'README.md'), listingOf(await readFile(join(ROOT, 'README.md'), 'utf8')));
  return folder;
}
