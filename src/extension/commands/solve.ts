import * as vscode from 'vscode';
import { UserError } from '../../core/user-error';
import { revealSpan } from '../documents/documents';
import { inBackground } from '../failures';
import { openReport, saveReport } from '../providers/reports';
import type { Command } from './command';
import { describeMistake, showMistake } from './target';

const GO_TO_MISTAKE = 'Go to the Mistake';

export const solve: Command = async ({ targets, preview }, argument) => {
  const target = await targets.resolveValid(argument);
  if (target)
    await preview.show({ uri: target.document.uri, index: target.index }, { message: { type: 'solve' } });
};

export const showPreview: Command = async ({ targets, preview }, argument) => {
  const { document, index } = await targets.resolve(argument);
  await preview.show({ uri: document.uri, index });
};

export const solveAll: Command = async ({ targets, store }, argument) => {
  const { document } = await targets.resolve(argument);
  const mistake = await store.askLatest(document, 'firstError');
  if ((await store.askLatest(document, 'countValid')) === 0) {
    if (mistake) return showMistake(document, 'No puzzle here can be solved', mistake);
    throw new UserError('There is no puzzle in this file yet.');
  }
  await openReport({ uri: document.uri });
  if (!mistake) return;
  const warning = `The input has errors, so the report may be incomplete. ${describeMistake(document, mistake)}`;
  inBackground(
    vscode.window
      .showWarningMessage(warning, GO_TO_MISTAKE)
      .then((choice) => choice && revealSpan(document, mistake.span)),
  );
};

export const saveAnswers: Command = async ({ targets, store }, argument) => {
  const { document } = await targets.resolve(argument);
  const mistake = await store.askLatest(document, 'firstError');
  if (mistake) {
    const detail = describeMistake(document, mistake);
    const warning = 'The input has errors, so the answers may be incomplete.';
    const choice = await vscode.window.showWarningMessage(
      warning,
      { modal: true, detail },
      GO_TO_MISTAKE,
      'Save Anyway',
    );
    if (choice === GO_TO_MISTAKE) return revealSpan(document, mistake.span);
    if (!choice) return;
  }
  await saveReport(store, { uri: document.uri });
};
