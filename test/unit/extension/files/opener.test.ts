import assert from 'node:assert/strict';
import { openerFor } from '../../../../src/extension/files/opener';

describe('opening a file to print', () => {
  const path = "C:\\Users\\José\\$(it's).pdf";

  it('goes round the editor only on Windows, for a path beyond ASCII', () => {
    assert.deepEqual([openerFor('darwin', path), openerFor('win32', 'C:\\a b.pdf')], [undefined, undefined]);
  });

  it('keeps the path out of the command', () => {
    const { args, env } = openerFor('win32', path);
    assert.deepEqual([args.join(' ').includes('José'), env.WSP_FILE], [false, path]);
  });
});
