import * as vscode from 'vscode';
import { messageOf } from '../core/wording';
import { Cancelled } from '../worker/client';

/** Notifications turn `[text](target)` into links, which could run a command. Users' text must stay text. */
export function asPlainText(message: string): string {
  return message.replaceAll('](', ']\u200b(');
}

export function showFailure(error: unknown): void {
  if (!(error instanceof Cancelled)) void vscode.window.showErrorMessage(asPlainText(messageOf(error)));
}

/** For work that nobody awaits, so that its failure is still heard of. */
export function inBackground(work: PromiseLike<unknown>): void {
  work.then(undefined, showFailure);
}
