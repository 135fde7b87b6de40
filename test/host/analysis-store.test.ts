import assert from 'node:assert/strict';
import * as vscode from 'vscode';
import { AnalysisStore } from '../../src/extension/documents/analysis-store';
import { moveFrom } from '../../src/extension/panels/collection';
import { Targets } from '../../src/extension/commands/target';
import { Cancelled } from '../../src/worker/client';
import { makeFile, replaceLine } from './support/editor';

const LONG = `${'AB'.repeat(50)}\n`.repeat(100);

describe("a long file's analysis", () => {
  let store, document, threads, posted, onPost;

  function expectPost() {
    posted = new Promise((resolve) => (onPost = resolve));
  }

  beforeEach(async () => {
    threads = [];
    expectPost();
    // A worker that answers only when a test does it.
    store = new AnalysisStore(async (events) => {
      const thread = { events, ended: false, post: () => onPost(), end: () => (thread.ended = true) };
      threads.push(thread);
      return thread;
    });
    document = await vscode.workspace.openTextDocument(makeFile('long.wsp', LONG));
  });

  afterEach(async () => {
    store.dispose();
    await document.save();
  });

  it('is ended, with its worker, when nothing shows the file any more', async () => {
    const panel = store.keep(document.uri);
    const answer = store.ask(document, 'countPuzzles');
    await posted;
    panel.dispose();
    assert.equal(await answer, undefined);
    assert.ok(threads[0].ended);
  });

  it('reports a worker that dies, and does not try the same text again', async () => {
    const answer = store.ask(document, 'countPuzzles');
    await posted;
    threads[0].events.onDeath('out of memory');
    await assert.rejects(answer, /stopped \(out of memory\)/);
    await assert.rejects(store.askLatest(document, 'countPuzzles'), /check of long.wsp failed/);
    assert.equal(threads.length, 1);
  });

  async function cancelWhileAsking() {
    const answers = [
      store.ask(document, 'countPuzzles'),
      assert.rejects(store.askLatest(document, 'countPuzzles'), Cancelled),
    ];
    await posted;
    store.cancel(document);
    assert.equal((await Promise.all(answers))[0], undefined);
    assert.ok(threads[0].ended);
    expectPost();
  }

  it('stays stopped after Cancel, and says so to those who listen or ask', async () => {
    const heard = [];
    store.onDidChange((changed) => heard.push(store.whyUnchecked(changed)));
    await cancelWhileAsking();
    assert.match(heard.join(), /^The check of long.wsp was cancelled/);
    assert.equal(await store.ask(document, 'countPuzzles'), undefined);
    await assert.rejects(store.askLatest(document, 'countPuzzles'), { message: heard[0] });
    assert.equal(threads.length, 1);
  });

  for (const [cause, restart] of Object.entries({
    'an edit': () => replaceLine(document, 0, 'BA'.repeat(50)),
    'a command': () => new Targets({ store }).resolve({ uri: document.uri, index: 0 }),
  })) {
    it(`starts again after Cancel with ${cause}`, async () => {
      await cancelWhileAsking();
      const resumed = [];
      store.onDidResume(({ uri }) => resumed.push(uri));
      await restart();
      assert.deepEqual(resumed, [document.uri]);
      assert.equal(store.whyUnchecked(document), undefined);
      const answer = store.askLatest(document, 'countPuzzles');
      for (const output of [undefined, 1]) {
        await posted;
        expectPost();
        threads[1].events.onMessage({ type: 'done', output });
      }
      assert.equal(await answer, 1);
    });
  }

  it('has its file passed over by Next after Cancel', async () => {
    await cancelWhileAsking();
    const [first, last] = ['a.wsp', 'z.wsp'].map((name) => makeFile(name, 'CAT\nDOG\n@words\nCAT\n'));
    const collection = { name: 'Three', files: [first, document.uri, last] };
    assert.equal((await moveFrom(store, collection, { uri: first, index: 0 }, 'next')).uri, last);
  });

  it('is cancelled for the newest text, if that changed while an older one was being checked', async () => {
    const older = store.ask(document, 'countPuzzles');
    await posted;
    await replaceLine(document, 0, 'BA'.repeat(50));
    const newer = store.ask(document, 'countPuzzles');
    store.cancel(document);
    assert.deepEqual(await Promise.all([older, newer]), [undefined, undefined]);
    assert.deepEqual(
      threads.map(({ ended }) => ended),
      [true],
    );
  });
});
