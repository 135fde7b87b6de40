/** Decides what the user reads when something fails, and what goes to the log. */
import { UserError } from '../core/user-error';
import { Cancelled } from '../worker/client';

const UNEXPECTED = 'Something went wrong in Word Search. Its log has the details.';

interface FailureDisplay {
  readonly log: (error: Error | string) => void;
  readonly notify: (message: string, offersLog: boolean) => void;
}

/** Activation replaces the console with VS Code's log and notifications. Unit tests have neither. */
let display: FailureDisplay = { log: console.error, notify: (message) => console.error(message) };

export function displayFailuresWith(chosen: FailureDisplay): void {
  display = chosen;
}

/** Notifications turn `[text](target)` into links, which could run a command. Users' text must stay text. */
export function asPlainText(message: string): string {
  return message.replaceAll('](', ']\u200b(');
}

/** Pickers and the status bar draw `$(name)` as an icon, and users' text must stay text. */
export function withoutIcons(text: string): string {
  return text.replaceAll('$(', '\\$(');
}

/** Logs a failure with its stack and its causes, and gives the sentence that the user should read. */
export function explainFailure(error: unknown): string {
  // A `UserError` without a cause, such as "Open a .wsp file first", is expected and not worth logging.
  if (error instanceof UserError && error.cause === undefined) return error.message;
  for (let link = error; link !== undefined; link = link instanceof Error ? link.cause : undefined) {
    display.log(link instanceof Error ? link : JSON.stringify(link));
  }
  return error instanceof UserError ? error.message : UNEXPECTED;
}

export function showFailure(error: unknown): void {
  if (error instanceof Cancelled) return;
  display.notify(asPlainText(explainFailure(error)), !(error instanceof UserError));
}

/** Shows the failure of a promise that nobody awaits, which would otherwise be lost. */
export function inBackground(work: PromiseLike<unknown>): void {
  work.then(undefined, showFailure);
}
