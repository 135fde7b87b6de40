import assert from 'node:assert/strict';
import { chmodSync, linkSync, readFileSync, statSync } from 'node:fs';
import { applyEdits } from '../../../../src/format/text/edit';
import { SAMPLE } from '../../../unit/support/fixtures';
import { scratchFile, wsp } from '../../support/run-wsp';

const untidy = (text) => text.replace(/^2/m, '1').replace('AGE', 'age');

describe('wsp check --fix', () => {
  const meant = `# café\r\n${SAMPLE.replaceAll('\n', '\r\n')}`;
  for (const [name, encode] of Object.entries({
    'UTF-8': (text) => Buffer.from(text),
    'UTF-8 with a byte order mark': (text) => Buffer.from(`\ufeff${text}`),
    'UTF-16': (text) => Buffer.from(`\ufeff${text}`, 'utf16le'),
    'big-endian UTF-16': (text) => Buffer.from(`\ufeff${text}`, 'utf16le').swap16(),
    'Windows-1252': (text) =>
      Buffer.concat([Buffer.from('# \x8c\x92\r\n', 'latin1'), Buffer.from(text, 'latin1')]),
  })) {
    it(`keeps ${name}, the line ends and the mode`, () => {
      const path = scratchFile('fixed.wsp', encode(untidy(meant)));
      chmodSync(path, 0o640);
      const { mode } = statSync(path);
      assert.equal(wsp(['check', '--fix', path]).status, 0);
      assert.deepEqual([readFileSync(path), statSync(path).mode], [encode(meant), mode]);
    });
  }

  it('keeps a hard link', () => {
    const path = scratchFile('linked.wsp', untidy(SAMPLE));
    linkSync(path, `${path}.link`);
    assert.equal(wsp(['check', '--fix', path]).status, 0);
    assert.equal(readFileSync(`${path}.link`, 'utf8'), SAMPLE);
  });

  it('reports what is left, and makes no guess', () => {
    const typed = SAMPLE.replace('UNDERFUND', 'UNDRFUND');
    const path = scratchFile('left.wsp', untidy(typed));
    const { status, stderr } = wsp(['check', '--fix', path]);
    assert.deepEqual(
      [status, stderr.match(/\[.+\]$/gm), readFileSync(path, 'utf8')],
      [1, ['[word-not-found]'], typed],
    );
  });

  it('does not write a file that needs nothing', () => {
    const path = scratchFile('clean.wsp', SAMPLE);
    const before = statSync(path);
    assert.equal(wsp(['check', '--fix', path]).stderr, '');
    assert.deepEqual([statSync(path).ino, statSync(path).mtimeMs], [before.ino, before.mtimeMs]);
  });

  it('refuses standard input', () => {
    const { status, stderr } = wsp(['check', '--fix', '-'], untidy(SAMPLE));
    assert.deepEqual([status, stderr], [2, "wsp: Can't fix <stdin>: --fix needs a file to write back to.\n"]);
  });
});

describe('wsp check --fixes', () => {
  it('gives each problem its fixes as edits, the likeliest first', () => {
    const typed = SAMPLE.replace('CODETRY\n', 'CODETRY\nCODETRY\n');
    const [{ fixes }] = JSON.parse(wsp(['check', '--json', '--fixes', '-'], typed).stdout).problems;
    assert.deepEqual(Object.keys(fixes[0].edits[0]), ['start', 'end', 'text']);
    assert.deepEqual(
      [fixes[0].title, fixes[0].safe, applyEdits(typed, fixes[0].edits)],
      ['Remove row 4', false, SAMPLE],
    );
  });
});
