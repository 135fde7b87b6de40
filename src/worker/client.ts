/** The extension's side of a worker: a queue of jobs, with progress, cancelling, and a restart after a crash. */
import { Limiter } from '../core/limiter';
import { UserError } from '../core/user-error';
import type { FromWorker, ReportProgress, ToWorker } from '../protocol/worker';
import type { JobInput, JobName, JobOutput } from './jobs';

/** One running worker, as Node and the web both offer it. */
interface Thread {
  post(message: ToWorker): void;
  end(): void;
}

interface ThreadEvents {
  readonly onMessage: (message: FromWorker) => void;
  readonly onDeath: (reason: string) => void;
}

export type StartThread = (events: ThreadEvents) => Promise<Thread>;

interface JobOptions {
  readonly onProgress?: ReportProgress;
  /** Cancels the job, by ending the worker if the job has begun. */
  readonly signal?: AbortSignal;
  /** Drops the job if it is still in the queue. A job that has begun runs on, which is cheaper than a new worker. */
  readonly unlessOutdated?: AbortSignal;
}

export class Cancelled extends UserError {
  constructor() {
    super('Cancelled.');
  }
}

interface RunningJob {
  readonly receive: (message: FromWorker) => void;
  readonly fail: (error: Error) => void;
}

/** Runs jobs one after another in a worker, which starts when first needed and again after it has ended. */
export class WorkerClient {
  private thread?: Promise<Thread>;
  private running?: RunningJob;
  private readonly queue = new Limiter();

  /** `onLoss` is called when the worker has ended, and all that it held is lost. */
  constructor(
    private readonly start: StartThread,
    private readonly onLoss?: () => void,
  ) {}

  run<Name extends JobName>(
    job: Name,
    input: JobInput<Name>,
    options: JobOptions = {},
  ): Promise<JobOutput<Name>> {
    const result = this.queue.run(() => this.runNow({ job, input }, options));
    // A job that is still in the queue is cancelled at once, not when its turn comes.
    return new Promise((resolve, fail) => {
      const cancel = (): void => fail(new Cancelled());
      options.signal?.addEventListener('abort', cancel);
      void (result as Promise<JobOutput<Name>>)
        .then(resolve, fail)
        .finally(() => options.signal?.removeEventListener('abort', cancel));
    });
  }

  /** Ends the worker, and frees its memory. */
  dispose(): void {
    this.end(new Cancelled());
  }

  private async runNow(
    request: ToWorker,
    { onProgress, signal, unlessOutdated }: JobOptions,
  ): Promise<unknown> {
    if (signal?.aborted || unlessOutdated?.aborted) throw new Cancelled();
    const cancel = (): void => this.dispose();
    signal?.addEventListener('abort', cancel);
    try {
      return await new Promise((resolve, fail) => {
        const receive = (message: FromWorker): void => {
          if (message.type === 'progress') onProgress?.(message.fraction);
          else if (message.type === 'done') resolve(message.output);
          else fail(errorFrom(message));
        };
        this.running = { receive, fail };
        (this.thread ??= this.startThread())
          .then((thread) => thread.post(request))
          .catch((error: unknown) =>
            this.end(new Error(`The background worker could not be used: ${String(error)}`)),
          );
      });
    } finally {
      this.running = undefined;
      signal?.removeEventListener('abort', cancel);
    }
  }

  private startThread(): Promise<Thread> {
    // A worker that was ended may still send messages, which are ignored.
    const thread = this.start({
      onMessage: (message) => {
        if (this.thread === thread) this.running?.receive(message);
      },
      onDeath: (reason) => {
        if (this.thread !== thread) return;
        this.end(new UserError(`The background worker stopped (${reason}). A new one takes over from here.`));
      },
    });
    return thread;
  }

  private end(error: Error): void {
    this.thread?.then((thread) => thread.end()).catch(() => undefined);
    this.thread = undefined;
    this.onLoss?.();
    this.running?.fail(error);
  }
}

function errorFrom({ message, stack, isForUser }: FromWorker & { type: 'failed' }): Error {
  const error: Error = new (isForUser ? UserError : Error)(message);
  error.stack = stack;
  return error;
}
