import { UserError } from '../../core/user-error';
import type { AnalysisOptions } from '../../language/analysis';
import { Cancelled, type StartThread } from '../../worker/client';
import type { analyseInPlace } from '../../worker/in-place';
import { showStatusDuring } from '../long-job';
import type { AnalysisWorker, Subject } from './analysis-worker';
import { fileNameOf } from './documents';
import type { FileText } from './file-text';
import type { Ask } from './snapshot';

/** Up to this many characters, even the fixes take only milliseconds. Longer texts go to a worker. */
const LONGEST_INLINE = 2000;
/** Copying a text longer than this to the worker waits for a pause in the typing. */
const LONGEST_UNPAUSED = 100_000;
const TYPING_PAUSE_MS = 200;

/** The check of a text was cancelled or failed, and is not tried again unasked. */
export class CheckStopped extends UserError {}

/** The two ways to run an analysis. */
export interface Engine {
  readonly startThread: StartThread;
  readonly analyseInPlace: typeof analyseInPlace;
}

export interface Checking {
  readonly engine: Engine;
  readonly key: string;
  readonly worker: AnalysisWorker;
  /** Whether this version follows an edit, and so may well be followed by another. */
  readonly isEdited: boolean;
  readonly onCancel: () => void;
  readonly onFailure: (cause: unknown) => void;
}

/** Analyses a text when it is first asked about, in place or in the worker. `signal` ends that. */
export function analyserOf(
  source: FileText,
  options: AnalysisOptions,
  signal: AbortSignal,
  { engine, key, worker, isEdited, onCancel, onFailure }: Checking,
): Ask {
  if (source.length <= LONGEST_INLINE) {
    let answer: ReturnType<typeof analyseInPlace> | undefined;
    return (name, args) =>
      Promise.resolve((answer ??= engine.analyseInPlace(source.getText(), options))(name, args));
  }

  const subject: Subject = {
    key,
    get text() {
      return source.getText();
    },
    options,
    signal,
    onAnalysis: (running) => {
      running.catch((cause: unknown) => {
        if (!signal.aborted && !(cause instanceof Cancelled)) onFailure(cause);
      });
      showStatusDuring(running, `Checking ${fileNameOf(source.uri)}`, onCancel);
    },
  };
  const pause =
    isEdited && source.length > LONGEST_UNPAUSED && new Promise((wake) => setTimeout(wake, TYPING_PAUSE_MS));
  return async (name, args, wanted) => {
    if (pause) await pause;
    return worker.ask(subject, name, args, wanted);
  };
}
