import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import * as vscode from 'vscode';
import { Targets } from '../../src/extension/commands/targets';
import { FileModels } from '../../src/extension/documents/file-models';
import { LiveView } from '../../src/extension/documents/live-view';
import { moveFrom } from '../../src/extension/panels/collection';
import { provide } from '../../src/extension/providers/provide';
import { Cancelled } from '../../src/worker/client';
import { analyseInPlace } from '../../src/worker/in-place';
import { closeEditors, makeFile, rename, replaceLine, run, showFile, until } from './support/editor';

const [CAT, DOG, PIG] = ['CAT', 'DOG', 'PIG'].map(
  (word) => `@title ${word}\n${word}\nXYZ\n@words\n${word}\n`,
);
const LONG = `${'AB'.repeat(50)}\n`.repeat(100);
const write = (uri, text) => vscode.workspace.fs.writeFile(uri, Buffer.from(text));

describe("a file's model", () => {
  let models, view;

  /** Follows a puzzle's title as a panel would. Gives the function that waits for what is shown. */
  async function follow(puzzle) {
    const changed = new vscode.EventEmitter();
    let shown;
    view = new LiveView({
      compute: async ({ use }) =>
        use(puzzle.file) && `${await puzzle.ask('titleOf')} ${puzzle.origin.index} ${puzzle.uri.path}`,
      explain: (sentence) => sentence,
      show: (content) => changed.fire((shown = content)),
    });
    await view.refresh();
    return (pattern) => until(changed.event, () => pattern.test(shown));
  }

  beforeEach(
    () =>
      void (models = new FileModels({
        analyseInPlace,
        startThread: () => assert.fail('Texts this short need no worker.'),
      })),
  );

  afterEach(async () => {
    view?.dispose();
    models.dispose();
    await closeEditors();
  });

  it('reads a closed file as it is now, though VS Code still has an older document', async () => {
    const uri = makeFile('closed.wsp', CAT);
    await models.of(await vscode.workspace.openTextDocument(uri)).ask('titleOf', 0);
    writeFileSync(uri.fsPath, DOG);
    assert.equal(await models.get(uri).renew().ask('titleOf', 0), 'DOG');
  });

  it('answers a provider though the file changes on disk before its document has a tab', async () => {
    const document = await vscode.workspace.openTextDocument(makeFile('early.wsp', CAT));
    const services = { models, hiddenAnswers: { indexIn: async () => undefined } };
    const { token } = new vscode.CancellationTokenSource();
    const answer = provide(services, document, token, ({ snapshot }) => snapshot.ask('titleOf', 0));
    models.diskChanged(document.uri);
    assert.equal(await answer, 'CAT');
  });

  it('reads an open file as the user sees it, unsaved', async () => {
    const document = await showFile('words.txt', 'cat\n');
    await replaceLine(document, 0, 'dog');
    assert.equal(await models.get(document.uri).read(({ text }) => text), 'dog\n');
  });

  it('does work again that an edit has overtaken, and aborts its signal', async () => {
    const document = await showFile('edited.wsp', CAT);
    const signals = [];
    const title = await models.get(document.uri).read(async (snapshot) => {
      const seen = await snapshot.ask('titleOf', 0);
      if (signals.push(snapshot.signal) === 1) await replaceLine(document, 0, '@title New');
      return seen;
    });
    assert.deepEqual([title, ...signals.map(({ aborted }) => aborted)], ['New', true, false]);
  });

  it('stays with a puzzle when one write changes the text above and below it', async () => {
    const { uri } = await showFile('three.wsp', [CAT, DOG, PIG].join('---\n'));
    const shows = await follow(models.puzzleAt({ uri, index: 1 }));
    await write(uri, [PIG, PIG, DOG, CAT].join('---\n'));
    await run('workbench.action.files.revert');
    await shows(/^DOG 2/);
  });

  it('follows a rename of the file or its folder, and says plainly when it is deleted', async () => {
    const uri = makeFile('a.wsp', CAT);
    const near = (path) => vscode.Uri.joinPath(uri, '..', path);
    const shows = await follow(models.puzzleAt({ uri, index: 0 }));
    await rename(uri, near('old/b.wsp'));
    await shows(/^CAT 0 .*old.b.wsp$/);
    await rename(near('old'), near('new'));
    await shows(/^CAT 0 .*new.b.wsp$/);
    const edit = new vscode.WorkspaceEdit();
    edit.deleteFile(near('new'), { recursive: true });
    await vscode.workspace.applyEdit(edit);
    await shows(/^b.wsp has been deleted or moved.$/);
  });

  it('follows an untitled text into the file that it is saved as', async () => {
    const saved = vscode.Uri.joinPath(makeFile('other.wsp', ''), '../saved.wsp');
    const document = await vscode.workspace.openTextDocument(saved.with({ scheme: 'untitled' }));
    await vscode.window.showTextDocument(document);
    await replaceLine(document, 0, CAT);
    const puzzle = models.puzzleAt({ uri: document.uri, index: 0 });
    const shows = await follow(puzzle);
    await run('workbench.action.files.save');
    await replaceLine(await vscode.workspace.openTextDocument(saved), 0, '@title Saved');
    await shows(/^Saved 0/);
    assert.equal(String(puzzle.uri), String(saved));
  });

  it("keeps a closed untitled file's text, apart from the next file of that name", async () => {
    const open = async (content) =>
      (
        await vscode.window.showTextDocument(
          await vscode.workspace.openTextDocument({ language: 'wsp', content }),
        )
      ).document;
    const first = await open(CAT);
    const puzzle = models.puzzleAt({ uri: first.uri, index: 0 });
    await follow(puzzle);
    await closeEditors();
    await until(vscode.workspace.onDidCloseTextDocument, () => first.isClosed);
    const second = await open(DOG);
    assert.notEqual(String(puzzle.uri), String(second.uri));
    assert.deepEqual(
      [await puzzle.ask('titleOf'), await models.get(second.uri).ask('titleOf', 0)],
      ['CAT', 'DOG'],
    );
  });
});

