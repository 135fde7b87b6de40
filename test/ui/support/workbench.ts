import { mkdir, writeFile } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import type { FrameLocator, Locator, Page } from 'playwright-core';
import { inheritedTestOptions } from '../../../scripts/test-options';
import { findVsCode } from '../../../scripts/vscode/find-vscode';
import { createProfile, type Settings } from '../../../scripts/vscode/profile';
import { findViolations } from './axe';
import { openDesktopWindow } from './desktop-window';
import { Driver } from './driver';
import { cursorAt } from './editor';
import { installExtension } from './install';
import { leavesLoopback } from './network';
import { openServerWindow } from './server-window';
import { THEMES, type Theme } from './themes';
import type { VsCodeWindow, WindowOptions } from './window';

export interface LaunchOptions extends Partial<Pick<WindowOptions, 'viewport' | 'deviceScaleFactor'>> {
  /** Runs the extension's `browser` entry in the web worker host. */
  readonly webHost?: boolean;
  /** Opens the workspace untrusted, in Restricted Mode. */
  readonly restricted?: boolean;
  /** Starts on a file with this text, as `npm start` does. */
  readonly sample?: string;
  /** Files that are there before VS Code starts, by their paths from the open folder. */
  readonly files?: Readonly<Record<string, string>>;
  /** User settings. */
  readonly settings?: Settings;
}

/** Both kinds of VS Code behave alike under these, and draw their dialogs where Playwright can reach them. */
const TEST_SETTINGS: Settings = {
  'files.autoSave': 'off',
  'files.exclude': { '.vscode': true },
  'files.simpleDialog.enable': true,
  'window.dialogStyle': 'custom',
  'window.menuStyle': 'custom',
  'window.titleBarStyle': 'custom',
  'window.autoDetectColorScheme': false,
  'window.autoDetectHighContrast': false,
  'workbench.colorTheme': THEMES.dark.id,
  'workbench.editor.enablePreview': false,
  // On a busy machine, an editor may take the focus late, when a test has already opened the palette.
  'workbench.quickOpen.closeOnFocusLost': false,
  'security.workspace.trust.startupPrompt': 'never',
};

/** Work that no test looks at. */
const SPARING_SETTINGS: Settings = {
  'editor.cursorBlinking': 'solid',
  'editor.minimap.enabled': false,
  'json.validate.enable': false,
  'workbench.localHistory.enabled': false,
  'workbench.tips.enabled': false,
};

/** Only a failing test waits this long, so it can allow for a very busy machine. */
const PATIENCE_MS = 60_000;
const START_MS = 180_000;

async function writeWithFolders(path: string, text: string | Uint8Array): Promise<void> {
  await mkdir(dirname(path), { recursive: true });
  await writeFile(path, text);
}

/** A real VS Code window with the packaged extension installed, on an empty temporary folder. */
export class Workbench {
  /** Every window that has been launched and not closed. */
  static readonly running = new Set<Workbench>();

  static async launch(options: LaunchOptions = {}): Promise<Workbench> {
    const vscode = await findVsCode(inheritedTestOptions());
    const profile = createProfile({ ...TEST_SETTINGS, ...SPARING_SETTINGS, ...options.settings });
    await installExtension(vscode, profile, options);
    const driver = await Driver.install(profile.extensions);
    for (const [name, text] of Object.entries(options.files ?? {})) {
      await writeWithFolders(join(profile.workspace, name), text);
    }
    const outsideRequests: string[] = [];
    const record = (url: string): void => {
      if (leavesLoopback(url)) outsideRequests.push(url);
    };
    const file = options.sample && join(profile.workspace, 'sample.wsp');
    if (file) await writeFile(file, options.sample);
    const windowOptions: WindowOptions = {
      profile,
      file,
      restricted: options.restricted ?? false,
      viewport: options.viewport ?? { width: 1440, height: 900 },
      deviceScaleFactor: options.deviceScaleFactor ?? 1,
      onPage(page) {
        page.setDefaultTimeout(PATIENCE_MS);
        page.context().on('request', (request) => record(request.url()));
        page.on('websocket', (socket) => record(socket.url()));
      },
    };
    const window = await (vscode.kind === 'desktop'
      ? openDesktopWindow(vscode, windowOptions)
      : openServerWindow(vscode, windowOptions));

    const workbench = new Workbench(window, driver, profile.workspace, outsideRequests);
    Workbench.running.add(workbench);
    await workbench.whenRestored();
    return workbench;
  }

