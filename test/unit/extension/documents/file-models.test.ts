import assert from 'node:assert/strict';
import { displayFailuresWith } from '../../../../src/extension/failures';
import { moveFrom } from '../../../../src/extension/panels/collection';
import { provide } from '../../../../src/extension/providers/provide';
import { Emitter } from '../../../../src/extension/disposable';
import { Cancelled } from '../../../../src/worker/client';
import { FakeWindow, settle, useFakeTime } from '../../support/fake-window';
import { inWorkspace, parseUri } from '../../support/fake-workspace';

const [CAT, DOG, PIG] = ['CAT', 'DOG', 'PIG'].map(
  (word) => `@title ${word}\n${word}\nXYZ\n@words\n${word}\n`,
);
const LONG = `${'AB'.repeat(50)}\n`.repeat(100);
const A = inWorkspace('a.wsp');

function tokenSource() {
  const cancelled = new Emitter();
  return { token: { onCancellationRequested: cancelled.event }, cancel: () => cancelled.fire() };
}

describe("a file's model", () => {
  let window, workspace, models;
  const follow = (uri, index = 0) => window.showPanel(models.puzzleAt({ uri, index }));

  async function shownIn(panel) {
    await settle();
    const { refusal, title, index, uri } = panel.shown;
    return refusal ?? `${title} ${index} ${uri.path}`;
  }

  useFakeTime();
  beforeEach(async () => {
    ({ workspace, models } = window = new FakeWindow());
    await workspace.writeOnDisk(A, CAT);
  });

  it('reads a closed file as it is now, though VS Code still has an older document', async () => {
    const panel = await follow(A);
    await models.of(await workspace.openDocument(A)).ask.describePuzzle(0);
    await workspace.writeOnDisk(A, DOG);
    assert.equal(await shownIn(panel), 'DOG 0 /contest/a.wsp');
  });

  it('answers a provider though the file changes on disk before its document has a tab', async () => {
    const document = await workspace.openDocument(A);
    const answer = provide(
      window,
      document,
      tokenSource().token,
      async ({ snapshot }) => (await snapshot.ask.describePuzzle(0)).title,
    );
    models.diskChanged(A);
    assert.equal(await answer, 'CAT');
  });

  it('reads an open file as the user sees it, and the disk again once it is closed unsaved', async () => {
    await workspace.open(A);
    await workspace.edit(A, DOG);
    const panel = await follow(A);
    assert.equal(await shownIn(panel), 'DOG 0 /contest/a.wsp');
    await workspace.close(A);
    assert.equal(await shownIn(panel), 'CAT 0 /contest/a.wsp');
  });

  it('does work again that an edit has overtaken, and aborts its signal', async () => {
    await workspace.open(A);
    const signals = [];
    const title = await models.get(A).read(async (snapshot) => {
      const seen = (await snapshot.ask.describePuzzle(0))?.title;
      if (signals.push(snapshot.signal) === 1) await workspace.edit(A, DOG);
      return seen;
    });
    assert.deepEqual([title, ...signals.map(({ aborted }) => aborted)], ['DOG', true, false]);
  });

  it('checks again after a change of settings, and after a save only in strict mode', async () => {
    let rechecks = 0;
    models.onDidRecheck(() => rechecks++);
    await workspace.open(A);
    await follow(A);
    const counts = [];
    for (const step of [
      () => workspace.save(A),
      () => workspace.changeSettings({ strict: true }),
      () => workspace.save(A),
    ]) {
      await step();
      await settle();
      counts.push(rechecks);
    }
    assert.deepEqual(counts, [0, 1, 2]);
  });

  it('stays with a puzzle when one write changes the text above and below it', async () => {
    await workspace.writeOnDisk(A, [CAT, DOG, PIG].join('---\n'));
    const panel = await follow(A, 1);
    await workspace.writeOnDisk(A, [PIG, PIG, DOG, CAT].join('---\n'));
    assert.equal(await shownIn(panel), 'DOG 2 /contest/a.wsp');
  });

  it('means the same puzzle by a lens that is clicked after edits above it', async () => {
    const document = await workspace.open(A);
    const lens = models.puzzleAtOffset(document, 1);
    for (const above of [DOG, PIG]) await workspace.edit(A, `\n${above}---\n${document.text}`);
    assert.deepEqual([(await lens.ask.describePuzzle())?.title, lens.index], ['CAT', 2]);
  });

  it('follows a rename of the file or its folder, and says plainly when it is deleted', async () => {
    const panel = await follow(A);
    await workspace.rename(A, inWorkspace('old/b.wsp'));
    await workspace.rename(inWorkspace('old'), inWorkspace('new'));
    assert.equal(await shownIn(panel), 'CAT 0 /contest/new/b.wsp');
    await workspace.delete(inWorkspace('new'));
    assert.equal(await shownIn(panel), 'b.wsp has been deleted or moved.');
  });

  it('keeps the panels of both files current when one is saved over the other', async () => {
    const untitled = await workspace.openUntitled(DOG);
    const panels = [await follow(A), await follow(untitled)];
    await workspace.saveAs(untitled, A);
    await workspace.edit(A, PIG);
    for (const panel of panels) assert.equal(await shownIn(panel), 'PIG 0 /contest/a.wsp');
  });

  it('watches a file outside the workspace where it is now, and only while it is shown', async () => {
    const [before, after] = ['file:/one/a.wsp', 'file:/two/a.wsp'].map(parseUri);
    await workspace.writeOnDisk(before, CAT);
    const panel = await follow(before);
    await workspace.rename(before, after);
    await settle();
    await workspace.writeOnDisk(after, DOG);
    assert.equal(await shownIn(panel), 'DOG 0 /two/a.wsp');
    panel.close();
    assert.equal(workspace.watches.size, 0);
  });

  it("keeps a closed untitled file's text, apart from the next file of that name, only while it is shown", async () => {
    const first = await workspace.openUntitled(CAT);
    const puzzle = models.puzzleAt({ uri: first, index: 0 });
    const panel = await window.showPanel(puzzle);
    await workspace.close(first);
    const second = await workspace.openUntitled(DOG);
    assert.equal(String(second), String(first));
    assert.equal(await shownIn(panel), 'CAT 0 Untitled-1');
    assert.equal((await models.get(second).ask.describePuzzle(0))?.title, 'DOG');
    assert.equal(models.get(puzzle.uri), puzzle.file);

    panel.close();
    assert.notEqual(models.get(puzzle.uri), puzzle.file);
    await assert.rejects(puzzle.ask.describePuzzle(), /Untitled-1 has been closed/);
  });
});

