import { Emitter } from '../../../src/extension/disposable';
import {
  folderOf,
  isWithin,
  MissingFile,
  sameUri,
  type ComputedText,
  type FileEvent,
  type Workspace,
} from '../../../src/extension/documents/workspace';
import { positionFinder } from '../../../src/format/text/span';

export class FakeUri {
  constructor(
    readonly scheme: string,
    readonly path: string,
    readonly query = '',
    readonly fragment = '',
  ) {}

  with({ scheme = this.scheme, path = this.path, query = this.query, fragment = this.fragment }) {
    return new FakeUri(scheme, path, query, fragment);
  }

  toString() {
    const part = (mark, text) => text && mark + encodeURIComponent(text);
    return `${this.scheme}:${this.path}${part('?', this.query)}${part('#', this.fragment)}`;
  }
}

export function parseUri(text: string) {
  const [, scheme, path, query = '', fragment = ''] = /^(.*?):(.*?)(?:\?(.*?))?(?:#(.*))?$/.exec(text);
  return new FakeUri(scheme, path, decodeURIComponent(query), decodeURIComponent(fragment));
}

/** The workspace's one folder. */
const ROOT = parseUri('file:/contest');

export const inWorkspace = (name: string) => ROOT.with({ path: `${ROOT.path}/${name}` });

class FakeDocument {
  version = 1;
  isDirty = false;
  isClosed = false;
  /** The model asks for the last line only to learn the text's length. */
  readonly lineCount = 1;

  constructor(
    readonly uri: FakeUri,
    public text: string,
  ) {}

  get isUntitled() {
    return this.uri.scheme === 'untitled';
  }

  getText = () => this.text;
  lineAt = () => ({ range: { end: this.text.length } });
  offsetAt = (offset: number) => offset;

  positionAt(offset: number) {
    const { line, column } = positionFinder(this.text)(offset);
    return { line, character: column };
  }
}

/** VS Code's events reach the extension one message at a time, so promises can run between any two. */
export const nextMessage = () => new Promise((resolve) => setImmediate(resolve));

/**
 * VS Code in memory. The methods after the interface do what a user does, and fire events in the order in which
 * VS Code fires them. `test/host/workspace.test.ts` holds the two against each other.
 */
export class FakeWorkspace implements Workspace {
  readonly disk = new Map<string, string>();
  readonly tabs = new Set<string>();
  /** What the tabs of computed files show. As in VS Code, it changes only when the extension asks. */
  readonly screen = new Map<string, ComputedText>();
  readonly watches = new Set<{ folder: FakeUri; isRecursive: boolean }>();
  options = {};
  private readonly documents = new Map<string, FakeDocument>();
  private readonly fileChanged = new Emitter<FileEvent>();
  private readonly tabsChanged = new Emitter();
  private readonly settingsChanged = new Emitter();

  readonly onDidChangeFile = this.fileChanged.event;
  readonly onDidChangeTabs = this.tabsChanged.event;
  readonly onDidChangeSettings = this.settingsChanged.event;
  readonly parseUri = parseUri;
  readonly textsInTabs = () => new Set(this.tabs);
  readonly documentAt = (uri) => this.documents.get(String(uri));
  readonly analysisOptionsFor = async () => this.options;
  readonly showStatusDuring = () => undefined;
  readonly createLocation = (uri, start, end) => ({ uri, range: { start, end } });

  watch(folder, isRecursive, listener?) {
    const watch = { folder, isRecursive };
    this.watches.add(watch);
    const subscription = this.onDidChangeFile((event) => {
      if (event.kind !== 'edited' && event.kind !== 'moved' && covers(watch, event.uri)) listener?.(event);
    });
    return { dispose: () => this.watches.delete(watch) && subscription.dispose() };
  }

  async readText(uri) {
    const text = this.disk.get(String(uri));
    await nextMessage();
    if (text === undefined) throw new MissingFile(uri);
    return text;
  }

  async openDocument(uri) {
    if (this.documentAt(uri)) return this.documentAt(uri);
    if (!this.disk.has(String(uri))) throw new MissingFile(uri);
    return this.addDocument(uri, this.disk.get(String(uri)));
  }

  provideFiles(scheme, read) {
    const load = async (uri) => {
      const content = await read(uri);
      if (this.tabs.has(String(uri))) this.screen.set(String(uri), content);
    };
    const open = (uri) => this.addTab(uri).then(() => load(uri));
    for (const tab of this.tabs)
      if (tab.startsWith(`${scheme}:`)) void nextMessage().then(() => load(parseUri(tab)));
    return {
      open,
      refresh: (uri) => void nextMessage().then(() => load(uri)),
      rename: async (from, to) =>
        nextMessage().then(() => this.tabs.has(String(from)) && open(to).then(() => this.removeTab(from))),
      dispose: () => this.screen.clear(),
    };
  }

  /** The text that the user would say the file has, if it exists. */
  textOf(uri) {
    return this.tabs.has(String(uri)) ? this.documentAt(uri).text : this.disk.get(String(uri));
  }

  async open(uri) {
    await this.addTab(uri);
    return this.openDocument(uri);
  }

  async openUntitled(text: string) {
    let number = 1;
    while (this.tabs.has(`untitled:Untitled-${number}`)) number++;
    const uri = parseUri(`untitled:Untitled-${number}`);
    await this.addDocument(uri, text);
    await this.addTab(uri);
    return uri;
  }

  /** Replaces only the part that differs, as typing does. */
  async edit(uri, text: string) {
    const document = this.documentAt(uri);
    const old = document.text;
    if (old === text) return;
    let [start, kept] = [0, 0];
    while (old[start] === text[start]) start++;
    while (start + kept < Math.min(old.length, text.length) && old.at(-1 - kept) === text.at(-1 - kept))
      kept++;
    const edit = {
      rangeOffset: start,
      rangeLength: old.length - start - kept,
      text: text.slice(start, text.length - kept),
    };
    Object.assign(document, { text, version: document.version + 1, isDirty: true });
    await this.report({ kind: 'edited', uri, edits: [edit] });
  }

  async save(uri) {
    const document = this.documentAt(uri);
    this.disk.set(String(uri), document.text);
    document.isDirty = false;
    await this.report({ kind: 'changed', uri });
  }

  async saveAs(uri, to) {
    const { text, isUntitled } = this.documentAt(uri);
    await this.addDocument(to, '');
    await this.edit(to, text);
    await this.save(to);
    await this.revert(uri);
    if (isUntitled) await this.removeDocument(uri);
    await this.addTab(to);
    this.tabs.delete(String(uri));
    this.fileChanged.fire({ kind: 'moved', uri, to });
    await this.removeTab(uri);
    await this.removeDocument(uri);
  }

  /** Renames a file or a folder in the Explorer. The event comes after the tabs have changed. */
  async rename(from, to) {
    for (const [key, text] of [...this.disk]) {
      const uri = parseUri(key);
      if (!isWithin(from, uri)) continue;
      const target = to.with({ path: to.path + uri.path.slice(from.path.length) });
      const typed = this.textOf(uri);
      this.disk.delete(key);
      this.disk.set(String(target), text);
      if (!this.tabs.has(key)) continue;
      await this.removeDocument(uri);
      await this.addTab(target);
      await this.removeTab(uri);
      await this.openDocument(target);
      await this.edit(target, typed);
    }
    await this.report({ kind: 'moved', uri: from, to });
  }

  /** Deletes a file or a folder in the Explorer, which closes its tabs. */
  async delete(target) {
    for (const uri of [...this.disk.keys()].map(parseUri).filter((uri) => isWithin(target, uri))) {
      if (this.tabs.has(String(uri))) await this.close(uri);
      this.disk.delete(String(uri));
    }
    await this.report({ kind: 'deleted', uri: target });
  }

  /** Closes a tab without saving. */
  async close(uri) {
    if (this.documentAt(uri)) await this.revert(uri);
    if (uri.scheme === 'untitled') await this.removeDocument(uri);
    await this.removeTab(uri);
    await this.removeDocument(uri);
  }

  /** Another program writes the file. Only a saved document with a tab follows. */
  async writeOnDisk(uri, text: string) {
    const kind = this.disk.has(String(uri)) ? 'changed' : 'created';
    this.disk.set(String(uri), text);
    if (isWithin(ROOT, uri) || [...this.watches].some((watch) => covers(watch, uri)))
      await this.report({ kind, uri });
    if (this.tabs.has(String(uri)) && !this.documentAt(uri).isDirty) await this.revert(uri);
  }

  changeSettings(options) {
    this.options = options;
    this.settingsChanged.fire();
  }

  private async revert(uri) {
    await this.edit(uri, this.disk.get(String(uri)) ?? '');
    this.documentAt(uri).isDirty = false;
  }

  private async addDocument(uri, text: string) {
    const document = new FakeDocument(uri, text);
    this.documents.set(String(uri), document);
    await this.reportTabs();
    return document;
  }

  private async removeDocument(uri) {
    if (!this.documentAt(uri)) return;
    this.documentAt(uri).isClosed = true;
    this.documents.delete(String(uri));
    this.fileChanged.fire({ kind: 'changed', uri });
    await this.reportTabs();
  }

  private addTab(uri) {
    this.tabs.add(String(uri));
    return this.reportTabs();
  }

  private removeTab(uri) {
    this.tabs.delete(String(uri));
    this.screen.delete(String(uri));
    return this.reportTabs();
  }

  private reportTabs() {
    this.tabsChanged.fire();
    return nextMessage();
  }

  private report(event) {
    this.fileChanged.fire(event);
    return nextMessage();
  }
}

function covers({ folder, isRecursive }, uri) {
  return isRecursive ? isWithin(folder, uri) : sameUri(folder, folderOf(uri));
}
