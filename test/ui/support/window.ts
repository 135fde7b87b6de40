import type { Page } from 'playwright-core';
import type { Profile } from '../../../scripts/vscode/profile';

export interface WindowOptions {
  readonly profile: Profile;
  /** The path of a file to start with. */
  readonly file?: string;
  readonly restricted: boolean;
  readonly viewport: { readonly width: number; readonly height: number };
  readonly deviceScaleFactor: number;
  /** Called with each new page, as early as it can be had. */
  readonly onPage: (page: Page) => void;
}

/** What differs between driving code-server and driving the desktop program. */
export interface VsCodeWindow {
  readonly page: Page;
  /** Ends VS Code and starts it again on the same user data. `unload` has the workbench save its state. */
  restart(unload: () => Promise<void>): Promise<void>;
  close(): Promise<void>;
}
