import * as vscode from 'vscode';
import type { WorkerClient } from '../worker/client';
import type { JobInput, JobName, JobOutput } from '../worker/jobs';

/** A job that ends sooner than this shows no notification, which would only flash. */
const QUIET_MS = 600;

/** Runs a job in the worker, with progress and Cancel. Cancelling makes it throw `Cancelled`. */
export async function runLongJob<Name extends JobName>(
  worker: WorkerClient,
  title: string,
  job: Name,
  input: JobInput<Name>,
  cancellation = new AbortController(),
): Promise<JobOutput<Name>> {
  let show: ((fraction: number) => void) | undefined;
  const result = worker.run(job, input, {
    signal: cancellation.signal,
    onProgress: (fraction) => show?.(fraction),
  });
  const timer = setTimeout(() => {
    const options = { location: vscode.ProgressLocation.Notification, title, cancellable: true };
    void vscode.window.withProgress(options, (progress, token) => {
      let shown = 0;
      show = (fraction) => {
        progress.report({ increment: (fraction - shown) * 100 });
        shown = fraction;
      };
      token.onCancellationRequested(() => cancellation.abort());
      return result.catch(() => undefined);
    });
  }, QUIET_MS);
  try {
    return await result;
  } finally {
    clearTimeout(timer);
  }
}
