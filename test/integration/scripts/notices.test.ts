import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { DIST } from '../../../scripts/paths';

const read = (name) => readFileSync(join(DIST, name), 'utf8');

describe('the third-party notices', () => {
  it('cover every package in a source map, even one that came bundled inside another', () => {
    const maps = readdirSync(DIST).filter((name) => name.endsWith('.map'));
    const sources = maps.flatMap((name) => JSON.parse(read(name)).sources);
    const packages = new Set(
      sources.flatMap((path) => /.*node_modules\/((@[^/]+\/)?[^/]+)/.exec(path)?.[1] ?? []),
    );
    const notices = read('THIRD-PARTY-NOTICES.txt');
    assert.ok(packages.has('pdfkit'));
    assert.deepEqual(
      [...packages].filter((name) => !notices.includes(`=\n${name} `)),
      [],
    );
  });
});
