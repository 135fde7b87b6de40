/** Helpers for VS Code's documents, editors and tabs. */
import * as vscode from 'vscode';
import { UserError } from '../../core/user-error';
import type { Span } from '../../format/text/span';
import { exists } from './disk';
import { fileNameOf, MissingFile, sameUri } from './workspace';

export const LANGUAGE = 'wsp';

/** No scheme is named, so untitled files and virtual workspaces work too. */
export const SELECTOR: vscode.DocumentSelector = { language: LANGUAGE };

export function isPuzzleDocument(document: vscode.TextDocument): boolean {
  return document.languageId === LANGUAGE;
}

export function rangeOf(document: vscode.TextDocument, { start, end }: Span): vscode.Range {
  return new vscode.Range(document.positionAt(start), document.positionAt(end));
}

export function spanOfRange(document: vscode.TextDocument, { start, end }: vscode.Range): Span {
  return { start: document.offsetAt(start), end: document.offsetAt(end) };
}

/**
 * Opens the document of a file that is known to have existed. A closed untitled file throws, because VS Code would
 * bring it back empty.
 */
export async function openDocument(uri: vscode.Uri): Promise<vscode.TextDocument> {
  if (uri.scheme === 'untitled' && !textsInTabs().has(uri.toString())) throw new MissingFile(uri);
  return vscode.workspace.openTextDocument(uri).then(undefined, (cause: unknown) => {
    throw new UserError(`${fileNameOf(uri)} can't be opened as text. It may have been deleted or moved.`, {
      cause,
    });
  });
}

export function editorsOf(uri: vscode.Uri): vscode.TextEditor[] {
  return vscode.window.visibleTextEditors.filter((editor) => sameUri(editor.document.uri, uri));
}

export function tabsOf(uri: vscode.Uri, among: readonly vscode.Tab[] = allTabs()): vscode.Tab[] {
  return among.filter(({ input }) => input instanceof vscode.TabInputText && sameUri(input.uri, uri));
}

/**
 * The column where this file is on screen, or else one that has a tab for it. A file may have a hidden tab as well as a
 * visible one, because VS Code gives an unsaved file a background tab if it is slow to appear.
 */
export function columnShowing(uri: vscode.Uri): vscode.ViewColumn | undefined {
  return editorsOf(uri).at(0)?.viewColumn ?? tabsOf(uri).at(0)?.group.viewColumn;
}

export function allTabs(): vscode.Tab[] {
  return vscode.window.tabGroups.all.flatMap(({ tabs }) => tabs);
}

/** The files in ordinary text tabs, leaving out diffs. */
export function filesInTextTabs(): vscode.Uri[] {
  return allTabs().flatMap(({ input }) => (input instanceof vscode.TabInputText ? [input.uri] : []));
}

/** The files whose text a tab shows. A diff has two. */
export function textsInTab({ input }: vscode.Tab): vscode.Uri[] {
  if (input instanceof vscode.TabInputTextDiff) return [input.original, input.modified];
  return input instanceof vscode.TabInputText ? [input.uri] : [];
}

export function textsInTabs(): Set<string> {
  return new Set(allTabs().flatMap(textsInTab).map(String));
}

/** Selects a range, in the editor where the file already is if there is one. */
export async function reveal(
  { uri, range: { start, end } }: vscode.Location,
  options: Pick<vscode.TextDocumentShowOptions, 'preserveFocus' | 'viewColumn'> = {},
): Promise<void> {
  const viewColumn = columnShowing(uri) ?? options.viewColumn;
  const editor = await vscode.window.showTextDocument(await openDocument(uri), { ...options, viewColumn });
  // The cursor goes to the start: at the end of a cell it would be on the next one.
  editor.selection = new vscode.Selection(end, start);
  editor.revealRange(editor.selection, vscode.TextEditorRevealType.InCenterIfOutsideViewport);
}

interface FilePlace {
  readonly folder: vscode.Uri;
  /** The name without its ending. It gets a number if it is taken. */
  readonly stem: string;
}

/**
 * Opens an unsaved file. With a `place`, it has a name for its tab and a folder whose `wsp.json` governs it, and saving
 * puts it there. Without one it is `Untitled-1`, and its tab shows its first line.
 */
export async function openNewPuzzleFile(content: string, place?: FilePlace): Promise<vscode.TextEditor> {
  const document = await (place
    ? openUnsavedAt(place, content)
    : vscode.workspace.openTextDocument({ language: LANGUAGE, content }));
  return vscode.window.showTextDocument(document, {
    viewColumn: columnBesideWalkthrough() ?? vscode.ViewColumn.One,
  });
}

async function openUnsavedAt({ folder, stem }: FilePlace, content: string): Promise<vscode.TextDocument> {
  for (let number = 1; ; number++) {
    const saved = vscode.Uri.joinPath(folder, `${stem}${number > 1 ? `-${number}` : ''}.wsp`);
    const uri = vscode.Uri.from({ scheme: 'untitled', path: saved.path });
    if (textsInTabs().has(String(uri)) || (await exists(saved))) continue;
    const document = await vscode.workspace.openTextDocument(uri);
    const edit = new vscode.WorkspaceEdit();
    edit.insert(uri, new vscode.Position(0, 0), content);
    await vscode.workspace.applyEdit(edit);
    return document;
  }
}

/** A text that the walkthrough opens goes beside it, not over it. The walkthrough's tab has `input === undefined`. */
export function columnBesideWalkthrough(): vscode.ViewColumn | undefined {
  const { activeTab } = vscode.window.tabGroups.activeTabGroup;
  return activeTab && !activeTab.input ? vscode.ViewColumn.Beside : undefined;
}
