import type * as vscode from 'vscode';
import { Disposable } from '../disposable';
import { LiveView, type ViewUpdate } from '../documents/live-view';
import { sameUri, type ComputedText, type ReadOnlyFiles, type Workspace } from '../documents/workspace';
import { inBackground } from '../failures';

/** What a computed file is about, such as the answers to one puzzle. It follows renames. */
export interface ComputedSource {
  readonly compute: (update: ViewUpdate) => Promise<ComputedText>;
  /** The URI that names the source now. It must hold enough to find the source again after a reload. */
  readonly address: () => vscode.Uri;
}

interface OpenFile {
  /** The URI of its tab. If two tabs come to have the same address, one gets a fragment such as `#copy-2`. */
  uri: vscode.Uri;
  readonly source: ComputedSource;
  readonly view: LiveView<ComputedText>;
  latest?: ComputedText & { readonly address: vscode.Uri };
}

/** Read-only files that are computed from their URI. While one has a tab, its text and its name are kept current. */
export class ComputedFiles extends Disposable {
  /** The files that have a tab, by URI. While a tab is being renamed, its file is here under both URIs. */
  private readonly files = new Map<string, OpenFile>();
  private readonly provider: ReadOnlyFiles;
  private inTabs: ReadonlySet<string> = new Set();

  constructor(
    private readonly workspace: Workspace,
    private readonly scheme: string,
    private readonly sourceAt: (address: vscode.Uri) => ComputedSource,
    private readonly debounceMs: number,
  ) {
    super();
    this.provider = this.own(
      workspace.provideFiles(scheme, (uri) => this.read(uri)),
      workspace.onDidChangeTabs(() => this.followTabs()),
      { dispose: () => this.files.forEach(({ view }) => view.dispose()) },
    );
    this.followTabs();
  }

  async show(address: vscode.Uri, viewColumn?: vscode.ViewColumn): Promise<void> {
    const open = [...this.files.values()].find(({ source }) => sameUri(source.address(), address));
    await this.provider.open(open?.uri ?? this.unusedUri(address), viewColumn);
  }

  private async read(uri: vscode.Uri): Promise<ComputedText> {
    const open = this.files.get(String(uri));
    // VS Code also reads files that have no tab. Those are computed just once, since no event would say when to stop
    // following them.
    const file = open ?? this.follow(uri);
    if (!file.latest) await file.view.refresh();
    if (!open) file.view.dispose();
    return file.latest ?? { text: '' };
  }

  private follow(uri: vscode.Uri): OpenFile {
    const source = this.sourceAt(uri);
    const view = new LiveView<ComputedText>({
      compute: source.compute,
      explain: (message) => ({ text: '', notes: [{ message, isWarning: true }] }),
      show: (content) => {
        file.latest = { ...content, address: source.address() };
        this.updateTab(file);
      },
      debounceMs: this.debounceMs,
    });
    const file: OpenFile = { uri, source, view };
    return file;
  }

  private followTabs(): void {
    const before = this.inTabs;
    this.inTabs = new Set(
      [...this.workspace.textsInTabs()].filter((key) => key.startsWith(`${this.scheme}:`)),
    );
    for (const [key, file] of this.files) {
      if (!before.has(key) || this.inTabs.has(key)) continue;
      this.files.delete(key);
      if (String(file.uri) === key) file.view.dispose();
    }
    for (const key of this.inTabs) {
      if (before.has(key)) continue;
      const file = this.files.get(key) ?? this.follow(this.workspace.parseUri(key));
      this.files.set(key, file);
      if (file.latest) this.updateTab(file);
      else inBackground(file.view.refresh());
    }
  }

  /**
   * Refreshes the file's tab, or renames it if its address has changed. During a rename this does nothing, and
   * `followTabs` calls it again when the new tab is there.
   */
  private updateTab(file: OpenFile): void {
    const { uri, latest } = file;
    if (!latest || !this.inTabs.has(String(uri))) return;
    if (sameUri(uri.with({ fragment: '' }), latest.address)) {
      this.provider.refresh(uri);
      return;
    }
    file.uri = this.unusedUri(latest.address);
    this.files.set(String(file.uri), file);
    inBackground(this.provider.rename(uri, file.uri));
  }

  private unusedUri(address: vscode.Uri): vscode.Uri {
    let uri = address;
    for (let copy = 2; this.files.has(String(uri)); copy++) uri = address.with({ fragment: `copy-${copy}` });
    return uri;
  }
}