describe("a long file's analysis", () => {
  let models, file, document, threads, posts;
  const posted = new vscode.EventEmitter();
  const nextPost = () => until(posted.event, () => posts.shift());
  const whenEnded = (thread) => until(posted.event, () => thread.ended);

  /** Plays the worker for one analysis and one query. */
  async function answerWith(output) {
    for (const [job, reply] of [['hold'], ['query', output]]) {
      assert.equal((await nextPost()).job, job);
      threads.at(-1).events.onMessage({ type: 'done', output: reply });
    }
  }

  beforeEach(async () => {
    [threads, posts] = [[], []];
    const startThread = async (events) => {
      const thread = {
        events,
        ended: false,
        post: (message) => posted.fire(posts.push(message)),
        end: () => posted.fire((thread.ended = true)),
      };
      threads.push(thread);
      return thread;
    };
    models = new FileModels({ analyseInPlace, startThread });
    document = await showFile('long.txt', LONG);
    file = models.get(document.uri);
  });

  afterEach(async () => {
    models.dispose();
    await closeEditors();
  });

  it('is ended by the edit that outdates it, and the answer is about the new text', async () => {
    const answer = file.ask('countPuzzles');
    await nextPost();
    await replaceLine(document, 0, 'BA'.repeat(50));
    await whenEnded(threads[0]);
    await answerWith(7);
    assert.equal(await answer, 7);
  });

  it("gives a provider nothing as soon as its token is cancelled, and is ended when the file's tab is closed", async () => {
    const source = new vscode.CancellationTokenSource();
    const services = { models, hiddenAnswers: { indexIn: async () => undefined } };
    const answer = provide(services, document, source.token, ({ snapshot }) => snapshot.ask('countPuzzles'));
    await nextPost();
    source.cancel();
    assert.equal(await answer, undefined);
    await closeEditors();
    await whenEnded(threads[0]);
  });

  it('reports a worker that dies, and does not try the same text again', async () => {
    const answer = file.ask('countPuzzles');
    await nextPost();
    threads[0].events.onDeath('out of memory');
    for (const asked of [answer, answer.catch(() => file.ask('countPuzzles'))])
      await assert.rejects(asked, /check of long.txt failed/);
    assert.equal(threads.length, 1);
  });

  async function cancelWhileAsking() {
    const waiting = assert.rejects(file.ask('countPuzzles'), Cancelled);
    await nextPost();
    file.cancel();
    await Promise.all([waiting, whenEnded(threads[0])]);
    await assert.rejects(file.ask('countPuzzles'), /The check of long.txt was cancelled/);
  }

  for (const [cause, restart] of Object.entries({
    'an edit': () => replaceLine(document, 0, 'BA'.repeat(50)),
    'a command': () => new Targets(models, () => undefined).resolve({ uri: document.uri, index: 0 }),
  })) {
    it(`stays stopped after Cancel, until ${cause}`, async () => {
      await cancelWhileAsking();
      await restart();
      const [count] = await Promise.all([file.ask('countPuzzles'), answerWith(1)]);
      assert.equal(count, 1);
    });
  }

  it('has its file passed over by Next after Cancel', async () => {
    await cancelWhileAsking();
    const [first, last] = ['a.wsp', 'z.wsp'].map((name) => makeFile(name, CAT));
    const collection = { name: 'Three', files: [first, document.uri, last] };
    assert.equal((await moveFrom(models, collection, { uri: first, index: 0 }, 'next')).uri, last);
  });
});
