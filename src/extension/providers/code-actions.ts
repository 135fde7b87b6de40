/** The edits that the editor offers: quick fixes, Fix All and Format Document. */
import * as vscode from 'vscode';
import type { Remedy, Repair } from '../../language/features/quick-fixes';
import type { Snapshot } from '../documents/analyser';
import { SELECTOR, spanOfRange } from '../documents/documents';
import { textEditsOf, workspaceEditOf } from '../documents/edits';
import { folderOnDisk } from '../documents/rules-files';
import type { Services } from '../services';
import { toDiagnostic } from './diagnostics';
import { provide } from './provide';

const { QuickFix, SourceFixAll } = vscode.CodeActionKind;
const FIX_ALL = SourceFixAll.append('wsp');

/** The commands that are offered for problems that no edit of the text can fix. */
const REMEDIES: Readonly<
  Record<Remedy, (puzzle: { uri: vscode.Uri; index: number }) => vscode.Command | undefined>
> = {
  encoding: () => ({
    title: 'Save with another encoding...',
    command: 'workbench.action.editor.changeEncoding',
  }),
  conversion: ({ uri }) => ({
    title: 'Rewrite the file as contest data only',
    command: 'wsp.convert',
    arguments: [uri, 'contest'],
  }),
  save: () => ({ title: 'Save the file with LF line ends', command: 'workbench.action.files.save' }),
  shuffle: (puzzle) => ({
    title: 'Shuffle the grid to make room',
    command: 'wsp.shuffle',
    arguments: [puzzle],
  }),
  'open-rules': ({ uri }) => ({ title: 'Open wsp.json', command: 'wsp.openRules', arguments: [uri] }),
  'write-rules': ({ uri }) =>
    folderOnDisk(uri) && {
      title: 'Write these rules to a wsp.json, for the whole folder',
      command: 'wsp.writeRules',
      arguments: [uri],
    },
};

export function registerCodeActions(services: Services): vscode.Disposable {
  async function withEdit(
    action: vscode.CodeAction,
    token: vscode.CancellationToken,
  ): Promise<vscode.CodeAction> {
    if (!(action instanceof FixAllAction) || action.edit) return action;
    services.models.get(action.document.uri).renew();
    action.edit = await provide(services, action.document, token, async ({ snapshot }) => {
      const change = await snapshot.ask.fixAllChange(snapshot.options);
      return change.edits.length > 0 || change.switchesToLf ? workspaceEditOf(snapshot, change) : undefined;
    });
    return action;
  }

  async function provideCodeActions(
    document: vscode.TextDocument,
    range: vscode.Range,
    { only }: vscode.CodeActionContext,
    token: vscode.CancellationToken,
  ): Promise<vscode.CodeAction[] | undefined> {
    if (only?.contains(FIX_ALL)) {
      const action = await withEdit(new FixAllAction(document, FIX_ALL), token);
      return action.edit ? [action] : [];
    }
    return provide(services, document, token, async ({ snapshot, hidden }) => {
      const { repairs, hasMoreSafeFixes } = await snapshot.ask.repairsAt(
        spanOfRange(document, range),
        hidden,
      );
      const actions = repairs.flatMap((repair) => actionsFor(snapshot, repair));
      return hasMoreSafeFixes ? [...actions, new FixAllAction(document, QuickFix)] : actions;
    });
  }

  return vscode.languages.registerCodeActionsProvider(
    SELECTOR,
    { provideCodeActions, resolveCodeAction: withEdit },
    { providedCodeActionKinds: [QuickFix, FIX_ALL] },
  );
}

export function registerFormatting(services: Services): vscode.Disposable {
  return vscode.languages.registerDocumentFormattingEditProvider(SELECTOR, {
    provideDocumentFormattingEdits(document, _, token) {
      services.models.get(document.uri).renew();
      return provide(services, document, token, async ({ snapshot }) =>
        textEditsOf(snapshot, await snapshot.ask.formatChange(snapshot.options)),
      );
    },
  });
}

/** Its edit covers the whole file, so it is worked out only once it is chosen. */
class FixAllAction extends vscode.CodeAction {
  constructor(
    readonly document: vscode.TextDocument,
    kind: vscode.CodeActionKind,
  ) {
    super('Apply every safe fix in this file', kind);
  }
}

function actionsFor(
  snapshot: Snapshot,
  { problem, puzzleIndex, fixes, remedy }: Repair,
): vscode.CodeAction[] {
  const actionOf = (title: string, parts: Partial<vscode.CodeAction>): vscode.CodeAction =>
    Object.assign(new vscode.CodeAction(title, QuickFix), parts, {
      diagnostics: [toDiagnostic(snapshot, problem)],
    });
  const actions = fixes.map(({ title, safe, change }) =>
    actionOf(title, { isPreferred: safe, edit: workspaceEditOf(snapshot, change) }),
  );
  const command = remedy && REMEDIES[remedy]({ uri: snapshot.uri, index: puzzleIndex });
  return command ? [...actions, actionOf(command.title, { command })] : actions;
}
