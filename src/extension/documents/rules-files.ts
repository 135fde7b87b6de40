/** Finds the `wsp.json` that governs a file, as the command does, and tells when any of them changes. */
import * as vscode from 'vscode';
import { findRulesFile, loadRules, requireContest } from '../../contest/data-folder';
import type { Contest } from '../../core/contest';
import { messageOf } from '../../core/wording';
import type { GoverningRules } from '../../format/parsed';
import { RULES_FILE_NAME } from '../../format/rules-file';
import { Disposable, Emitter } from '../disposable';
import { exists, readWithUnsavedChanges } from './disk';
import { fileNameOf, folderOf, type FileEvent, type Workspace } from './workspace';

interface FoundRules {
  readonly file?: vscode.Uri;
  readonly rules: GoverningRules;
}

export class RulesFiles extends Disposable {
  /** What was found for each folder, by the folder's URI. */
  private readonly cache = new Map<string, Promise<FoundRules>>();
  private readonly watched = new Set<string>();
  private readonly changed = new Emitter();

  /**
   * Fires when a `wsp.json` is created, changed or deleted. Unsaved edits count, so its inputs are checked as it is
   * typed.
   */
  readonly onDidChange = this.changed.event;

  constructor(private readonly workspace: Pick<Workspace, 'onDidChangeFile' | 'watch'>) {
    super();
    this.own(workspace.onDidChangeFile((event) => this.fileChanged(event)));
  }

  /** The rules of a puzzle file. It has none if no `wsp.json` is in its folder or above. */
  async above(file: vscode.Uri): Promise<GoverningRules> {
    return (await this.findAbove(file)).rules;
  }

  async fileAbove(file: vscode.Uri): Promise<vscode.Uri | undefined> {
    return (await this.findAbove(file)).file;
  }

  /** The rules to make data by. They are read afresh, since a watcher may not have reported the last change yet. */
  async contestIn(folder: vscode.Uri | undefined): Promise<Contest> {
    return requireContest(folder ? (await this.load(folder)).rules : {});
  }

  private async findAbove(file: vscode.Uri): Promise<FoundRules> {
    const folder = folderOnDisk(file);
    if (!folder) return { rules: {} };
    const found = this.cache.get(String(folder)) ?? this.load(folder);
    this.cache.set(String(folder), found);
    return found;
  }

  private async load(folder: vscode.Uri): Promise<FoundRules> {
    const files = {
      join: (parent: vscode.Uri, name: string) => vscode.Uri.joinPath(parent, name),
      exists,
      read: readWithUnsavedChanges,
    };
    const file = await findRulesFile(files, folder);
    // Inside the workspace, one watcher sees every folder. Outside it, only a rules file that exists is followed.
    if (file ?? vscode.workspace.getWorkspaceFolder(folder)) this.watch(file ? folderOf(file) : folder);
    if (!file) return { rules: {} };
    const rules = await loadRules(files, file, vscode.workspace.asRelativePath(file)).catch(
      (error: unknown) => ({ rulesError: messageOf(error) }),
    );
    return { file, rules };
  }

  private watch(folder: vscode.Uri): void {
    if (this.watched.has(String(folder))) return;
    this.watched.add(String(folder));
    this.own(this.workspace.watch(folder, false));
  }

  private fileChanged(event: FileEvent): void {
    const uris = event.kind === 'moved' ? [event.uri, event.to] : [event.uri];
    const isRulesFile = uris.some((uri) => fileNameOf(uri) === RULES_FILE_NAME);
    // Creating, moving or deleting a folder gives one event, and none for the rules file in it.
    if (isRulesFile || (event.kind !== 'edited' && event.kind !== 'changed')) this.cache.clear();
    if (isRulesFile) this.changed.fire();
  }
}

/**
 * The folder where the search for a document's rules starts. An old revision in a diff has the folder of its file, and so
 * has a new file that is not saved yet, such as `untitled:/cities/new.in`. `Untitled-1` is in no folder. Nor is a read-only
 * tab outside the workspace, such as a report, whose file system would answer for any name, even `wsp.json`.
 */
export function folderOnDisk(uri: vscode.Uri): vscode.Uri | undefined {
  if (uri.scheme !== 'untitled' && uri.scheme !== 'git') {
    const isWritable = vscode.workspace.fs.isWritableFileSystem(uri.scheme) === true;
    return isWritable || vscode.workspace.getWorkspaceFolder(uri) ? folderOf(uri) : undefined;
  }
  if (!uri.path.startsWith('/')) return undefined;
  const { scheme = 'file', authority = '' } = vscode.workspace.workspaceFolders?.at(0)?.uri ?? {};
  return folderOf(vscode.Uri.from({ scheme, authority, path: uri.path }));
}
