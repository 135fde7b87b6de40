import { cp, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { listFiles, PackageManager } from '@vscode/vsce';
import { listingOf } from './listing';
import { ROOT } from './paths';
import { temporaryFolder } from './temporary-folder';

export interface StageOptions {
  /** Leaves `main` out of the manifest. VS Code prefers Node, and only then uses the web worker host. */
  readonly webHost?: boolean;
}

/** Copies the files that ship into a temporary folder, where no later build can change them. */
export async function stageExtension({ webHost = false }: StageOptions = {}): Promise<string> {
  const folder = temporaryFolder();
  const files = await listFiles({ cwd: ROOT, packageManager: PackageManager.None });
  for (const file of [...files, '.vscodeignore']) await cp(join(ROOT, file), join(folder, file));
  await writeFile(join(folder, 'README.md'), listingOf(await readFile(join(ROOT, 'README.md'), 'utf8')));
  if (webHost) await removeNodeEntry(join(folder, 'package.json'));
  return folder;
}

async function removeNodeEntry(manifestFile: string): Promise<void> {
  const manifest = JSON.parse(await readFile(manifestFile, 'utf8')) as { main?: string };
  delete manifest.main;
  await writeFile(manifestFile, JSON.stringify(manifest, null, 2));
}
