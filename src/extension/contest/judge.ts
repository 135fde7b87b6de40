import * as vscode from 'vscode';
import { UserError } from '../../core/user-error';
import type { Command, CommandContext } from '../commands/command';
import { problemIn, showProblem } from '../commands/placed-problem';
import type { CommandArgument } from '../commands/targets';
import { Disposable } from '../disposable';
import {
  fileNameOf,
  groupShowing,
  openDocument,
  openNewPuzzleFile,
  reveal,
  sameUri,
} from '../documents/documents';
import type { FileModel } from '../documents/file-model';
import { asPlainText, inBackground } from '../failures';
import { JudgedOutput } from './judged-output';
import { asWordMistake } from './mistakes';
import { pickFiles } from './pick-files';
import { VerdictStatus } from './verdict-status';

const JUDGED = 'judged';
/** A rename closes the old tab before it is reported, so a closed output is given this long to turn up again. */
const RENAME_MS = 500;

/** Judges outputs, and keeps each judged until it is closed, through a reload too. */
export class Judge extends Disposable {
  private readonly judged = new Set<JudgedOutput>();
  private readonly status = new VerdictStatus(this.judged);
  private actions?: vscode.Disposable;

  constructor(private readonly context: CommandContext) {
    super();
    const { workspace, models } = context;
    this.own(
      this.status,
      workspace.onDidChangeTabs(() => this.releaseClosed()),
    );
    for (const pair of context.context.workspaceState.get<string[][]>(JUDGED, [])) {
      const [input, output] = pair.map((uri) => vscode.Uri.parse(uri));
      if (groupShowing(output)) inBackground(this.watch(models.get(input), models.get(output)).refresh());
    }
  }

  /** `more` is the other file, or the Explorer's selection. */
  async run(argument: CommandArgument, more?: unknown): Promise<void> {
    const { models } = this.context;
    const known = argument instanceof vscode.Uri ? argument : activeFile(this.context);
    const others = [more].flat().filter((uri) => uri instanceof vscode.Uri && !sameUri(uri, known));
    const files = await pickFiles(known, others.length === 1 ? (others[0] as vscode.Uri) : undefined);
    if (!files) return;
    const [input, output] = [files.input, files.output].map((uri) => models.get(uri).renew());
    const editor = await vscode.window.showTextDocument(await openDocument(output.uri), {
      viewColumn: groupShowing(output.uri)?.viewColumn,
      preview: false,
    });
    this.release((other) => sameUri(other.output.uri, output.uri));
    const judged = this.watch(input, output);
    await vscode.window.withProgress({ location: vscode.ProgressLocation.Window, title: 'Judging' }, () =>
      judged.refresh(),
    );

    const { latest, mistakes } = judged;
    if (!latest) return;
    if ('whyNot' in latest) {
      const error = await problemIn(input, 'firstError');
      if (!error) throw new UserError(`Can't judge. ${latest.whyNot}`);
      return showProblem(
        `Can't judge: ${fileNameOf(input.uri)} has errors, so it has no right output`,
        error,
      );
    }
    const drawn = mistakes.find((mistake) => asWordMistake(mistake).length > 0);
    const start = (drawn ?? mistakes.at(0))?.start;
    if (start)
      await reveal(new vscode.Location(editor.document.uri, new vscode.Position(start.line, start.column)));
    if (drawn) await judged.draw(asWordMistake(drawn)[0]);
    void vscode.window.showInformationMessage(
      asPlainText(
        [latest.headline, `${fileNameOf(output.uri)}: ${latest.summary}`].filter(Boolean).join(' '),
      ),
    );
  }

  override dispose(): void {
    this.judged.forEach((judged) => judged.dispose());
    super.dispose();
  }

  private watch(input: FileModel, output: FileModel): JudgedOutput {
    const judged = new JudgedOutput(this.context, input, output, () => this.record());
    this.judged.add(judged);
    // One for all outputs, since a provider that comes or goes cancels the editor's request for actions.
    this.actions ??= this.own(
      vscode.languages.registerCodeActionsProvider(
        '*',
        {
          provideCodeActions: ({ uri }, { start }) =>
            [...this.judged].flatMap((each) => each.actionsAt(uri, start)),
        },
        { providedCodeActionKinds: [vscode.CodeActionKind.QuickFix] },
      ),
    );
    return judged;
  }

  private releaseClosed(): void {
    const isClosed = ({ output }: JudgedOutput): boolean => !groupShowing(output.uri);
    if ([...this.judged].some(isClosed)) setTimeout(() => this.release(isClosed), RENAME_MS);
  }

  private release(isOver: (judged: JudgedOutput) => boolean): void {
    for (const judged of this.judged) if (isOver(judged) && this.judged.delete(judged)) judged.dispose();
    this.record();
  }

  private record(): void {
    const pairs = [...this.judged].map(({ input, output }) => [String(input.uri), String(output.uri)]);
    void this.context.context.workspaceState.update(JUDGED, pairs.length > 0 ? pairs : undefined);
    this.status.update();
  }
}

function activeFile({ preview }: CommandContext): vscode.Uri {
  const uri = preview.puzzleIfFocused?.uri ?? vscode.window.activeTextEditor?.document.uri;
  if (!uri) throw new UserError("Open a contest input, or a program's output, first.");
  return uri;
}

export const openMinimalInput: Command = async ({ targets, rules }, argument, word) => {
  const puzzle = targets.resolve(argument);
  const text = await puzzle.ask.minimalInputOf(String(word));
  if (!text) throw new UserError(`${fileNameOf(puzzle.uri)} no longer has that puzzle.`);
  const rulesFile = await rules.fileAbove(puzzle.uri);
  await openNewPuzzleFile(
    text,
    rulesFile && { folder: vscode.Uri.joinPath(rulesFile, '..'), stem: 'minimal' },
  );
};
