import assert from 'node:assert/strict';
import { findImportCycle } from '../../../scripts/import-cycles';

const cycleIn = (files) => findImportCycle(new Map(Object.entries(files)));

describe('findImportCycle', () => {
  it('follows every kind of import, and names only the files of the circle', () => {
    const files = {
      'main.ts': "import './a';",
      'a.ts': "import type { B } from './views/b';",
      'views/b.tsx': "export * from '../library';",
      'library/index.ts': "type A = import('../a').A;",
    };
    assert.deepEqual(cycleIn(files), ['a.ts', 'views/b.tsx', 'library/index.ts', 'a.ts']);
  });

  it('takes neither two ways to one file, nor a package or a comment, for a circle', () => {
    const files = {
      'a.ts': "import './b'; import './c';",
      'b.ts': "import './c';",
      'c.ts': "import 'a'; // import './a';",
    };
    assert.equal(cycleIn(files), undefined);
  });
});
