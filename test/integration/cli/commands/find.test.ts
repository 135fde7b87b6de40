import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { scratchFile, wsp } from '../../support/run-wsp';

const GRID = 'ADICLNOM\nQZQZQZQZ\nGARDENXJ\n';

function findWith(dictionary, flags = [], grid = GRID) {
  scratchFile('words.txt', dictionary);
  return wsp(['find', '-', '--dictionary', 'words.txt', ...flags], grid);
}

describe('wsp find', () => {
  it('lists English words of six letters or more, and says which wrap', () => {
    assert.deepEqual(wsp(['find', '-', '--wrap', 'on'], GRID), {
      status: 0,
      stdout: 'garden from (2,0) to (2,5)\nnomadic from (0,5) to (0,3) going R, wrapping\n',
      stderr: '',
    });
  });

  it('gives scores in JSON, and lets a low --max bring --min down', () => {
    const { puzzles } = JSON.parse(findWith('den,7\ngarden', ['--max', '3', '--json']).stdout);
    const placements = [{ row: 3, column: 4, direction: 'R', endRow: 3, endColumn: 6 }];
    assert.deepEqual(puzzles[0].words, [{ word: 'DEN', score: 7, common: true, count: 1, placements }]);
  });

  it('reports every placement, past the first thousand', () => {
    const { stdout } = findWith('aa', ['--min', '2', '--directions', 'R'], `${'A'.repeat(41)}\n`.repeat(30));
    assert.equal(stdout.trimEnd().split('\n').length, 1200);
  });

  it("names a bad line's file and place, uses the rest, and keeps the -o file", () => {
    const output = scratchFile('found.txt', 'kept');
    assert.deepEqual(findWith('garden\nden,lots\n', ['-o', output]), {
      status: 1,
      stdout: 'garden from (2,0) to (2,5)\n',
      stderr: 'words.txt:2:5: error: Expected a number as the score; found "lots". [dictionary]\n',
    });
    assert.equal(readFileSync(output, 'utf8'), 'kept');
  });

  it('says when --min hides every word, but not when there is none to hide', () => {
    assert.deepEqual(findWith('den\n'), {
      status: 0,
      stdout: '',
      stderr: 'wsp: note: No word has 6 letters or more. --min 3 finds shorter ones.\n',
    });
    assert.equal(findWith('otter\n').stderr, '');
  });

  it('refuses a missing dictionary and crossed bounds', () => {
    for (const [flags, message] of [
      [['--dictionary', 'none.txt'], "Can't read none.txt: no such file or folder."],
      [['--min', '5', '--max', '4'], '--min 5 is more than --max 4.'],
    ]) {
      assert.deepEqual(
        wsp(['find', '-', ...flags], GRID),
        {
          status: 2,
          stdout: '',
          stderr: `wsp: ${message}\n`,
        },
        flags.join(' '),
      );
    }
  });
});
