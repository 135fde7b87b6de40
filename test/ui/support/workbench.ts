import { mkdir, writeFile } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import type { FrameLocator, Locator, Page } from 'playwright-core';
import { build } from '../../../scripts/build';
import { packageExtension } from '../../../scripts/package';
import { inheritedTestOptions } from '../../../scripts/test-options';
import { findVsCode } from '../../../scripts/vscode/find-vscode';
import { createProfile } from '../../../scripts/vscode/profile';
import type { Settings } from '../../../src/format/directives';
import { findViolations } from './axe';
import { openDesktopWindow } from './desktop-window';
import { leavesLoopback } from './network';
import { pickFromQuickOpen } from './quick-input';
import { retry } from './retry';
import { openServerWindow } from './server-window';
import { THEMES, type Theme } from './themes';
import type { VsCodeWindow, WindowOptions } from './window';
import { WorkspaceSettings } from './workspace-settings';

export interface LaunchOptions extends Partial<Pick<WindowOptions, 'viewport' | 'deviceScaleFactor'>> {
  /** Runs the extension's `browser` entry in the web worker host. */
  readonly webHost?: boolean;
  /** Opens the workspace untrusted, in Restricted Mode. */
  readonly restricted?: boolean;
  /** Starts on a file with this text, as `npm start` does. */
  readonly sample?: string;
  /** User settings. */
  readonly settings?: Settings;
}

/** Both kinds of VS Code behave alike under these, and draw their dialogs where Playwright can reach them. */
const TEST_SETTINGS: Settings = {
  'files.autoSave': 'off',
  'files.simpleDialog.enable': true,
  'window.dialogStyle': 'custom',
  'window.menuStyle': 'custom',
  'window.titleBarStyle': 'custom',
  'window.autoDetectColorScheme': false,
  'window.autoDetectHighContrast': false,
  'workbench.colorTheme': THEMES.dark.id,
  'workbench.editor.enablePreview': false,
  'security.workspace.trust.startupPrompt': 'never',
};

const START_MS = 90_000;

let built: Promise<void> | undefined;

/** A real VS Code window with the packaged extension installed, on an empty temporary folder. */
export class Workbench {
  /** Every window that has been launched and not closed. */
  static readonly running = new Set<Workbench>();

  static async launch(options: LaunchOptions = {}): Promise<Workbench> {
    const vscode = await findVsCode(inheritedTestOptions());
    await (built ??= build());
    const profile = createProfile({ ...TEST_SETTINGS, ...options.settings });
    const settings = new WorkspaceSettings(profile.workspace);
    const outsideRequests: string[] = [];
    const record = (url: string): void => {
      if (leavesLoopback(url)) outsideRequests.push(url);
    };
    const file = options.sample && join(profile.workspace, 'sample.wsp');
    if (file) await writeFile(file, options.sample);
    const windowOptions: WindowOptions = {
      profile,
      file,
      vsix: await packageExtension({ webHost: options.webHost }),
      restricted: options.restricted ?? false,
      viewport: options.viewport ?? { width: 1440, height: 900 },
      deviceScaleFactor: options.deviceScaleFactor ?? 1,
      onPage(page) {
        page.context().on('request', (request) => record(request.url()));
        page.on('websocket', (socket) => record(socket.url()));
      },
    };
    const window = await (vscode.kind === 'desktop'
      ? openDesktopWindow(vscode, windowOptions)
      : openServerWindow(vscode, windowOptions));

    const workbench = new Workbench(window, settings, profile.workspace, outsideRequests);
    Workbench.running.add(workbench);
    await workbench.whenRestored();
    return workbench;
  }

  private constructor(
    private readonly window: VsCodeWindow,
    private readonly settings: WorkspaceSettings,
    /** The path of the open folder. */
    readonly folder: string,
    /** The address of each request that the window has tried to make off loopback. */
    readonly outsideRequests: readonly string[],
  ) {}

  /** Don't keep it across `restart`, which on the desktop makes a new one. */
  get page(): Page {
    return this.window.page;
  }

