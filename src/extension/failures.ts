import * as vscode from 'vscode';
import { UserError } from '../core/user-error';
import { Cancelled } from '../worker/client';

const UNEXPECTED = 'Something went wrong in Word Search. Its log has the details.';

let channel: vscode.LogOutputChannel | undefined;

/** Made at the first failure, so that the Output panel lists no empty log. */
function log(): vscode.LogOutputChannel {
  return (channel ??= vscode.window.createOutputChannel('Word Search', { log: true }));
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
  // With no cause, it is an answer rather than a failure.
  if (error instanceof UserError && error.cause === undefined) return error.message;
  for (let link = error; link !== undefined; link = link instanceof Error ? link.cause : undefined) {
    log().error(link instanceof Error ? link : JSON.stringify(link));
  }
  return error instanceof UserError ? error.message : UNEXPECTED;
}

export function showFailure(error: unknown): void {
  if (error instanceof Cancelled) return;
  const actions = error instanceof UserError ? [] : ['Show Log'];
  void vscode.window
    .showErrorMessage(asPlainText(explainFailure(error)), ...actions)
    .then((choice) => choice && log().show());
}

/** For work that nobody awaits, so that its failure is still heard of. */
export function inBackground(work: PromiseLike<unknown>): void {
  work.then(undefined, showFailure);
}
