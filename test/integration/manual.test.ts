import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { cpSync, existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import manifest from '../../package.json';
import { DIRECTIVES } from '../../src/format/directives';
import { PROBLEM_KINDS } from '../../src/format/problems/problem';
import { analyse } from '../../src/language/analyse';
import { CLI, scratchFolder, wsp } from './support/run-wsp';

const ROOT = join(__dirname, '..', '..');
const PAGES = [
  'README.md',
  ...readdirSync(join(ROOT, 'docs'))
    .filter((name) => name.endsWith('.md'))
    .map((name) => `docs/${name}`),
];

/** The problems that are reported only on request, and the options that ask for them. */
const OPTIONS_FOR_CODE = {
  'not-strict': { strict: true },
  'blocked-word': { blockedWords: ['rat'] },
};

const read = (page) => readFileSync(join(ROOT, page), 'utf8');

function assertNames(page, names) {
  assert.ok(names.length > 0);
  assert.deepEqual(
    names.filter((name) => !read(page).includes(name)),
    [],
    `missing from ${page}`,
  );
}

/** Times differ from run to run. */
const withoutTimes = (text) => text.replace(/ +\d+\.\d\d s\b/g, ' 0.00 s');

/** In the manual, a line `...` stands for any lines. */
function assertPrinted(command, printed, shown) {
  const parts = withoutTimes(shown).split(/^\.\.\.\n/m);
  if (parts.length === 1) return assert.equal(withoutTimes(printed).trimEnd(), parts[0].trimEnd(), command);
  const literals = parts.map((part) => part.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&'));
  assert.match(withoutTimes(printed), new RegExp(`^${literals.join('(?:.*\\n)*')}$`), command);
}

describe('the manual', () => {
  const { commands, configuration } = manifest.contributes;

  it('names every command and setting', () => {
    const ids = [...commands.map(({ command }) => command), ...Object.keys(configuration.properties)];
    assertNames(
      'docs/editor.md',
      ids.map((id) => `\`${id}\``),
    );
  });

  it('names every directive', () =>
    assertNames(
      'docs/format.md',
      Object.keys(DIRECTIVES).map((name) => `@${name}`),
    ));

  it('names every subcommand and flag, and each has an example in its help', () => {
    const subcommands = wsp(['--help']).stdout.match(/(?<=^ {2})(?!help)[a-z]+(?= {2})/gm);
    const flags = subcommands.flatMap((name) => {
      const help = wsp([name, '--help']).stdout;
      assert.match(help, new RegExp(`^Examples?:\n  wsp ${name} `, 'm'));
      return help.match(/--[a-z-]+/g);
    });
    assertNames('docs/command-line.md', [...subcommands.map((name) => `wsp ${name}`), ...flags]);
  });

  it('links only to files and headings that exist, and the README to every page', () => {
    const anchorOf = (heading) =>
      heading
        .toLowerCase()
        .replace(/[^\w -]/g, '')
        .replaceAll(' ', '-');
    const broken = PAGES.flatMap((page) =>
      Array.from(read(page).matchAll(/\]\(([^)#:]*)(?:#([^)]+))?\)/g)).flatMap(([link, path, anchor]) => {
        const target = path === '' ? page : join(dirname(page), path);
        const exists =
          existsSync(join(ROOT, target)) &&
          (!anchor ||
            read(target)
              .match(/(?<=^#+ ).+/gm)
              .map(anchorOf)
              .includes(anchor));
        return exists ? [] : `${page}: ${link}`;
      }),
    );
    assert.deepEqual(broken, []);
    assertNames('README.md', PAGES.slice(1));
  });

  // A page's examples run in turn in a copy of the playground. A block marked `file=NAME` is written there first.
  for (const page of PAGES.filter((name) => read(name).includes('```console'))) {
    it(`shows in ${page} what its commands really print`, () => {
      const cwd = scratchFolder(page, { '.keep': '' });
      cpSync(join(ROOT, 'media', 'playground'), cwd, { recursive: true });
      for (const [, kind, name, text] of read(page).matchAll(/^```(\w+)(?: file=(\S+))?\n([^]*?)^```/gm)) {
        if (name) writeFileSync(join(cwd, name), text);
        if (kind !== 'console') continue;
        for (const [, args, shown] of text.matchAll(/^\$ wsp (.*)\n((?:(?!\$ ).*\n)*)/gm)) {
          const command = `"${process.execPath}" "${CLI}" ${args} 2>&1`;
          assertPrinted(args, spawnSync(command, { cwd, shell: true, encoding: 'utf8' }).stdout, shown);
        }
      }
    });
  }

  it('has for each problem code a heading to link to, and a small file that causes just that problem', () => {
    const sections = read('docs/problems.md').split(/^## /m).slice(1);
    const codeOf = (section) => section.slice(0, section.indexOf('\n'));
    assert.deepEqual(sections.map(codeOf), Object.keys(PROBLEM_KINDS));
    for (const section of sections.filter((text) => !text.includes('```console'))) {
      const code = codeOf(section);
      const [, text, message] = /```wsp\n([^]*?)```\n\n> (.*)/.exec(section);
      const { problems } = analyse(text.replace('AAA…', 'A'.repeat(10_001)), OPTIONS_FOR_CODE[code]);
      assert.deepEqual(
        problems.map((problem) => [problem.code, problem.message]),
        [[code, message]],
      );
    }
  });
});
