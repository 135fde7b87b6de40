import assert from 'node:assert/strict';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import manifest from '../../package.json';
import { DIRECTIVES } from '../../src/format/directives';
import { PROBLEM_KINDS } from '../../src/format/problems/problem';
import { wsp } from './support/run-wsp';

const ROOT = join(__dirname, '..', '..');
const PAGES = ['README.md', ...readdirSync(join(ROOT, 'docs')).map((name) => `docs/${name}`)];

const read = (page) => readFileSync(join(ROOT, page), 'utf8');

function assertNames(page, names) {
  assert.ok(names.length > 0);
  assert.deepEqual(
    names.filter((name) => !read(page).includes(name)),
    [],
    `missing from ${page}`,
  );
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

  it('explains every problem code', () =>
    assertNames(
      'docs/problems.md',
      Object.keys(PROBLEM_KINDS).map((code) => `\n## ${code}\n`),
    ));

  it('names every subcommand and flag', () => {
    const subcommands = wsp(['--help']).stdout.match(/(?<=^ {2})[a-z]+(?= \[options\])/gm);
    const flags = subcommands.flatMap((name) => wsp([name, '--help']).stdout.match(/--[a-z-]+/g));
    assertNames('docs/command-line.md', [...subcommands.map((name) => `wsp ${name}`), ...flags]);
  });

  it('links only to files that exist, and the README to every page', () => {
    const links = PAGES.flatMap((page) =>
      Array.from(read(page).matchAll(/\]\(([^)#:]+)[)#]/g), ([, link]) => join(dirname(page), link)),
    );
    assert.deepEqual(
      links.filter((link) => !existsSync(join(ROOT, link))),
      [],
    );
    assertNames('README.md', PAGES.slice(1));
  });
});
