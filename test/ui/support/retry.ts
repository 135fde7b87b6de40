import { errors } from 'playwright-core';

const ATTEMPTS = 10;
const ATTEMPT_MS = 3_000;

/** Repeats an action that VS Code may miss while it is busy, until the wait for its effect ends in time. */
export async function retry(failure: string, attempt: (timeout: number) => Promise<unknown>): Promise<void> {
  for (let count = 1; ; count++) {
    try {
      await attempt(ATTEMPT_MS);
      return;
    } catch (error) {
      if (!(error instanceof errors.TimeoutError)) throw error;
      if (count === ATTEMPTS) throw new Error(failure, { cause: error });
    }
  }
}
