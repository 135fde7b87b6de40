import assert from 'node:assert/strict';
import { join } from 'node:path';
import { filesIn, scratchFolder, wsp } from '../support/run-wsp';

const INPUT = '1\n3 4\nabcd\nefgh\nijkl\n1\nafk\n';
const DIAGONALS =
  '{"letters": "lower", "directions": "all", "output": {"heading": null, "blankLine": "none"}}';

describe('wsp, under a wsp.json', () => {
  it('follows the nearest one, or the one that --rules names', () => {
    const folder = scratchFolder('nearest', {
      'wsp.json': '{}',
      'b/wsp.json': DIAGONALS,
      'b/data/1.in': INPUT,
    });
    const input = join(folder, 'b/data/1.in');
    assert.equal(wsp(['solve', input]).stdout, 'DR 1 1 afk\n');
    assert.equal(wsp(['check', '--strict', input]).status, 0);
    assert.equal(wsp(['check', input, '--rules', join(folder, 'wsp.json')]).status, 1);
  });

  it('does nothing by the default rules when that file is wrong', () => {
    const files = { '1.in': '1\n3 3\nABC\nDEF\nGHI\n1\nCAB\n', 'wsp.json': '{"colums": [3, 9]}' };
    const folder = scratchFolder('wrong-rules', files);
    for (const subcommand of ['answers', 'check', 'coverage']) {
      const { status, stderr } = wsp([subcommand, folder]);
      assert.equal(status, 2, subcommand);
      assert.match(stderr, /wsp\.json: "colums" is not a key/, subcommand);
    }
    assert.deepEqual(filesIn(folder), files);
  });
});
