/** Fails if files of `src/` import each other in a circle, even if only for types. */
import { readFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import { glob } from 'tinyglobby';
import { preProcessFile } from 'typescript';
import { ROOT } from './paths';
import { runScript } from './run-script';

const ENDINGS = ['', '.ts', '.tsx', '.d.ts', '/index.ts'];

/** `sources` holds each file's text by its path. Gives a chain of imports that ends where it starts, if there is one. */
export function findImportCycle(sources: ReadonlyMap<string, string>): string[] | undefined {
  const importsOf = (path: string): string[] =>
    preProcessFile(sources.get(path) ?? '')
      .importedFiles.filter(({ fileName }) => fileName.startsWith('.'))
      .flatMap(({ fileName }) => ENDINGS.map((ending) => posix.join(path, '..', fileName) + ending))
      .filter((candidate) => sources.has(candidate));

  const cleared = new Set<string>();
  function search(paths: Iterable<string>, chain: readonly string[]): string[] | undefined {
    for (const path of paths) {
      if (chain.includes(path)) return [...chain.slice(chain.indexOf(path)), path];
      const cycle = cleared.has(path) ? undefined : search(importsOf(path), [...chain, path]);
      if (cycle) return cycle;
      cleared.add(path);
    }
    return undefined;
  }
  return search(sources.keys(), []);
}

if (require.main === module) {
  runScript(async () => {
    const paths = await glob('src/**/*.{ts,tsx}', { cwd: ROOT });
    const cycle = findImportCycle(
      new Map(paths.map((path) => [path, readFileSync(join(ROOT, path), 'utf8')])),
    );
    if (cycle) throw new Error(`These files import each other in a circle:\n  ${cycle.join('\n  ')}`);
  });
}
