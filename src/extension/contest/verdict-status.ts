import * as vscode from 'vscode';
import { Disposable } from '../disposable';
import { fileNameOf, sameUri } from '../documents/documents';
import { withoutIcons } from '../failures';
import type { JudgedOutput } from './judged-output';

const ICONS = { accepted: 'pass', format: 'warning', wrong: 'error' };

/** The verdict on the output that has the focus. */
export class VerdictStatus extends Disposable {
  private readonly item = vscode.window.createStatusBarItem('wsp.verdict', vscode.StatusBarAlignment.Left);

  constructor(private readonly judged: ReadonlySet<JudgedOutput>) {
    super();
    this.own(
      this.item,
      vscode.window.onDidChangeActiveTextEditor(() => this.update()),
    );
    this.item.name = 'Word Search Verdict';
    this.item.command = 'workbench.actions.view.problems';
  }

  update(): void {
    const active = vscode.window.activeTextEditor?.document.uri;
    const { input, latest } =
      [...this.judged].find(({ output }) => active && sameUri(output.uri, active)) ?? {};
    this.item.hide();
    if (!input || !latest) return;
    const [icon, text] =
      'verdict' in latest
        ? [ICONS[latest.verdict], latest.summary]
        : ['circle-slash', `Not judged: ${latest.whyNot}`];
    this.item.text = `$(${icon}) ${withoutIcons(text.replace(/\.$/, ''))}`;
    this.item.tooltip = `Judged against ${fileNameOf(input.uri)} until this file is closed`;
    this.item.show();
  }
}
