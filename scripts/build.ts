import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { distNameOf, PROGRAM_SOURCES } from '../src/contest/package/programs';
import { BUILT_IN_DICTIONARY_FILE } from '../src/format/dictionary';
import { PDF_FILES } from '../src/render/pdf/load';
import { writeBundle } from './bundle';
import { BUNDLES, UNIMPORTED_PACKAGES } from './bundles';
import { writeToDist } from './dist';
import { thirdPartyNotices } from './notices';
import { packEnglish } from './pack-dictionary';
import { ROOT } from './paths';
import { runScript } from './run-script';

/** VS Code and npm read the same `main`. The .vsix holds only the extension, and the npm package only the library. */
const MAIN = `const isExtension = require('node:fs').existsSync(__dirname + '/extension.js');
module.exports = require(isExtension ? './extension.js' : './library.js');
`;

/** Writes `dist/`. It is never emptied first, so a running VS Code or another build is not disturbed. */
export async function build(): Promise<void> {
  const bundledFiles = await Promise.all(BUNDLES.map(writeBundle));
  await writeToDist('main.js', MAIN);
  await writeToDist('library.d.ts', await readFile(join(ROOT, 'src/cli/library/api.d.ts')));
  await writeToDist(BUILT_IN_DICTIONARY_FILE, packEnglish());
  for (const font of [PDF_FILES.regular, PDF_FILES.bold]) {
    await writeToDist(font, await readFile(require.resolve(`dejavu-fonts-ttf/ttf/${font}`)));
  }
  for (const name of PROGRAM_SOURCES) {
    await writeToDist(distNameOf(name), await readFile(join(ROOT, 'media/package', name)));
  }
  await writeToDist('THIRD-PARTY-NOTICES.txt', thirdPartyNotices(bundledFiles.flat(), UNIMPORTED_PACKAGES));
}

if (require.main === module) runScript(build);
