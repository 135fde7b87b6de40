/** Finds a contest's data folders, and keeps the list of their inputs up to date. */
import * as vscode from 'vscode';
import {
  dataFolderOf,
  hasInEnding,
  HEAD_LENGTH,
  holdsInvalidFiles,
  holdsWordSearch,
  listInputs,
  type DataFolder,
  type FileSystem,
  type Listing,
  type Skipped,
} from '../../../contest/data-folder';
import { Limiter } from '../../../core/limiter';
import { UserError } from '../../../core/user-error';
import { messageOf } from '../../../core/wording';
import { Disposable } from '../../disposable';
import { isFolder } from '../../documents/disk';
import { isPuzzleDocument, LANGUAGE, textsInTabs } from '../../documents/documents';
import { fileNameOf, folderOf, isWithin } from '../../documents/workspace';
import { asPlainText, inBackground } from '../../failures';
import type { Services } from '../../services';
import { readSetting } from '../../settings';
import { editorFiles, recogniseInWorker } from './editor-files';

type Folder = DataFolder<vscode.Uri>;

/** The inputs that a command acts on, and what it passed over. */
export type InputSelection = Pick<Listing<vscode.Uri>, 'inputs' | 'skipped'>;

const REMEMBERED_FOLDERS = 'dataFolders';
/** A script writes many files in a row, so listing a folder again is debounced. */
const DEBOUNCE_MS = 300;
/** These are the same places as in the `workspaceContains` activation events of `package.json`. */
const USUAL_PLACES = '{data,*/data}/**/*.in';
const MOST_FILES_SEARCHED = 10_000;
const UNREADABLE = "it can't be read";

/** The inputs that are checked and run: those of each data folder that has been found, and single files that were run. */
export class Inputs extends Disposable {
  readonly files: FileSystem<vscode.Uri>;
  private readonly folders: Folder[] = [];
  private readonly singles = new Map<string, vscode.Uri>();
  /**
   * Data folders that turned out to hold no word search. Their files may be huge, so they are read again only after a
   * change.
   */
  private readonly otherProblems = new Set<string>();
  /** The documents that have had our language. If the user changes one back to plain text, it is not detected again. */
  private readonly hadLanguage = new WeakSet<vscode.TextDocument>();
  private listed = new Map<string, vscode.Uri>();
  private readonly listings = new Limiter();
  private timer?: ReturnType<typeof setTimeout>;
  private readonly changed = new vscode.EventEmitter<void>();
  private readonly started: Promise<unknown>;

  /** Fires when an input is added or removed. */
  readonly onDidChange = this.changed.event;

  constructor(private readonly services: Services) {
    super();
    this.files = editorFiles(services);
    const detect = (document: vscode.TextDocument): void => inBackground(this.detect(document));
    this.own(
      services.workspace.onDidChangeTabs(() => this.dropClosedSingles()),
      services.models.onDidChange((uri) =>
        this.otherProblems.delete(String(dataFolderOf(this.files, uri).path)),
      ),
      vscode.workspace.onDidOpenTextDocument(detect),
      vscode.workspace.onDidSaveTextDocument(detect),
    );
    vscode.workspace.textDocuments.forEach(detect);
    inBackground((this.started = this.findAtStart()));
  }

  get all(): vscode.Uri[] {
    return [...new Map([...this.listed, ...this.singles]).values()];
  }

  /** The inputs in data folders, without the single files. */
  get inFolders(): vscode.Uri[] {
    return [...this.listed.values()];
  }

  isInFolder(uri: vscode.Uri): boolean {
    return this.listed.has(String(uri));
  }

