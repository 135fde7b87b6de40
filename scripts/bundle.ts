import { basename, join } from 'node:path';
import { build, type BuildOptions, type Plugin } from 'esbuild';
import { bake, BAKED } from './bake';
import type { Bundle, Runtime } from './bundles';
import { writeToDist } from './dist';
import { DIST, ROOT } from './paths';

const NODE = 'node20';
/** The Chromium inside the oldest VS Code that the manifest names, and browsers of its age. */
const BROWSERS = ['chrome132', 'firefox128', 'safari18'];

/** pdfkit imports all of fontkit. The PDF writer registers the one format and the two shapers that its fonts need. */
const FONTKIT_CORE: Plugin = {
  name: 'fontkit-core',
  setup(bundler) {
    bundler.onResolve({ filter: /^fontkit$/ }, ({ kind, resolveDir }) =>
      bundler.resolve('fontkit/core', { kind, resolveDir }),
    );
  },
};

/** These bundles are parsed at every start. Names stay, for stack traces. */
const QUICK_TO_PARSE: BuildOptions = { minifyWhitespace: true, minifySyntax: true };

/** esbuild copies an external module's exports for each file that imports it, which for `vscode` slows activation. */
const ONE_VSCODE: Plugin = {
  name: 'one-vscode',
  setup(bundler) {
    bundler.onResolve({ filter: /^vscode$/ }, ({ path, namespace }) =>
      namespace === 'shared' ? { path, external: true } : { path, namespace: 'shared' },
    );
    bundler.onLoad({ filter: /^vscode$/, namespace: 'shared' }, () => ({
      contents: "export * from 'vscode';",
    }));
  },
};

const BAKE: Plugin = {
  name: 'bake',
  setup: (bundler) => bundler.onLoad({ filter: BAKED }, ({ path }) => ({ contents: bake(path) })),
};

const OPTIONS: Record<Runtime, BuildOptions> = {
  node: { platform: 'node', target: NODE, format: 'cjs', plugins: [ONE_VSCODE], ...QUICK_TO_PARSE },
  command: {
    platform: 'node',
    target: NODE,
    format: 'cjs',
    minify: true,
    // A package that was written as an ES module passes this to `createRequire`.
    define: { 'import.meta.url': '__filename' },
    banner: { js: '#!/usr/bin/env node' },
    // V8 builds the character sets of every Unicode pattern as it parses the file. This turns such literals into
    // constructors, which wait until they are run.
    supported: { 'regexp-sticky-and-unicode-flags': false },
  },
  'web-host': {
    platform: 'browser',
    target: BROWSERS,
    format: 'cjs',
    plugins: [ONE_VSCODE],
    ...QUICK_TO_PARSE,
  },
  browser: { platform: 'browser', target: BROWSERS, format: 'iife' },
  // One file for Node and the web alike, imported when it is needed.
  module: {
    platform: 'browser',
    target: [NODE, ...BROWSERS],
    format: 'esm',
    minify: true,
    plugins: [FONTKIT_CORE],
    // As it loads, pdfkit resolves the name of a file that it has built in. That throws against the web host's blob: URL.
    define: { 'import.meta.url': '"file:///"' },
  },
  stylesheet: { target: BROWSERS, loader: { '.ttf': 'file' }, assetNames: '[name]' },
};

/** Writes one bundle to `dist/`, and returns the files that went into it. */
export async function writeBundle({ entry, output, runtime }: Bundle): Promise<string[]> {
  const { outputFiles, metafile } = await build({
    ...OPTIONS[runtime],
    plugins: [BAKE, ...(OPTIONS[runtime].plugins ?? [])],
    absWorkingDir: ROOT,
    entryPoints: [entry],
    outfile: join(DIST, output),
    bundle: true,
    sourcemap: true,
    metafile: true,
    write: false,
  });
  await Promise.all(outputFiles.map((file) => writeToDist(basename(file.path), file.contents)));
  return Object.keys(metafile.inputs);
}
