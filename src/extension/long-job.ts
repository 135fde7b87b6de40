/** Shows progress and a Cancel button for work that turns out to be slow. */
import * as vscode from 'vscode';
import type { WorkerClient } from '../worker/client';
import type { JobInput, JobName, JobOutput } from '../worker/jobs';
import { asPlainText } from './failures';

/** A job that ends sooner than this shows no notification, which would only flash. */
const QUIET_MS = 600;
/**
 * Background work, such as the check after each edit, shows only in the status bar for this long. Then it gets a
 * notification with Cancel.
 */
const UNOBTRUSIVE_MS = 3000;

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
  const cancel = (): void => cancellation.abort();
  return withProgressIfSlow(result, (ended) => {
    notify(title, cancel, (progress) => {
      let shown = 0;
      show = (fraction) => {
        progress.report({ increment: (fraction - shown) * 100 });
        shown = fraction;
      };
      return ended;
    });
  });
}

/** Shows background work in the status bar, and offers Cancel if it takes long. */
export function showStatusDuring(work: Promise<unknown>, title: string, cancel: () => void): void {
  const options = { location: vscode.ProgressLocation.Window, title: asPlainText(title) };
  const settled = work.catch(() => undefined);
  void withProgressIfSlow(settled, (ended) => void vscode.window.withProgress(options, () => ended));
  void withProgressIfSlow(settled, (ended) => notify(title, cancel, () => ended), UNOBTRUSIVE_MS);
}

/** Calls `showProgress` only if the work is slow enough to be noticed. */
export async function withProgressIfSlow<T>(
  work: Promise<T>,
  showProgress: (ended: Promise<unknown>) => void,
  quietMs = QUIET_MS,
): Promise<T> {
  const timer = setTimeout(() => showProgress(work.catch(() => undefined)), quietMs);
  try {
    return await work;
  } finally {
    clearTimeout(timer);
  }
}

function notify(
  title: string,
  cancel: () => void,
  task: (progress: vscode.Progress<{ increment: number }>) => Promise<unknown>,
): void {
  const location = vscode.ProgressLocation.Notification;
  void vscode.window.withProgress(
    { location, title: asPlainText(title), cancellable: true },
    (progress, token) => {
      token.onCancellationRequested(cancel);
      return task(progress);
    },
  );
}