  /**
   * The inputs among the chosen files and folders. If none is chosen, they are those of the workspace and the active
   * puzzle file.
   */
  async select(chosen: readonly vscode.Uri[]): Promise<InputSelection> {
    const parts: InputSelection[] = [];
    for (const path of chosen) {
      const isMany = await isFolder(path);
      parts.push(
        isMany ? await this.addFolder({ path, isRecursive: true }) : { inputs: [path], skipped: [] },
      );
    }
    if (chosen.length === 0) parts.push(await this.selectAll());
    const inputs = parts.flatMap((part) => part.inputs);
    if (inputs.length > 0) return { inputs, skipped: parts.flatMap((part) => part.skipped) };
    const where = chosen.length > 0 ? fileNameOf(chosen[0]) : 'this workspace';
    throw new UserError(`Found no word search input in ${where}. Expected files that end in .in or .wsp.`);
  }

  /** Like `select`, but warns of a folder that can't be read. It is for commands that show no summary of their own. */
  async selectForCommand(argument: unknown, more: unknown): Promise<InputSelection> {
    const selection = await this.select(selectionOf(argument, more));
    const unreadable = selection.skipped.find(({ reason }) => reason.startsWith(UNREADABLE));
    if (unreadable)
      void vscode.window.showWarningMessage(
        asPlainText(`Skipped ${fileNameOf(unreadable.path)}: ${unreadable.reason}.`),
      );
    return selection;
  }

  /** Follows a folder from now on, and gives what is in it. */
  async addFolder(folder: Folder): Promise<InputSelection> {
    if (!this.isFollowed(folder)) {
      this.folders.push(folder);
      this.own(
        this.services.workspace.watch(
          folder.path,
          folder.isRecursive,
          ({ kind }) => kind !== 'changed' && this.relistSoon(),
        ),
      );
    }
    await this.refresh();
    return this.list(folder);
  }

  /** Counts a file outside the data folders as an input, for as long as it has a tab. */
  addSingle(uri: vscode.Uri): void {
    this.singles.set(String(uri), uri);
    this.changed.fire();
  }

  /** Searches the workspace for data folders, and follows those that hold word searches. Returns the others. */
  async search(pattern = '**/*.in'): Promise<Skipped<vscode.Uri>[]> {
    const found = await vscode.workspace.findFiles(pattern, '**/node_modules/**', MOST_FILES_SEARCHED);
    const inputs = found.filter((uri) => hasInEnding(fileNameOf(uri)) && !isInvalidOnPurpose(uri));
    const folders = inputs.map((uri) => dataFolderOf(this.files, uri));
    const others: Skipped<vscode.Uri>[] = [];
    for (const folder of new Map(folders.map((each) => [String(each.path), each])).values()) {
      const key = String(folder.path);
      const isKnownOther = this.otherProblems.has(key) && !this.isFollowed(folder);
      if (!isKnownOther && (await this.addIfWordSearches(folder))) continue;
      this.otherProblems.add(key);
      others.push({ path: folder.path, reason: 'its .in files are not word searches' });
    }
    return others;
  }

  /** Saves the folders in workspaceState, so that Run My Solution works after a reload. */
  remember(): void {
    const used = this.folders.filter(({ path }) => this.inFolders.some((uri) => isWithin(path, uri)));
    const saved = used.map(({ path, isRecursive }) => ({ uri: String(path), isRecursive }));
    inBackground(this.services.context.workspaceState.update(REMEMBERED_FOLDERS, saved));
  }

  refresh(): Promise<void> {
    return this.listings.run(() => this.relist());
  }

  override dispose(): void {
    clearTimeout(this.timer);
    super.dispose();
  }

  private async findAtStart(): Promise<void> {
    const { workspaceState } = this.services.context;
    const saved = workspaceState.get<{ uri: string; isRecursive: boolean }[]>(REMEMBERED_FOLDERS, []);
    for (const { uri, isRecursive } of saved)
      await this.addFolder({ path: vscode.Uri.parse(uri), isRecursive });
    if (readSetting('detectInputs')) await this.search(USUAL_PLACES);
  }

