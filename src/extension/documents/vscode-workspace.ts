import * as vscode from 'vscode';
import { UserError } from '../../core/user-error';
import type { AnalysisOptions } from '../../language/analysis';
import { Disposable, Emitter, type Resource } from '../disposable';
import { showStatusDuring } from '../long-job';
import { readSetting } from '../settings';
import { isMissing, readText } from './disk';
import { openDocument, tabsOf, textsInTabs } from './documents';
import { provideFiles } from './read-only-files';
import { RulesFiles } from './rules-files';
import {
  folderOf,
  isWithin,
  MissingFile,
  sameUri,
  type DiskEvent,
  type FileEvent,
  type Workspace,
} from './workspace';

/** The real workspace. It holds the extension's only file watchers and its only tab listener. */
export class VsCodeWorkspace extends Disposable implements Workspace {
  private readonly fileChanged = new Emitter<FileEvent>();
  private readonly tabsChanged = new Emitter();
  private readonly settingsChanged = new Emitter();
  /** It is created lazily, because the extension also starts in windows that never open a puzzle. */
  private workspaceWatcher?: vscode.Disposable;
  /** A Save As that may be under way. See `followSaveAs`. */
  private saveAs?: { readonly from?: vscode.Uri; readonly to: vscode.Uri };

  readonly onDidChangeFile = this.fileChanged.event;
  readonly onDidChangeTabs = this.tabsChanged.event;
  readonly onDidChangeSettings = this.settingsChanged.event;
  readonly rules: RulesFiles = new RulesFiles(this);
  readonly textsInTabs = textsInTabs;
  readonly openDocument = openDocument;
  readonly provideFiles = provideFiles;
  readonly showStatusDuring = showStatusDuring;
  readonly parseUri: Workspace['parseUri'] = (uri) => vscode.Uri.parse(uri);
  readonly createLocation: Workspace['createLocation'] = (uri, start, end) =>
    new vscode.Location(uri, new vscode.Range(start.line, start.column, end.line, end.column));

  constructor() {
    super();
    const { workspace, window } = vscode;
    const report = (event: FileEvent): void => this.fileChanged.fire(event);
    this.own(
      this.rules,
      this.rules.onDidChange(() => this.settingsChanged.fire()),
      workspace.onDidChangeTextDocument(({ document: { uri, isDirty }, contentChanges: edits }) => {
        if (edits.length > 0) report({ kind: 'edited', uri, edits });
        // The same event tells of a new encoding, and of the document becoming dirty or clean.
        else if (!isDirty) report({ kind: 'changed', uri });
      }),
      workspace.onDidSaveTextDocument(({ uri }) => {
        if (!textsInTabs().has(String(uri))) this.saveAs = { to: uri };
        report({ kind: 'changed', uri });
      }),
      workspace.onDidRenameFiles(({ files }) => {
        for (const { oldUri, newUri } of files) report({ kind: 'moved', uri: oldUri, to: newUri });
      }),
      workspace.onDidDeleteFiles(({ files }) => files.forEach((uri) => report({ kind: 'deleted', uri }))),
      workspace.onDidChangeConfiguration((event) => {
        if (event.affectsConfiguration('wsp')) this.settingsChanged.fire();
      }),
      workspace.onDidOpenTextDocument(() => this.tabsChanged.fire()),
      workspace.onDidCloseTextDocument(({ uri, isClosed }) => {
        // A change of language also fires this event, and leaves the document open.
        if (isClosed) report({ kind: 'changed', uri });
        this.tabsChanged.fire();
      }),
      window.tabGroups.onDidChangeTabGroups(() => this.tabsChanged.fire()),
      window.tabGroups.onDidChangeTabs((event) => {
        this.followSaveAs(event);
        this.tabsChanged.fire();
      }),
    );
  }

