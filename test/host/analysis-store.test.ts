import assert from 'node:assert/strict';
import * as vscode from 'vscode';
import { AnalysisStore } from '../../src/extension/analysis-store';
import { makeFile } from './support/editor';

const LONG = `${'AB'.repeat(50)}\n`.repeat(100);

describe("a long file's analysis", () => {
  let store, document, threads, posted;

  beforeEach(async () => {
    threads = [];
    let onPost;
    posted = new Promise((resolve) => (onPost = resolve));
    // A worker that never answers.
    store = new AnalysisStore(async (events) => {
      const thread = { events, ended: false, post: onPost, end: () => (thread.ended = true) };
      threads.push(thread);
      return thread;
    });
    document = await vscode.workspace.openTextDocument(makeFile('long.wsp', LONG));
  });

  afterEach(() => store.dispose());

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
    await assert.rejects(store.askLatest(document, 'countPuzzles'), /tried again once it changes/);
    assert.equal(threads.length, 1);
  });
});
