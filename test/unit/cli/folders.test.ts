import assert from 'node:assert/strict';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { SAMPLE, SAMPLE_ANSWER } from '../support/fixtures';
import { scratchFolder, wsp } from '../support/run-wsp';

const SMALL = '1\n3 3\nABC\nDEF\nGHI\n1\nCAB\n';
const BROKEN = SMALL.replace('DEF', 'DE');

describe('a path', () => {
  const data = 'round (2) [old]';
  const checked = (...paths) =>
    JSON.parse(wsp(['check', '--json', ...paths]).stdout).problems.map(({ file }) =>
      file.slice(data.length + 1).replaceAll('\\', '/'),
    );
  before(() => {
    const names = [
      'b/2.in',
      'b/1 (copy).in',
      'a.wsp',
      'c[1].in',
      'notes.txt',
      '.git/x.in',
      'node_modules/x.in',
    ];
    scratchFolder(data, Object.fromEntries(names.map((name) => [name, BROKEN])));
  });

  it('that is a folder stands for the inputs below it, in name order', () =>
    assert.deepEqual(checked(data), ['a.wsp', 'b/1 (copy).in', 'b/2.in', 'c[1].in']));

  it('may be a wildcard, in a folder whose name looks like one', () => {
    assert.deepEqual(checked(`${data}/*/?.in`), ['b/2.in']);
    assert.deepEqual(checked(`${data}/b/*(copy).in`), ['b/1 (copy).in']);
    assert.deepEqual(checked(`${data}/b*`), ['b/1 (copy).in', 'b/2.in']);
  });

  it('is a file first, and is read once', () =>
    assert.deepEqual(checked(join(data, 'c[1].in'), `${data}/c*.in`), ['c[1].in']));

  it('that matches nothing is an error, and hides no other', () => {
    const { status, stderr } = wsp([
      'check',
      'none*.in',
      scratchFolder('bare', { 'a.txt': '' }),
      `${data}/a.wsp`,
    ]);
    assert.equal(status, 2);
    assert.match(stderr, /No file matches none\*\.in\.\n.*bare holds no \.wsp or \.in file\.\n.*row-length/);
  });
});

describe('wsp answers', () => {
  it('--check names what is missing or stale, and writes nothing', () => {
    const data = scratchFolder('stale', {
      '1.in': SAMPLE,
      '2.in': SAMPLE,
      '2.ans': SAMPLE_ANSWER.replace('U 4', 'U 5'),
    });
    const { status, stderr } = wsp(['answers', 'stale', '--check']);
    assert.deepEqual([status, existsSync(join(data, '1.ans'))], [1, false]);
    assert.match(stderr, /1\.ans: Missing\..*\n.*2\.ans:3: Stale\./);
  });

  it('writes only what differs, and keeps the answers of a broken input', () => {
    const files = { '1.in': SAMPLE, '2.in': SAMPLE, '2.ans': SAMPLE_ANSWER, '3.in': BROKEN, '3.ans': 'old' };
    const data = scratchFolder('mixed', files);
    const { status, stderr } = wsp(['answers', 'mixed/*']);
    assert.deepEqual([status, stderr.match(/Wrote.*/g)], [1, [`Wrote ${join('mixed', '1.ans')}.`]]);
    const saved = ['1.ans', '3.ans'].map((name) => readFileSync(join(data, name), 'utf8'));
    assert.deepEqual(saved, [SAMPLE_ANSWER, 'old']);
  });

  it('says when only the line ends are wrong', () => {
    scratchFolder('crlf', { '1.in': SAMPLE, '1.ans': SAMPLE_ANSWER.replaceAll('\n', '\r\n') });
    assert.match(wsp(['answers', 'crlf', '--check']).stderr, /answers are right, but .* LF line ends/);
  });

  it('refuses two inputs that need one answer file', () => {
    scratchFolder('twins', { 'a.in': SAMPLE, 'a.wsp': SMALL });
    assert.match(wsp(['answers', 'twins']).stderr, /can't share/);
  });
});