  private constructor(
    private readonly window: VsCodeWindow,
    private readonly driver: Driver,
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
    await writeWithFolders(path, text);
    await this.driver.ask('open', path);
    await this.page
      .locator('.editor-group-container.active .tab.active')
      .filter({ hasText: basename(path) })
      .waitFor();
    await this.page.locator('.editor-group-container.active .editor-instance:focus-within').waitFor();
  }

  /** Puts the cursor, and the focus, at a line and column of the first editor group. Both count from 1. */
  async goTo(line: number, column = 1): Promise<void> {
    await this.driver.ask('goTo', line, column);
    await cursorAt(this.page, line, column);
  }

  /** Picks a command in the palette by its title, with or without the category. Its work may still go on. */
  async runCommand(title: string): Promise<void> {
    const literal = title.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');
    await this.execute('workbench.action.quickOpen', `>${title}`);
    await this.page
      .locator('.quick-input-widget .label-name:visible')
      .filter({ hasText: new RegExp(`^(.+: )?${literal}$`) })
      .first()
      .click({ noWaitAfter: true });
  }

  /** Runs a command by its id, to its end. This is for setting the scene; a user's own step goes by `runCommand`. */
  execute(command: string, ...args: unknown[]): Promise<void> {
    return this.driver.ask('execute', command, ...args);
  }

  /** The lenses on screen with exactly this text, so that `Solve` is not also `Solve all`. */
  lens(text: string | RegExp): Locator {
    return this.page
      .locator('.codelens-decoration')
      .getByText(text, { exact: true })
      .filter({ visible: true });
  }

  /** Clicks the first such lens, once, and waits until `effect` shows. */
  async clickLens(text: string | RegExp, effect: Locator): Promise<void> {
    // A tooltip under a resting mouse could cover the lens.
    await this.page.mouse.move(0, 0);
    // Until the extension has answered, VS Code shows the lenses that it remembers, as text that is no link.
    await this.lens(text).and(this.page.locator('a')).first().click();
    await effect.first().waitFor();
  }

  /** The visible webview's page; of several, the newest. */
  webview(): FrameLocator {
    return this.visibleWebviews().last().contentFrame().frameLocator('#active-frame');
  }

  axeViolations(): Promise<string[]> {
    return findViolations(this.webview());
  }

  /** Changes workspace settings, and returns once the window has read them. `undefined` removes one. */
  async updateSettings(changes: Settings): Promise<void> {
    for (const [name, value] of Object.entries(changes)) await this.driver.ask('updateSetting', name, value);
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
    await this.driver.ask('closeAllEditors');
    await this.page.locator('.part.editor > .content.empty').waitFor();
  }

  async reload(): Promise<void> {
    await this.unload();
    await this.whenRestored();
  }

  /** Ends VS Code's processes and starts new ones on the same user data. */
  async restart(): Promise<void> {
    await this.window.restart(() => this.unload());
    await this.whenRestored();
  }

  async close(): Promise<void> {
    Workbench.running.delete(this);
    await this.window.close();
    this.driver.close();
  }

  /** Starts a reload, and returns once the old page has saved its state and gone. */
  private async unload(): Promise<void> {
    const gone = this.page.waitForEvent('framenavigated', (frame) => frame === this.page.mainFrame());
    await this.driver.reloadWindow();
    await gone;
  }

  private visibleWebviews(): Locator {
    return this.page.locator('iframe.webview').filter({ visible: true });
  }

  /** VS Code sets these marks when its editors are back and its extensions' contributions are known. */
  private async whenRestored(): Promise<void> {
    await this.page.waitForFunction(
      (marks) => marks.every((mark) => performance.getEntriesByName(mark).length > 0),
      ['code/didStartWorkbench', 'code/didLoadExtensions'],
      { timeout: START_MS, polling: 200 },
    );
  }
}
