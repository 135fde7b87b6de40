import * as vscode from 'vscode';
import type { WorkerClient } from '../worker/client';
import type { JobInput, JobName, JobOutput } from '../worker/jobs';
import { asPlainText } from './failures';

/** A job that ends sooner than this shows no notification, which would only flash. */
const QUIET_MS = 600;
/** Work that nobody asked for, and that every edit repeats, keeps to the status bar for this long. */
const UNOBTRUSIVE_MS = 3000;

/** Calls `showProgress` only if the work is slow enough to be noticed. */
export async function unlessQuick<T>(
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

/** For work that nobody asked for: shows in the status bar that it is going on, and offers Cancel if it drags on. */
export function showStatusDuring(work: Promise<unknown>, title: string, cancel: () => void): void {
  const options = { location: vscode.ProgressLocation.Window, title: asPlainText(title) };
  const settled = work.catch(() => undefined);
  void unlessQuick(settled, (ended) => void vscode.window.withProgress(options, () => ended));
  void unlessQuick(settled, (ended) => notify(title, cancel, () => ended), UNOBTRUSIVE_MS);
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
  const cancel = (): void => cancellation.abort();
  return unlessQuick(result, (ended) => {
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
