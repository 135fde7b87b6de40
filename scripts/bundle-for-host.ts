import { join } from 'node:path';
import * as esbuild from 'esbuild';
import { ROOT } from './paths';

/** Mocha loads parts of itself by name, so it is required from where it is installed, not bundled. */
const installedMocha: esbuild.Plugin = {
  name: 'installed-mocha',
  setup(bundler) {
    bundler.onResolve({ filter: /^mocha$/ }, () => ({ path: require.resolve('mocha'), external: true }));
  },
};

/**
 * Puts test code inside a staged extension, where VS Code gives it the same `vscode` object as the
 * extension. Returns the folder that holds the bundles.
 */
export async function bundleForHost(extension: string, entryPoints: readonly string[]): Promise<string> {
  const outdir = join(extension, 'test', 'host');
  await esbuild.build({
    absWorkingDir: ROOT,
    entryPoints: [...entryPoints],
    outdir,
    bundle: true,
    platform: 'node',
    external: ['vscode'],
    plugins: [installedMocha],
  });
  return outdir;
}
