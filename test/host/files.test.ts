import assert from 'node:assert/strict';
import { chmodSync, readdirSync, readFileSync, statSync } from 'node:fs';
import * as vscode from 'vscode';
import { replaceFile } from '../../src/disk/replace-file';
import { writeWhole } from '../../src/extension/documents/disk';
import { folderOnDisk } from '../../src/extension/documents/rules-files';
import { folderNear, saveDialogOptions } from '../../src/extension/files/dialogs';
import { makeFile } from './support/editor';

const GRANTED = vscode.Uri.parse('granted:/chosen.txt');

/** A file system on which only one file can be written, and only `room` bytes of it. Gives what it then holds. */
async function textAfter(work, { text, room }) {
  const refuse = (uri) => {
    throw vscode.FileSystemError.NoPermissions(uri);
  };
  const bytesOf = (uri) => {
    if (uri.path !== GRANTED.path || text === undefined) throw vscode.FileSystemError.FileNotFound(uri);
    return Buffer.from(text);
  };
  const registration = vscode.workspace.registerFileSystemProvider(GRANTED.scheme, {
    onDidChangeFile: new vscode.EventEmitter<vscode.FileChangeEvent[]>().event,
    watch: () => new vscode.Disposable(() => undefined),
    stat: (uri) =>
      uri.path === '/'
        ? { type: vscode.FileType.Directory, ctime: 0, mtime: 0, size: 0 }
        : { type: vscode.FileType.File, ctime: 0, mtime: 0, size: bytesOf(uri).length },
    readFile: bytesOf,
    // A write that throws, rather than rejects, jams VS Code's queue for that file.
    async writeFile(uri, bytes) {
      if (uri.path !== GRANTED.path) refuse(uri);
      text = Buffer.from(bytes).toString('utf8', 0, room);
      if (bytes.length > room) throw new Error('The disk is full.');
    },
    delete: (uri) => (uri.path === GRANTED.path ? (text = undefined) : refuse(uri)),
    readDirectory: refuse,
    createDirectory: refuse,
    rename: refuse,
  });
  await work().finally(() => registration.dispose());
  return text;
}

describe('saving a chosen file', () => {
  it('replaces a file on disk by a whole new one of the same mode, and never a read-only one', async () => {
    const platform = { disk: { replaceFile } };
    const uri = makeFile('target.txt', 'old');
    chmodSync(uri.fsPath, 0o600);
    const before = statSync(uri.fsPath);
    await writeWhole(platform, uri, 'new');
    const after = statSync(uri.fsPath);
    assert.deepEqual([after.mode, after.ino === before.ino], [before.mode, false]);

    chmodSync(uri.fsPath, 0o400);
    await assert.rejects(writeWhole(platform, uri, 'newer'), /Can't write target.txt: it is read-only/);
    assert.equal(readFileSync(uri.fsPath, 'utf8'), 'new');
    assert.deepEqual(readdirSync(vscode.Uri.joinPath(uri, '..').fsPath), ['target.txt']);
  });

  for (const text of [undefined, 'old']) {
    const kind = text ? 'an old file' : 'a new file';

    it(`writes ${kind} where no draft is allowed`, async () => {
      assert.equal(await textAfter(() => writeWhole({}, GRANTED, 'answers'), { text, room: 100 }), 'answers');
    });

    it(`leaves no half of ${kind}`, async () => {
      const fail = () => assert.rejects(writeWhole({}, GRANTED, 'answers'), /Can't write chosen.txt: .*full/);
      assert.equal(await textAfter(fail, { text, room: 4 }), text);
    });
  }
});

describe('the save dialog', () => {
  const start = (source, places = {}) => folderNear(vscode.Uri.parse(source), places)?.path;

  it('starts beside a file on disk, and never in a read-only, hidden or missing folder', () => {
    const storage = '/User/globalStorage/wsp.wsp-word-search/puzzles/a.wsp';
    const sources = [
      'file:/docs/a.wsp',
      'untitled:Untitled-1',
      'wsp-built-in:/a.wsp',
      `vscode-userdata:${storage}`,
    ];
    assert.deepEqual(
      sources.map((source) => start(source)),
      ['/docs', undefined, undefined, undefined],
    );
    const firstFolder = vscode.Uri.file('/contest');
    for (const source of sources) assert.equal(start(source, { firstFolder }), '/contest', String(source));
    assert.equal(start('virtual:/repo/data/a.wsp', { holder: firstFolder, firstFolder }), '/repo/data');
  });

  it('suggests the name, and keeps its ending', () => {
    const { defaultUri, filters } = saveDialogOptions(vscode.Uri.file('/home'), 'sea.life.pdf');
    assert.deepEqual([defaultUri.path, Object.values(filters)[0]], ['/home/sea.life.pdf', ['pdf']]);
  });
});

describe("the folder of a document's rules", () => {
  it('is that of a file on disk, and none for a report or a built-in puzzle', () => {
    assert.equal(folderOnDisk(vscode.Uri.file('/cities/1.in')).path, '/cities');
    for (const uri of ['wsp-coverage:/Coverage?[]', 'wsp-report:/a.ans?{}', 'wsp-built-in:/easy-colours.wsp'])
      assert.equal(folderOnDisk(vscode.Uri.parse(uri)), undefined, uri);
  });
});
