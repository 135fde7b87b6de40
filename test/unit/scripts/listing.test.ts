import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { listingOf } from '../../../scripts/listing';

describe("the extension's page", () => {
  it('has no link, image or command that the extension lacks, and says how to open the manual', () => {
    const listing = listingOf(readFileSync(join(__dirname, '../../../README.md'), 'utf8'));
    assert.doesNotMatch(listing, /\]\(|npm run|`wsp` command|<!--/);
    assert.match(listing, /^# Word Search Puzzles[^]*Open the Manual[^]*MIT licence/);
  });

  it("keeps a relative link's words, and an https link whole", () => {
    assert.equal(listingOf('[a](docs/a.md#b), [c](https://example.com)'), 'a, [c](https://example.com)');
  });
});
