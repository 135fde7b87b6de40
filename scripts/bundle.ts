import { basename, join } from 'node:path';
import { build, type BuildOptions, type Plugin } from 'esbuild';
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

const OPTIONS: Record<Runtime, BuildOptions> = {
  command: {
    platform: 'node',
    target: NODE,
    format: 'cjs',
    banner: { js: '#!/usr/bin/env node' },
    // CommonJS has no `import.meta`, and a bundled ES module passes this to `createRequire`.
    define: { 'import.meta.url': '__filename' },
    // Node parses the bundle on every run. Names stay, for stack traces.
    minifyWhitespace: true,
    minifySyntax: true,
  },
  node: { platform: 'node', target: NODE, format: 'cjs', external: ['vscode'] },
  'web-host': { platform: 'browser', target: BROWSERS, format: 'cjs', external: ['vscode'] },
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
