/** The messages between the extension and a worker. */
export interface ToWorker {
  readonly job: string;
  readonly input: unknown;
}

/** A job sends any number of `progress` messages, then one of the others. */
export type FromWorker =
  | { readonly type: 'progress'; readonly fraction: number }
  | { readonly type: 'done'; readonly output: unknown }
  | {
      readonly type: 'failed';
      readonly message: string;
      readonly stack?: string;
      readonly isForUser: boolean;
    };

/** Takes a fraction from 0 to 1. */
export type ReportProgress = (fraction: number) => void;
