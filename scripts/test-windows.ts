/** Runs the command's tests on Windows programs, under Wine: Node, Python, GCC 5 and a JDK, all from conda-forge. */
import { closeSync, existsSync, openSync, readFileSync } from 'node:fs';
import { readFile, rename, rm } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import * as esbuild from 'esbuild';
import { globSync } from 'tinyglobby';
import { requirePrograms } from './apt';
import { build } from './build';
import { CACHE, DOWNLOADS, ROOT } from './paths';
import { findProgram, runProgram } from './programs';
import { runScript } from './run-script';
import { readTestOptions } from './test-options';

const TOOLS = join(DOWNLOADS, 'windows-tools');
const PACKAGES = ['nodejs=22', 'python=3.12', 'm2w64-gcc', 'openjdk=17'];
const TOOL_FOLDERS = ['.', 'Library/mingw-w64/bin', 'Library/lib/jvm/bin', 'Library/bin'];
/** Packing the library needs the build tools, which are this machine's. */
const TESTS = [
  'test/integration/{cli,disk}/**/*.test.ts',
  '!test/integration/cli/{posix,library}.test.ts',
  'test/windows/*.test.ts',
];

/** Wine shows the whole Unix disk as drive Z. */
const onDriveZ = (path: string): string => `Z:${path.replaceAll('/', '\\')}`;

const WINE_ENVIRONMENT = {
  ...process.env,
  WINEPREFIX: join(DOWNLOADS, 'wine'),
  WINEPATH: TOOL_FOLDERS.map((folder) => onDriveZ(join(TOOLS, folder))).join(';'),
  WINEDEBUG: '-all',
  // Wine would offer to download Mono and Gecko, and would open a debugger for each crash.
  WINEDLLOVERRIDES: 'mscoree=;mshtml=;winedbg.exe=',
  // File names are UTF-8 on this side, and the code page is Windows-1252 on the other.
  LC_ALL: 'C.UTF-8',
};

async function installTools(): Promise<void> {
  await requirePrograms({ wine: ['wine'], wine64: ['wine'] });
  if (!existsSync(TOOLS)) {
    const conda = findProgram('micromamba', 'mamba', 'conda');
    if (!conda) throw new Error('The Windows tools come from conda-forge. Install micromamba or conda.');
    console.log(`Installing the Windows tools in ${TOOLS}...`);
    const draft = `${TOOLS}-unfinished`;
    await rm(draft, { recursive: true, force: true });
    const source = ['--platform', 'win-64', '--override-channels', '--channel', 'conda-forge'];
    await runProgram([conda, 'create', '--yes', '--prefix', draft, ...source, ...PACKAGES], {
      env: { ...process.env, CONDA_OVERRIDE_WIN: '10' },
    });
    await rename(draft, TOOLS);
  }
  if (!existsSync(WINE_ENVIRONMENT.WINEPREFIX)) {
    const options = { env: WINE_ENVIRONMENT, stdio: 'ignore' } as const;
    await runProgram(['wine', 'wineboot', '--init'], options);
    await runProgram(['wine', 'winecfg', '-v', 'win10'], options);
  }
}

/** tsx needs esbuild's own executable, which is not Windows', so the tests are compiled here. Each keeps its `__dirname`. */
async function compileTests(outdir: string): Promise<void> {
  const keepDirname: esbuild.Plugin = {
    name: 'keep-dirname',
    setup: (bundler) =>
      bundler.onLoad({ filter: /\/test\/.*\.ts$/ }, async ({ path }) => ({
        contents: (await readFile(path, 'utf8')).replaceAll(
          '__dirname',
          JSON.stringify(onDriveZ(dirname(path))),
        ),
        loader: 'ts',
      })),
  };
  await rm(outdir, { recursive: true, force: true });
  await esbuild.build({
    absWorkingDir: ROOT,
    entryPoints: globSync(TESTS, { cwd: ROOT }),
    entryNames: '[name]',
    outdir,
    bundle: true,
    platform: 'node',
    packages: 'external',
    plugins: [keepDirname],
  });
}

runScript(async () => {
  const { pattern } = readTestOptions();
  await installTools();
  await build();
  const folder = join(CACHE, 'windows-tests');
  await compileTests(folder);

  // Node under Wine can't use a Unix pipe or terminal, so its report goes through a file.
  const report = join(folder, 'report.txt');
  const output = openSync(report, 'w');
  const mocha = onDriveZ(require.resolve('mocha/bin/mocha.js'));
  const flags = [
    '--no-package',
    '--timeout=300000',
    '--fail-zero',
    '--forbid-pending',
    '--exit',
    `--grep=${pattern || '.'}`,
  ];
  try {
    await runProgram(['wine', 'node', mocha, ...flags, '*.test.js'], {
      cwd: folder,
      env: WINE_ENVIRONMENT,
      stdio: ['ignore', output, output],
    });
  } finally {
    closeSync(output);
    console.log(readFileSync(report, 'utf8'));
  }
});
