import { createRequire } from 'node:module';

/** A module that works out plain data. It is run once, by the build, and not at every start. */
export const BAKED = /\.baked\.ts$/;

/** The source of a module that exports the same values as the one at `path`, as literals. */
export function bake(path: string): string {
  const values = createRequire(__filename)(path) as Record<string, unknown>;
  return Object.entries(values)
    .map(([name, value]) => `export const ${name} = ${JSON.stringify(value)};\n`)
    .join('');
}
