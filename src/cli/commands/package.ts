/** `wsp package` makes or updates a judge's package in a folder. */
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { Command } from 'commander';
import { makePackage } from '../../contest/package/make-package';
import { planPackage } from '../../contest/package/plan';
import { CommandError } from '../exit';
import { contestIn, readBytes } from '../input';
import { wholeNumber } from '../options';
import { DISK, isFolder } from '../paths';
import { printMessage } from '../streams';
import { writePdf } from './export';

export function addCommand(program: Command): void {
  program
    .command('package')
    .description("make a folder a judge's package in the Kattis format, or bring it up to date")
    .argument('<folder>', 'it is made if it is missing')
    .option('--seed <n>', "for the test data; by default, the package's own", wholeNumber(0))
    .action(packageFolder);
}

async function packageFolder(folder: string, { seed }: { readonly seed?: number }): Promise<void> {
  if (existsSync(folder) && !isFolder(folder))
    throw new CommandError(`Expected a folder; ${folder} is a file.`);
  const { written, removed, warnings, summary } = await makePackage(DISK, folder, {
    contest: await contestIn(folder),
    seed,
    readFromDist: (name) => readBytes(join(__dirname, name)),
    plan: (request) => planPackage(request, (puzzle) => writePdf([puzzle], { figure: true })),
  });
  const lines = [
    ...written.map((path) => `Wrote ${path}.`),
    ...removed.map((path) => `Removed ${path}.`),
    ...warnings,
    summary,
  ];
  printMessage(`${lines.join('\n')}\n`);
}
