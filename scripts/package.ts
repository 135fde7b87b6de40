import { copyFile, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { build } from './build';
import { ROOT } from './paths';
import { runProgram } from './programs';
import { runScript } from './run-script';
import { stageExtension } from './stage';

const VSIX_NAME = 'wsp-word-search.vsix';

/** Packs what is in `dist/` now, and returns the path of a temporary `.vsix`. */
export async function packageExtension(): Promise<string> {
  const folder = await stageExtension();
  // With no repository, vsce refuses a relative link, which would be broken on the extension's page.
  const flags = ['--no-dependencies', '--allow-missing-repository'];
  const vsce = require.resolve('@vscode/vsce/vsce');
  await runProgram([process.execPath, vsce, 'package', ...flags, '--out', VSIX_NAME], { cwd: folder });
  return join(folder, VSIX_NAME);
}

if (require.main === module) {
  runScript(async () => {
    await build();
    const vsix = await packageExtension();
    await copyFile(vsix, join(ROOT, VSIX_NAME));
    console.log(`Wrote ${VSIX_NAME} (${Math.ceil((await stat(vsix)).size / 1024)} KB).`);
  });
}
