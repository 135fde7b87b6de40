import { cp } from 'node:fs/promises';
import { join } from 'node:path';
import * as esbuild from 'esbuild';
import { build } from './build';
import { ROOT } from './paths';
import { runScript } from './run-script';
import { stageExtension } from './stage';
import { asEnvironment, readTestOptions } from './test-options';
import { findVsCode } from './vscode/find-vscode';
import { runInHost } from './vscode/run-in-host';

/** Mocha loads parts of itself by name, so it is required from where it is installed, not bundled. */
const installedMocha: esbuild.Plugin = {
  name: 'installed-mocha',
  setup(bundler) {
    bundler.onResolve({ filter: /^mocha$/ }, () => ({ path: require.resolve('mocha'), external: true }));
  },
};

/** Puts the tests inside the extension, where VS Code gives them the same `vscode` object as the extension. */
async function addTests(extension: string): Promise<string> {
  const folder = join(extension, 'test', 'host');
  await esbuild.build({
    absWorkingDir: ROOT,
    entryPoints: ['test/host/index.ts', 'test/host/*.test.ts'],
    outdir: folder,
    bundle: true,
    platform: 'node',
    external: ['vscode'],
    plugins: [installedMocha],
  });
  await cp(join(ROOT, 'test', 'fixtures'), join(extension, 'test', 'fixtures'), { recursive: true });
  return join(folder, 'index.js');
}

runScript(async () => {
  const options = readTestOptions();
  Object.assign(process.env, asEnvironment(options));
  const vscode = await findVsCode(options);
  await build();
  const extension = await stageExtension();
  await runInHost(vscode, extension, await addTests(extension));
});
