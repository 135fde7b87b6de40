import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { PROBLEM_KINDS } from '../../../src/format/problems/problem';

describe('docs/problems.md', () => {
  it('has a heading for each code to link to, and no other', () => {
    const page = readFileSync(join(__dirname, '..', '..', '..', 'docs', 'problems.md'), 'utf8');
    assert.deepEqual(page.match(/(?<=^## ).+/gm), Object.keys(PROBLEM_KINDS));
  });
});
