import assert from 'node:assert/strict';
import { join } from 'node:path';
import { Worker } from 'node:worker_threads';
import { Cancelled, WorkerClient } from '../../../src/worker/client';
import { SAMPLE } from '../../unit/support/fixtures';

const SCRIPT = join(__dirname, '..', '..', '..', 'dist', 'worker.js');
const LONG_JOB = {
  words: ['abc', 'def'],
  rules: { directions: ['R'], wrap: false },
  size: { rows: 60, columns: 60 },
  seed: 1,
  count: 1000,
};

describe('the worker', () => {
  let workers;
  let losses;
  let client;

  beforeEach(() => {
    workers = [];
    losses = 0;
    const start = async ({ onMessage, onDeath }) => {
      const worker = new Worker(SCRIPT, { execArgv: [] })
        .on('message', onMessage)
        .on('exit', () => onDeath('ended'));
      workers.push(worker);
      return { post: (message) => worker.postMessage(message), end: () => worker.terminate() };
    };
    client = new WorkerClient(start, () => losses++);
  });
  afterEach(() => client.dispose());

  async function countPuzzles() {
    void client.run('analyseAndHold', { key: 'sample', text: SAMPLE, options: {} });
    return (await client.run('query', { key: 'sample', name: 'describeFile', args: [] })).puzzleCount;
  }

  it('starts when first needed, and runs jobs in order', async () => {
    assert.equal(workers.length, 0);
    assert.equal(await countPuzzles(), 2);
    assert.equal(workers.length, 1);
  });

  it("passes on a job's error, and lives on", async () => {
    await assert.rejects(
      client.run('query', { key: 'other', name: 'describeFile', args: [] }),
      /no analysis of other/,
    );
    assert.deepEqual([await countPuzzles(), workers.length], [2, 1]);
  });

  it('is ended by Cancel, and replaced', async () => {
    const cancellation = new AbortController();
    const options = { signal: cancellation.signal, onProgress: () => cancellation.abort() };
    await assert.rejects(client.run('makePuzzles', LONG_JOB, options), Cancelled);
    assert.deepEqual([await countPuzzles(), workers.length, losses], [2, 2, 1]);
  });

  it('is reported and replaced when it dies', async () => {
    const job = client.run('makePuzzles', LONG_JOB, { onProgress: () => workers[0].terminate() });
    await assert.rejects(job, /The background worker stopped \(ended\)/);
    assert.deepEqual([await countPuzzles(), workers.length, losses], [2, 2, 1]);
  });
});
