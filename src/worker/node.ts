/** The worker's entry point in Node. */
import { parentPort } from 'node:worker_threads';
import type { ToWorker } from '../protocol/worker';
import { runJob } from './jobs';

parentPort?.on(
  'message',
  (request: ToWorker) => void runJob(request, (reply) => parentPort?.postMessage(reply)),
);

// The extension loads this bundle too, for texts that are too short to be worth a thread.
export * from './held-analyses';
