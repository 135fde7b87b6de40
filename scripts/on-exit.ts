import { constants } from 'node:os';

const cleanUps: (() => void)[] = [];

process.on('exit', () => {
  // Last in, first out: a server ends before its folder is removed.
  for (const cleanUp of cleanUps.reverse()) cleanUp();
});

// Left alone, a signal ends Node without an `exit` event.
for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'] as const) {
  process.on(signal, () => process.exit(128 + constants.signals[signal]));
}

/** Runs `cleanUp` when this process ends, be it by success, an error or Ctrl+C. */
export function onExit(cleanUp: () => void): void {
  cleanUps.push(cleanUp);
}
