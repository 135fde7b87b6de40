/** The worker's entry point in a browser. */
import type { ToWorker } from '../protocol/worker';
import { runJob } from './jobs';

self.onmessage = ({ data }: MessageEvent<ToWorker>) => void runJob(data, (reply) => self.postMessage(reply));