describe("a long file's analysis", () => {
  let window, file, document, threads, posts, logged;

  /** Plays the worker for one job. */
  async function answer(job, output?) {
    await settle();
    assert.equal(posts.shift().job, job);
    threads.at(-1).events.onMessage({ type: 'done', output });
  }

  async function startAnalysis(asking) {
    asking.catch(() => undefined);
    await settle();
    assert.equal(posts.shift().job, 'analyseAndHold');
  }

  async function countAs(count) {
    const asking = file.ask.describeFile();
    await answer('analyseAndHold');
    await answer('query', count);
    assert.equal(await asking, count);
  }

  useFakeTime();
  beforeEach(async () => {
    [threads, posts, logged] = [[], [], []];
    displayFailuresWith({ log: (error) => logged.push(error), notify: assert.fail });
    window = new FakeWindow(async (events) => {
      const thread = {
        events,
        ended: false,
        post: (job) => posts.push(job),
        end: () => (thread.ended = true),
      };
      threads.push(thread);
      return thread;
    });
    await window.workspace.writeOnDisk(A, LONG);
    document = await window.workspace.open(A);
    file = window.models.get(A);
  });

  it('is ended by the edit that outdates it, and the answer is about the new text', async () => {
    const asking = file.ask.describeFile();
    await startAnalysis(asking);
    await window.workspace.edit(A, `B${LONG}`);
    await answer('analyseAndHold');
    await answer('query', 7);
    assert.deepEqual([await asking, threads[0].ended], [7, true]);
  });

  it("gives a provider nothing as soon as its token is cancelled, and is ended when the file's tab is closed", async () => {
    const { token, cancel } = tokenSource();
    const asking = provide(window, document, token, ({ snapshot }) => snapshot.ask.describeFile());
    await startAnalysis(asking);
    cancel();
    assert.equal(await asking, undefined);
    await window.workspace.close(A);
    await settle();
    assert.ok(threads[0].ended);
  });

  it('is freed when its tab is closed, even if a setting had outdated it', async () => {
    await countAs(1);
    await settle();
    window.workspace.changeSettings({ strict: true });
    await window.workspace.close(A);
    await answer('release');
  });

  it('reports a worker that dies, and does not try the same text again', async () => {
    const asking = file.ask.describeFile();
    await startAnalysis(asking);
    threads[0].events.onDeath('out of memory');
    await assert.rejects(asking, /check of a.wsp failed/);
    await assert.rejects(file.ask.describeFile(), /check of a.wsp failed/);
    assert.equal(threads.length, 1);
    assert.match(String(logged), /out of memory/);
  });

  async function cancelWhileAsking() {
    const asking = file.ask.describeFile();
    await startAnalysis(asking);
    file.cancel();
    await assert.rejects(asking, Cancelled);
    await assert.rejects(file.ask.describeFile(), /The check of a.wsp was cancelled/);
    await settle();
    assert.ok(threads[0].ended);
  }

  for (const [cause, restart] of Object.entries({
    'an edit': () => window.workspace.edit(A, `B${LONG}`),
    'a command': () => file.renew(),
  })) {
    it(`stays stopped after Cancel, until ${cause}`, async () => {
      await cancelWhileAsking();
      await restart();
      await countAs(1);
    });
  }

  it('has its file passed over by Next after Cancel', async () => {
    await cancelWhileAsking();
    const [first, last] = ['1.wsp', 'z.wsp'].map(inWorkspace);
    for (const uri of [first, last]) await window.workspace.writeOnDisk(uri, CAT);
    const collection = { name: 'Three', files: [first, A, last] };
    assert.equal((await moveFrom(window.models, collection, { uri: first, index: 0 }, 'next')).uri, last);
  });
});