  /** Writes a file into the folder and opens it, with the focus in its editor. */
  async openFile(name: string, text: string | Uint8Array): Promise<void> {
    const path = join(this.folder, name);
    await mkdir(dirname(path), { recursive: true });
    await writeFile(path, text);
    await pickFromQuickOpen(this.page, path, basename(path));
    await this.page
      .locator('.editor-group-container.active .tab.active')
      .filter({ hasText: basename(path) })
      .waitFor();
    await this.page.locator('.editor-group-container.active .editor-instance:focus-within').waitFor();
  }

  /** Picks a command in the palette by its title, with or without the category. Its work may still go on. */
  runCommand(title: string): Promise<void> {
    return pickFromQuickOpen(this.page, `>${title}`, title);
  }

  /** The lenses on screen with exactly this text, so that `Solve` is not also `Solve all`. */
  lens(text: string | RegExp): Locator {
    return this.page
      .locator('.codelens-decoration')
      .getByText(text, { exact: true })
      .filter({ visible: true });
  }

  /** Clicks the first such lens until `effect` shows: VS Code can drop a click on a lens that is new. */
  clickLens(text: string | RegExp, effect: Locator): Promise<void> {
    return retry(`The lens "${text}" has not shown ${effect}.`, async (timeout) => {
      // A tooltip under a resting mouse could cover the lens.
      await this.page.mouse.move(0, 0);
      await this.lens(text).first().click({ timeout });
      await effect.first().waitFor({ timeout });
    });
  }

  /** The visible webview's page; of several, the newest. */
  webview(): FrameLocator {
    return this.visibleWebviews().last().contentFrame().frameLocator('#active-frame');
  }

  axeViolations(): Promise<string[]> {
    return findViolations(this.webview());
  }

  /** Changes workspace settings, and returns once the window has read them. `undefined` removes one. */
  updateSettings(changes: Settings): Promise<void> {
    return this.settings.update(this.page, changes);
  }

  async setTheme(theme: Theme): Promise<void> {
    const { id, workbenchClass, webviewKind } = THEMES[theme];
    await this.updateSettings({ 'workbench.colorTheme': id });
    await this.page.locator(`.monaco-workbench.${workbenchClass}`).waitFor();
    if ((await this.visibleWebviews().count()) > 0) {
      await this.webview()
        .locator(`body[data-vscode-theme-kind="${webviewKind}"]`)
        .waitFor({ state: 'attached' });
    }
  }

  /** Closes every editor and panel, and discards unsaved edits. */
  async closeAllEditors(): Promise<void> {
    await this.page.keyboard.press('Escape');
    await this.runCommand('View: Close All Editor Groups');
    const discard = this.page.getByRole('button', { name: "Don't Save" });
    const emptied = this.page.locator('.part.editor > .content.empty');
    await discard.or(emptied).waitFor();
    if (await discard.isVisible()) await discard.click();
    await emptied.waitFor();
  }

  async reload(): Promise<void> {
    await Promise.all([
      this.page.waitForEvent('domcontentloaded', { timeout: START_MS }),
      this.runCommand('Developer: Reload Window'),
    ]);
    await this.whenRestored();
  }

  /** Ends VS Code's processes and starts new ones on the same user data. */
  async restart(): Promise<void> {
    await this.window.restart(() => this.reload());
    await this.whenRestored();
  }

  async close(): Promise<void> {
    Workbench.running.delete(this);
    await this.window.close();
  }

  private visibleWebviews(): Locator {
    return this.page.locator('iframe.webview').filter({ visible: true });
  }

  /** VS Code sets these marks when its editors are back and its extensions' contributions are known. */
  private async whenRestored(): Promise<void> {
    await this.page.waitForFunction(
      (marks) => marks.every((mark) => performance.getEntriesByName(mark).length > 0),
      ['code/didStartWorkbench', 'code/didLoadExtensions'],
      { timeout: START_MS },
    );
  }
}
