import * as vscode from 'vscode';
import { Disposable } from '../disposable';
import { reveal } from '../documents/documents';
import { GO_TO_MISTAKE, problemIn } from '../documents/targets';
import type { Services } from '../services';
import type { ComputedFiles } from './computed-files';
import { saveAs } from './dialogs';
import { createReportFiles, reportAddress, reportName, type Reported } from './report-files';

/** Opens, copies or saves the answers to a file or a puzzle. */
export class Reports extends Disposable {
  private readonly files: ComputedFiles;

  constructor(private readonly services: Services) {
    super();
    this.files = this.own(createReportFiles(services.models, services.hiddenAnswers));
  }

  open(reported: Reported, viewColumn = vscode.ViewColumn.Beside): Promise<void> {
    return this.files.show(reportAddress(reported), viewColumn);
  }

  async copy(reported: Reported): Promise<void> {
    if (!(await isWantedAnyway(reported, 'Copy Anyway'))) return;
    await vscode.env.clipboard.writeText(await reported.ask.answersOf());
    vscode.window.setStatusBarMessage('Copied the report', 4000);
  }

  async save(reported: Reported): Promise<void> {
    if (!(await isWantedAnyway(reported, 'Save Anyway'))) return;
    await saveAs(this.services, reported.uri, reportName(reported), await reported.ask.answersOf());
  }
}

/** Answers that leave the editor carry no sign that their input had errors, so the user is asked first. */
async function isWantedAnyway(reported: Reported, goOn: string): Promise<boolean> {
  const error = await problemIn(reported, 'firstError');
  if (!error) return true;
  const warning = 'The input has errors, so the answers may be incomplete.';
  const choice = await vscode.window.showWarningMessage(
    warning,
    { modal: true, detail: error.message },
    GO_TO_MISTAKE,
    goOn,
  );
  if (choice === GO_TO_MISTAKE) await reveal(error.location);
  return choice === goOn;
}