  private async selectAll(): Promise<InputSelection> {
    await Promise.allSettled([this.started]);
    const active = vscode.window.activeTextEditor?.document;
    if (active && isPuzzleDocument(active)) this.addSingle(active.uri);
    const others = await this.search();
    await this.refresh();
    const listings = await Promise.all(this.folders.map((folder) => this.list(folder)));
    const skipped = [...listings.flatMap((listing) => listing.skipped), ...others];
    return {
      inputs: this.all,
      skipped: [...new Map(skipped.map((one) => [String(one.path), one])).values()],
    };
  }

  /**
   * Gives a `.in` file the language if it, or its data folder, is a word search, and then follows that folder.
   * VS Code opens such a file as plain text, which is why the manifest activates the extension for that language.
   */
  private async detect(document: vscode.TextDocument): Promise<void> {
    const { uri, languageId } = document;
    if (!hasInEnding(fileNameOf(uri)) || !readSetting('detectInputs', uri)) return;
    if (isPuzzleDocument(document)) this.hadLanguage.add(document);
    else if (languageId !== 'plaintext' || this.hadLanguage.has(document)) return;

    const folder = dataFolderOf(this.files, uri);
    // An old revision from Git is no test, and nor is a file in a folder such as `invalid_input`.
    const isTest = uri.scheme !== 'git' && !isInvalidOnPurpose(uri);
    const head = document.getText(
      new vscode.Range(new vscode.Position(0, 0), document.positionAt(HEAD_LENGTH)),
    );
    if (!(isTest && (await this.addIfWordSearches(folder)))) {
      // The folder was judged by its first few files on disk, so this file's own text is tried too.
      if (!(await recogniseInWorker(this.services)(head))) return;
      if (isTest) await this.addFolder(folder);
    }
    if (!document.isClosed && document.languageId === 'plaintext' && !this.hadLanguage.has(document))
      await vscode.languages.setTextDocumentLanguage(document, LANGUAGE);
  }

  private isFollowed(folder: Folder): boolean {
    return this.folders.some(
      ({ path, isRecursive }) =>
        isWithin(path, folder.path) && (isRecursive || (!folder.isRecursive && isWithin(folder.path, path))),
    );
  }

  private async addIfWordSearches(folder: Folder): Promise<boolean> {
    if (this.isFollowed(folder)) return true;
    const isOurs = await holdsWordSearch(this.files, folder, recogniseInWorker(this.services));
    if (isOurs) await this.addFolder(folder);
    return isOurs;
  }

  private async list(folder: Folder): Promise<InputSelection> {
    if (!(await this.files.exists(folder.path))) return { inputs: [], skipped: [] };
    const { inputs, skipped, unreadable } = await listInputs(this.files, folder);
    const failures = unreadable.map(({ path, cause }) => ({
      path,
      reason: `${UNREADABLE}: ${messageOf(cause)}`,
    }));
    return { inputs, skipped: [...failures, ...skipped] };
  }

  private async relist(): Promise<void> {
    const before = this.listed;
    const listings = await Promise.all(this.folders.map((folder) => this.list(folder)));
    this.listed = new Map(listings.flatMap(({ inputs }) => inputs).map((uri) => [String(uri), uri]));
    if ([...before.keys()].join() !== [...this.listed.keys()].join()) this.changed.fire();
  }

  private dropClosedSingles(): void {
    const inTabs = textsInTabs();
    const closed = [...this.singles.keys()].filter((key) => !inTabs.has(key));
    for (const key of closed) this.singles.delete(key);
    if (closed.length > 0) this.changed.fire();
  }

  private relistSoon(): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => inBackground(this.refresh()), DEBOUNCE_MS);
  }
}

function isInvalidOnPurpose(input: vscode.Uri): boolean {
  return holdsInvalidFiles(fileNameOf(folderOf(input)));
}

/** What a menu was opened on: the Explorer's whole selection, if there is one. */
export function selectionOf(argument: unknown, more: unknown): vscode.Uri[] {
  const chosen = [more].flat().filter((uri) => uri instanceof vscode.Uri);
  return chosen.length === 0 && argument instanceof vscode.Uri ? [argument] : chosen;
}
