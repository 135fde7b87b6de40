/** Coverage: a live report of the edge cases that the test data has and lacks, with a lens that adds each missing one. */
import * as vscode from 'vscode';
import { missedInReport } from '../../contest/coverage';
import { freshSeed } from '../../core/generator/request';
import type { Command } from '../command';
import { Disposable } from '../disposable';
import { isFolder } from '../documents/disk';
import { folderOnDisk } from '../documents/rules-files';
import { fileNameOf, isWithin } from '../documents/workspace';
import { withoutIcons } from '../failures';
import { ComputedFiles, type ComputedSource } from '../files/computed-files';
import { runLongJob } from '../long-job';
import type { Services } from '../services';
import { folderForNewTests, saveNewTest } from './data/answers';
import { selectionOf, type Inputs } from './data/inputs';
import { appendPuzzles } from './test-data';

export const COVERAGE_SCHEME = 'wsp-coverage';
export const ADD_CASE = 'wsp.addCase';

const DEBOUNCE_MS = 500;

/** Coverage reports, which follow the files that they are about. */
export class CoverageReports extends Disposable {
  private readonly files: ComputedFiles;

  constructor(
    { workspace, models, worker, rules }: Services,
    private readonly inputs: Inputs,
  ) {
    super();
    const sourceAt = (address: vscode.Uri): ComputedSource => {
      // A model's URI follows a rename, so the report does too.
      const subjects = subjectsOf(address).map((uri) => models.get(uri));
      const compute: ComputedSource['compute'] = async ({ use, signal }) => {
        const { inputs: files } = await use(inputs).select(subjects.map(({ uri }) => uri));
        const texts = files.map((uri) =>
          use(models.get(uri)).read(
            async (snapshot) => ({
              name: vscode.workspace.asRelativePath(snapshot.uri),
              text: await snapshot.exactText(),
              rules: await rules.above(snapshot.uri),
            }),
            signal,
          ),
        );
        return {
          text: await worker.run('reportCoverage', await Promise.all(texts), { unlessOutdated: signal }),
        };
      };
      return { compute, address: () => addressOf(subjects.map(({ uri }) => uri)) };
    };
    this.files = this.own(new ComputedFiles(workspace, COVERAGE_SCHEME, sourceAt, DEBOUNCE_MS));
    this.own(
      vscode.languages.registerCodeLensProvider(
        { scheme: COVERAGE_SCHEME },
        { provideCodeLenses: addCaseLenses },
      ),
    );
  }

  readonly show: Command = async ({ targets, models }, argument, more) => {
    const chosen = selectionOf(argument, more);
    const active = vscode.window.activeTextEditor?.document.uri;
    const subjects = chosen.length > 0 ? chosen : [active ?? targets.resolve(argument).uri];
    for (const uri of (await this.inputs.select(subjects)).inputs) models.get(uri).renew();
    await this.files.show(addressOf(subjects));
  };

  /**
   * If the report is about a folder, the case becomes a new test in it. If it is about files, the case is appended to
   * the last.
   */
  readonly addCase: Command = async (services, report, name) => {
    const { models, worker, rules } = services;
    const subject = report instanceof vscode.Uri ? subjectsOf(report).at(-1) : undefined;
    if (!subject) return;
    const edgeCase = String(name);
    const makeCase = async (folder: vscode.Uri | undefined): Promise<string> => {
      const request = { contest: await rules.contestIn(folder), edgeCase, seed: freshSeed() };
      return runLongJob(worker, 'Making a case', 'generateEdgeCaseInput', request);
    };
    if (await isFolder(subject)) {
      const usual = folderForNewTests((await this.inputs.select([subject])).inputs);
      const folder = usual && isWithin(subject, usual) ? usual : subject;
      const uri = await saveNewTest(services, folder, edgeCase, await makeCase(folder));
      await this.inputs.refresh();
      vscode.window.setStatusBarMessage(
        `Saved ${withoutIcons(vscode.workspace.asRelativePath(uri))}`,
        10_000,
      );
    } else {
      await appendPuzzles(models.get(subject), await makeCase(folderOnDisk(subject)));
      vscode.window.setStatusBarMessage(
        `Added a case for ${edgeCase} to ${withoutIcons(fileNameOf(subject))}`,
        10_000,
      );
    }
  };
}

/** The report's URI lists the files and folders that it is about, so that it can be computed again after a reload. */
function addressOf(subjects: readonly vscode.Uri[]): vscode.Uri {
  return vscode.Uri.from({
    scheme: COVERAGE_SCHEME,
    path: '/Coverage',
    query: JSON.stringify(subjects.map(String)),
  });
}

function subjectsOf({ query }: vscode.Uri): vscode.Uri[] {
  return (JSON.parse(query) as string[]).map((uri) => vscode.Uri.parse(uri));
}

function addCaseLenses(report: vscode.TextDocument): vscode.CodeLens[] {
  return missedInReport(report.getText()).map(({ line, name }) => {
    const command = { title: `Add a case for ${name}`, command: ADD_CASE, arguments: [report.uri, name] };
    return new vscode.CodeLens(report.lineAt(line).range, command);
  });
}
