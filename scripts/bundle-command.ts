import { readdir, rm } from 'node:fs/promises';
import { join, relative } from 'node:path';
import { build, RolldownMagicString, type Plugin } from 'rolldown';
import { Visitor } from 'rolldown/utils';
import { bake, BAKED } from './bake';
import { writeToDist } from './dist';
import { DIST, ROOT } from './paths';

/** The source that stands in for an import, by the importer's folder and the name that it imports. */
const STAND_INS = [
  // This loads Node's network code too, for a kind of subcommand that `wsp` doesn't have.
  { importer: 'commander', source: 'node:child_process', code: 'module.exports = {};' },
  // The package serves the web. Node has the same test built in, and many times quicker.
  { importer: 'format', source: 'isutf8', code: "export { isUtf8 as default } from 'node:buffer';" },
];

const STAND_IN: Plugin = {
  name: 'stand-in',
  resolveId(source, importer = '') {
    const folders = importer.split(/[\\/]/);
    return STAND_INS.some((entry) => entry.source === source && folders.includes(entry.importer))
      ? `\0${source}`
      : null;
  },
  load: (id) => STAND_INS.find(({ source }) => id === `\0${source}`)?.code,
};

/** V8 checks each literal as it parses a file, and builds the set behind every `\p{...}`. A constructor waits until it is reached. */
const LATE_UNICODE_CLASSES: Plugin = {
  name: 'late-unicode-classes',
  renderChunk(code) {
    const edited = new RolldownMagicString(code);
    new Visitor({
      Literal(node) {
        if (!('regex' in node) || !/\\p\{/i.test(node.regex.pattern)) return;
        const { pattern, flags } = node.regex;
        edited.overwrite(node.start, node.end, ` new RegExp(${JSON.stringify(pattern)}, '${flags}')`);
      },
    }).visit(this.parse(code));
    return edited;
  },
};

const BAKE: Plugin = { name: 'bake', load: { filter: { id: BAKED }, handler: bake } };

/** The parts require `cli.js` by its real path. If Node knew it only by a symlink's, the command would run twice. */
const LOAD_ONCE = "require.cache[require('node:fs').realpathSync(__filename)] = module;";

/**
 * Writes `cli.js`, and a `cli-NAME.js` for each part that it imports on demand. Returns the files that went into them.
 * esbuild can't do this: it splits only ES modules, which start more slowly, and moves shared code out of the entry.
 */
export async function writeCommand(): Promise<string[]> {
  const { output } = await build({
    cwd: ROOT,
    input: { cli: join(ROOT, 'src/cli/main.ts') },
    platform: 'node',
    transform: { target: 'node20' },
    plugins: [BAKE, STAND_IN, LATE_UNICODE_CLASSES],
    write: false,
    output: {
      format: 'cjs',
      strict: true,
      chunkFileNames: 'cli-[name].js',
      postBanner: ({ isEntry }) => (isEntry ? '#!/usr/bin/env node' : ''),
      outro: ({ isEntry }) => (isEntry ? LOAD_ONCE : ''),
      minify: true,
      sourcemap: true,
    },
  });
  await Promise.all(
    output.map((file) => writeToDist(file.fileName, file.type === 'chunk' ? file.code : file.source)),
  );
  await removeOtherParts(output.map((file) => file.fileName));
  return output
    .flatMap((file) => (file.type === 'chunk' ? file.moduleIds : []))
    .map((id) => relative(ROOT, id).replaceAll('\\', '/'));
}

/** A part that an earlier build wrote under another name would be packed with the rest. */
async function removeOtherParts(written: readonly string[]): Promise<void> {
  const stale = (await readdir(DIST)).filter((name) => name.startsWith('cli-') && !written.includes(name));
  await Promise.all(stale.map((name) => rm(join(DIST, name), { force: true })));
}
