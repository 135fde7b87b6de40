import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { SAMPLE, SAMPLE_ANSWER } from '../../unit/support/fixtures';
import { scratchFile, wsp, wspJoined } from '../support/run-wsp';

const BROKEN = SAMPLE.replace('LTOS', 'LT0S');

describe('wsp', () => {
  it('solves standard input, to standard output or a file', () => {
    assert.deepEqual(wsp(['solve', '-'], SAMPLE), { status: 0, stdout: SAMPLE_ANSWER, stderr: '' });
    const output = scratchFile('replaced.ans', 'old');
    assert.equal(wsp(['solve', '-', '-o', output], SAMPLE).stdout, '');
    assert.equal(readFileSync(output, 'utf8'), SAMPLE_ANSWER);
  });

  it('with errors, reports the valid puzzle and leaves the output file alone', () => {
    const output = scratchFile('kept.ans', 'keep me');
    const { status, stdout, stderr } = wsp(['solve', '-', '-o', output], BROKEN);
    assert.deepEqual(
      [status, stdout, readFileSync(output, 'utf8')],
      [1, SAMPLE_ANSWER.split(/(?=Word search)/)[1], 'keep me'],
    );
    assert.match(stderr, /^<stdin>:8:11: error: .+ \[not-a-letter\]\n$/);
  });

  it('writes JSON that counts from 1', () => {
    const { puzzles, problems } = JSON.parse(wsp(['solve', '-', '--json'], BROKEN).stdout);
    const { words, ...puzzle } = puzzles[0];
    assert.deepEqual(puzzle, {
      ...{ number: 2, title: null, layout: 'contest', rows: 3, columns: 7 },
      ...{
        directions: ['R', 'D', 'L', 'U'],
        unused: 'UCFHTKNITSCODRY',
        wrap: true,
        grid: ['UCFAEHT', 'KNIGHTS', 'CODETRY'],
      },
    });
    assert.deepEqual(words[0], {
      word: 'AGE',
      count: 1,
      placements: [{ row: 1, column: 4, direction: 'D', endRow: 3, endColumn: 4 }],
    });
    assert.deepEqual(Object.keys(problems[0]), ['file', 'line', 'column', 'severity', 'code', 'message']);
  });

  it('lets flags override directives', () => {
    assert.match(wsp(['solve', '-', '--wrap', 'off'], `@wrap on\n${SAMPLE}`).stdout, /NOT FOUND SEARCH/);
  });

  it('checks the other files when one is missing, and exits 2', () => {
    const { status, stderr } = wsp(['check', 'nowhere.wsp', scratchFile('broken.wsp', BROKEN)]);
    assert.equal(status, 2);
    assert.match(stderr, /Can't read nowhere\.wsp: no such file or folder\.\n.*not-a-letter/);
  });

  it('keeps lines whole when both streams fill one pipe', () => {
    const name = `${'long'.repeat(30)}.wsp`;
    const missing = Array.from({ length: 500 }, (_, index) => 'Z'.repeat(index + 5));
    scratchFile(name, ['A B', 'C D', '', ...missing].join('\n'));
    const args = ['solve', `${'./'.repeat(300)}${name}`];
    const { stdout, stderr } = wsp(args);
    assert.equal(wspJoined(args), stderr + stdout);
  });

  it('exits 2 on wrong usage, and 1 on an empty file', () => {
    assert.equal(wsp(['solve', '-', '--wrap', 'maybe']).status, 2);
    assert.equal(wsp(['check', '-']).status, 1);
  });
});
