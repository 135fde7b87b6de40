import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from './paths';

/** Greedy, so that a nested package is told from the one that holds it. esbuild always writes `/`. */
const PACKAGE_FOLDER = /^.*node_modules\/(@[^/]+\/)?[^/]+/;
const LICENCE_FILE = /^(licen[cs]e|copying|copyright|notice)/i;
const RULE = '='.repeat(80);

/** The licence texts of every package that has a file among `bundledFiles`, and of `otherPackages`. */
export function thirdPartyNotices(bundledFiles: readonly string[], otherPackages: readonly string[]): string {
  const folders = new Set([
    ...bundledFiles.flatMap((file) => PACKAGE_FOLDER.exec(file)?.[0] ?? []),
    ...otherPackages.map((name) => `node_modules/${name}`),
  ]);
  const notices = [...folders].sort().map((folder) => noticeOf(join(ROOT, folder)));
  return ['Word Search Puzzles includes material from the packages below.', ...notices].join('\n\n') + '\n';
}

function noticeOf(folder: string): string {
  const read = (file: string): string => readFileSync(join(folder, file), 'utf8').trim();
  const { name, version } = JSON.parse(read('package.json')) as { name: string; version: string };
  const licences = readdirSync(folder).filter((file) => LICENCE_FILE.test(file));
  if (licences.length === 0) throw new Error(`${name} has no licence file, so it can't be shipped.`);
  return [`${RULE}\n${name} ${version}\n${RULE}`, ...licences.sort().map(read)].join('\n\n');
}
