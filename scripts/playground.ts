import { cp } from 'node:fs/promises';
import { join } from 'node:path';
import { CACHE, ROOT } from './paths';

/** The folder that `npm start` and F5 open. `.vscode/launch.json` names both paths too. */
export const PLAYGROUND = join(CACHE, 'playground');
export const SAMPLE_COPY = join(PLAYGROUND, 'sample.wsp');

/** Copies the files that it lacks, so that an earlier copy keeps someone's edits. */
export async function preparePlayground(): Promise<void> {
  await cp(join(ROOT, 'media', 'playground'), PLAYGROUND, { recursive: true, force: false });
}
