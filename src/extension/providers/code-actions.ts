import * as vscode from 'vscode';
import type { Remedy, Repair } from '../../language/features/quick-fixes';
import { SELECTOR, spanOfRange } from '../documents/documents';
import { workspaceEditOf } from '../documents/edits';
import type { Services } from '../services';
import { analysisOptionsFor } from '../documents/settings';
import { toDiagnostic } from './diagnostics';

const { QuickFix, SourceFixAll } = vscode.CodeActionKind;
const FIX_ALL = SourceFixAll.append('wsp');

const REMEDIES: Readonly<Record<Remedy, (uri: vscode.Uri) => vscode.Command>> = {
  encoding: () => ({
    title: 'Save with another encoding...',
    command: 'workbench.action.editor.changeEncoding',
  }),
  conversion: (uri) => ({
    title: 'Rewrite the file as contest data only',
    command: 'wsp.convert',
    arguments: [uri, 'contest'],
  }),
};

/** Its edit covers the whole file, so it is worked out only once it is chosen. */
class FixAllAction extends vscode.CodeAction {
  constructor(
    readonly document: vscode.TextDocument,
    kind: vscode.CodeActionKind,
  ) {
    super('Apply every safe fix in this file', kind);
  }
}

function actionsFor(document: vscode.TextDocument, { problem, fixes, remedy }: Repair): vscode.CodeAction[] {
  const actionOf = (title: string, parts: Partial<vscode.CodeAction>): vscode.CodeAction =>
    Object.assign(new vscode.CodeAction(title, QuickFix), parts, {
      diagnostics: [toDiagnostic(document, problem)],
    });
  const actions = fixes.map(({ title, safe, change }) =>
    actionOf(title, { isPreferred: safe, edit: workspaceEditOf(document, change) }),
  );
  const command = remedy && REMEDIES[remedy](document.uri);
  return command ? [...actions, actionOf(command.title, { command })] : actions;
}

export function registerCodeActions({ store, hiddenAnswers }: Services): vscode.Disposable {
  async function withEdit(action: vscode.CodeAction): Promise<vscode.CodeAction> {
    if (!(action instanceof FixAllAction) || action.edit) return action;
    const { document } = action;
    store.resume(document);
    const change = await store.ask(document, 'fixAllChange', analysisOptionsFor(document));
    if (change && (change.edits.length > 0 || change.switchesToLf))
      action.edit = workspaceEditOf(document, change);
    return action;
  }

  async function provideCodeActions(
    document: vscode.TextDocument,
    range: vscode.Range,
    { only }: vscode.CodeActionContext,
  ): Promise<vscode.CodeAction[]> {
    if (only?.contains(FIX_ALL)) {
      const action = await withEdit(new FixAllAction(document, FIX_ALL));
      return action.edit ? [action] : [];
    }
    const hidden = hiddenAnswers.indexIn(document.uri);
    const found = await store.ask(document, 'repairsAt', spanOfRange(document, range), hidden);
    const actions = found?.repairs.flatMap((repair) => actionsFor(document, repair)) ?? [];
    return found?.hasMoreSafeFixes ? [...actions, new FixAllAction(document, QuickFix)] : actions;
  }

  return vscode.languages.registerCodeActionsProvider(
    SELECTOR,
    { provideCodeActions, resolveCodeAction: withEdit },
    { providedCodeActionKinds: [QuickFix, FIX_ALL] },
  );
}
