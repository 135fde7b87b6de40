import type { ToWorker } from '../protocol/worker';
import { runJob } from './jobs';

self.onmessage = ({ data }: MessageEvent<ToWorker>) => runJob(data, (reply) => self.postMessage(reply));
