import * as vscode from 'vscode';
import type { JudgeOutcome } from '../../worker/contest-jobs';
import { fileNameOf, sameUri } from '../documents/documents';
import type { JudgedFiles } from './pick-files';

const ICONS = { accepted: 'pass', format: 'warning', wrong: 'error' };

/** The latest verdict, in the status bar while the output has the focus. */
export class VerdictStatus {
  private readonly item = vscode.window.createStatusBarItem('wsp.verdict', vscode.StatusBarAlignment.Left);
  private readonly listener = vscode.window.onDidChangeActiveTextEditor(() => this.showIfActive());

  constructor(private readonly files: JudgedFiles) {
    this.item.name = 'Word Search Verdict';
    this.item.tooltip = `Judged against ${fileNameOf(files.input)} until this file is closed`;
    this.item.command = 'workbench.actions.view.problems';
  }

  show(outcome: JudgeOutcome): void {
    this.item.text =
      'verdict' in outcome
        ? `$(${ICONS[outcome.verdict]}) ${outcome.summary.replace(/\.$/, '')}`
        : '$(circle-slash) Not judged: the input has errors';
    this.showIfActive();
  }

  dispose(): void {
    this.listener.dispose();
    this.item.dispose();
  }

  private showIfActive(): void {
    const active = vscode.window.activeTextEditor?.document.uri;
    if (active && sameUri(active, this.files.output)) this.item.show();
    else this.item.hide();
  }
}
