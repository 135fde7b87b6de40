import * as vscode from 'vscode';
import type { WorkerClient } from '../worker/client';
import type { JobInput, JobName, JobOutput } from '../worker/jobs';
import { asPlainText } from './failures';

/** A job that ends sooner than this shows no notification, which would only flash. */
const QUIET_MS = 600;

/** Calls `showProgress` only if the work is slow enough to be noticed. */
export async function unlessQuick<T>(
  work: Promise<T>,
  showProgress: (ended: Promise<unknown>) => void,
): Promise<T> {
  const timer = setTimeout(() => showProgress(work.catch(() => undefined)), QUIET_MS);
  try {
    return await work;
  } finally {
    clearTimeout(timer);
  }
}

/** Shows in the status bar that slow work, which nobody asked for and so nobody cancels, is going on. */
export function withStatus<T>(title: string, work: Promise<T>): Promise<T> {
  return unlessQuick(work, (ended) => {
    void vscode.window.withProgress(
      { location: vscode.ProgressLocation.Window, title: asPlainText(title) },
      () => ended,
    );
  });
}

/** Runs a job in the worker, with progress and Cancel. Cancelling makes it throw `Cancelled`. */
export function runLongJob<Name extends JobName>(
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
  return unlessQuick(result, (ended) => {
    const options = { location: vscode.ProgressLocation.Notification, title, cancellable: true };
    void vscode.window.withProgress(options, (progress, token) => {
      let shown = 0;
      show = (fraction) => {
        progress.report({ increment: (fraction - shown) * 100 });
        shown = fraction;
      };
      token.onCancellationRequested(() => cancellation.abort());
      return ended;
    });
  });
}