  watch(folder: vscode.Uri, isRecursive: boolean, listener?: (event: DiskEvent) => void): Resource {
    this.watchWorkspace();
    const subscription = this.onDidChangeFile((event) => {
      if (event.kind === 'edited' || event.kind === 'moved') return;
      const isInside = isRecursive ? isWithin(folder, event.uri) : sameUri(folder, folderOf(event.uri));
      // Deleting or moving a folder gives one event, and none for what was in it.
      if (isInside || (event.kind !== 'changed' && isWithin(event.uri, folder))) listener?.(event);
    });
    if (vscode.workspace.getWorkspaceFolder(folder)) return subscription;
    const pattern = new vscode.RelativePattern(folder, isRecursive ? '**/*' : '*');
    return vscode.Disposable.from(subscription, this.createWatcher(pattern));
  }

  /** A closed file outside the workspace, such as a built-in puzzle, is not subject to the workspace's settings. */
  async analysisOptionsFor(uri: vscode.Uri, document?: vscode.TextDocument): Promise<AnalysisOptions> {
    const rules = await this.rules.above(uri);
    if (!document && !vscode.workspace.getWorkspaceFolder(uri)) return rules;
    const scope = document ?? uri;
    const strict = readSetting('strict', scope);
    const blockedWords = readSetting('flagBlockedWords', scope)
      ? readSetting('blockedWords', scope)
      : undefined;
    return { ...rules, strict, blockedWords, ...(strict && document && (await hiddenByEditor(document))) };
  }

  documentAt(uri: vscode.Uri): vscode.TextDocument | undefined {
    return vscode.workspace.textDocuments.find((document) => sameUri(document.uri, uri));
  }

  readText(uri: vscode.Uri): Promise<string> {
    this.watchWorkspace();
    return readText(uri).catch((error: unknown) => {
      throw error instanceof UserError && isMissing(error.cause) ? new MissingFile(uri) : error;
    });
  }

  private watchWorkspace(): void {
    this.workspaceWatcher ??= this.own(this.createWatcher('**/*'));
  }

  private createWatcher(pattern: vscode.GlobPattern): vscode.Disposable {
    const watcher = vscode.workspace.createFileSystemWatcher(pattern);
    watcher.onDidCreate((uri) => this.fileChanged.fire({ kind: 'created', uri }));
    watcher.onDidChange((uri) => this.fileChanged.fire({ kind: 'changed', uri }));
    watcher.onDidDelete((uri) => this.fileChanged.fire({ kind: 'deleted', uri }));
    return watcher;
  }

  /**
   * Save As has no event, but it always takes three steps: VS Code saves a file that has no tab, opens that
   * file's tab just before the active one, and closes the active one. Any other tab that opens or closes in
   * between shows that it was an ordinary save.
   */
  private followSaveAs({ opened, closed }: vscode.TabChangeEvent): void {
    if (!this.saveAs || opened.length + closed.length === 0) return;
    const { from, to } = this.saveAs;
    this.saveAs = undefined;
    if (from && tabsOf(from, closed).length > 0) this.fileChanged.fire({ kind: 'moved', uri: from, to });
    const tab = from ? undefined : tabsOf(to, opened).at(0);
    const next = tab?.group.tabs.at(tab.group.tabs.indexOf(tab) + 1);
    if (next?.isActive && next.input instanceof vscode.TabInputText)
      this.saveAs = { from: next.input.uri, to };
  }
}

/** Strict mode needs what an editor hides: it leaves a byte order mark out of the text, and evens out mixed line ends. */
async function hiddenByEditor(document: vscode.TextDocument): Promise<AnalysisOptions> {
  const mayHideReturns = document.eol === vscode.EndOfLine.LF && !document.isDirty && !document.isUntitled;
  const onDisk = mayHideReturns ? await readText(document.uri).catch(() => '') : '';
  return {
    hasByteOrderMark: /^utf(8bom|16)/.test(document.encoding),
    hiddenCarriageReturns: onDisk.match(/\r/g)?.length,
  };
}
